//go:build !purego

package nnue

import "github.com/plywood-games/plywood/internal/mnk/pattern"

//go:noescape
func accumulate(to, inputs, from *row, rows []row, changes []pattern.Change)

//go:noescape
func dense(outputs *[Hidden]int16, inputs []int16, l *layer, floor int16)

//go:noescape
func dot(a, b *row) int32

//go:noescape
func score(scores []int32, cells []pattern.Lines, rows []row, weights *row)
