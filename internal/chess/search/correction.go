package search

import (
	"unsafe"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/offheap"
)

const correctionBits = 14

// likeness hashes a position's pawns, White's pieces, Black's and the last two moves, each with the side to move.
type likeness [4]uint16

// classify finds the likeness of the position at a ply. It starts to load the tallies, which arrive while the network runs.
func (w *worker) classify(ply int) {
	// Multiplying by an odd constant mixes every bit into the top ones.
	const mix1, mix2, shift = 0x9e3779b97f4a7c15, 0xc2b2ae3d27d4eb4f, 64 - correctionBits
	f := w.at(ply)
	p := &f.position
	if p.InCheck() {
		return // there is no evaluation to correct
	}
	pawns, whites, blacks := p.OfKind(chess.Pawn), p.Side(chess.White), p.Side(chess.Black)
	hash := func(a, b chess.Bitboard) uint16 {
		return uint16(((a^a>>29)*mix1+(b^b>>31)*mix2)>>shift)<<1 | uint16(p.Turn())
	}
	f.likeness[0] = hash(pawns&whites, pawns&blacks)
	f.likeness[1] = hash(whites&^pawns, whites&p.StraightSliders())
	f.likeness[2] = hash(blacks&^pawns, blacks&p.StraightSliders())
	f.likeness[3] = hash(chess.Bitboard(w.at(ply-1).arrival), chess.Bitboard(w.at(ply-2).arrival))
	a, b, c, d := w.histories.corrections(&f.likeness)
	offheap.PrefetchFour(unsafe.Pointer(a), unsafe.Pointer(b), unsafe.Pointer(c), unsafe.Pointer(d))
}

func (h *histories) corrections(l *likeness) (pawns, white, black, moves *tally) {
	const mask = 2<<correctionBits - 1
	return &h.correction[0][l[0]&mask], &h.correction[1][l[1]&mask], &h.correction[2][l[2]&mask], &h.correction[3][l[3]&mask]
}

// correctionFor returns by how much the search has tended to differ from the evaluation in like positions.
func (h *histories) correctionFor(l *likeness) int {
	pawns, white, black, moves := h.corrections(l)
	return int(*pawns+*white+*black+*moves) / correctionShare
}

// learnCorrection moves future evaluations of like positions towards what the search found.
func (h *histories) learnCorrection(l *likeness, miss, depth int) {
	bonus := min(max(miss*depth/8, -correctionLimit/4), correctionLimit/4)
	pawns, white, black, moves := h.corrections(l)
	for _, t := range [...]*tally{pawns, white, black, moves} {
		t.add(bonus, correctionLimit)
	}
}
