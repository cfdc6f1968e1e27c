package play

import (
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/record"
)

var (
	errComputersTurn = errors.New("it is the computer's turn")
	errWatching      = errors.New("you are only watching")
	// ErrStale refuses a move that was meant for an earlier position.
	ErrStale = errors.New("the game has moved on")
)

// checkUnfinished refuses what only a game in progress allows.
func (s *State) checkUnfinished() error {
	if outcome := s.Outcome(); outcome.Over() {
		return game.ErrOver(outcome)
	}
	return nil
}

func (s *State) checkPersonsTurn() error {
	if s.ComputersTurn() {
		return errComputersTurn
	}
	return s.checkUnfinished()
}

// Play makes a person's move, as typed or in its canonical form, in the revision that they saw.
func (s *Session) Play(revision int, text string) error {
	return s.change(func(next *State) error {
		if err := next.checkPersonsTurn(); err != nil {
			return err
		} else if revision != next.Revision {
			return ErrStale
		}
		return next.advance(text)
	})
}

// advance plays a move, and credits the increment to its side.
func (s *State) advance(text string) error {
	p := s.Position()
	step, err := game.StepFrom(p, text)
	if err != nil {
		return err
	}
	turn := record.Turn{Step: step, Left: s.Left(p.Turn()) + s.Control.Increment}
	s.Turns, s.Spent, s.Undone = append(slices.Clip(s.Turns), turn), 0, nil
	return nil
}

// Undo goes back to the last turn of a person, with the clocks as they were then. It also takes back
// a resignation, a draw by agreement or a fallen flag.
func (s *Session) Undo() error {
	return s.change(func(next *State) error {
		if !next.CanUndo() {
			return errors.New("you have no move to take back")
		}
		plies := next.lastPersonsTurn()
		if next.Ending.Over() && (plies < 0 || next.Seats[next.Position().Turn()]) {
			plies = len(next.Turns)
		}
		next.Turns, next.Undone = next.Turns[:plies], slices.Concat(next.Turns[plies:], next.Undone)
		next.Ending, next.Spent = game.Outcome{}, 0
		return nil
	})
}

// Redo plays again what was taken back, up to the next turn of a person.
func (s *Session) Redo() error {
	return s.change(func(next *State) error {
		if !next.CanRedo() {
			return errors.New("there is no move to play again")
		}
		plies := 1
		for plies < len(next.Undone) && !next.Seats[next.Undone[plies-1].After.Turn()] {
			plies++
		}
		next.Turns, next.Undone, next.Spent = slices.Concat(next.Turns, next.Undone[:plies]), next.Undone[plies:], 0
		return nil
	})
}

// Resign gives the game up for the person; with two people, for the one to move.
func (s *Session) Resign() error {
	return s.change(func(next *State) error {
		if next.Seats.Watching() {
			return errWatching
		}
		winner, err := next.Position().Turn(), next.checkUnfinished()
		if next.Seats[winner] {
			winner = winner.Other()
		}
		next.Ending = record.EndingBy(record.Resignation, game.WinFor(winner))
		return err
	})
}

// SetLevel changes the computer's level from its next move on.
func (s *Session) SetLevel(level int) error {
	return s.change(func(next *State) error {
		next.Level = level
		return errors.Join(game.CheckLevel(level), next.checkUnfinished())
	})
}

// SetSide changes which sides people play.
func (s *Session) SetSide(name string) error {
	return s.change(func(next *State) error {
		next.Seats = drawSeats(name, rand.New(rand.NewPCG(next.Seed, uint64(next.Revision))))
		return errors.Join(game.CheckSide(name), next.checkUnfinished())
	})
}

// Rematch returns the options for another game like this one, from the usual start.
func (s *State) Rematch(level int) Options {
	return Options{Game: s.Game, Side: s.Seats.String(), Level: level, Control: s.Control, Seed: rand.Uint64(), Name: s.Name}
}
