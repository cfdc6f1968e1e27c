package play

import (
	"time"

	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/record"
)

// State is one moment of a session. It never changes.
type State struct {
	record.Record
	ID    string
	Saved bool // there is a file for the game
	// Revision goes up whenever the game itself changes.
	Revision int
	// Serial goes up with every state.
	Serial int
	// Changed is closed when there is a later state.
	Changed <-chan struct{}

	Undone []record.Turn // what Redo would play again, the next move first
	Aside
	Unsaved error // why the last save failed; play goes on
	Failure error // why the computer cannot move

	clockStarted time.Time // zero while the clocks stand still
}

// Aside is what a person has asked of the computer in this position.
type Aside struct {
	Busy      bool // it has not answered yet
	Hint      coach.Hint
	HintSteps int    // 1 once the idea is given, and 2 once the move is
	Declined  string // why it plays on after a draw offer
}

// ComputersTurn reports whether the game waits for the computer.
func (s *State) ComputersTurn() bool { return !s.Seats[s.Position().Turn()] && !s.Outcome().Over() }

// PersonsTurn reports whether the game waits for a person.
func (s *State) PersonsTurn() bool { return s.Seats[s.Position().Turn()] && !s.Outcome().Over() }

// Ticking reports whether a side's clock is running.
func (s *State) Ticking(side game.Side) bool {
	return !s.clockStarted.IsZero() && side == s.Position().Turn()
}

// Left returns the time on a side's clock now.
func (s *State) Left(side game.Side) time.Duration {
	if side != s.Position().Turn() {
		return s.Banked(side)
	}
	return max(s.Banked(side)-s.spentNow(), 0)
}

func (s *State) spentNow() time.Duration {
	if s.clockStarted.IsZero() {
		return s.Spent
	}
	return s.Spent + time.Since(s.clockStarted)
}

// lastPersonsTurn returns the plies before the last move of a person, or -1.
func (s *State) lastPersonsTurn() int {
	plies := len(s.Turns) - 1
	for plies >= 0 && !s.Seats[s.After(plies).Turn()] {
		plies--
	}
	return plies
}

// CanUndo reports whether there is anything to take back.
func (s *State) CanUndo() bool {
	return s.lastPersonsTurn() >= 0 || s.Ending.Over() && !s.Seats.Watching()
}

// CanRedo reports whether there is anything to play again.
func (s *State) CanRedo() bool { return len(s.Undone) > 0 && !s.Outcome().Over() }
