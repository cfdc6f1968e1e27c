// Package nnue evaluates chess positions with a small neural network whose first layer is updated move by move.
//
// Each side sees the board from its own end, mirrored so that its king is on the queenside, as 768
// piece-square inputs, with one set of them for each zone in which its king may stand. These feed
// Hidden neurons a side. The neurons are clipped and squared, and both sides' go to one of Buckets
// outputs, chosen by the number of pieces.
package nnue

import (
	"github.com/plywood-games/plywood/internal/chess"
)

//go:generate go run -C ../../../tools ./nnuegen -hidden 512 -out ../internal/chess/nnue/kernels_amd64.s -pkg nnue

// The network's shape.
const (
	ZoneInputs = 768
	KingZones  = 4
	Inputs     = KingZones * ZoneInputs
	Hidden     = 512
	Buckets    = 8
)

// How real numbers become integers.
const (
	HiddenScale = 255 // a neuron is clipped to 0..HiddenScale
	OutputScale = 64
	// MaxOutputWeight keeps a clipped neuron times its weight within 16 bits.
	MaxOutputWeight = 127
	// CentipawnsPerLogit is the slope of the curve from score to expected result that the network is trained on.
	CentipawnsPerLogit = 192
	// UnitsPerCentipawn gives the search a finer scale than it reports.
	UnitsPerCentipawn = 2
)

// Row holds one value for each hidden neuron.
type Row [Hidden]int16

// Network holds the weights, in the order of the file.
type Network struct {
	Input      [Inputs]Row
	Bias       Row
	Output     [Buckets][2]Row // for the side to move, then the other
	OutputBias [Buckets]int32  // scaled by HiddenScale × OutputScale
}

// View turns a piece on a square into the input by which one side sees it.
type View struct{ flips, zone uint8 }

// zones is by the king's rank and file, as its own side sees them.
var zones = [8][4]uint8{{0, 0, 1, 1}, {2, 2, 2, 2}, {3, 3, 3, 3}, {3, 3, 3, 3}, {3, 3, 3, 3}, {3, 3, 3, 3}, {3, 3, 3, 3}, {3, 3, 3, 3}}

// ViewOf returns the view of a side whose king stands on the given square.
func ViewOf(side chess.Color, king chess.Square) View {
	flips := uint8(side)*(64+56) | uint8(king&4>>2)*7
	seen := uint8(king) ^ flips
	return View{flips, zones[seen>>3&7][seen&3]}
}

// Input returns a number below Inputs.
func (v View) Input(piece chess.Piece, s chess.Square) uint16 {
	return uint16(v.zone)*ZoneInputs + ((uint16(piece-2)<<6 | uint16(s)) ^ uint16(v.flips))
}

// Bucket returns which output serves a position with that many pieces.
func Bucket(pieces int) int { return (pieces - 1) / 4 % Buckets }
