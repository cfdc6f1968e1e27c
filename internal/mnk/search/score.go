package search

// MaxDepth is the deepest iteration, in plies.
const MaxDepth = 60

const (
	maxPly   = 120
	win      = 30000 // less the plies from the root to the winning stone
	winBound = win - 1000
	infinity = win + 1
	maxEval  = 6000
)

func isDecided(score int) bool { return score >= winBound || score <= -winBound }

// fartherBy puts a win or a loss off by some plies, and leaves any other score alone.
func fartherBy(score, plies int) int {
	switch {
	case score >= winBound:
		return score - plies
	case score <= -winBound:
		return score + plies
	default:
		return score
	}
}

// Score is the worth of a position to its side to move: PointsPerLogit for each logit of its expected result, unless it is decided.
type Score int

// Decided returns the score for a winning stone that many plies away. A negative number is a loss.
func Decided(plies int) Score {
	if plies < 0 {
		return Score(-win - plies)
	}
	return Score(win - plies)
}

// Plies is the reverse of Decided. It returns 0 for a score that is only an estimate.
func (s Score) Plies() int {
	switch {
	case s >= winBound:
		return int(win - s)
	case s <= -winBound:
		return int(-win - s)
	default:
		return 0
	}
}
