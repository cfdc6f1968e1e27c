package search

import "github.com/plywood-games/plywood/internal/mnk/nnue"

// PointsPerLogit is the scale of scores.
const PointsPerLogit = nnue.PointsPerLogit

// MaxDepth is the deepest iteration, in plies.
const MaxDepth = 60

const (
	maxPly   = 120
	win      = 30000 // minus the plies from the root to the winning stone
	winBound = win - 1000
	infinity = win + 1
	maxEval  = 3000
	// nearlyLost is the score, plus the ply, of a position whose likely moves all lose and whose others were pruned.
	nearlyLost = -maxEval - 2*maxPly
)

func isDecided(score int) bool { return score >= winBound || score <= -winBound }

// addPlies makes a win or a loss that many plies more distant, and leaves any other score alone.
func addPlies(score, plies int) int {
	switch {
	case score >= winBound:
		return score - plies
	case score <= -winBound:
		return score + plies
	default:
		return score
	}
}

// Score is a position's value for the side to move: a win, a loss, or the logit of the expected result times
// PointsPerLogit.
type Score int

// WinIn returns the score for a winning stone that many plies away. A negative number is a loss.
func WinIn(plies int) Score {
	if plies < 0 {
		return Score(-win - plies)
	}
	return Score(win - plies)
}

// PliesToWin is the inverse of WinIn. It returns 0 for a score that is only an estimate.
func (s Score) PliesToWin() int {
	switch {
	case s >= winBound:
		return int(win - s)
	case s <= -winBound:
		return int(-win - s)
	default:
		return 0
	}
}
