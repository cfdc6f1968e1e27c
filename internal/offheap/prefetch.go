//go:build (amd64 || arm64) && !purego

package offheap

// Prefetch starts to load a word's cache line.
//
//go:noescape
func Prefetch(word *uint64)
