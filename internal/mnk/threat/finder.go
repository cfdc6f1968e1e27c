package threat

import (
	"slices"

	"github.com/plywood-games/plywood/internal/mnk/pattern"
)

// Finder looks for a whole winning line for the side to move, for a person who has asked for one.
type Finder struct {
	board   *pattern.Board
	prover  *Prover
	stop    func(nodes uint64) bool
	stopped bool
	nodes   uint64
	failed  []failure // by key
}

// failure is a position that has no VCF of up to so many fours.
type failure struct {
	key   uint64
	fours int
}

// Win is what a Finder has found.
type Win struct {
	// Line is empty without a win. It ends with the five, or with a four that Black may not block, unless time ran out.
	Line []pattern.Cell
	// Stopped says that the search gave up before it had a win or had tried everything.
	Stopped bool
	Nodes   uint64
}

// NewFinder returns one for the position on a board, which nobody has won. It gives up when stop returns true.
func NewFinder(board *pattern.Board, stop func(nodes uint64) bool) *Finder {
	const slots = 1 << 19
	return &Finder{board: board, prover: NewProver(board, make([]uint64, 2*slots)), stop: stop, failed: make([]failure, slots)}
}

func (f *Finder) result(line []pattern.Cell) Win {
	return Win{line, line == nil && f.stopped, f.nodes + f.prover.Nodes}
}

func (f *Finder) poll() bool {
	f.stopped = f.stopped || f.stop(f.nodes+f.prover.Nodes)
	return f.stopped
}

// VCF tries every four in every order, unlike the search at the leaves. It returns the shortest win that it has time to find.
func (f *Finder) VCF() Win {
	var shortest []pattern.Cell
	for line, fours := f.attack(Unlimited); line != nil; line, fours = f.attack(fours - 1) {
		shortest = line
		if fours == 0 {
			break
		}
	}
	return f.result(shortest)
}

// fives returns the cells on which the side to move wins.
func (f *Finder) fives() []pattern.Cell {
	return f.board.AppendThreats(nil, f.board.Turn(), pattern.MakesFive)
}

// attack returns a win by at most so many fours, and how many it has.
func (f *Finder) attack(most int) (line []pattern.Cell, fours int) {
	b := f.board
	if fives := f.fives(); len(fives) > 0 {
		return fives[:1], 0
	}
	f.nodes++
	slot := &f.failed[b.Key()%uint64(len(f.failed))]
	if most == 0 || slot.key == b.Key() && slot.fours >= most || f.nodes%pollNodes == 0 && f.poll() || f.stopped {
		return nil, 0
	}
	cells := b.AppendThreats(nil, b.Turn(), pattern.MakesFour)
	slices.SortStableFunc(cells, func(x, y pattern.Cell) int { return int(b.Threat(b.Turn(), y)) - int(b.Threat(b.Turn(), x)) })
	rest := most - 1
	if most == Unlimited {
		rest = most // so that a failure holds however the position was reached
	}
	for _, c := range cells {
		if b.Forbidden(c) {
			continue
		}
		b.Play(c)
		after, fours, wins := f.defend(rest)
		b.Undo()
		if wins {
			return slices.Insert(after, 0, c), fours + 1
		}
	}
	if !f.stopped {
		*slot = failure{b.Key(), most}
	}
	return nil, 0
}

// defend returns the longest defence to a four, if every block loses.
func (f *Finder) defend(most int) (longest []pattern.Cell, fours int, loses bool) {
	b := f.board
	if len(f.fives()) > 0 || !b.MustBlock() {
		return nil, 0, false
	}
	blocks := []pattern.Cell{b.ForcedBlock()}
	if b.StaticResult() == 0 {
		blocks = b.AppendBlocks(nil)
	}
	for _, block := range slices.DeleteFunc(blocks, b.Forbidden) {
		b.Play(block)
		line, count := f.attack(most)
		b.Undo()
		if line == nil {
			return nil, 0, false
		} else if longest == nil || count > fours {
			longest, fours = slices.Concat([]pattern.Cell{block}, line), count
		}
	}
	return longest, fours, true
}

// VCT looks for a win in which every move makes a four or an open three, and returns it against the longest defence.
func (f *Finder) VCT() Win {
	b, attacker := f.board, f.board.Turn()
	var line []pattern.Cell
	for len(f.fives()) == 0 {
		proof := f.deepen(b.Turn() == attacker)
		if proof.Plies == 0 {
			break
		}
		c := proof.Move
		if c == pattern.NoCell {
			c = f.obviousMove(b.Turn() == attacker)
		}
		if b.Forbidden(c) {
			break
		}
		line = append(line, c)
		b.Play(c)
	}
	played := len(line)
	if fives := f.fives(); len(fives) > 0 {
		line = append(line, fives[0])
	}
	for range played {
		b.Undo()
	}
	return f.result(line)
}

// deepen proves with ever more threats, until more of them bring no more positions.
func (f *Finder) deepen(attacking bool) Proof {
	const mostIdle = 3
	attacker := f.board.Turn()
	if !attacking {
		attacker = attacker.Other()
	}
	var largest uint64
	for moves, idle := 0, 0; idle < mostIdle && moves <= f.board.Empty() && !f.stopped; moves++ {
		before := f.prover.Nodes
		if proof := f.prover.Prove(attacker, Depth{Moves: moves}, f.poll); proof.Plies > 0 {
			return proof
		}
		idle++
		if nodes := f.prover.Nodes - before; nodes > largest {
			largest, idle = nodes, 0
		}
	}
	return unproven
}

// obviousMove is for a position that the prover has judged at sight, and so without naming a move.
func (f *Finder) obviousMove(attacking bool) pattern.Cell {
	b := f.board
	if !attacking {
		return b.StrongestThreat(b.Turn().Other())
	}
	cells := b.AppendThreats(nil, b.Turn(), pattern.MakesTwoThrees)
	cells = slices.DeleteFunc(cells, func(c pattern.Cell) bool { return b.Threat(b.Turn(), c) == pattern.MakesFour })
	return slices.MaxFunc(cells, func(x, y pattern.Cell) int { return int(b.Threat(b.Turn(), x)) - int(b.Threat(b.Turn(), y)) })
}
