// Package threat proves wins by forcing play. What it proves is certain: the defender is given every move that could help.
package threat

import (
	"github.com/plywood-games/plywood/internal/mnk/pattern"
)

// Fours searches for a win by continuous fours (VCF). It is quick enough for the leaves of a search.
type Fours struct {
	Nodes  uint64 // counts the moves played
	field  *pattern.Field
	budget int
	cells  []pattern.Cell // a stack of move lists
}

// maxFours bounds the length of a run of fours.
const maxFours = 40

// NewFours returns a search on the field.
func NewFours(field *pattern.Field) *Fours {
	return &Fours{field: field, cells: make([]pattern.Cell, 0, pattern.MaxCells+maxFours*8*field.Rules().K)}
}

// Find returns the plies to the mover's five and the first move, or 0 plies if it finds no win within
// a budget of fours to try. The field must have no Verdict, and the mover no need to block.
// Each four after the first must be in line with the one before, which few real wins are not.
func (s *Fours) Find(budget int) (plies int, first pattern.Cell) {
	f := s.field
	if !f.Tally(f.Turn()).LowerBound(pattern.MakesFour) {
		return 0, pattern.NoCell
	}
	s.budget, s.cells = budget, f.AppendThreats(s.cells[:0], f.Turn(), pattern.MakesFour)
	return s.tryAll(0, maxFours)
}

// tryAll tries the fours that lie on the stack from start on, and takes them off.
func (s *Fours) tryAll(start, depth int) (plies int, first pattern.Cell) {
	f, cells := s.field, s.cells[start:]
	for i, c := range cells {
		if f.Threat(f.Turn(), c) == pattern.MakesFourThree {
			cells[0], cells[i] = c, cells[0]
		}
	}
	// A four that leads nowhere new can still win in renju, if the block is forbidden.
	for _, c := range cells {
		if plies == 0 && (f.Linked(c) || f.CanTrap()) {
			plies, first = s.try(c, depth), c
		}
	}
	s.cells = s.cells[:start]
	return plies, first
}

func (s *Fours) try(four pattern.Cell, depth int) (plies int) {
	f := s.field
	s.budget--
	if s.budget < 0 || depth == 0 || f.Forbidden(four) {
		return 0
	}
	f.Play(four)
	defer f.Undo()
	s.Nodes++
	if verdict := f.Verdict(); verdict != 0 {
		return max(1-verdict, 0)
	}
	f.Play(f.Block())
	defer f.Undo()
	s.Nodes++
	switch verdict := f.Verdict(); {
	case verdict != 0:
		plies = max(verdict, 0)
	case f.MustBlock():
		if block := f.Block(); f.Threat(f.Turn(), block) >= pattern.MakesFour {
			plies = s.try(block, depth-1)
		}
	case f.Tally(f.Turn()).LowerBound(pattern.MakesFour):
		start := len(s.cells)
		s.cells = f.AppendFoursInLine(s.cells)
		plies, _ = s.tryAll(start, depth-1)
	}
	if plies == 0 {
		return 0
	}
	return plies + 2
}
