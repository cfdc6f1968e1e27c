//go:build !(amd64 || arm64) || purego

package nnue

// Kernels names the instructions that evaluate positions on this machine.
func Kernels() string { return "Go" }

func addSub(to, from, add, sub *Row) { addSubGo(to, from, add, sub) }

func addSubSub(to, from, add, sub1, sub2 *Row) { addSubSubGo(to, from, add, sub1, sub2) }

func combine(to, from *Row, rows *[Inputs]Row, added, removed []uint16) {
	combineGo(to, from, rows, added, removed)
}

func activate(ours, theirs *Row, weights *[2]Row, head *Head) int32 {
	return activateGo(ours, theirs, weights, head)
}
