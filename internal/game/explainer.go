package game

import "github.com/plywood-games/plywood/internal/finding"

// Explainer finds the patterns behind a search's lines. It checks each claim on the board, along the lines
// that it is given; where it can prove nothing, it returns the zero Explanation.
type Explainer interface {
	// Fault finds why a move is worse than the best. Both lines start in the position, and are scored for its mover.
	Fault(p Position, played, best Line, probe Prober) Explanation
	// Merit finds what the best move achieves.
	Merit(p Position, best Line) Explanation
	// Praise finds a sound sacrifice in the best line, or an only move that is not obvious. It asks isOnlyMove last, since that searches.
	Praise(p Position, best Line, isOnlyMove func() bool) Explanation
	// Opening returns the name of this very position, if it has one. The first call may be slow.
	Opening(Position) string
}

// Prober searches a position, so that an explainer can test a claim. The line has no moves if the game is over.
type Prober func(p Position, nodes uint64) Line

// Explanation is a finding, with the moves that show it.
type Explanation struct {
	finding.Finding
	Line []Move // from the position given
}

// Found reports whether there is a finding.
func (e Explanation) Found() bool { return e.Kind != "" }
