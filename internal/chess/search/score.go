package search

import (
	"cmp"

	"github.com/plywood-games/plywood/internal/chess/nnue"
)

// MaxDepth is the deepest iteration, and the longest line that a search follows.
const MaxDepth = 128

// Inside the search a score is an int in the network's units, for the side to move.
const (
	drawScore = 0
	mateScore = 32000                  // less the plies from the root to the mate
	mateBound = mateScore - 2*MaxDepth // every score from here up is a mate
	// tableWin, less the plies from the root, is a position that the endgame tables call won.
	tableWin      = mateBound - 1
	decisiveBound = tableWin - 2*MaxDepth // every score from here up is a mate or such a win
	infinity      = mateScore + 1
	noScore       = mateScore + 2
)

func matedAt(ply int) int { return ply - mateScore }

func isDecisive(score int) bool { return score >= decisiveBound || score <= -decisiveBound }

// towardBeta damps a fail-high score, since a shallow search overstates it. It returns the weighted mean
// of the score, which counts weight times, and beta, which counts once.
func towardBeta(score, beta, weight int) int {
	if isDecisive(score) || isDecisive(beta) {
		return score
	}
	return beta + (score-beta)*weight/(weight+1)
}

func abs(n int) int { return max(n, -n) }

// b2i turns a condition into 0 or 1. The compiler does that without a branch.
func b2i(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// Score is the value of a position for its side to move.
type Score int

// tableWinCentipawns is how a win by the endgame tables is shown, less the plies to them. GUIs know this convention.
const tableWinCentipawns = 20000

// Centipawns returns the score in hundredths of a pawn. It means nothing for a mate.
func (s Score) Centipawns() int {
	if sign := s.TableWin(); sign != 0 {
		return int(s) - sign*(tableWin-tableWinCentipawns)
	}
	return int(s) / nnue.UnitsPerCentipawn
}

// TableWin returns 1 for a win by the endgame tables in which no mate has been found, -1 for such a loss, and else 0.
func (s Score) TableWin() int {
	return cmp.Compare(s, 0) * b2i(isDecisive(int(s)) && abs(int(s)) < mateBound)
}

// Mate reports a forced mate, in moves: positive if the side to move mates, and negative if it is mated.
func (s Score) Mate() (moves int, forced bool) {
	if s > 0 {
		return int(mateScore-s+1) / 2, s >= mateBound
	}
	return int(-mateScore-s) / 2, s <= -mateBound
}

// Bound says whether a score is exact, a lower bound (fail high) or an upper bound (fail low).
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

// isConclusive reports whether a score with this bound proves on which side of the threshold the true score lies.
func (b Bound) isConclusive(score, threshold int) bool {
	return b&(UpperBound<<b2i(score >= threshold)) != 0
}
