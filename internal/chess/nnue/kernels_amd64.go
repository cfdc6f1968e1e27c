//go:build !purego

package nnue

import "golang.org/x/sys/cpu"

// The processors before Ice Lake, which lack VBMI2, slow their clocks for AVX-512. GODEBUG=cpu.avx512bw=off turns it off.
var hasAVX2, hasAVX512 = cpu.X86.HasAVX2, cpu.X86.HasAVX512BW && cpu.X86.HasAVX512VBMI2

// Kernels names the instructions that evaluate positions on this machine.
func Kernels() string {
	switch {
	case hasAVX512:
		return "AVX-512"
	case hasAVX2:
		return "AVX2"
	default:
		return "Go"
	}
}

func addSub(to, from, add, sub *Row) {
	switch {
	case hasAVX512:
		addSubAVX512(to, from, add, sub)
	case hasAVX2:
		addSubAVX2(to, from, add, sub)
	default:
		addSubGo(to, from, add, sub)
	}
}

func addSubSub(to, from, add, sub1, sub2 *Row) {
	switch {
	case hasAVX512:
		addSubSubAVX512(to, from, add, sub1, sub2)
	case hasAVX2:
		addSubSubAVX2(to, from, add, sub1, sub2)
	default:
		addSubSubGo(to, from, add, sub1, sub2)
	}
}

// combine waits on memory, so wider registers would not help it.
func combine(to, from *Row, rows *[Inputs]Row, added, removed []uint16) {
	if hasAVX2 {
		combineAVX2(to, from, rows, added, removed)
	} else {
		combineGo(to, from, rows, added, removed)
	}
}

func activate(ours, theirs *Row, weights *[2]Row, head *Head) int32 {
	switch {
	case hasAVX512:
		return activateAVX512(ours, theirs, weights, head)
	case hasAVX2:
		return activateAVX2(ours, theirs, weights, head)
	default:
		return activateGo(ours, theirs, weights, head)
	}
}

//go:noescape
func addSubAVX2(to, from, add, sub *Row)

//go:noescape
func addSubSubAVX2(to, from, add, sub1, sub2 *Row)

//go:noescape
func activateAVX2(ours, theirs *Row, weights *[2]Row, head *Head) int32

//go:noescape
func addSubAVX512(to, from, add, sub *Row)

//go:noescape
func addSubSubAVX512(to, from, add, sub1, sub2 *Row)

//go:noescape
func activateAVX512(ours, theirs *Row, weights *[2]Row, head *Head) int32

//go:noescape
func combineAVX2(to, from *Row, rows *[Inputs]Row, added, removed []uint16)
