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
// score is the policy's logit, plus the history and the killer and countermove bonuses.
//
// It also returns the scores' log-sum-exp. That less a move's score is the move's surprise: −ln of its probability.
func (w *worker) scoreMoves(ply int, cells []pattern.Cell) (list []scoredMove, total int) {
	us, theirLast, start := w.board.Turn(), w.at(ply-1).move, len(w.moveStack)
	history, historyShare := &w.history[us], w.HistoryShare
	killer, counterMove := w.at(ply).killer, w.counterMoves[us][theirLast.Index()]
	logits := w.logits[:len(cells)]
	w.network.Policy(logits, cells, w.at(ply-2).move, theirLast)
	w.moveStack = w.moveStack[:start+len(cells)]
	list, best := w.moveStack[start:], math.MinInt32
	for i, c := range cells {
		score := int(logits[i]) + share(int(history[c.Index()]), historyShare)
		if c == killer {
			score += w.KillerBonus
		}
		if c == counterMove {
			score += w.CounterMoveBonus
		}
		list[i], best = scoredMove(score)<<32|scoredMove(c)<<16, max(best, score)
	}
	sum := 0
	for _, m := range list {
		sum += int(expTable[uint(best-m.score())/expGrain%uint(len(expTable))])
	}
	return list, best + int(logTable[min(sum>>10, len(logTable)-1)]) - int(logTable[expOne>>10])
}

// expTable holds expOne × e^−x, for x in steps of expGrain points. It is so long, and mostly 0, because a bound on the
// index would be a mispredicted branch.
var expTable = func() (table [1 << 12]uint16) {
	for i := range table[:256] {
		table[i] = uint16(math.Round(expOne * math.Exp(-float64(i)*expGrain/PointsPerLogit)))
	}
	return table
}()

const expGrain, expOne = 8, 1 << 15

// logTable holds ln(i) in points.
var logTable = func() (table [pattern.CellSlots]int16) {
	for i := 1; i < len(table); i++ {
		table[i] = int16(math.Round(PointsPerLogit * math.Log(float64(i))))
	}
	return table
}()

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
	us, bonus := b.Turn(), min(perPly(historyBonusSlope, n.depth), historyBonusLimit)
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
