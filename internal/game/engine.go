package game

import (
	"context"
	"math/rand/v2"
	"time"
)

// FullStrengthTime is how long the top level thinks about a move. No level takes longer.
const FullStrengthTime = 900 * time.Millisecond

// Engine is a computer player. It does one thing at a time, and only with positions of its own game.
// Cancelling a call makes it return the best so far.
type Engine interface {
	// Search analyses at full strength. If progress is set, it is called as the search deepens.
	Search(ctx context.Context, p Position, limits Limits, progress func(Info)) (Info, error)
	// Choose picks a move in an unfinished game as a player of that strength would, and its time manager keeps to the clock.
	// Below MaxLevel the choice depends only on the position and the random numbers, unless time runs short.
	Choose(ctx context.Context, p Position, strength Strength, clock Clock, random *rand.Rand) (Decision, error)
	// Clear empties the tables, so that a search by nodes on one thread gives the same result every time.
	Clear()
	Close() error
}

// Decision is a move that the computer has picked.
type Decision struct {
	Move Move
	// Doubt is how hard a person would find the choice, from 0 to 1. It is 0 where nothing is known of people.
	Doubt float64
}

// Clock is the mover's clock. The zero Clock is that of a game without one.
type Clock struct{ Remaining, Increment time.Duration }

// CheckChoice makes the checks that Engine.Choose owes its caller.
func CheckChoice(g Game, p Position, strength Strength) error {
	if outcome := p.Outcome(); outcome.Over() {
		return ErrOver(outcome)
	}
	return strength.Check(g)
}

// EngineOptions sizes an engine.
type EngineOptions struct {
	Threads   int
	Megabytes int // for its tables
	Aids
}

// Limits ends a search at the first limit reached. Zero means no limit.
type Limits struct {
	Time    time.Duration
	Depth   int
	Nodes   uint64
	MultiPV int // how many best moves to find; 0 means 1
}

// Info is the state of a search. Its lines come best first, and there are none once the game is over.
type Info struct {
	Lines  []Line
	Depth  int
	Nodes  uint64
	Engine string // its name, if it is not ours
}

// Line is a move with the play that is expected after it.
type Line struct {
	Moves []Move
	Score Score
}

// Score is the worth of a position to its player to move.
type Score struct {
	Centipawns int   `json:"cp,omitzero"`     // an estimate; in games without pawns, on a like scale
	MateIn     int   `json:"mate,omitzero"`   // the winner's moves to a forced win, negative if the mover loses; 0 if none is known
	Proven     Value `json:"proven,omitzero"` // by a solver, which may not know how long a win takes
}

// Forced returns 1 if the mover can force a win, -1 if the other side can, and otherwise 0.
func (s Score) Forced() int {
	switch {
	case s.MateIn > 0 || s.Proven == Won:
		return 1
	case s.MateIn < 0 || s.Proven == Lost:
		return -1
	default:
		return 0
	}
}

// Reversed returns the same worth as the other side sees it.
func (s Score) Reversed() Score {
	return Score{-s.Centipawns, -s.MateIn, [...]Value{Lost: Won, Drawn: Drawn, Won: Lost}[s.Proven]}
}

// For returns the score of a position with that turn as a player sees it.
func (s Score) For(viewer Player, at Turn) Score {
	if viewer != at.Player {
		return s.Reversed()
	}
	return s
}

// BackedUp returns the score of a position with that turn as it is one ply earlier, for the player whose move led there.
func (s Score) BackedUp(mover Player, at Turn) Score {
	s = s.For(mover, at)
	if s.MateIn > 0 {
		s.MateIn++
	}
	return s
}
