//go:build (amd64 || arm64) && !purego

package offheap

import "unsafe"

// Prefetch starts to load a word's cache line.
//
//go:noescape
func Prefetch(word *uint64)

// PrefetchFour starts to load four cache lines, for the cost of one call.
//
//go:noescape
func PrefetchFour(a, b, c, d unsafe.Pointer)

// PrefetchRange starts to load that many bytes.
//
//go:noescape
func PrefetchRange(start unsafe.Pointer, size uintptr)
