// Package mnk holds the rules of k in a row on any board: tic-tac-toe, gomoku and renju.
package mnk

import (
	"fmt"

	"github.com/plywood-games/plywood/internal/refusal"
)

// The limits of a board. The columns must fit the alphabet.
const (
	MinSize = 3
	MaxSize = 26
	MinK    = 2
)

// Variant says which rows win.
type Variant uint8

// The variants. All but Freestyle are played with a k of five.
const (
	Freestyle Variant = iota // k or more
	Exact                    // exactly k, for both sides
	Renju                    // exactly five for Black, who also has forbidden moves; five or more for White
	Caro                     // exactly five, unless both ends are closed by opposing stones; an edge closes nothing
)

// Rules names one game of the family.
type Rules struct {
	Width, Height, K int
	Variant          Variant
}

// Check refuses rules that make no sense.
func (r Rules) Check() error {
	longest := max(r.Width, r.Height)
	switch {
	case min(r.Width, r.Height) < MinSize || longest > MaxSize:
		return refusal.BoardSize.With(refusal.Facts{"Least": MinSize, "Most": MaxSize, "Width": r.Width, "Height": r.Height})
	case r.K < MinK || r.K > longest:
		return refusal.BoardRowLength.With(refusal.Facts{"Least": MinK, "Most": longest, "Width": r.Width, "Height": r.Height, "InARow": r.K})
	case r.Variant != Freestyle && r.K != 5:
		return refusal.BoardNeedsFive.With(refusal.Facts{"InARow": r.K})
	default:
		return nil
	}
}

// NeedsExactly reports whether a row longer than k fails to win for a side.
func (r Rules) NeedsExactly(s Side) bool {
	return r.Variant == Exact || r.Variant == Caro || r.Variant == Renju && s == Black
}

// Contains reports whether a point is on the board.
func (r Rules) Contains(p Point) bool { return p.X >= 0 && p.X < r.Width && p.Y >= 0 && p.Y < r.Height }

// Centre returns the point in the middle, or one of those.
func (r Rules) Centre() Point { return Point{r.Width / 2, r.Height / 2} }

// Side is a player.
type Side uint8

// The sides. Black moves first.
const (
	Black Side = iota
	White
)

// Other returns the opposing side.
func (s Side) Other() Side { return s ^ 1 }

// Point is a cell by its column and row, from 0. Its name is "a1" for 0,0.
type Point struct{ X, Y int }

func (p Point) String() string { return fmt.Sprintf("%c%d", 'a'+p.X, p.Y+1) }

// Step returns the point some steps away in a direction.
func (p Point) Step(direction Point, steps int) Point {
	return Point{p.X + steps*direction.X, p.Y + steps*direction.Y}
}

// Distance returns the number of steps to another point, where a step may be diagonal.
func (p Point) Distance(to Point) int { return max(p.X-to.X, to.X-p.X, p.Y-to.Y, to.Y-p.Y) }

// Directions holds the four ways in which a row can run.
var Directions = [4]Point{{1, 0}, {0, 1}, {1, 1}, {1, -1}}
