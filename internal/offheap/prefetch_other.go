//go:build !(amd64 || arm64) || purego

package offheap

// Prefetch does nothing on this machine.
func Prefetch(*uint64) {}
