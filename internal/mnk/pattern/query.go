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
func (b *Board) Key() uint64 { return b.key ^ uint64(b.turn)*whiteToMoveKey }

// KeyAfter returns what Key will be after a move.
func (b *Board) KeyAfter(c Cell) uint64 {
	return b.Key() ^ b.zobrist[c.Index()][b.turn&1] ^ whiteToMoveKey
}

// Pattern returns the pattern that a side's stone would make on a cell.
func (b *Board) Pattern(side mnk.Side, c Cell) Pattern { return b.cells[c.Index()].patterns[side&1] }

// Shape returns what a side's stone would make on an empty cell, in one of mnk.Directions.
func (b *Board) Shape(side mnk.Side, c Cell, direction int) Shape {
	return Shape(b.cells[c.Index()].codes[side&1] >> (uint(direction) * 4 & 15) & 15)
}

func (b *Board) infoAt(side mnk.Side, c Cell) *patternInfo {
	return &b.info[side&1][b.Pattern(side, c)%patternSlots]
}

// Threat returns what a side's stone would threaten on a cell.
func (b *Board) Threat(side mnk.Side, c Cell) Threat { return b.infoAt(side, c).threat }

// HasFollowUp reports whether the mover's four on a cell also strengthens another of its lines.
func (b *Board) HasFollowUp(c Cell) bool { return b.infoAt(b.turn, c).hasFollowUp }

// OpponentHasFouls reports whether the opponent is Black in renju. Any four may then win, because its block may be
// forbidden.
func (b *Board) OpponentHasFouls() bool { return b.classifiers[b.turn&1^1].fouls }

// ThreatCounts returns how many cells give a side each threat.
func (b *Board) ThreatCounts(side mnk.Side) ThreatCounts { return b.state.totals[side&1].threats }

// Eval returns the sum of both sides' pattern weights, from the mover's point of view.
func (b *Board) Eval() int {
	return int(int32(b.state.totals[b.turn&1].eval)) + int((b.state.totals[b.turn&1^1].eval+1<<31)>>32)
}

// Forbidden reports whether renju forbids the mover an empty cell.
func (b *Board) Forbidden(c Cell) bool {
	t := b.infoAt(b.turn, c)
	return t.foul || t.mayBeFoul && b.isFoul(c)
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
		if theirs.Count(MakesFive) > 1 && !b.canCloseFives() || b.classifiers[b.turn&1].fouls && b.Forbidden(b.ForcedBlock()) {
			return -2
		}
	case ours.HasAtLeast(MakesOpenFour):
		return 3
	case ours.Count(MakesFourThree)+ours.Count(MakesTwoThrees) > 0:
		// A four-three or a double three wins, unless the opponent can answer with a four, or renju makes a three
		// false.
		if !theirs.HasAtLeast(MakesFour) && !b.classifiers[b.turn&1].fouls {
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

// AppendThreats appends the cells on which a side makes at least a given threat.
func (b *Board) AppendThreats(cells []Cell, side mnk.Side, least Threat) []Cell {
	if !b.ThreatCounts(side).HasAtLeast(least) {
		return cells
	}
	if b.rules.K < 5 { // a threat may then need no stone nearby
		return b.appendThreatsAnywhere(cells, side, least)
	}
	for i, word := range b.state.near[:b.words] {
		for word &^= b.taken[i]; word != 0; word &= word - 1 {
			if c := Cell(i<<6 | bits.TrailingZeros64(word)); b.Threat(side, c) >= least {
				cells = append(cells, c)
			}
		}
	}
	return cells
}

func (b *Board) appendThreatsAnywhere(cells []Cell, side mnk.Side, least Threat) []Cell {
	for c := range b.Size() {
		if b.Threat(side, c) >= least {
			cells = append(cells, c)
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
