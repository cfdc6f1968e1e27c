//go:build !purego

package nnue

import (
	"golang.org/x/sys/cpu"

	"github.com/plywood-games/plywood/internal/mnk/pattern"
)

var hasAVX2 = cpu.X86.HasAVX2

func accumulate(to, inputs, from *row, rows []row, changes []pattern.Change) {
	if hasAVX2 {
		accumulateAVX2(to, inputs, from, &rows[0], changes)
	} else {
		accumulateGo(to, inputs, from, rows, changes)
	}
}

func dense(outputs *[Hidden]int16, inputs []int16, l *layer, floor int16) {
	if hasAVX2 {
		denseAVX2(outputs, inputs, l, floor)
	} else {
		denseGo(outputs, inputs, l, floor)
	}
}

func dot(a, b *row) int32 {
	if hasAVX2 {
		return dotAVX2(a, b)
	}
	return dotGo(a, b)
}

func score(scores []int32, cells []pattern.Lines, rows []row, weights *row) {
	if hasAVX2 {
		scoreAVX2(scores, cells, &rows[0], weights)
	} else {
		scoreGo(scores, cells, rows, weights)
	}
}

//go:noescape
func accumulateAVX2(to, inputs, from, rows *row, changes []pattern.Change)

//go:noescape
func denseAVX2(outputs *[Hidden]int16, inputs []int16, l *layer, floor int16)

//go:noescape
func dotAVX2(a, b *row) int32

//go:noescape
func scoreAVX2(scores []int32, cells []pattern.Lines, rows, weights *row)
