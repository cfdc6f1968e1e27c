//go:build !(amd64 || arm64) || purego

package nnue

import "github.com/plywood-games/plywood/internal/mnk/pattern"

func accumulate(to, inputs, from *row, rows []row, changes []pattern.Change) {
	accumulateGo(to, inputs, from, rows, changes)
}

func dense(outputs *[Hidden]int16, inputs []int16, l *layer, floor int16) {
	denseGo(outputs, inputs, l, floor)
}

func dot(a, b *row) int32 { return dotGo(a, b) }

func score(scores []int32, cells []pattern.Lines, rows []row, weights *row) {
	scoreGo(scores, cells, rows, weights)
}
