package solve

import (
	"fmt"
	"slices"

	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/mnk/pattern"
	"github.com/plywood-games/plywood/internal/mnk/threat"
)

// problem is the state of the work on one position.
type problem struct {
	*Solver
	board    *mnk.Board
	graph    *hypergraph // nil if the set search does not apply
	sameSets bool        // both sides have the same winning sets
	attacks  [2]attackStatus
}

// attackStatus is what is known about whether one side can force a win.
type attackStatus struct {
	side        mnk.Side
	wins, fails bool
	move        *mnk.Point // the proof's first move, if it names one
	// needsCounterplay says that the attacker wins the Maker–Breaker game, so blocking alone is no defence.
	needsCounterplay bool
	proverDepth      int // the depth of the prover's last iteration
}

func (a *attackStatus) decided() bool { return a.wins || a.fails }

func newProblem(s *Solver, b *mnk.Board) *problem {
	p := &problem{Solver: s, board: b, attacks: [2]attackStatus{{side: mnk.Black}, {side: mnk.White}}}
	// In renju a block may be forbidden, so arguments from winning sets do not hold.
	if b.Rules().Variant == mnk.Renju {
		return p
	}
	live := [2][][]mnk.Point{liveSets(b, mnk.Black), liveSets(b, mnk.White)}
	p.sameSets = slices.EqualFunc(live[0], live[1], slices.Equal)
	p.graph = newHypergraph(b, &live)
	if p.graph == nil {
		for side := range p.attacks {
			p.attacks[side].move, p.attacks[side].fails = staticDefence(live[side])
		}
	}
	return p
}

// rounds is the schedule of iterative broadening: the widths of a round's three iterations, and the base of the
// weights that order the moves. A narrow search depends on luck in the ordering, so the base changes from round to
// round. The last round tries every move.
var rounds = [...]struct {
	blockWidth, attackWidth, counterWidth int
	base                                  float64
}{{5, 1, 1, 2.4}, {8, 2, 1, 1.6}, {12, 3, 2, 2}, {allMoves, 5, 2, 1.6}, {allMoves, 8, 3, 2}, {allMoves, 14, 3, 2}, {allMoves, allMoves, allMoves, 2}}

const allMoves = 64

// runRound spends one round's effort on an attack, unless it is already decided.
func (p *problem) runRound(a *attackStatus, round int) {
	round = min(round, len(rounds)-1)
	r := rounds[round]
	weights := [2]weightTable{newWeightTable(fullWeight, r.base), newWeightTable(fullWeight/2, r.base)}
	// The Maker–Breaker game comes first: it is the cheapest, and a defence in it also holds in the real game.
	if p.graph != nil && !a.needsCounterplay {
		p.runSetSearch(a, iteration{3 * round, [2]int{allMoves, r.blockWidth}, weights}, false, "stopping it by blocks alone")
	}
	// If an overline does not win, the sets overrate both sides, which is safe only for a Maker–Breaker defence.
	if p.graph == nil || p.board.Rules().Variant != mnk.Freestyle {
		p.runProver(a)
		return
	}
	p.runSetSearch(a, iteration{3*round + 1, [2]int{r.attackWidth, allMoves}, weights}, true, "looking for a win")
	p.runSetSearch(a, iteration{3*round + 2, [2]int{allMoves, r.counterWidth}, weights}, true, "stopping it by blocks and threats")
}

// runSetSearch runs one iteration, and records its result if that is exact. Without counterplay it searches the
// Maker–Breaker game.
func (p *problem) runSetSearch(a *attackStatus, it iteration, counterplay bool, aim string) {
	if a.decided() || p.control.stopped {
		return
	}
	p.control.stage = fmt.Sprintf("%s: %s, with %d moves a turn", p.describe(a), aim, min(it.widths[attacker], it.widths[defender]))
	root := node{symmetries: 1<<len(p.graph.permutations) - 1}
	root.sets[attacker] = slices.Clone(p.graph.sets[a.side])
	if counterplay {
		root.sets[defender] = p.graph.sets[a.side.Other()]
	}
	if a.side != p.board.Turn() {
		root.turn = defender
	}
	p.setSearch.iteration, p.setSearch.permutations = it, p.graph.permutations
	r := p.setSearch.searchRoot(root)
	clear(p.control.line[:])
	switch {
	case !r.exact || p.control.stopped:
	case r.wins && !counterplay:
		a.needsCounterplay = true
	default:
		a.wins, a.fails = r.wins, !r.wins
		if r.move < len(p.graph.points) {
			a.move = &p.graph.points[r.move]
		}
	}
}

func (p *problem) describe(a *attackStatus) string {
	if a.side == p.board.Turn() {
		return "the mover's attack"
	}
	return "the opponent's attack"
}

// quietCost is how many forcing moves take about as long to search as one quiet move.
const quietCost = 5

// runProver runs the prover's next step of iterative deepening, trading forcing moves for quiet ones at quietCost.
func (p *problem) runProver(a *attackStatus) {
	a.proverDepth++
	p.patterns.Load(p.board.Stones(), p.board.Turn())
	counted := p.prover.Nodes
	stop := func() bool {
		p.control.nodes, counted = p.control.nodes+p.prover.Nodes-counted, p.prover.Nodes
		p.control.poll()
		return p.control.stopped
	}
	for quiet := 0; quiet*quietCost < a.proverDepth && !a.decided() && !stop(); quiet++ {
		depth := threat.Depth{Moves: a.proverDepth - quiet*(quietCost-1), Quiet: quiet}
		p.control.stage = fmt.Sprintf("%s: looking for a win in %d moves, %d of them quiet", p.describe(a), depth.Moves, quiet)
		proof := p.prover.Prove(a.side, depth, stop)
		a.wins, a.fails, a.move = proof.Plies > 0, proof.Disproven, nil
		if proof.Move != pattern.NoCell {
			a.move = new(p.patterns.Point(proof.Move))
		}
	}
	p.control.nodes += p.prover.Nodes - counted
}
