package pattern

import (
	"math/bits"

	"github.com/plywood-games/plywood/internal/mnk"
)

// Rules returns the rules that the board was made for.
func (b *Board) Rules() mnk.Rules { return b.rules }

// Size returns the number of cells.
func (b *Board) Size() Cell { return Cell(b.rules.Width * b.rules.Height) }

// Cell returns the cell at a point of the board.
func (b *Board) Cell(p mnk.Point) Cell { return Cell(p.Y*b.rules.Width + p.X) }

// Point returns where a cell lies.
func (b *Board) Point(c Cell) mnk.Point {
	at := &b.positions[c.Index()][0]
	return mnk.Point{X: int(at.at) - padding, Y: int(at.line)}
}

// Turn returns the side to move.
func (b *Board) Turn() mnk.Side { return b.turn & 1 }

// Empty returns the number of empty cells.
func (b *Board) Empty() int { return b.empty }

// IsEmpty reports whether a cell of the board is empty.
func (b *Board) IsEmpty(c Cell) bool { return b.taken[c>>6]>>(c&63)&1 == 0 }

const whiteToMoveKey = 0x9e3779b97f4a7c15

// Key returns the Zobrist key of the stones and the side to move.
func (b *Board) Key() uint64 { return b.state.key ^ uint64(b.turn)*whiteToMoveKey }

// KeyAfter returns what Key will be after a move.
func (b *Board) KeyAfter(c Cell) uint64 {
	return b.Key() ^ b.zobrist[c.Index()][b.turn&1] ^ whiteToMoveKey
}

// Ply returns the number of moves since Load.
func (b *Board) Ply() int { return len(b.stack) }

// StonesKey returns the Zobrist key of the stones as they were at a ply, up to the present one.
func (b *Board) StonesKey(ply int) uint64 {
	if ply == len(b.stack) {
		return b.state.key
	}
	return b.stack[ply].key
}

// ChangesSince returns what the moves after a ply changed. It is valid until the next Play.
func (b *Board) ChangesSince(ply int) []Change {
	if ply == len(b.stack) {
		return nil
	}
	return b.undoLog[b.stack[ply].undoStart:]
}

// LinesAt returns the four lines through a cell. They are bare if it is taken.
func (b *Board) LinesAt(c Cell) Lines { return b.cells[c.Index()].lines }

// Shape returns what a side's stone would make on an empty cell, in one of mnk.Directions.
func (b *Board) Shape(side mnk.Side, c Cell, direction int) Shape {
	return Shape(b.cells[c.Index()].shapes >> ((uint(direction)*8 + uint(side)*4) & 31) & 15)
}

func (b *Board) patternAt(side mnk.Side, c Cell) pattern { return b.patterns[c.Index()].of(side) }

// Threat returns what a side's stone would threaten on a cell.
func (b *Board) Threat(side mnk.Side, c Cell) Threat { return b.patternAt(side, c).threat() }

// HasFollowUp reports whether the mover's four on a cell also strengthens another of its lines.
func (b *Board) HasFollowUp(c Cell) bool { return b.patternAt(b.turn, c)&hasFollowUp != 0 }

// OpponentHasFouls reports whether the opponent is Black in renju. Any four may then win, because its block may be
// forbidden.
func (b *Board) OpponentHasFouls() bool { return b.fouls[b.turn&1^1] }

// ThreatCounts returns how many cells give a side each threat.
func (b *Board) ThreatCounts(side mnk.Side) ThreatCounts { return b.state.threats[side&1] }

// Forbidden reports whether renju forbids the mover an empty cell.
func (b *Board) Forbidden(c Cell) bool {
	p := b.patternAt(b.turn, c)
	return p&foul != 0 || p&mayBeFoul != 0 && b.isFoul(c)
}

func (b *Board) isFoul(c Cell) bool { return b.stones.BlackFoul(b.rules, b.Point(c)) != mnk.NoFoul }

// StaticResult detects a short forced win from the threat counts, without a search. It returns the plies to the
// winning stone: positive if the mover wins, negative if it loses, and 0 if the counts do not decide.
func (b *Board) StaticResult() int {
	ours, theirs := b.ThreatCounts(b.turn), b.ThreatCounts(b.turn^1)
	switch {
	case ours.HasAtLeast(MakesFive):
		return 1
	case theirs.HasAtLeast(MakesFive):
		if theirs.Count(MakesFive) > 1 && !b.canCloseFives() || b.fouls[b.turn&1] && b.Forbidden(b.ForcedBlock()) {
			return -2
		}
	case ours.HasAtLeast(MakesOpenFour):
		return 3
	case ours.Count(MakesFourThree)+ours.Count(MakesTwoThrees) > 0:
		// A four-three or a double three wins, unless the opponent can answer with a four, or renju makes a three
		// false.
		if !theirs.HasAtLeast(MakesFour) && !b.fouls[b.turn&1] {
			return 5
		}
	}
	return 0
}

// StrongestThreat returns an empty cell with the side's strongest threat, or NoCell on a full board.
func (b *Board) StrongestThreat(side mnk.Side) Cell {
	best := NoCell
	for c := range b.Size() {
		if b.IsEmpty(c) && (best == NoCell || b.Threat(side, c) > b.Threat(side, best)) {
			best = c
		}
	}
	return best
}

// AppendEmpty appends every empty cell.
func (b *Board) AppendEmpty(cells []Cell) []Cell {
	for c := range b.Size() {
		if b.IsEmpty(c) {
			cells = append(cells, c)
		}
	}
	return cells
}

// AppendNear appends the empty cells that lie within two steps of a stone, or three along a line.
func (b *Board) AppendNear(cells []Cell) []Cell {
	for i, word := range b.state.near[:b.words] {
		for word &^= b.taken[i]; word != 0; word &= word - 1 {
			cells = append(cells, Cell(i<<6|bits.TrailingZeros64(word)))
		}
	}
	return cells
}

// AppendThreats appends the cells on which a side makes at least a given threat, other than NoThreat.
func (b *Board) AppendThreats(cells []Cell, side mnk.Side, least Threat) []Cell {
	// SWAR on four cells at a time: the sum carries out of a threat's three bits if it is at least the one wanted.
	const ones = 0x0001000100010001
	counts, shift := b.ThreatCounts(side)>>(countBits*(least-1)), 8*uint(side&1)
	left := int(counts * (1 | 1<<10 | 1<<20 | 1<<30 | 1<<40 | 1<<50) >> 50 & (1<<countBits - 1)) // the sum of the counts
	for first := 0; left > 0; first += 4 {
		four := (*[4]patterns)(b.patterns[first:])
		word := uint64(four[0]) | uint64(four[1])<<16 | uint64(four[2])<<32 | uint64(four[3])<<48
		for found := (word>>shift&(7*ones) + uint64(8-least)*ones) & (8 * ones); found != 0; found &= found - 1 {
			cells, left = append(cells, Cell(first+bits.TrailingZeros64(found)/16)), left-1
		}
	}
	return cells
}

// AppendFoursInLine appends the mover's fours among the cells that its own last move changed.
// Two moves must have been played.
func (b *Board) AppendFoursInLine(cells []Cell) []Cell {
	last := b.stack[len(b.stack)-2:]
	for _, undo := range b.undoLog[last[0].undoStart:last[1].undoStart] {
		if b.Threat(b.turn, undo.cell) >= MakesFour {
			cells = append(cells, undo.cell)
		}
	}
	return cells
}
