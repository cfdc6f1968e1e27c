//go:build unix && !race

package offheap

import (
	"fmt"
	"unsafe"

	"golang.org/x/sys/unix"
)

// New returns a block of that many megabytes. Pages cost nothing until they are touched.
func New(megabytes int) (Block, error) {
	size := megabytes << 20
	mapped, err := unix.Mmap(-1, 0, size+hugePage, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_ANON|unix.MAP_PRIVATE)
	if err != nil {
		return Block{}, fmt.Errorf("cannot get %d MB for a hash table: %w", megabytes, err)
	}
	aligned := mapped[-uintptr(unsafe.Pointer(&mapped[0]))%hugePage:][:size]
	adviseHugePages(aligned)
	return Block{unsafe.Slice((*uint64)(unsafe.Pointer(&aligned[0])), size/8), func() error { return unix.Munmap(mapped) }}, nil
}
