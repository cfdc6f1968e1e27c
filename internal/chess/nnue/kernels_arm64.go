//go:build !purego

package nnue

// Kernels names the instructions that evaluate positions on this machine. Every arm64 processor has NEON.
func Kernels() string { return "NEON" }

//go:noescape
func addSub(to, from, add, sub *Row)

//go:noescape
func addSubSub(to, from, add, sub1, sub2 *Row)

//go:noescape
func combine(to, from *Row, rows *[Inputs]Row, added, removed []uint16)

//go:noescape
func activate(ours, theirs *Row, weights *[2]Row, head *Head) int32
