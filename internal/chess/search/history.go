package search

import "github.com/plywood-games/plywood/internal/chess"

// tally is a running score that saturates: the nearer its limit, the less a bonus adds.
type tally int16

func (t *tally) add(bonus, limit int) { *t += tally(bonus - int(*t)*abs(bonus)/limit) }

// arrival numbers a piece together with the square that it moves to. Zero, a white pawn on a1, stands for no move.
type arrival uint16

const arrivals = 12 * 64

func arrivalOf(p *chess.Position, m chess.Move) arrival {
	return arrival(p.At(m.From())-2)<<6 | arrival(m.To())
}

const correctionBits = 14

// histories is what one thread has learnt about moves and evaluations. It fits one huge page.
type histories struct {
	// quiet is by side, by whether the origin and the target are attacked, and by path.
	quiet [2][4][4096]tally
	// noisy is by arrival and victim.
	noisy [arrivals][8]tally
	// continuation is by an earlier move's arrival and this one's.
	continuation [arrivals][arrivals]tally
	// correction is the evaluation's usual error: by the pawns, White's pieces, Black's and the last two moves, for each side to move.
	correction [4][1 << correctionBits][2]tally
}

func (h *histories) quietTally(f *frame, m chess.Move) *tally {
	attacked := f.threats.ByAny>>m.From()&1<<1 | f.threats.ByAny>>m.To()&1
	return &h.quiet[f.position.Turn()&1][attacked&3][m.Path()]
}

func (h *histories) noisyTally(p *chess.Position, m chess.Move) *tally {
	return &h.noisy[arrivalOf(p, m)][p.Victim(m)&7]
}

// followUps returns the tallies of the moves that may follow a frame's move.
func (h *histories) followUps(f *frame) *[arrivals]tally { return &h.continuation[f.arrival] }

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

// corrections returns the tallies that describe the position at a ply.
func (w *worker) corrections(ply int) (pawns, white, black, moves *tally) {
	// Multiplying by an odd constant mixes every bit into the top ones.
	const mix1, mix2, shift = 0x9e3779b97f4a7c15, 0xc2b2ae3d27d4eb4f, 64 - correctionBits
	tables, p := &w.histories.correction, &w.at(ply).position
	allPawns, whites, blacks, turn := p.OfKind(chess.Pawn), p.Side(chess.White), p.Side(chess.Black), p.Turn()&1
	hash := func(a, b chess.Bitboard) chess.Bitboard { return ((a^a>>29)*mix1 + (b^b>>31)*mix2) >> shift }
	return &tables[0][hash(allPawns&whites, allPawns&blacks)][turn],
		&tables[1][hash(whites&^allPawns, whites&p.StraightSliders())][turn],
		&tables[2][hash(blacks&^allPawns, blacks&p.StraightSliders())][turn],
		&tables[3][hash(chess.Bitboard(w.at(ply-1).arrival), chess.Bitboard(w.at(ply-2).arrival))][turn]
}

// correction returns by how much the search has tended to differ from the evaluation in like positions.
func (w *worker) correction(ply int) int {
	pawns, white, black, moves := w.corrections(ply)
	return int(*pawns+*white+*black+*moves) / correctionShare
}

// learnCorrection moves future evaluations of like positions towards what the search found.
func (w *worker) learnCorrection(ply, miss, depth int) {
	bonus := min(max(miss*depth/8, -correctionLimit/4), correctionLimit/4)
	pawns, white, black, moves := w.corrections(ply)
	for _, t := range [...]*tally{pawns, white, black, moves} {
		t.add(bonus, correctionLimit)
	}
}
