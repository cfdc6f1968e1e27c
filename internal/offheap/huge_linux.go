package offheap

import "golang.org/x/sys/unix"

// adviseHugePages spares most probes a miss in the address cache. A refusal only costs speed.
func adviseHugePages(memory []byte) { _ = unix.Madvise(memory, unix.MADV_HUGEPAGE) }
