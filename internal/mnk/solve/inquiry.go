package solve

import (
	"fmt"
	"slices"

	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/mnk/pattern"
	"github.com/plywood-games/plywood/internal/mnk/threat"
)

// inquiry is the work on one position.
type inquiry struct {
	*Solver
	board   *mnk.Board
	layout  *layout // nil if no duel can be fought
	level   bool    // both sides have the same rows
	attacks [2]attack
}

// attack is what is known about one side's chances.
type attack struct {
	side        mnk.Side
	wins, fails bool
	move        *mnk.Point // the one that the proof starts with, if it names one
	// needsCounterplay says that blocking alone does not stop the attack.
	needsCounterplay bool
	reach            int // how far the prover has looked
}

func (a *attack) settled() bool { return a.wins || a.fails }

func newInquiry(s *Solver, b *mnk.Board) *inquiry {
	q := &inquiry{Solver: s, board: b, attacks: [2]attack{{side: mnk.Black}, {side: mnk.White}}}
	// In renju a block may be forbidden, so reasoning about rows proves nothing.
	if b.Rules().Variant == mnk.Renju {
		return q
	}
	open := [2][][]mnk.Point{openRows(b, mnk.Black), openRows(b, mnk.White)}
	q.level = slices.EqualFunc(open[0], open[1], slices.Equal)
	q.layout = layOut(b, &open)
	if q.layout == nil {
		for side := range q.attacks {
			q.attacks[side].move, q.attacks[side].fails = cannotWin(open[side])
		}
	}
	return q
}

// rounds holds how many moves a turn each kind of pass tries. Whether a narrow defence holds is partly
// a matter of luck in the order of moves, so it is tried in several orders before it is widened.
// The last round leaves nothing out.
var rounds = [...]struct {
	blocks, attacks, counters int
	steepness                 float64
}{{1, 1, 1, 2.4}, {1, 2, 1, 1.6}, {1, 3, 2, 2}, {2, 5, 2, 1.6}, {2, 8, 3, 2}, {3, 14, 3, 2}, {allMoves, allMoves, allMoves, 2}}

const allMoves = 64

// advance spends one round's effort on an attack that is not settled.
func (q *inquiry) advance(a *attack, round int) {
	round = min(round, len(rounds)-1)
	r := rounds[round]
	weights := [2]scale{newScale(certain, r.steepness), newScale(certain/2, r.steepness)}
	if q.layout != nil && !a.needsCounterplay {
		q.fight(a, pass{3 * round, [2]int{allMoves, r.blocks}, weights}, false, "stopping it by blocks alone")
	}
	// Where an overline does not win, the rows overrate both sides, which is safe only for a defence by blocks.
	if q.layout == nil || q.board.Rules().Variant != mnk.Freestyle {
		q.prove(a)
		return
	}
	q.fight(a, pass{3*round + 1, [2]int{r.attacks, allMoves}, weights}, true, "looking for a win")
	q.fight(a, pass{3*round + 2, [2]int{allMoves, r.counters}, weights}, true, "stopping it by blocks and threats")
}

func (q *inquiry) fight(a *attack, p pass, counterplay bool, aim string) {
	if a.settled() || q.meter.stopped {
		return
	}
	q.meter.stage = fmt.Sprintf("%s: %s, with %d moves a turn", q.whose(a), aim, min(p.widths[attacker], p.widths[defender]))
	root := node{symmetries: 1<<len(q.layout.mirrors) - 1}
	root.rows[attacker] = slices.Clone(q.layout.rows[a.side])
	if counterplay {
		root.rows[defender] = q.layout.rows[a.side.Other()]
	}
	if a.side != q.board.Turn() {
		root.turn = defender
	}
	q.duel.pass, q.duel.mirrors = p, q.layout.mirrors
	r := q.duel.search(root)
	switch {
	case !r.sure || q.meter.stopped:
	case r.wins && !counterplay:
		a.needsCounterplay = true
	default:
		a.wins, a.fails = r.wins, !r.wins
		if r.move < len(q.layout.points) {
			a.move = &q.layout.points[r.move]
		}
	}
}

func (q *inquiry) whose(a *attack) string {
	if a.side == q.board.Turn() {
		return "the mover's attack"
	}
	return "the opponent's attack"
}

// quietCost is how many forcing moves take about as long to search as one quiet move.
const quietCost = 5

// prove lets the prover look one move further.
func (q *inquiry) prove(a *attack) {
	a.reach++
	q.patterns.Load(q.board.Stones(), q.board.Turn())
	counted := q.prover.Nodes
	stop := func() bool {
		q.meter.nodes, counted = q.meter.nodes+q.prover.Nodes-counted, q.prover.Nodes
		q.meter.poll()
		return q.meter.stopped
	}
	for quiet := 0; quiet*quietCost < a.reach && !a.settled() && !stop(); quiet++ {
		effort := threat.Depth{Moves: a.reach - quiet*(quietCost-1), Quiet: quiet}
		q.meter.stage = fmt.Sprintf("%s: looking for a win in %d moves, %d of them quiet", q.whose(a), effort.Moves, quiet)
		proof := q.prover.Prove(a.side, effort, stop)
		a.wins, a.fails, a.move = proof.Plies > 0, proof.Disproven, nil
		if proof.Move != pattern.NoCell {
			a.move = new(q.patterns.Point(proof.Move))
		}
	}
	q.meter.nodes += q.prover.Nodes - counted
}
