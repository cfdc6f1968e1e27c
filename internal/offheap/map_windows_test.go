//go:build !race

package offheap

import (
	"testing"
	"unsafe"

	"golang.org/x/sys/windows"
)

func TestFreeGivesTheCommittedMemoryBack(t *testing.T) {
	block, err := New(64)
	if err != nil {
		t.Fatal(err)
	}
	last := &block.Words[64<<20/8-1]
	*last = 1
	address := uintptr(unsafe.Pointer(last))
	committed := func() bool {
		var region windows.MemoryBasicInformation
		if err := windows.VirtualQuery(address, &region, unsafe.Sizeof(region)); err != nil {
			t.Fatal(err)
		}
		return region.State == windows.MEM_COMMIT
	}
	before := committed()
	if err := block.Free(); err != nil || !before || committed() {
		t.Errorf("committed before: %t, and after: %t (%v)", before, committed(), err)
	}
}
