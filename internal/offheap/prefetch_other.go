//go:build !(amd64 || arm64) || purego

package offheap

import "unsafe"

// Prefetch does nothing on this machine.
func Prefetch(*uint64) {}

// PrefetchFour does nothing on this machine.
func PrefetchFour(_, _, _, _ unsafe.Pointer) {}

// PrefetchRange does nothing on this machine.
func PrefetchRange(unsafe.Pointer, uintptr) {}
