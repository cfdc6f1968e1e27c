package game

import (
	"context"
	"fmt"
	"math/rand/v2"
	"time"
)

// The levels of play.
const (
	MinLevel = 1
	MaxLevel = 10
)

// FullStrengthTime is how long the top level thinks about a move. No level takes longer.
const FullStrengthTime = 900 * time.Millisecond

// ThinkingTime is FullStrengthTime, or what is left until the context's deadline if that is less.
func ThinkingTime(ctx context.Context) time.Duration {
	if deadline, set := ctx.Deadline(); set {
		return min(max(time.Until(deadline), 1), FullStrengthTime)
	}
	return FullStrengthTime
}

// Engine is a computer player. It does one thing at a time, and only with positions of its own game.
// Cancelling a call makes it return the best so far.
type Engine interface {
	// Search analyses at full strength. If progress is set, it is called as the search deepens.
	Search(ctx context.Context, p Position, limits Limits, progress func(Info)) (Info, error)
	// Choose picks a move in an unfinished game as a player of that level would.
	// Below MaxLevel the choice depends only on the position and the random numbers.
	Choose(ctx context.Context, p Position, level int, random *rand.Rand) (Move, error)
	Close() error
}

// CheckLevel refuses a level that does not exist.
func CheckLevel(level int) error {
	if level < MinLevel || level > MaxLevel {
		return fmt.Errorf("the levels go from %d to %d, not %d", MinLevel, MaxLevel, level)
	}
	return nil
}

// Own gives an engine its own game's position back.
func Own[P Position](p Position) (P, error) {
	own, ok := p.(P)
	if !ok {
		return own, fmt.Errorf("the engine for %T was given a position of another game, %T", own, p)
	}
	return own, nil
}

// CheckChoice makes the checks that Engine.Choose owes its caller.
func CheckChoice(p Position, level int) error {
	if outcome := p.Outcome(); outcome.Over() {
		return ErrOver(outcome)
	}
	return CheckLevel(level)
}

// EngineOptions sizes an engine.
type EngineOptions struct {
	Threads   int
	Megabytes int // for its tables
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
	Lines []Line
	Depth int
	Nodes uint64
}

// Line is a move with the play that is expected after it.
type Line struct {
	Moves []Move
	Score Score
}

// Score is the worth of a position to its side to move.
type Score struct {
	Points int   // an estimate; in chess, hundredths of a pawn
	WinIn  int   // the winner's moves to a forced win, negative if the mover loses; 0 if none is known
	Proven Value // by a solver, which may not know how long a win takes
}

// Forced returns 1 if the mover can force a win, -1 if the other side can, and otherwise 0.
func (s Score) Forced() int {
	switch {
	case s.WinIn > 0 || s.Proven == Won:
		return 1
	case s.WinIn < 0 || s.Proven == Lost:
		return -1
	default:
		return 0
	}
}

// Reversed returns the same worth as the other side sees it.
func (s Score) Reversed() Score {
	return Score{-s.Points, -s.WinIn, [...]Value{Lost: Won, Drawn: Drawn, Won: Lost}[s.Proven]}
}

// Backed returns the score one ply earlier, for the side whose move led here.
func (s Score) Backed() Score {
	s = s.Reversed()
	if s.WinIn > 0 {
		s.WinIn++
	}
	return s
}
