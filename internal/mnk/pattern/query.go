package pattern

import (
	"math/bits"

	"github.com/plywood-games/plywood/internal/mnk"
)

// Rules returns the rules that the field was made for.
func (f *Field) Rules() mnk.Rules { return f.rules }

// Size returns the number of cells.
func (f *Field) Size() Cell { return Cell(f.rules.Width * f.rules.Height) }

// Cell returns the cell at a point of the board.
func (f *Field) Cell(p mnk.Point) Cell { return Cell(p.Y*f.rules.Width + p.X) }

// Point returns where a cell lies.
func (f *Field) Point(c Cell) mnk.Point {
	at := &f.places[c.Slot()][0]
	return mnk.Point{X: int(at.at) - margin, Y: int(at.line)}
}

// Turn returns the side to move.
func (f *Field) Turn() mnk.Side { return f.turn & 1 }

// Empty returns the number of empty cells.
func (f *Field) Empty() int { return f.empty }

// IsEmpty reports whether a cell of the board is empty.
func (f *Field) IsEmpty(c Cell) bool { return f.taken[c>>6]>>(c&63)&1 == 0 }

// Key returns a hash of the stones and the turn.
func (f *Field) Key() uint64 { return f.key ^ uint64(f.turn)*0x9e3779b97f4a7c15 }

// KeyAfter returns what Key will be after a move.
func (f *Field) KeyAfter(c Cell) uint64 {
	return f.Key() ^ f.keys[c.Slot()][f.turn&1] ^ 0x9e3779b97f4a7c15
}

// Combo returns the shapes that a side's stone would make on a cell.
func (f *Field) Combo(side mnk.Side, c Cell) Combo { return f.cells[c.Slot()].combos[side&1] }

// Shape returns what a side's stone would make on an empty cell, in one of mnk.Directions.
func (f *Field) Shape(side mnk.Side, c Cell, direction int) Shape {
	return Shape(f.cells[c.Slot()].codes[side&1] >> (uint(direction) * 4 & 15) & 15)
}

func (f *Field) traitsAt(side mnk.Side, c Cell) *traits {
	return &f.traits[side&1][f.Combo(side, c)%comboSlots]
}

// Threat returns what a side's stone would threaten on a cell.
func (f *Field) Threat(side mnk.Side, c Cell) Threat { return f.traitsAt(side, c).threat }

// Linked reports whether the mover's four on a cell also strengthens another of its lines.
func (f *Field) Linked(c Cell) bool { return f.traitsAt(f.turn, c).linked }

// CanTrap reports whether the opponent has forbidden moves, so that any four might be unanswerable.
func (f *Field) CanTrap() bool { return f.classifiers[f.turn&1^1].fouls }

// Tally counts a side's threats.
func (f *Field) Tally(side mnk.Side) Tally { return f.now.sums[side&1].tally }

// Worth returns what the mover's shapes are worth to it, plus what the opponent's are worth to the mover.
func (f *Field) Worth() int {
	return int(int32(f.now.sums[f.turn&1].worth)) + int((f.now.sums[f.turn&1^1].worth+1<<31)>>32)
}

// Forbidden reports whether renju forbids the mover an empty cell.
func (f *Field) Forbidden(c Cell) bool {
	t := f.traitsAt(f.turn, c)
	return t.foul || t.mayBeFoul && f.judge(c)
}

func (f *Field) judge(c Cell) bool { return f.stones.BlackFoul(f.rules, f.Point(c)) != mnk.NoFoul }

// Verdict settles a position by its shapes alone, where it can. It returns the number of plies
// to the winning stone: positive if the mover wins, negative if it loses, and 0 if that is not plain.
func (f *Field) Verdict() int {
	ours, theirs := f.Tally(f.turn), f.Tally(f.turn^1)
	switch {
	case ours.LowerBound(MakesFive):
		return 1
	case theirs.LowerBound(MakesFive):
		if theirs.Count(MakesFive) > 1 || f.classifiers[f.turn&1].fouls && f.Forbidden(f.Block()) {
			return -2
		}
	case ours.LowerBound(MakesOpenFour):
		return 3
	case ours.Count(MakesFourThree)+ours.Count(MakesTwoThrees) > 0:
		// Only a four could interrupt, unless the three itself turns out false.
		if !theirs.LowerBound(MakesFour) && !f.classifiers[f.turn&1].fouls {
			return 5
		}
	}
	return 0
}

// MustBlock reports whether the opponent is about to make five.
func (f *Field) MustBlock() bool { return f.Tally(f.turn ^ 1).LowerBound(MakesFive) }

// MustDefend reports whether the opponent is about to make an open four, or worse.
func (f *Field) MustDefend() bool { return f.Tally(f.turn ^ 1).LowerBound(MakesOpenFour) }

// Block returns a cell on which the opponent would make five. There must be one.
func (f *Field) Block() Cell {
	// It nearly always lies in line with the last move.
	if len(f.steps) > 0 {
		for _, change := range f.log[f.steps[len(f.steps)-1].changes:] {
			if f.Threat(f.turn^1, change.cell) == MakesFive {
				return change.cell
			}
		}
	}
	return f.Strongest(f.turn ^ 1)
}

// Strongest returns an empty cell with the side's strongest threat, or NoCell on a full board.
func (f *Field) Strongest(side mnk.Side) Cell {
	best := NoCell
	for c := range f.Size() {
		if f.IsEmpty(c) && (best == NoCell || f.Threat(side, c) > f.Threat(side, best)) {
			best = c
		}
	}
	return best
}

// AppendAll appends every empty cell.
func (f *Field) AppendAll(cells []Cell) []Cell {
	for c := range f.Size() {
		if f.IsEmpty(c) {
			cells = append(cells, c)
		}
	}
	return cells
}

// AppendNear appends the empty cells that lie within two steps of a stone, or three along a line.
func (f *Field) AppendNear(cells []Cell) []Cell {
	for i, word := range f.now.near[:f.words] {
		for word &^= f.taken[i]; word != 0; word &= word - 1 {
			cells = append(cells, Cell(i<<6|bits.TrailingZeros64(word)))
		}
	}
	return cells
}

// AppendThreats appends the cells on which a side makes at least a given threat.
func (f *Field) AppendThreats(cells []Cell, side mnk.Side, least Threat) []Cell {
	if !f.Tally(side).LowerBound(least) {
		return cells
	}
	if f.rules.K < 5 { // a threat may then need no stone nearby
		return f.appendThreatsAnywhere(cells, side, least)
	}
	for i, word := range f.now.near[:f.words] {
		for word &^= f.taken[i]; word != 0; word &= word - 1 {
			if c := Cell(i<<6 | bits.TrailingZeros64(word)); f.Threat(side, c) >= least {
				cells = append(cells, c)
			}
		}
	}
	return cells
}

func (f *Field) appendThreatsAnywhere(cells []Cell, side mnk.Side, least Threat) []Cell {
	for c := range f.Size() {
		if f.Threat(side, c) >= least {
			cells = append(cells, c)
		}
	}
	return cells
}

// AppendFoursInLine appends the mover's fours among the cells that its last move bore on. Two moves must have been played.
func (f *Field) AppendFoursInLine(cells []Cell) []Cell {
	last := f.steps[len(f.steps)-2:]
	for _, change := range f.log[last[0].changes:last[1].changes] {
		if f.Threat(f.turn, change.cell) >= MakesFour {
			cells = append(cells, change.cell)
		}
	}
	return cells
}

// AppendDefences appends the only moves that do not lose at once when the mover MustDefend but need
// not block: its fours, and the cells that spoil every open four in store.
func (f *Field) AppendDefences(cells []Cell) []Cell {
	start := len(cells)
	cells = f.AppendThreats(cells, f.turn^1, MakesOpenFour)
	dangers := uint16(len(cells) - start)
	spoilers := f.appendSpoilers(f.scratch[:0], cells[start])
	for _, c := range spoilers {
		f.votes[c.Slot()] = 1
	}
	for _, danger := range cells[start+1:] {
		for _, c := range f.appendSpoilers(spoilers[len(spoilers):], danger) {
			f.votes[c.Slot()]++ // cells outside the first set are reset before they are next read
		}
	}
	cells = cells[:start]
	for _, c := range spoilers {
		if f.votes[c.Slot()] == dangers && f.Threat(f.turn, c) < MakesFour {
			cells = append(cells, c)
		}
	}
	return f.AppendThreats(cells, f.turn, MakesFour)
}

// appendSpoilers appends the cells on which the mover's stone keeps the opponent from an open four at danger.
func (f *Field) appendSpoilers(cells []Cell, danger Cell) []Cell {
	cells = append(cells, danger)
	them := f.turn&1 ^ 1
	for d, at := range &f.places[danger.Slot()] {
		if f.Shape(them, danger, d) < Four {
			continue
		}
		line, shift := f.lines[d][at.line&63], uint(d)*4
		for open := f.inReach(&line, at.at) &^ (1 << at.at); open != 0; open &= open - 1 {
			tried := line
			tried[them^1] |= open & -open
			shape := f.shapePair(&tried, int(at.at)) >> (4 * them) & 15
			code := f.cells[danger.Slot()].codes[them]&^(15<<shift) | uint16(shape)<<shift
			if f.traits[them][f.byCode[code]%comboSlots].threat < MakesOpenFour {
				cells = append(cells, danger+Cell((bits.TrailingZeros64(open)-int(at.at))*f.strides[d]))
			}
		}
	}
	return cells
}
