package search

import (
	"unsafe"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/offheap"
)

const historyLimit, pawnHistoryBits = 16384, 8

// historyEntry is one counter of a history table.
type historyEntry int16

// update applies a bonus with history gravity: the nearer the entry is to its limit, the less a bonus adds.
func (e *historyEntry) update(bonus, limit int) { *e += historyEntry(bonus - int(*e)*abs(bonus)/limit) }

// pieceTo indexes a move by its piece and target square. Zero, a white pawn moving to a1, stands for no move.
type pieceTo uint16

const pieceToCount = 12 * 64

func pieceToOf(p *chess.Position, m chess.Move) pieceTo {
	return firstPieceTo(p.Turn()) + pieceTo(p.At(m.From()).Kind()-chess.Pawn)<<6 | pieceTo(m.To())
}

// firstPieceTo returns the lowest index of a side's moves.
func firstPieceTo(side chess.Color) pieceTo { return pieceTo(side) * (pieceToCount / 2) }

// histories holds one thread's history tables. History heuristic: a move that caused cutoffs
// in other positions is likely to cause one here. Together the tables fit one huge page.
type histories struct {
	// quiet is the main (butterfly) history: by side, origin, whether the origin and the target are attacked, and target.
	quiet [2][64][4][64]historyEntry
	// capture is the capture history, which also covers promotions: by piece, target and victim.
	capture [pieceToCount][8]historyEntry
	// continuation is the continuation history: by the piece and target of an earlier move, then those of this one.
	continuation [pieceToCount][pieceToCount]historyEntry
	// pawn is the pawn history: by a hash of the pawns, then the move's piece and target.
	pawn [1 << pawnHistoryBits][pieceToCount]historyEntry
	// correction is the correction history: one table for each of the correctionKeys.
	correction [len(correctionKeys{})][2 << correctionBits]historyEntry
}

func (h *histories) quietEntry(f *frame, m chess.Move) *historyEntry {
	attacked := f.threats.ByAny>>m.From()&1<<1 | f.threats.ByAny>>m.To()&1
	return &h.quiet[f.position.Turn()&1][m.From()][attacked&3][m.To()]
}

func (h *histories) captureEntry(p *chess.Position, m chess.Move) *historyEntry {
	return &h.capture[pieceToOf(p, m)][p.Victim(m)&7]
}

// continuations returns the continuation history of the moves that follow a frame's move.
func (h *histories) continuations(f *frame) *[pieceToCount]historyEntry {
	return &h.continuation[f.pieceTo]
}

// pawnHistory takes a frame with its correction keys set.
func (h *histories) pawnHistory(f *frame) *[pieceToCount]historyEntry {
	return &h.pawn[f.correctionKeys[0]>>(1+correctionBits-pawnHistoryBits)%(1<<pawnHistoryBits)]
}

// prefetchHalf prefetches one side's half of a history by piece and target.
func prefetchHalf(history *[pieceToCount]historyEntry, side chess.Color) {
	offheap.PrefetchRange(unsafe.Pointer(&history[firstPieceTo(side)]), unsafe.Sizeof(*history)/2)
}

// moveHistory returns a move's history score, for pruning and LMR.
func (w *worker) moveHistory(n *node, m chess.Move) int {
	h, p := w.histories, &n.position
	if m.IsNoisy() {
		return int(*h.captureEntry(p, m))
	}
	index := pieceToOf(p, m)
	return int(*h.quietEntry(n.frame, m)) + int(h.continuations(w.at(n.ply - 1))[index]) + int(h.continuations(w.at(n.ply - 2))[index])
}

func historyBonus(depth int) int { return min(bonusSlope*depth-bonusOffset, bonusLimit) }
func historyMalus(depth int) int { return -min(malusSlope*depth-malusOffset, malusLimit) }

// updateHistories handles a beta cutoff. The move that caused it gets a bonus, and becomes the killer move
// if it is quiet. The moves tried before it get a malus, and the first of them the most.
func (w *worker) updateHistories(n *node, best chess.Move, tried []chess.Move) {
	depth := n.depth + b2i(n.best > n.beta+clearCutoffMargin)
	bonus, malus := historyBonus(depth), historyMalus(depth)
	if best.IsNoisy() {
		w.histories.captureEntry(&n.position, best).update(bonus, historyLimit)
	} else {
		n.killer = best
		w.updateQuietHistory(n.ply, best, bonus)
	}
	quietMalus := malus
	for _, m := range tried {
		if m.IsNoisy() {
			w.histories.captureEntry(&n.position, m).update(malus, historyLimit)
		} else if !best.IsNoisy() {
			w.updateQuietHistory(n.ply, m, quietMalus)
			quietMalus -= quietMalus * malusFade >> 10
		}
	}
}

// learnFromTTCutoff gives a malus to the quiet move before a fail high, if the ordering put it early.
func (w *worker) learnFromTTCutoff(n *node) {
	if parent := w.at(n.ply - 1); n.ttScore >= n.beta && parent.move != chess.NoMove && !parent.move.IsNoisy() && parent.moveCount <= 3 {
		w.updateContinuationHistory(n.ply-1, parent.move, historyMalus(n.depth)*ttCutoffMalus/128)
	}
}

func (w *worker) updateQuietHistory(ply int, m chess.Move, bonus int) {
	f := w.at(ply)
	w.histories.quietEntry(f, m).update(bonus, historyLimit)
	w.histories.pawnHistory(f)[pieceToOf(&f.position, m)].update(bonus, historyLimit)
	w.updateContinuationHistory(ply, m, bonus)
}

// updateContinuationHistory updates a quiet move as a continuation of the moves one, two and four plies back.
func (w *worker) updateContinuationHistory(ply int, m chess.Move, bonus int) {
	h, index := w.histories, pieceToOf(&w.at(ply).position, m)
	for back := 1; back <= 4; back *= 2 {
		if earlier := w.at(ply - back); earlier.pieceTo != 0 {
			h.continuations(earlier)[index].update(bonus, historyLimit)
		}
	}
}
