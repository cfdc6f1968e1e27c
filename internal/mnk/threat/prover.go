package threat

import (
	"slices"
	"unsafe"

	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/mnk/pattern"
)

// Depth limits the attacker's moves in a proof.
type Depth struct {
	Moves int // by the attacker, not counting a final VCF
	Quiet int // how many of those may threaten nothing; with 0 the search is a pure VCT
}

// Unlimited is more moves than any board has room for.
const Unlimited = 1 << 10

// Proof is the result of Prove.
type Proof struct {
	Plies int // until the attacker has won, at the latest; 0 if that is not proven
	// Move is the winning move if the attacker is to move, and the best defence otherwise. It may be NoCell.
	Move pattern.Cell
	// Disproven says that the search failed without reaching a depth limit, so the attacker cannot win at all.
	Disproven bool
}

// Prover is a depth-limited AND/OR search for a forced win: a VCT search that may also allow the attacker some quiet
// moves. It allocates nothing once its stack of moves has grown.
type Prover struct {
	Nodes uint64

	board    *pattern.Board
	vcf      *VCF
	tt       []ttEntry
	cells    []pattern.Cell
	attacker mnk.Side
	stop     func() bool
	stopped  bool
}

// ttEntry is an entry of the transposition table: a proof, or a failure with the depth that was searched.
type ttEntry struct {
	key          uint64
	plies        int16
	move         pattern.Cell
	moves, quiet int16
}

const (
	vcfBudget = 200
	pollNodes = 64
)

// NewProver returns a prover that keeps its transposition table in the zeroed words given.
func NewProver(board *pattern.Board, words []uint64) *Prover {
	tt := unsafe.Slice((*ttEntry)(unsafe.Pointer(&words[0])), len(words)*8/int(unsafe.Sizeof(ttEntry{})))
	return &Prover{board: board, vcf: NewVCF(board), tt: tt, cells: make([]pattern.Cell, 0, 1<<14)}
}

// Prove asks whether a side can force a win in the board's position. It gives up when stop returns true.
func (p *Prover) Prove(attacker mnk.Side, depth Depth, stop func() bool) Proof {
	p.attacker, p.stop, p.stopped = attacker, stop, false
	return p.prove(depth)
}

var unproven = Proof{Move: pattern.NoCell}

func (p *Prover) prove(depth Depth) Proof {
	b := p.board
	attacking := b.Turn() == p.attacker
	p.Nodes++

	// Step 1. Poll the limits.
	if p.Nodes%pollNodes == 0 && p.stop() || p.stopped {
		p.stopped = true
		return unproven
	}

	// Step 2. Terminal positions and static wins.
	if result := b.StaticResult(); result != 0 || b.Empty() == 0 {
		if result != 0 && attacking == (result > 0) {
			return Proof{Plies: max(result, -result), Move: pattern.NoCell}
		}
		return Proof{Move: pattern.NoCell, Disproven: true}
	}

	// Step 3. Forced block: there is one move, or two in caro, so it costs no depth.
	if b.MustBlock() {
		return p.searchBlocks(attacking, depth)
	}

	// Step 4. Transposition table lookup: a proof holds at any depth, and a failure up to the depth searched.
	key := b.Key() + uint64(p.attacker)
	slot := &p.tt[key>>32*uint64(len(p.tt))>>32]
	entry := *slot
	if entry.key != key {
		entry.move = pattern.NoCell
	} else if entry.plies > 0 || int(entry.moves) >= depth.Moves && int(entry.quiet) >= depth.Quiet {
		return Proof{int(entry.plies), entry.move, entry.plies == 0 && entry.quiet > Unlimited}
	}

	// Step 5. Search the moves.
	var proof Proof
	if attacking {
		proof = p.searchAttacker(depth)
	} else {
		proof = p.searchDefender(depth, entry.move)
	}

	// Step 6. Transposition table store. A disproof is stored as a failure at more than any depth.
	if proof.Disproven {
		depth = Depth{Unlimited + 1, Unlimited + 1}
	}
	if !p.stopped {
		*slot = ttEntry{key, int16(proof.Plies), proof.Move, int16(depth.Moves), int16(depth.Quiet)}
	}
	return proof
}

func (p *Prover) searchMove(c pattern.Cell, depth Depth) Proof {
	p.board.Play(c)
	proof := p.prove(depth)
	p.board.Undo()
	proof.Move = c
	if proof.Plies > 0 {
		proof.Plies++
	}
	return proof
}

// searchBlocks returns the result of the block that serves the mover best.
func (p *Prover) searchBlocks(attacking bool, depth Depth) Proof {
	var buffer [pattern.MaxBlocks]pattern.Cell
	blocks := p.board.AppendBlocks(buffer[:0])
	first := p.searchMove(blocks[0], depth)
	if len(blocks) == 1 || attacking == (first.Plies > 0) {
		return first
	}
	second := p.searchMove(blocks[1], depth)
	if attacking {
		second.Disproven = second.Disproven && first.Disproven
	} else if second.Plies > 0 && second.Plies < first.Plies {
		return first
	}
	return second
}

// searchAttacker searches an OR node: one winning move proves it. It tries a VCF first, because that is cheap.
func (p *Prover) searchAttacker(depth Depth) Proof {
	b := p.board
	if plies, move := p.vcf.Search(vcfBudget); plies > 0 {
		return Proof{Plies: plies, Move: move}
	}
	if depth.Moves == 0 {
		return unproven
	}
	start, disproven := len(p.cells), depth.Quiet > 0
	defer func() { p.cells = p.cells[:start] }()
	switch {
	case b.MustDefend():
		p.cells = b.AppendDefences(p.cells)
	case depth.Quiet > 0:
		p.cells = b.AppendEmpty(p.cells)
	default:
		p.cells = b.AppendThreats(p.cells, b.Turn(), pattern.MakesThree)
	}
	for _, c := range p.sortMoves(start, pattern.NoCell) {
		if depth.Quiet == 0 && b.Threat(b.Turn(), c) == pattern.NoThreat || b.Forbidden(c) {
			continue
		}
		proof := p.searchMove(c, Depth{depth.Moves - 1, depth.Quiet})
		if proof.Plies > 0 || p.stopped {
			return proof
		}
		disproven = disproven && proof.Disproven
	}
	return Proof{Move: pattern.NoCell, Disproven: disproven}
}

// searchDefender searches an AND node: every defence must lose. The move that held in an earlier search goes first.
func (p *Prover) searchDefender(depth Depth, ttMove pattern.Cell) Proof {
	b, start := p.board, len(p.cells)
	defer func() { p.cells = p.cells[:start] }()
	switch {
	case b.MustDefend():
		p.cells = b.AppendDefences(p.cells)
	case depth.Quiet == 0:
		return unproven
	default:
		p.cells = b.AppendEmpty(p.cells)
		depth.Quiet--
	}
	longest := Proof{Plies: 4, Move: pattern.NoCell} // a move that is not generated loses to an open four
	for _, c := range p.sortMoves(start, ttMove) {
		if b.Forbidden(c) {
			continue
		}
		proof := p.searchMove(c, depth)
		if proof.Plies == 0 {
			return proof
		}
		if proof.Plies >= longest.Plies {
			longest = proof
		}
	}
	return longest
}

// sortMoves orders the top of the stack by each cell's shapes. The attacker's count twice as much as the defender's.
func (p *Prover) sortMoves(start int, ttMove pattern.Cell) []pattern.Cell {
	b, cells := p.board, p.cells[start:]
	score := func(c pattern.Cell) (sum int) {
		if c == ttMove {
			return 1 << 20
		}
		for d := range 4 {
			own, theirs := int(b.Shape(p.attacker, c, d)), int(b.Shape(p.attacker.Other(), c, d))
			sum += 2*own*own + theirs*theirs
		}
		return sum
	}
	slices.SortFunc(cells, func(x, y pattern.Cell) int { return score(y) - score(x) })
	return cells
}
