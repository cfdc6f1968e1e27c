// Package nnue evaluates chess positions with an efficiently updatable neural network (NNUE).
//
// Each side has its own perspective: the board from its end, mirrored so that its king is on the queenside.
// The input features are 768 pieces on squares, with one set for each king bucket. The feature transformer
// sums their weights into an accumulator for each perspective, which is updated incrementally move by move.
// Both accumulators pass through a squared clipped ReLU (SCReLU) to an output bucket, chosen by the number of pieces.
package nnue

import (
	"github.com/plywood-games/plywood/internal/chess"
)

//go:generate go run -C ../../../tools ./nnuegen -hidden 512 -out ../internal/chess/nnue/kernels_amd64.s -pkg nnue

// The network's shape.
const (
	KingBucketInputs = 768
	KingBuckets      = 4
	Inputs           = KingBuckets * KingBucketInputs
	Hidden           = 512
	OutputBuckets    = 8
)

// Quantisation, and the scale of the output.
const (
	HiddenScale = 255 // often called QA; SCReLU clips to 0..HiddenScale
	OutputScale = 64  // often called QB
	// MaxOutputWeight keeps a clipped accumulator value times its weight within 16 bits.
	MaxOutputWeight = 127
	// CentipawnsPerLogit is the slope of the curve from score to expected result that the network is trained on.
	CentipawnsPerLogit = 192
	// UnitsPerCentipawn gives the search a finer scale than it reports.
	UnitsPerCentipawn = 2
)

// Row holds one value for each hidden unit: an accumulator, or a row of weights.
type Row [Hidden]int16

// Network holds the weights, in the order of the file.
type Network struct {
	Input      [Inputs]Row // the feature transformer
	Bias       Row
	Output     [OutputBuckets][2]Row // for the side to move, then the other
	OutputBias [OutputBuckets]int32  // scaled by HiddenScale × OutputScale
}

// Perspective is how one side sees the board: its colour flip, its mirroring and its king bucket.
type Perspective struct{ flips, kingBucket uint8 }

// kingBucketLayout gives the king bucket by the king's rank and file, after flipping and mirroring.
var kingBucketLayout = [8][4]uint8{{0, 0, 1, 1}, {2, 2, 2, 2}, {3, 3, 3, 3}, {3, 3, 3, 3}, {3, 3, 3, 3}, {3, 3, 3, 3}, {3, 3, 3, 3}, {3, 3, 3, 3}}

// PerspectiveOf returns the perspective of a side whose king stands on the given square.
func PerspectiveOf(side chess.Color, king chess.Square) Perspective {
	flips := uint8(side)*(64+56) | uint8(king&4>>2)*7
	square := uint8(king) ^ flips
	return Perspective{flips, kingBucketLayout[square>>3&7][square&3]}
}

// FeatureIndex returns the input feature of a piece on a square. It is below Inputs.
func (p Perspective) FeatureIndex(piece chess.Piece, s chess.Square) uint16 {
	return uint16(p.kingBucket)*KingBucketInputs + ((uint16(piece-2)<<6 | uint16(s)) ^ uint16(p.flips))
}

// OutputBucket returns the output bucket of a position with that many pieces.
func OutputBucket(pieces int) int { return (pieces - 1) / 4 % OutputBuckets }
