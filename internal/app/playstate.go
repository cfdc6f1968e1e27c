package app

import (
	"time"

	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/game"
)

// PlayState is one moment of a game in progress. It never changes.
type PlayState struct {
	game.Tree
	ID    string
	Saved bool // there is a file for the game
	// Revision goes up whenever the game itself changes.
	Revision int
	// Serial goes up with every state.
	Serial int
	// Changed is closed when there is a later state.
	Changed <-chan struct{}

	Paused bool // by somebody who watches the computer play itself

	Reply
	// Replies counts them, so that one which repeats the last is still told.
	Replies int
	SaveErr error // why the last save failed; play goes on
	Failure error // why the computer cannot move

	clockStarted             time.Time // zero while the clocks stand still
	hintPending, drawOffered bool
	sparringDebt             float64 // as coach.Sparring has it
}

// Reply is the computer's answer to a request for a hint, or to a draw offer, in this position.
type Reply struct {
	Hint     coach.Hint
	HintStep HintStep
	Declined DrawDeclined
}

// Busy reports whether the computer owes a reply.
func (s *PlayState) Busy() bool { return s.hintPending || s.drawOffered }

func (s *PlayState) reply(r Reply) { s.Reply, s.Replies = r, s.Replies+1 }

// HintStep is how much of a hint has been given.
type HintStep uint8

// The steps of a hint.
const (
	NoHint HintStep = iota
	HintIdea
	HintMove
)

// HintCells returns the cells of the hint's move, once that has been given.
func (r Reply) HintCells() []game.Cell {
	if r.HintStep != HintMove {
		return nil
	}
	return r.Hint.Move.Cells
}

// SavedID returns the game's ID, or "" unless its file is up to date.
func (s *PlayState) SavedID() string {
	if !s.Saved || s.SaveErr != nil {
		return ""
	}
	return s.ID
}

// Mover returns the player to move.
func (s *PlayState) Mover() game.Player { return s.Position().Turn().Player }

// ComputersTurn reports whether the game waits for the computer.
func (s *PlayState) ComputersTurn() bool { return !s.Seats[s.Mover()] && !s.Outcome().Over() }

// PersonsTurn reports whether the game waits for a person.
func (s *PlayState) PersonsTurn() bool { return s.Seats[s.Mover()] && !s.Outcome().Over() }

// LegalMoves returns the moves that a person may make now.
func (s *PlayState) LegalMoves() []game.MoveInfo {
	if !s.PersonsTurn() {
		return nil
	}
	return s.Game.LegalMoves(s.Position())
}

// Premoves returns the moves that a person may set while the computer thinks. One is played if it is legal once the computer has moved.
func (s *PlayState) Premoves() []game.Gesture {
	person, solo := s.Seats.Solo()
	if !solo || !s.ComputersTurn() {
		return nil
	}
	return s.Game.Premoves(s.Position(), s.Position().Turn().ColorOf(person))
}

// Ticking reports whether a colour's clock is running.
func (s *PlayState) Ticking(c game.Color) bool {
	return s.ClockRuns() && s.Position().Turn().PlayerOf(c) == s.Mover()
}

// Clock returns the time that the holder of a colour has now.
func (s *PlayState) Clock(c game.Color) time.Duration {
	if player := s.Position().Turn().PlayerOf(c); player != s.Mover() {
		return s.TimeLeft(player)
	}
	return s.moversClock()
}

func (s *PlayState) moversClock() time.Duration { return max(s.TimeLeft(s.Mover())-s.spentNow(), 0) }

// ClockRuns reports whether either clock is running.
func (s *PlayState) ClockRuns() bool { return !s.clockStarted.IsZero() }

func (s *PlayState) spentNow() time.Duration {
	if !s.ClockRuns() {
		return s.Spent
	}
	return s.Spent + time.Since(s.clockStarted)
}

// lastPersonsTurn returns the plies before the last move of a person, or -1.
func (s *PlayState) lastPersonsTurn() int {
	ply := s.Plies() - 1
	for ply >= 0 && !s.Seats[s.After(ply).Turn().Player] {
		ply--
	}
	return ply
}

// CanUndo reports whether there is anything to take back.
func (s *PlayState) CanUndo() bool {
	return s.lastPersonsTurn() >= 0 || s.OffBoard.Over() && !s.Seats.Watching()
}

// CanPause reports whether the computer is playing itself.
func (s *PlayState) CanPause() bool { return s.Seats.Watching() && !s.Outcome().Over() }

// CanRedo reports whether there is anything to play again.
func (s *PlayState) CanRedo() bool { return len(s.Undone()) > 0 && !s.Outcome().Over() }
