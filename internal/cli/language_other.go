//go:build !windows

package cli

// interfaceLanguages has none to add to the environment's.
func interfaceLanguages() []string { return nil }
