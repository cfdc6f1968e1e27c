package search

import (
	"math"

	"github.com/plywood-games/plywood/internal/mnk/pattern"
)

// ranked holds a score above a cell, so that plain comparison orders it.
type ranked int64

func (r ranked) cell() pattern.Cell { return pattern.Cell(r >> 16) }
func (r ranked) score() int         { return int(r >> 32) }

// Candidates appends the moves that the search considers where there is no Verdict and no need to block.
// Some may be forbidden.
func Candidates(b *pattern.Board, cells []pattern.Cell) []pattern.Cell {
	if b.MustDefend() {
		return b.AppendDefences(cells)
	}
	if near := b.AppendNear(cells); len(near) > len(cells) {
		return near
	}
	return b.AppendEmpty(cells)
}

// rank scores moves onto the stack, and returns them. The caller cuts the stack back.
func (w *worker) rank(ply int, cells []pattern.Cell) []ranked {
	b, start := w.board, len(w.ranked)
	us, theirLast := b.Turn(), w.at(ply-1).move
	t, history := &w.weights[us], &w.history[us]
	own, theirs := int(w.spots[w.at(ply-2).move.Index()]), int(w.spots[theirLast.Index()])
	killer, counter := w.at(ply).killer, w.counters[us][theirLast.Index()]
	w.ranked = w.ranked[:start+len(cells)]
	list := w.ranked[start:]
	for i, c := range cells {
		spot := int(w.spots[c.Index()])
		score := int(t.Makes[b.Pattern(us, c)]) + int(t.Spoils[b.Pattern(us.Other(), c)]) + int(history[c.Index()])/historyShare +
			int(t.NearOwn[w.distances[(spot-own)&(spotSlots-1)]]) + int(t.NearTheirs[w.distances[(spot-theirs)&(spotSlots-1)]])
		if c == killer {
			score += killerBonus
		}
		if c == counter {
			score += counterBonus
		}
		list[i] = ranked(score)<<32 | ranked(c)<<16
	}
	return list
}

// takeBest returns the best move, and the list without it.
func takeBest(list []ranked) (ranked, []ranked) {
	best := ranked(math.MinInt64)
	for i, r := range list {
		best = max(best, r|ranked(i)) // the index rides along, which leaves no branch to mispredict
	}
	last := len(list) - 1
	list[uint16(best)] = list[last]
	return best, list[:last]
}

// reward credits the move that failed high, and debits those that were tried before it.
func (w *worker) reward(n *node, best pattern.Cell, tried []pattern.Cell) {
	b := w.board
	us, bonus := b.Turn(), min(bonusSlope*n.depth, bonusLimit)
	add := func(c pattern.Cell, bonus int) {
		h := &w.history[us][c.Index()]
		*h += int16(bonus - int(*h)*max(bonus, -bonus)/historyLimit)
	}
	if n.defending || b.Threat(us, best) >= pattern.MakesFour {
		return
	}
	w.at(n.ply).killer, w.counters[us][w.at(n.ply-1).move.Index()] = best, best
	add(best, bonus)
	for _, c := range tried {
		add(c, -bonus)
	}
}
