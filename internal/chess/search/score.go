package search

import "github.com/plywood-games/plywood/internal/chess/nnue"

// MaxDepth is the deepest iteration, and the longest line that a search follows.
const MaxDepth = 128

// Inside the search a score is an int in the network's units, for the side to move.
const (
	drawn     = 0
	mate      = 32000             // less the plies from the root to the mate
	mateBound = mate - 2*MaxDepth // every score from here up is a mate
	infinity  = mate + 1
	noScore   = mate + 2
)

func matedAt(ply int) int { return ply - mate }

func isMate(score int) bool { return score >= mateBound || score <= -mateBound }

// towardBeta tempers a fail high, which the shallower it is the more it overstates. The score counts weight times.
func towardBeta(score, beta, weight int) int {
	if isMate(score) || isMate(beta) {
		return score
	}
	return beta + (score-beta)*weight/(weight+1)
}

func abs(n int) int { return max(n, -n) }

// one turns a condition into 0 or 1. The compiler does that without a branch.
func one(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// Score is the worth of a position to its side to move.
type Score int

// Centipawns returns the score in hundredths of a pawn. It means nothing for a mate.
func (s Score) Centipawns() int { return int(s) / nnue.UnitsPerCentipawn }

// Mate reports a forced mate, in moves: positive if the side to move gives it, and otherwise receives it.
func (s Score) Mate() (moves int, forced bool) {
	if s > 0 {
		return int(mate-s+1) / 2, s >= mateBound
	}
	return int(-mate-s) / 2, s <= -mateBound
}

// Bound says how a score relates to the truth.
type Bound uint8

// The bounds. Exact is both of the others at once.
const (
	noBound Bound = iota
	UpperBound
	LowerBound
	Exact
)

// boundOf classifies the result of searching a window.
func boundOf(score, alpha, beta int) Bound {
	switch {
	case score >= beta:
		return LowerBound
	case score <= alpha:
		return UpperBound
	default:
		return Exact
	}
}

// settles reports whether a score with this bound proves on which side of the threshold the truth lies.
func (b Bound) settles(score, threshold int) bool {
	return b&(UpperBound<<one(score >= threshold)) != 0
}
