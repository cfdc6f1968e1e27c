package datagen

import (
	"runtime"

	"golang.org/x/sys/unix"
)

// pinToProcessor sets the CPU affinity of this goroutine, and of the processes that it starts, to one processor.
// A worker and its teacher take turns thousands of times a second, and waking another processor
// for each turn costs almost as much as the search. Failing only costs speed, so errors are dropped.
func pinToProcessor(worker int) {
	var allowed, chosen unix.CPUSet
	runtime.LockOSThread()
	if unix.SchedGetaffinity(0, &allowed) != nil {
		return
	}
	for cpu, skip := 0, worker%allowed.Count(); skip >= 0; cpu++ {
		if allowed.IsSet(cpu) {
			chosen.Zero()
			chosen.Set(cpu)
			skip--
		}
	}
	_ = unix.SchedSetaffinity(0, &chosen)
	// As a batch job the worker does not interrupt the teacher at each line of output.
	if policy, err := unix.SchedGetAttr(0, 0); err == nil && policy.Policy == unix.SCHED_NORMAL {
		policy.Policy = unix.SCHED_BATCH
		_ = unix.SchedSetAttr(0, policy, 0)
	}
}
