//go:build !race

package offheap

import (
	"fmt"
	"unsafe"

	"golang.org/x/sys/windows"
)

// New returns a block of that many megabytes. Windows counts all of it as committed until it is freed.
func New(megabytes int) (Block, error) {
	size := megabytes << 20
	address, err := windows.VirtualAlloc(0, uintptr(size), windows.MEM_RESERVE|windows.MEM_COMMIT, windows.PAGE_READWRITE)
	if err != nil {
		return Block{}, fmt.Errorf("cannot get %d MB for a hash table: %w", megabytes, err)
	}
	words := unsafe.Slice((*uint64)(unsafe.Add(nil, address)), size/8)
	return Block{words, func() error { return windows.VirtualFree(address, 0, windows.MEM_RELEASE) }}, nil
}
