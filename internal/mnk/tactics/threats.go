package tactics

import (
	"slices"

	"github.com/plywood-games/plywood/internal/mnk"
)

// wins returns the points on which a side would win at once.
func wins(b *mnk.Board, side mnk.Side) (points []mnk.Point) {
	for p := range b.Points() {
		if _, taken := b.At(p); !taken && b.Wins(side, p) {
			points = append(points, p)
		}
	}
	return points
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
	fours, threes int
}

// threatsOf looks at a move that has not been made yet.
func threatsOf(before *mnk.Board, side mnk.Side, stone mnk.Point) (t threats) {
	b, ok := withStone(before, side, stone)
	if !ok || b.WinningRow() != nil {
		return t
	}
	t.wins = wins(&b, side)
	for _, direction := range mnk.Directions {
		if len(winsAlong(&b, side, stone, direction)) > len(winsAlong(before, side, stone, direction)) {
			t.fours++
		} else if opensFour(&b, side, stone, direction) && !opensFour(before, side, stone, direction) {
			t.threes++
		}
	}
	return t
}

// opensFour reports whether one more stone near a point, on a line through it, would have two ways to win there.
func opensFour(b *mnk.Board, side mnk.Side, origin, direction mnk.Point) bool {
	reach := b.Rules().K - 2
	for steps := -reach; steps <= reach; steps++ {
		if next, ok := withStone(b, side, origin.Step(direction, steps)); ok && len(winsAlong(&next, side, origin, direction)) >= 2 {
			return true
		}
	}
	return false
}
