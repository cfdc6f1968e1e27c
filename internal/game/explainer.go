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
	// Threats returns the rows that a legal move makes and that have to be answered, the longest first. Only games of stones have any.
	Threats(Position, Move) []Threat
	// Opening returns the name of this very position, if it has one. The first call may be slow.
	Opening(Position) string
	// Phase goes by the board alone.
	Phase(Position) Phase
}

// Phase is a stage of a game.
type Phase uint8

// The phases, in their order.
const (
	Opening Phase = iota
	Middlegame
	Endgame
)

func (p Phase) String() string { return [...]string{"opening", "middlegame", "endgame"}[p] }

// Threat is a four or an open three, or what stands for them where a win is not five in a row.
type Threat struct {
	Stones   []Cell
	WinsNext bool // it is a four
}

// Prober searches a position, so that an explainer can test a claim. The line has no moves if the game is over.
type Prober func(p Position, nodes uint64) Line

// Explanation is a finding, with the moves that show it.
type Explanation struct {
	finding.Finding
	Line []Move `json:"line,omitzero"` // from the position given
}

// Found reports whether there is a finding.
func (e Explanation) Found() bool { return e.Kind != "" }

// Point returns a merit's line as far as it makes its point: to the last move by which its player takes, promotes or wins.
// In a game without captures that is all of it.
func (e Explanation) Point(n Notation, p Position) []Step {
	steps := Follow(n, p, e.Line)
	for last := (len(steps) - 1) &^ 1; last >= 0; last -= 2 {
		if s := steps[last]; len(s.Cells) == 1 || s.Captures.Kind != "" || s.Becomes.Kind != "" || s.Position.Outcome().Over() {
			return steps[:last+1]
		}
	}
	return steps
}
