package offheap

import "unsafe"

const hugePage = 2 << 20

// Large is new(T) on huge pages, for megabytes that are read at random. T must hold no pointers.
// Unlike a Block, it is on the heap and needs no freeing.
func Large[T any]() *T {
	size := (unsafe.Sizeof(*new(T)) + hugePage - 1) &^ (hugePage - 1)
	memory := make([]byte, size+hugePage)
	aligned := memory[-uintptr(unsafe.Pointer(&memory[0]))%hugePage:][:size]
	adviseHugePages(aligned)
	return (*T)(unsafe.Pointer(&aligned[0]))
}
