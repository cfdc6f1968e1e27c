package threat

import (
	"slices"
	"unsafe"

	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/mnk/pattern"
)

// Effort bounds the attacks that a proof may use.
type Effort struct {
	Moves int // by the attacker, before a closing run of fours
	Quiet int // how many of those may threaten nothing; 0 is a win by fours and threes (VCT)
}

// Unlimited is more moves than any board has room for.
const Unlimited = 1 << 10

// Proof is the outcome of an attempt.
type Proof struct {
	Plies int // until the attacker has won, at the latest; 0 if that is not proven
	// Move wins if the attacker is to move, and holds out if the defender is. It may be NoCell when there is no such move.
	Move pattern.Cell
	// Refuted says that no bound was met on the way, so the attacker cannot win at all.
	Refuted bool
}

// Prover searches for forced wins. It allocates nothing once its stack of moves has grown.
type Prover struct {
	Nodes uint64

	field    *pattern.Field
	fours    *Fours
	memo     []memo
	cells    []pattern.Cell
	attacker mnk.Side
	stop     func() bool
	stopped  bool
}

// memo is a proof, or a failure with the effort that was spent.
type memo struct {
	key          uint64
	plies        int16
	move         pattern.Cell
	moves, quiet int16
}

const (
	foursToTry = 200
	pollNodes  = 64
)

// NewProver returns a prover that keeps its table in the zeroed words given.
func NewProver(field *pattern.Field, words []uint64) *Prover {
	table := unsafe.Slice((*memo)(unsafe.Pointer(&words[0])), len(words)*8/int(unsafe.Sizeof(memo{})))
	return &Prover{field: field, fours: NewFours(field), memo: table, cells: make([]pattern.Cell, 0, 1<<14)}
}

// Prove asks whether a side can force a win on the field. It gives up when stop says so.
func (p *Prover) Prove(attacker mnk.Side, effort Effort, stop func() bool) Proof {
	p.attacker, p.stop, p.stopped = attacker, stop, false
	return p.prove(effort)
}

var unproven = Proof{Move: pattern.NoCell}

func (p *Prover) prove(effort Effort) Proof {
	f := p.field
	attacking := f.Turn() == p.attacker
	p.Nodes++
	if p.Nodes%pollNodes == 0 && p.stop() || p.stopped {
		p.stopped = true
		return unproven
	}
	if verdict := f.Verdict(); verdict != 0 || f.Empty() == 0 {
		if verdict != 0 && attacking == (verdict > 0) {
			return Proof{Plies: max(verdict, -verdict), Move: pattern.NoCell}
		}
		return Proof{Move: pattern.NoCell, Refuted: true}
	}
	if f.MustBlock() {
		return p.after(f.Block(), effort)
	}

	key := f.Key() + uint64(p.attacker)
	slot := &p.memo[key>>32*uint64(len(p.memo))>>32]
	known := *slot
	if known.key != key {
		known.move = pattern.NoCell
	} else if known.plies > 0 || int(known.moves) >= effort.Moves && int(known.quiet) >= effort.Quiet {
		return Proof{int(known.plies), known.move, known.plies == 0 && known.quiet > Unlimited}
	}
	var proof Proof
	if attacking {
		proof = p.attack(effort)
	} else {
		proof = p.defend(effort, known.move)
	}
	if proof.Refuted {
		effort = Effort{Unlimited + 1, Unlimited + 1}
	}
	if !p.stopped {
		*slot = memo{key, int16(proof.Plies), proof.Move, int16(effort.Moves), int16(effort.Quiet)}
	}
	return proof
}

func (p *Prover) after(c pattern.Cell, effort Effort) Proof {
	p.field.Play(c)
	proof := p.prove(effort)
	p.field.Undo()
	proof.Move = c
	if proof.Plies > 0 {
		proof.Plies++
	}
	return proof
}

func (p *Prover) attack(effort Effort) Proof {
	f := p.field
	if plies, first := p.fours.Find(foursToTry); plies > 0 {
		return Proof{Plies: plies, Move: first}
	}
	if effort.Moves == 0 {
		return unproven
	}
	start, refuted := len(p.cells), effort.Quiet > 0
	defer func() { p.cells = p.cells[:start] }()
	switch {
	case f.MustDefend():
		p.cells = f.AppendDefences(p.cells)
	case effort.Quiet > 0:
		p.cells = f.AppendAll(p.cells)
	default:
		p.cells = f.AppendThreats(p.cells, f.Turn(), pattern.MakesThree)
	}
	for _, c := range p.ordered(start, pattern.NoCell) {
		if effort.Quiet == 0 && f.Threat(f.Turn(), c) == pattern.NoThreat || f.Forbidden(c) {
			continue
		}
		proof := p.after(c, Effort{effort.Moves - 1, effort.Quiet})
		if proof.Plies > 0 || p.stopped {
			return proof
		}
		refuted = refuted && proof.Refuted
	}
	return Proof{Move: pattern.NoCell, Refuted: refuted}
}

// defend tries first the move that held out last time.
func (p *Prover) defend(effort Effort, first pattern.Cell) Proof {
	f, start := p.field, len(p.cells)
	defer func() { p.cells = p.cells[:start] }()
	switch {
	case f.MustDefend():
		p.cells = f.AppendDefences(p.cells)
	case effort.Quiet == 0:
		return unproven
	default:
		p.cells = f.AppendAll(p.cells)
		effort.Quiet--
	}
	longest := Proof{Plies: 4, Move: pattern.NoCell} // any other move meets an open four
	for _, c := range p.ordered(start, first) {
		if f.Forbidden(c) {
			continue
		}
		proof := p.after(c, effort)
		if proof.Plies == 0 {
			return proof
		}
		if proof.Plies >= longest.Plies {
			longest = proof
		}
	}
	return longest
}

// ordered sorts the top of the stack by how much each cell means to the attacker, and half as much to the defender.
func (p *Prover) ordered(start int, first pattern.Cell) []pattern.Cell {
	f, cells := p.field, p.cells[start:]
	promise := func(c pattern.Cell) (sum int) {
		if c == first {
			return 1 << 20
		}
		for d := range 4 {
			own, theirs := int(f.Shape(p.attacker, c, d)), int(f.Shape(p.attacker.Other(), c, d))
			sum += 2*own*own + theirs*theirs
		}
		return sum
	}
	slices.SortFunc(cells, func(a, b pattern.Cell) int { return promise(b) - promise(a) })
	return cells
}
