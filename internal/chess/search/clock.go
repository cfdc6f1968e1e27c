package search

import "time"

// Clock is the mover's clock. The search decides how much of it to use.
type Clock struct {
	Remaining, Increment time.Duration
	MovesToGo            int           // until more time is added; 0 if never
	Overhead             time.Duration // lost on the way, for each move
}

// budget returns the time after which no iteration should begin, and that at which the search is broken off.
func (c Clock) budget() (soft, hard time.Duration) {
	moves := time.Duration(plannedMoves)
	if c.MovesToGo > 0 {
		moves = min(moves, time.Duration(c.MovesToGo))
	}
	available := max(c.Remaining-c.Overhead, 0)
	// Overhead that the increment does not pay for has to come out of this clock in later moves too.
	share := max(available/moves+(c.Increment-c.Overhead)*incrementShare/100, available/(4*moves))
	hard = min(share*hardFactor, available*hardClockShare/100)
	return min(share*softShare/100, hard), hard
}

// pace follows the iterations, to spend more time on a doubtful move and less on a clear one.
type pace struct {
	best      rootMove
	stability int // iterations in a row with the same best move
}

// scale takes in an iteration's best move, and returns the percentage of the soft limit to use.
func (p *pace) scale(best *rootMove, nodes uint64) int {
	fall := 0
	if p.best.depth > 0 {
		fall = min(max((p.best.settled-best.settled)/fallingScoreUnit, -10), 40)
	}
	p.stability = min(p.stability+1, stabilityLimit) * one(best.move() == p.best.move())
	p.best = *best
	effort := effortBase - int(effortSlope*best.nodes/max(nodes, 1))
	return effort * (unstableShare - stabilitySlope*p.stability) / 100 * (100 + fall) / 100
}
