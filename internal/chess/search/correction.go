package search

import (
	"unsafe"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/offheap"
)

// Correction history: the static evaluation errs alike in similar positions,
// so record how far it was from the search's score and add that to later evaluations.

// correctionBits is the width of a key, without its bit for the side to move.
const correctionBits = 14

const correctionLimit = 1024

// correctionKeys indexes the four correction histories: pawn, White's non-pawn, Black's non-pawn,
// and continuation (the last two moves). Each key includes the side to move.
type correctionKeys [4]uint16

// setCorrectionKeys hashes the position at a ply. It prefetches the entries, which arrive while the network runs.
func (w *worker) setCorrectionKeys(ply int) {
	// Multiplying by an odd constant mixes every bit into the top ones.
	const mix1, mix2, shift = 0x9e3779b97f4a7c15, 0xc2b2ae3d27d4eb4f, 64 - correctionBits
	f := w.at(ply)
	p := &f.position
	pawns, whites, blacks := p.OfKind(chess.Pawn), p.Side(chess.White), p.Side(chess.Black)
	hash := func(a, b chess.Bitboard) uint16 {
		return uint16(((a^a>>29)*mix1+(b^b>>31)*mix2)>>shift)<<1 | uint16(p.Turn())
	}
	f.correctionKeys[0] = hash(pawns&whites, pawns&blacks)
	f.correctionKeys[1] = hash(whites&^pawns, whites&p.StraightSliders())
	f.correctionKeys[2] = hash(blacks&^pawns, blacks&p.StraightSliders())
	f.correctionKeys[3] = hash(chess.Bitboard(w.at(ply-1).pieceTo), chess.Bitboard(w.at(ply-2).pieceTo))
	a, b, c, d := w.histories.correctionEntries(&f.correctionKeys)
	offheap.PrefetchFour(unsafe.Pointer(a), unsafe.Pointer(b), unsafe.Pointer(c), unsafe.Pointer(d))
}

func (h *histories) correctionEntries(keys *correctionKeys) (pawns, white, black, moves *historyEntry) {
	const mask = 2<<correctionBits - 1
	return &h.correction[0][keys[0]&mask], &h.correction[1][keys[1]&mask], &h.correction[2][keys[2]&mask], &h.correction[3][keys[3]&mask]
}

// correctionFor returns the amount to add to the raw evaluation.
func (h *histories) correctionFor(keys *correctionKeys) int {
	pawns, white, black, moves := h.correctionEntries(keys)
	return (pawnCorrectionWeight*int(*pawns) + pieceCorrectionWeight*int(*white+*black) + moveCorrectionWeight*int(*moves)) / 1024
}

// updateCorrectionHistory takes the search's score less the static evaluation. A deeper search counts for more.
func (h *histories) updateCorrectionHistory(keys *correctionKeys, evalError, depth int) {
	bonus := min(max(evalError*depth*correctionRate/1024, -correctionBonusLimit), correctionBonusLimit)
	pawns, white, black, moves := h.correctionEntries(keys)
	for _, entry := range [...]*historyEntry{pawns, white, black, moves} {
		entry.update(bonus, correctionLimit)
	}
}
