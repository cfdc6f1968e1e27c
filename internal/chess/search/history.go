package search

import (
	"unsafe"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/offheap"
)

// tally is a running score that saturates: the nearer its limit, the less a bonus adds.
type tally int16

func (t *tally) add(bonus, limit int) { *t += tally(bonus - int(*t)*abs(bonus)/limit) }

// arrival numbers a piece together with the square that it moves to. Zero, a white pawn on a1, stands for no move.
type arrival uint16

const arrivals = 12 * 64

func arrivalOf(p *chess.Position, m chess.Move) arrival {
	return firstArrival(p.Turn()) + arrival(p.At(m.From()).Kind()-chess.Pawn)<<6 | arrival(m.To())
}

// firstArrival begins a side's half of the numbers.
func firstArrival(side chess.Color) arrival { return arrival(side) * (arrivals / 2) }

// histories is what one thread has learnt about moves and evaluations. It fits one huge page.
type histories struct {
	// quiet is by side, by origin, by whether the origin and the target are attacked, and by target.
	quiet [2][64][4][64]tally
	// noisy is by arrival and victim.
	noisy [arrivals][8]tally
	// continuation is by an earlier move's arrival and this one's.
	continuation [arrivals][arrivals]tally
	// correction is the evaluation's usual error: by each part of a likeness.
	correction [len(likeness{})][2 << correctionBits]tally
}

func (h *histories) quietTally(f *frame, m chess.Move) *tally {
	attacked := f.threats.ByAny>>m.From()&1<<1 | f.threats.ByAny>>m.To()&1
	return &h.quiet[f.position.Turn()&1][m.From()][attacked&3][m.To()]
}

func (h *histories) noisyTally(p *chess.Position, m chess.Move) *tally {
	return &h.noisy[arrivalOf(p, m)][p.Victim(m)&7]
}

// followUps returns the tallies of the moves that may follow a frame's move.
func (h *histories) followUps(f *frame) *[arrivals]tally { return &h.continuation[f.arrival] }

// prefetchFollowUps starts to load the tallies of the moves that one side may play after a frame's move.
func (h *histories) prefetchFollowUps(f *frame, side chess.Color) {
	offheap.PrefetchRange(unsafe.Pointer(&h.followUps(f)[firstArrival(side)]), unsafe.Sizeof(h.continuation[0])/2)
}

// moveHistory sums up how well a move has done, for pruning and reducing.
func (w *worker) moveHistory(n *node, m chess.Move) int {
	h, p := w.histories, &n.position
	if m.IsNoisy() {
		return int(*h.noisyTally(p, m))
	}
	at := arrivalOf(p, m)
	return int(*h.quietTally(n.frame, m)) + int(h.followUps(w.at(n.ply - 1))[at]) + int(h.followUps(w.at(n.ply - 2))[at])
}

func bonusAt(depth int) int { return min(bonusSlope*depth-bonusOffset, bonusLimit) }
func malusAt(depth int) int { return -min(malusSlope*depth-malusOffset, malusLimit) }

// rewardCutoff credits the move that failed high, and debits those that were tried before it.
func (w *worker) rewardCutoff(n *node, best chess.Move, tried []chess.Move) {
	depth := n.depth + one(n.best > n.beta+clearCutoffMargin)
	bonus, malus := bonusAt(depth), malusAt(depth)
	if best.IsNoisy() {
		w.histories.noisyTally(&n.position, best).add(bonus, historyLimit)
	} else {
		n.killer = best
		w.rewardQuiet(n.ply, best, bonus)
	}
	for _, m := range tried {
		if m.IsNoisy() {
			w.histories.noisyTally(&n.position, m).add(malus, historyLimit)
		} else if !best.IsNoisy() {
			w.rewardQuiet(n.ply, m, malus)
		}
	}
}

func (w *worker) rewardQuiet(ply int, m chess.Move, bonus int) {
	w.histories.quietTally(w.at(ply), m).add(bonus, historyLimit)
	w.rewardFollowUp(ply, m, bonus)
}

// rewardFollowUp credits a quiet move as a sequel to the moves before it.
func (w *worker) rewardFollowUp(ply int, m chess.Move, bonus int) {
	h, at := w.histories, arrivalOf(&w.at(ply).position, m)
	for back := 1; back <= 4; back *= 2 {
		if earlier := w.at(ply - back); earlier.arrival != 0 {
			h.followUps(earlier)[at].add(bonus, historyLimit)
		}
	}
}
