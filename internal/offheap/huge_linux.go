package offheap

import "golang.org/x/sys/unix"

// adviseHugePages asks for transparent huge pages, which spare most probes a TLB miss. A refusal only costs speed.
func adviseHugePages(memory []byte) { _ = unix.Madvise(memory, unix.MADV_HUGEPAGE) }
