package mnk

import (
	"iter"

	"github.com/plywood-games/plywood/internal/refusal"
)

// Stones holds each side's stones, as one word of bits a row.
type Stones [2][MaxSize]uint32

// Has reports whether a side has a stone on a point, which may be off the board.
func (s *Stones) Has(side Side, p Point) bool {
	return uint(p.Y) < MaxSize && uint(p.X) < MaxSize && s[side&1][p.Y]>>p.X&1 != 0
}

// Toggle puts a side's stone on a point, or takes it away.
func (s *Stones) Toggle(side Side, p Point) { s[side&1][p.Y] ^= 1 << p.X }

// Taken reports whether either side has a stone on a point.
func (s *Stones) Taken(p Point) bool { return s.Has(Black, p) || s.Has(White, p) }

// run returns how many of a side's stones lie in an unbroken row behind a point, and ahead of it.
func (s *Stones) run(side Side, p, direction Point) (behind, ahead int) {
	for s.Has(side, p.Step(direction, -behind-1)) {
		behind++
	}
	for s.Has(side, p.Step(direction, ahead+1)) {
		ahead++
	}
	return behind, ahead
}

// Board is a position. It is a value: Play returns a new one.
type Board struct {
	rules  Rules
	stones Stones
	turn   Side
	empty  int
	won    []Point // the winning row
}

// NewBoard returns an empty board.
func NewBoard(rules Rules) (Board, error) { return Arrange(rules, Stones{}, Black) }

// Arrange returns a board with any stones on it, as long as the side to move has no winning row.
func Arrange(rules Rules, stones Stones, turn Side) (Board, error) {
	if err := rules.Check(); err != nil {
		return Board{}, err
	}
	b := Board{rules: rules, stones: stones, turn: turn, empty: rules.Width * rules.Height}
	for p := range b.Points() {
		side, taken := b.At(p)
		if !taken {
			continue
		}
		b.empty--
		if row := b.winningRow(side, p); row != nil && side == turn {
			return Board{}, refusal.MoverHasWon.With(refusal.Facts{"From": row[0].String(), "To": row[len(row)-1].String()})
		} else if row != nil {
			b.won = row
		}
	}
	return b, nil
}

// Rules returns the rules that the board is played by.
func (b *Board) Rules() Rules { return b.rules }

// Stones returns a copy of the stones.
func (b *Board) Stones() Stones { return b.stones }

// Turn returns the side to move.
func (b *Board) Turn() Side { return b.turn }

// Empty returns the number of empty points.
func (b *Board) Empty() int { return b.empty }

// At returns whose stone is on a point, if there is one.
func (b *Board) At(p Point) (side Side, taken bool) {
	if b.stones.Has(White, p) {
		return White, true
	}
	return Black, b.stones.Has(Black, p)
}

// Points yields every point of the board, row by row.
func (b *Board) Points() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for i := range b.rules.Width * b.rules.Height {
			if !yield(Point{i % b.rules.Width, i / b.rules.Width}) {
				return
			}
		}
	}
}

// WinningRow returns the row with which the side that moved last has won, or nil.
func (b *Board) WinningRow() []Point { return b.won }

// Over reports whether there is a winning row, or the side to move has nowhere to play.
// A full board is a draw. If only forbidden points are left, Black can only pass.
func (b *Board) Over() bool {
	if b.won == nil {
		for p := range b.Points() {
			if b.isOpen(p) {
				return false
			}
		}
	}
	return true
}

func (b *Board) isOpen(p Point) bool { return !b.stones.Taken(p) && b.Foul(p) == NoFoul }

// Moves returns the legal moves.
func (b *Board) Moves() []Point {
	var moves []Point
	for p := range b.Points() {
		if b.won == nil && b.isOpen(p) {
			moves = append(moves, p)
		}
	}
	return moves
}

// Play returns the board after a move, or a *refusal.Error.
func (b *Board) Play(p Point) (Board, error) {
	switch {
	case b.won != nil:
		return Board{}, refusal.AlreadyWon.With(nil)
	case !b.rules.Contains(p):
		return Board{}, refusal.OffBoard.With(refusal.Facts{"Rows": b.rules.Height, "Columns": b.rules.Width, "LastColumn": string(rune('a' + b.rules.Width - 1))})
	case b.stones.Taken(p):
		return Board{}, refusal.CellTaken.With(refusal.Facts{"Cell": p.String()})
	}
	if foul := b.Foul(p); foul != NoFoul {
		return Board{}, refusal.Forbidden.With(refusal.Facts{"Cell": p.String(), "Foul": foul.String()})
	}
	next := *b
	next.stones.Toggle(b.turn, p)
	next.turn, next.empty, next.won = b.turn.Other(), b.empty-1, b.winningRow(b.turn, p)
	return next, nil
}

// Pass returns the board with the other side to move. Nobody may have won.
func (b *Board) Pass() Board {
	next := *b
	next.turn = b.turn.Other()
	return next
}

// Wins reports whether a side's stone on a point would complete a winning row.
func (b *Board) Wins(side Side, p Point) bool { return b.winningRow(side, p) != nil }

func (b *Board) winningRow(side Side, p Point) []Point {
	for _, direction := range Directions {
		if row := b.rowAlong(side, p, direction); row != nil {
			return row
		}
	}
	return nil
}

// rowAlong returns the winning row through a point in one direction, or nil.
func (b *Board) rowAlong(side Side, p, direction Point) (row []Point) {
	behind, ahead := b.stones.run(side, p, direction)
	if b.rules.Variant == Caro && b.stones.Has(side.Other(), p.Step(direction, -behind-1)) && b.stones.Has(side.Other(), p.Step(direction, ahead+1)) {
		return nil
	}
	if length := behind + 1 + ahead; length == b.rules.K || length > b.rules.K && !b.rules.NeedsExactly(side) {
		for step := -behind; step <= ahead; step++ {
			row = append(row, p.Step(direction, step))
		}
	}
	return row
}

// WinningRows returns every winning row of the side that has won, since one stone can complete several.
func (b *Board) WinningRows() (rows [][]Point) {
	if b.won == nil {
		return nil
	}
	winner := b.turn.Other()
	for p := range b.Points() {
		for _, direction := range Directions {
			if row := b.rowAlong(winner, p, direction); row != nil && row[0] == p && b.stones.Has(winner, p) {
				rows = append(rows, row)
			}
		}
	}
	return rows
}

// CanWin reports whether a side has room for a row, and enough turns left to fill it.
func (b *Board) CanWin(side Side) bool {
	turns := b.empty / 2
	if b.rules.Variant == Renju {
		turns = b.empty // the other side may pass
	} else if side == b.turn {
		turns = b.empty - turns
	}
	for start := range b.Points() {
		for _, direction := range Directions {
			missing, n := 0, 0
			for ; n < b.rules.K; n++ {
				p := start.Step(direction, n)
				if !b.rules.Contains(p) || b.stones.Has(side.Other(), p) {
					break
				}
				if !b.stones.Has(side, p) {
					missing++
				}
			}
			if n == b.rules.K && missing <= turns {
				return true
			}
		}
	}
	return false
}
