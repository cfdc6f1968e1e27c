package rating

import (
	"math"
	"slices"
)

// Estimate is the rating at which somebody played one game. Four times in five, their own rating is from Low to High.
type Estimate struct {
	Rating int `json:"rating"`
	Low    int `json:"low"`
	High   int `json:"high"`
}

// Evidence is how likely a player's moves were at each of some ratings.
type Evidence struct {
	lowest, moves  int
	logLikelihoods []float64
}

const (
	step = 150 // between the ratings that are tried
	// leastMoves is how many choices an estimate needs.
	leastMoves = 12
	// trust is a move's weight. It is under 1 because one player's moves are not independent. It was set on the validation games.
	trust = 0.6
)

// NewEvidence is for a model that knows the ratings in a range.
func NewEvidence(lowest, highest int) *Evidence {
	return &Evidence{lowest: lowest, logLikelihoods: make([]float64, (highest-lowest)/step+1)}
}

// Add takes a move that had an alternative, by its probability at any rating.
func (e *Evidence) Add(probability func(rating int) float64) {
	e.moves++
	for i := range e.logLikelihoods {
		e.logLikelihoods[i] += math.Log(max(probability(e.lowest+i*step), math.SmallestNonzeroFloat32))
	}
}

// Estimate returns the median and the outer deciles of the posterior under a flat prior, to the nearest 100. It is zero for too few moves.
func (e *Evidence) Estimate() Estimate {
	if e.moves < leastMoves {
		return Estimate{}
	}
	weights, total, top := make([]float64, len(e.logLikelihoods)), 0.0, slices.Max(e.logLikelihoods)
	for i, logLikelihood := range e.logLikelihoods {
		weights[i] = math.Exp(trust * (logLikelihood - top))
		total += weights[i]
	}
	quantile := func(share float64) int {
		at, rest := 0, share*total
		for ; at < len(weights)-1 && rest > weights[at]; at++ {
			rest -= weights[at]
		}
		// Each rating that was tried stands for those within half a step.
		steps := min(max(float64(at)-0.5+rest/weights[at], 0), float64(len(weights)-1))
		return 100 * int(math.Round((float64(e.lowest)+steps*step)/100))
	}
	return Estimate{quantile(0.5), quantile(0.1), quantile(0.9)}
}
