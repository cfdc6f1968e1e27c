package search

import "time"

// Clock is the mover's clock.
type Clock struct{ Remaining, Increment time.Duration }

// MovesToGo is how many moves the remaining time is spread over. Most games are decided early.
const MovesToGo = 16

// Budget is the time manager: it returns how long to think on a board with that many empty points.
func (c Clock) Budget(empty int) time.Duration {
	// Reserve a millisecond for each empty point, so that there is always time to move until the board is full.
	available := c.Remaining - time.Duration(empty)*time.Millisecond
	return min(available/time.Duration(min(MovesToGo, empty/2+2))+c.Increment*3/4, available/2)
}
