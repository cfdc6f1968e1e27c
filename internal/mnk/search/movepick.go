package search

import (
	"math"

	"github.com/plywood-games/plywood/internal/mnk/pattern"
)

// scoredMove packs an ordering score above a cell, so that integer comparison orders moves. The low 16 bits are left
// for pickBest.
type scoredMove int64

func (m scoredMove) cell() pattern.Cell { return pattern.Cell(m >> 16) }
func (m scoredMove) score() int         { return int(m >> 32) }

// GenerateMoves appends the moves that the search considers: the defences against an open three if there is one, and
// otherwise the cells near the stones. Some may be forbidden. StaticResult must be 0, and MustBlock false.
func GenerateMoves(b *pattern.Board, cells []pattern.Cell) []pattern.Cell {
	if b.MustDefend() {
		return b.AppendDefences(cells)
	}
	if near := b.AppendNear(cells); len(near) > len(cells) {
		return near
	}
	return b.AppendEmpty(cells)
}

// scoreMoves pushes the moves on the move stack with their ordering scores, and returns them. The caller pops them. A
// score is the tuned policy, plus the history and the killer and countermove bonuses.
func (w *worker) scoreMoves(ply int, cells []pattern.Cell) []scoredMove {
	b, start := w.board, len(w.moveStack)
	us, theirLast := b.Turn(), w.at(ply-1).move
	weights, history := &w.weights[us], &w.history[us]
	own, theirs := int(w.gridIndex[w.at(ply-2).move.Index()]), int(w.gridIndex[theirLast.Index()])
	killer, counterMove := w.at(ply).killer, w.counterMoves[us][theirLast.Index()]
	w.moveStack = w.moveStack[:start+len(cells)]
	list := w.moveStack[start:]
	for i, c := range cells {
		at := int(w.gridIndex[c.Index()])
		score := int(weights.PolicyAttack[b.Pattern(us, c)]) + int(weights.PolicyDefence[b.Pattern(us.Other(), c)]) + int(history[c.Index()])/historyDivisor +
			int(weights.PolicyOwnDistance[w.distances[(at-own)&(gridSlots-1)]]) + int(weights.PolicyTheirDistance[w.distances[(at-theirs)&(gridSlots-1)]])
		if c == killer {
			score += killerBonus
		}
		if c == counterMove {
			score += counterMoveBonus
		}
		list[i] = scoredMove(score)<<32 | scoredMove(c)<<16
	}
	return list
}

// pickBest returns the best move, and the list without it. Selection beats sorting, because few moves are searched.
func pickBest(list []scoredMove) (scoredMove, []scoredMove) {
	best := scoredMove(math.MinInt64)
	for i, m := range list {
		best = max(best, m|scoredMove(i)) // with the index in the low bits, the loop needs no branch
	}
	last := len(list) - 1
	list[uint16(best)] = list[last]
	return best, list[:last]
}

// updateHistory records a beta cutoff: the move becomes the killer and the countermove and gets a history bonus, and
// the moves tried before it get a malus.
func (w *worker) updateHistory(n *node, best pattern.Cell, tried []pattern.Cell) {
	b := w.board
	us, bonus := b.Turn(), min(historyBonusSlope*n.depth, historyBonusLimit)
	update := func(c pattern.Cell, bonus int) {
		h := &w.history[us][c.Index()]
		// History gravity: the change shrinks as the entry nears historyLimit, so it cannot overflow.
		*h += int16(bonus - int(*h)*max(bonus, -bonus)/historyLimit)
	}
	// Fours and forced defences are good only in their position, so they stay out of the quiet moves' statistics.
	if n.defending || b.Threat(us, best) >= pattern.MakesFour {
		return
	}
	w.at(n.ply).killer, w.counterMoves[us][w.at(n.ply-1).move.Index()] = best, best
	update(best, bonus)
	for _, c := range tried {
		update(c, -bonus)
	}
}
