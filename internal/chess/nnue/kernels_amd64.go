//go:build !purego

package nnue

import "golang.org/x/sys/cpu"

var hasAVX2 = cpu.X86.HasAVX2

// Kernels names the instructions that evaluate positions on this machine.
func Kernels() string {
	if hasAVX2 {
		return "AVX2"
	}
	return "Go"
}

func addSub(to, from, add, sub *Row) {
	if hasAVX2 {
		addSubAVX2(to, from, add, sub)
	} else {
		addSubGo(to, from, add, sub)
	}
}

func addSubSub(to, from, add, sub1, sub2 *Row) {
	if hasAVX2 {
		addSubSubAVX2(to, from, add, sub1, sub2)
	} else {
		addSubSubGo(to, from, add, sub1, sub2)
	}
}

func combine(to, from *Row, rows *[Inputs]Row, added, removed []uint16) {
	if hasAVX2 {
		combineAVX2(to, from, rows, added, removed)
	} else {
		combineGo(to, from, rows, added, removed)
	}
}

func activate(ours, theirs *Row, weights *[2]Row) int32 {
	if hasAVX2 {
		return activateAVX2(ours, theirs, weights)
	}
	return activateGo(ours, theirs, weights)
}

//go:noescape
func addSubAVX2(to, from, add, sub *Row)

//go:noescape
func addSubSubAVX2(to, from, add, sub1, sub2 *Row)

//go:noescape
func combineAVX2(to, from *Row, rows *[Inputs]Row, added, removed []uint16)

//go:noescape
func activateAVX2(ours, theirs *Row, weights *[2]Row) int32
