// Package nnue is the k-in-a-row engine's network: it gives a position's value, and a policy over its moves.
//
// Each of the four lines through an empty cell selects a row of weights. Their sum, clipped to 0..1, is the cell's
// activation: half of it as Black sees the cell, half as White does. The accumulator adds up all cells' activations,
// and is updated for the few cells that a move changes. A small head turns it into the value, and into the weights
// by which each cell's activation gives that move's logit.
package nnue

import (
	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/mnk/pattern"
)

//go:generate go run -C ../../../tools ./mnkgen -out ../internal/mnk/nnue/kernels_amd64.s -pkg nnue

// The sizes of the layers.
const (
	View   = 32 // one side's half of an activation
	Width  = 2 * View
	Hidden = 32
)

// The scales of the integers.
const (
	// WeightScale is that of a network's file.
	WeightScale = 1 << weightBits
	// AccumulatorShare times the sum of the activations is the head's input.
	AccumulatorShare = 0.25
	// PointsPerLogit is that of values and of moves' logits.
	PointsPerLogit = 200

	weightBits     = 10
	activationBits = 8
	headBits       = 9 // of the head's inputs and outputs
)

// Weights is a network. The trainer uses floats, and the file integers.
type Weights[T int16 | float32] struct {
	// A side's half of a line's row is the sum of Bias, the rows for its own segment and for the opponent's, and its
	// bucket's row for their shapes. A bare line has Bias alone, which is never above 0.
	Bias          [View]T
	Own, Opposing [pattern.NumSegments][View]T
	Buckets       [NumBuckets]Bucket[T]
}

// Network is a network as its file holds it.
type Network = Weights[int16]

// Bucket holds the weights that depend on the rules. The head's inputs and policy weights have the mover's view first.
type Bucket[T int16 | float32] struct {
	Shapes [16][16][View]T // by the side's own shape, and the opponent's

	Hidden     [Hidden][Width]T // by output
	HiddenBias [Hidden]T
	// The hidden layer feeds two layers, whose weights are by input. Output turns the first into the value.
	Value, Policy         [Hidden][Width]T
	ValueBias, PolicyBias [Width]T
	Output                [Width]T
	OutputBias            T
	// Distances adds to a move's logit, by its Distance from the mover's last move and from the opponent's.
	Distances [2][NumDistances]T
}

// The buckets. Only in renju do the two sides have different ones.
const (
	freestyleBucket = iota
	exactBucket
	caroBucket
	renjuBlackBucket
	renjuWhiteBucket
	// ShapesBucket serves any k but 5, for which lines have shapes and no segments.
	ShapesBucket
	NumBuckets
)

// BucketOf returns a side's bucket.
func BucketOf(rules mnk.Rules, side mnk.Side) int {
	switch {
	case rules.K != 5:
		return ShapesBucket
	case rules.Variant == mnk.Exact:
		return exactBucket
	case rules.Variant == mnk.Caro:
		return caroBucket
	case rules.Variant == mnk.Renju:
		return renjuBlackBucket + int(side)
	default:
		return freestyleBucket
	}
}

// AppendFactors appends the rows whose sum is a side's half of the row of one of the lines.
func (w *Weights[T]) AppendFactors(rows []*[View]T, lines []pattern.LineInfo, line pattern.Line, side mnk.Side, bucket int) []*[View]T {
	rows = append(rows, &w.Bias)
	info := &lines[line]
	own, opposing := info.Shapes[side], info.Shapes[side.Other()]
	switch {
	case line == pattern.BareLine || bucket == ShapesBucket && max(own, opposing) <= pattern.OpenOne:
		return rows
	case bucket == ShapesBucket:
		return append(rows, &w.Buckets[bucket].Shapes[own][opposing])
	default:
		return append(rows, &w.Buckets[bucket].Shapes[own][opposing], &w.Own[info.Segments[side]], &w.Opposing[info.Segments[side.Other()]])
	}
}
