package search

import "time"

// Clock is the clock of the side to move. The time manager decides how much of it to use.
type Clock struct {
	Remaining, Increment time.Duration
	MovesToGo            int           // until more time is added; 0 if never
	Overhead             time.Duration // lost to communication on each move
}

// hardLimitClockPercent is the most of the clock that one move may take.
const hardLimitClockPercent = 70

// timeLimits returns the soft limit, after which no iteration begins, and the hard limit, at which the search is aborted.
func (c Clock) timeLimits() (soft, hard time.Duration) {
	moves := time.Duration(defaultMovesToGo)
	if c.MovesToGo > 0 {
		moves = min(moves, time.Duration(c.MovesToGo))
	}
	available := max(c.Remaining-c.Overhead, 0)
	// Overhead that the increment does not pay for has to come out of this clock in later moves too.
	perMove := max(available/moves+(c.Increment-c.Overhead)*time.Duration(incrementPercent)/100, available/(4*moves))
	hard = min(perMove*time.Duration(hardLimitFactor), available*hardLimitClockPercent/100)
	return min(perMove*time.Duration(softLimitPercent)/100, hard), hard
}

// timeManager is the time manager. It scales the soft limit, to spend more time on a doubtful move and less on a clear one.
type timeManager struct {
	best      rootMove
	stability int // iterations in a row with the same best move
}

// scale is called with each iteration's best move, and returns the percentage of the soft limit to use.
// That rises with a score drop, and falls with best move stability and with the best move's fraction of the nodes.
func (tm *timeManager) scale(best *rootMove, nodes uint64) int {
	scoreDrop := 0
	if tm.best.depth > 0 {
		scoreDrop = min(max((tm.best.reportedScore-best.reportedScore)/scoreDropUnit, -10), 40)
	}
	tm.stability = min(tm.stability+1, stabilityLimit) * b2i(best.move() == tm.best.move())
	tm.best = *best
	nodeScale := nodeScaleBase - int(uint64(nodeScaleSlope)*best.nodes/max(nodes, 1))
	return nodeScale * (stabilityBase - stabilitySlope*tm.stability) / 100 * (100 + scoreDrop) / 100
}
