// Package nnue evaluates chess positions with an efficiently updatable neural network (NNUE).
//
// Each side has its own perspective: the board from its end, mirrored so that its king is on the queenside.
// The input features are 768 pieces on squares, with one set for each king bucket. The feature transformer
// sums their weights into an accumulator for each perspective, which is updated incrementally move by move.
// Both accumulators pass through a squared clipped ReLU (SCReLU) to an output bucket, chosen by the number of pieces.
// There the weighted activations are added up in groups. The score is the sum of the groups, plus what a small hidden
// layer, the head, makes of them. The groups are the lanes of the vector registers, so the head costs little.
package nnue

import (
	"github.com/plywood-games/plywood/internal/chess"
)

//go:generate go run -C ../../../tools ./nnuegen -hidden 768 -out ../internal/chess/nnue/kernels_amd64.s -pkg nnue

// The network's shape.
const (
	KingBucketInputs = 768
	KingBuckets      = 8
	Inputs           = KingBuckets * KingBucketInputs
	Hidden           = 768
	OutputBuckets    = 8
	// Each run of BlockUnits units of an accumulator makes four groups.
	BlockUnits = 256
	Groups     = 2 * 4 * Hidden / BlockUnits
	HeadWidth  = 32
)

// Quantisation, and the scale of the output.
const (
	HiddenScale = 255 // often called QA; SCReLU clips to 0..HiddenScale
	OutputScale = 64  // often called QB
	// MaxOutputWeight keeps a clipped accumulator value times its weight within 16 bits.
	MaxOutputWeight = 127
	// SumScale is the scale of a weighted activation, and so of a group and of the output.
	SumScale = HiddenScale * HiddenScale * OutputScale
	// A group loses groupShift bits to fit 16, and a unit of the head headShift bits to have HiddenScale.
	groupShift, headShift = 11, 14
	HeadBiasScale         = HiddenScale << headShift
	HeadWeightScale       = float64(HeadBiasScale<<groupShift) / SumScale
	// CentipawnsPerLogit is the slope of the curve from score to expected result that the network is trained on.
	CentipawnsPerLogit = 192
	// UnitsPerCentipawn gives the search a finer scale than it reports.
	UnitsPerCentipawn = 2
)

// Row holds one value for each hidden unit: an accumulator, or a row of weights.
type Row [Hidden]int16

// Network holds the weights.
type Network struct {
	Input      [Inputs]Row // the feature transformer
	Bias       Row
	Output     [OutputBuckets][2]Row // for the side to move, then the other
	Heads      [OutputBuckets]Head
	OutputBias [OutputBuckets]int32 // scaled by HiddenScale × OutputScale
}

// Head is the hidden layer of an output bucket, with its output weights. The assembly kernels read its fields.
type Head struct {
	Weights [Groups / 2][HeadWidth][2]int16 // by pairs of groups
	Bias    [HeadWidth]int32
	Output  [HeadWidth]int32 // scaled by OutputScale, and at most MaxOutputWeight
}

// GroupOf returns the group of an accumulator's unit. The side is 0 for the side to move, and 1 for the other.
func GroupOf(side, unit int) int { return unit/BlockUnits*8 + side*4 + unit/2%4 }

// Perspective is how one side sees the board: its colour flip, its mirroring and its king bucket.
type Perspective struct{ flips, kingBucket uint8 }

// kingBucketLayout gives the king bucket by the king's rank and file, after flipping and mirroring.
var kingBucketLayout = [8][4]uint8{{0, 1, 2, 3}, {4, 4, 5, 5}, {6, 6, 6, 6}, {7, 7, 7, 7}, {7, 7, 7, 7}, {7, 7, 7, 7}, {7, 7, 7, 7}, {7, 7, 7, 7}}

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
