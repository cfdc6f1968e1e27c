package tactics

import (
	"slices"

	"github.com/plywood-games/plywood/internal/mnk"
)

// wins returns the points on which a side would win at once.
func wins(b *mnk.Board, side mnk.Side) (points []mnk.Point) {
	for p := range b.Points() {
		if canWinAt(b, side, p) {
			points = append(points, p)
		}
	}
	return points
}

// winsTwice reports whether a side that has just moved has two winning points, which no one stone stops.
// In caro one stone may: it blocks one point, and closes the row that the other would complete.
func winsTwice(b *mnk.Board, side mnk.Side, points []mnk.Point) bool {
	if len(points) < 2 || b.Rules().Variant != mnk.Caro {
		return len(points) >= 2
	}
	for _, direction := range mnk.Directions {
		for steps := -b.Rules().K; steps <= b.Rules().K; steps++ {
			next, err := b.Play(points[0].Step(direction, steps))
			if err == nil && !slices.ContainsFunc(points, func(p mnk.Point) bool { return canWinAt(&next, side, p) }) {
				return false
			}
		}
	}
	return true
}

func canWinAt(b *mnk.Board, side mnk.Side, p mnk.Point) bool {
	_, taken := b.At(p)
	return !taken && b.Wins(side, p)
}

// closesRow reports whether a move takes away a winning point of the opponent's without standing on it, as it can in caro.
func closesRow(b *mnk.Board, move mnk.Point) bool {
	them := b.Turn().Other()
	next, err := b.Play(move)
	return err == nil && slices.ContainsFunc(wins(b, them), func(p mnk.Point) bool { return p != move && !next.Wins(them, p) })
}

// withStone returns the board after a side's move out of turn.
func withStone(b *mnk.Board, side mnk.Side, p mnk.Point) (next mnk.Board, ok bool) {
	turned, err := mnk.Arrange(b.Rules(), b.Stones(), side)
	if err == nil {
		next, err = turned.Play(p)
	}
	return next, err == nil
}

// onLine reports whether a point lies on the line through another.
func onLine(origin, direction, p mnk.Point) bool {
	return (p.X-origin.X)*direction.Y == (p.Y-origin.Y)*direction.X
}

func winsAlong(b *mnk.Board, side mnk.Side, origin, direction mnk.Point) []mnk.Point {
	return slices.DeleteFunc(wins(b, side), func(p mnk.Point) bool { return !onLine(origin, direction, p) })
}

// threats is what a stone makes, counted by direction. The names are gomoku's: a four wins next move,
// and an open three can become a four with two winning points.
type threats struct {
	wins          []mnk.Point
	winsTwice     bool
	fours, threes int
	rows          []Row
}

// Row is a four or an open three.
type Row struct {
	Stones []mnk.Point
	IsFour bool
}

// Rows returns those that a move makes, the fours first. Where three in a row win, they are too plain to point out.
func Rows(b *mnk.Board, move mnk.Point) []Row {
	if !hasOpenRows(b) {
		return nil
	}
	rows := threatsOf(b, b.Turn(), move).rows
	slices.SortStableFunc(rows, func(a, b Row) int { return len(b.Stones) - len(a.Stones) })
	return rows
}

// threatsOf looks at a move that has not been made yet.
func threatsOf(before *mnk.Board, side mnk.Side, stone mnk.Point) (t threats) {
	b, ok := withStone(before, side, stone)
	if !ok || b.WinningRow() != nil {
		return t
	}
	t.wins = wins(&b, side)
	t.winsTwice = winsTwice(&b, side, t.wins)
	for _, direction := range mnk.Directions {
		if len(winsAlong(&b, side, stone, direction)) > len(winsAlong(before, side, stone, direction)) {
			t.fours, t.rows = t.fours+1, append(t.rows, Row{fullestWindow(&b, stone, direction), true})
		} else if opensFour(&b, side, stone, direction) && !opensFour(before, side, stone, direction) {
			t.threes, t.rows = t.threes+1, append(t.rows, Row{fullestWindow(&b, stone, direction), false})
		}
	}
	return t
}

// opensFour reports whether one more stone near a point, on a line through it, would have two ways to win there.
func opensFour(b *mnk.Board, side mnk.Side, origin, direction mnk.Point) bool {
	reach := b.Rules().K - 2
	for steps := -reach; steps <= reach; steps++ {
		if next, ok := withStone(b, side, origin.Step(direction, steps)); ok && winsTwice(&next, side, winsAlong(&next, side, origin, direction)) {
			return true
		}
	}
	return false
}

// stonesIn returns a side's stones on some points in a row. It is not ok if the row leaves the board or meets the other side.
func stonesIn(b *mnk.Board, side mnk.Side, from, direction mnk.Point, length int) (stones []mnk.Point, ok bool) {
	for i := range length {
		p := from.Step(direction, i)
		if !b.Rules().Contains(p) {
			return nil, false
		}
		if owner, taken := b.At(p); taken && owner != side {
			return nil, false
		} else if taken {
			stones = append(stones, p)
		}
	}
	return stones, true
}

// fullestWindow returns the most stones that could be part of one winning row with a stone.
func fullestWindow(b *mnk.Board, stone, direction mnk.Point) (most []mnk.Point) {
	side, _ := b.At(stone)
	for back := range b.Rules().K {
		if stones, _ := stonesIn(b, side, stone.Step(direction, -back), direction, b.Rules().K); len(stones) > len(most) {
			most = stones
		}
	}
	return most
}

// buildsOn counts the lines on which a stone would give a side a row that one more stone turns into a threat:
// an open two, or a three that is closed at one end.
func buildsOn(b *mnk.Board, side mnk.Side, stone mnk.Point) (lines int) {
	k := b.Rules().K
	for _, direction := range mnk.Directions {
		for back := range k {
			from := stone.Step(direction, -back)
			closed, fits := stonesIn(b, side, from, direction, k)
			open, isOpen := stonesIn(b, side, from, direction, k+1)
			isOpen = isOpen && back > 0 && !slices.Contains(open, from) && !slices.Contains(open, from.Step(direction, k))
			if fits && len(closed) == k-3 || isOpen && len(open) == k-4 {
				lines++
				break
			}
		}
	}
	return lines
}

// distanceToPlay is the number of steps from a point to the nearest stone, or 0 on an empty board.
func distanceToPlay(b *mnk.Board, from mnk.Point) (nearest int) {
	for p := range b.Points() {
		if _, taken := b.At(p); taken {
			if steps := p.Distance(from); nearest == 0 || steps < nearest {
				nearest = steps
			}
		}
	}
	return nearest
}
