package app

import (
	"errors"
	"math/rand/v2"
	"time"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/refusal"
)

// checkUnfinished refuses what only a game in progress allows.
func (s *PlayState) checkUnfinished() error {
	if outcome := s.Outcome(); outcome.Over() {
		return game.ErrOver(outcome)
	}
	return nil
}

func (s *PlayState) checkPersonsTurn() error {
	if s.ComputersTurn() {
		return refusal.ComputersTurn
	}
	return s.checkUnfinished()
}

// Move makes a person's move, as typed or in its canonical form, in the revision that they saw.
func (p *Play) Move(revision int, text string) error {
	return p.change(func(next *PlayState) error {
		if err := next.checkPersonsTurn(); err != nil {
			return err
		} else if revision != next.Revision {
			return refusal.Stale
		}
		return next.advance(text)
	})
}

// advance plays a move, and credits the increment to its player.
func (s *PlayState) advance(text string) error {
	step, err := game.PlayText(s.Game, s.Position(), text)
	if err != nil {
		return err
	}
	var clock *time.Duration
	if s.TimeControl.Timed() {
		clock = new(s.moversClock() + s.TimeControl.Increment)
	}
	s.Tree = s.Play(step, clock)
	s.Spent = 0
	return nil
}

// Undo goes back to the last turn of a person, with the clocks as they were then. After a resignation,
// a draw by agreement or a loss on time, it takes back only that. The scoreboard keeps a game's first result.
func (p *Play) Undo() error {
	return p.change(func(next *PlayState) error {
		if !next.CanUndo() {
			return refusal.NothingToUndo
		}
		next.keepResult(p.slot.SavedAt())
		next.unrate()
		if !next.OffBoard.Over() {
			next.Tree = next.Undo(next.lastPersonsTurn())
			next.Origin.GivenPlies = min(next.Origin.GivenPlies, next.Plies())
		}
		next.OffBoard, next.Spent = game.Outcome{}, 0
		return nil
	})
}

// Redo plays again what was taken back, up to the next turn of a person.
func (p *Play) Redo() error {
	return p.change(func(next *PlayState) error {
		if !next.CanRedo() {
			return refusal.NothingToRedo
		}
		next.Tree = next.Redo()
		for next.CanRedo() && !next.Seats[next.Mover()] {
			next.Tree = next.Redo()
		}
		next.Spent = 0
		return nil
	})
}

// Resign gives the game up for the person; with two people, for the one to move.
func (p *Play) Resign() error {
	return p.change(func(next *PlayState) error {
		if next.Seats.Watching() {
			return refusal.OnlyWatching
		}
		winner, err := next.Mover(), next.checkUnfinished()
		if next.Seats[winner] {
			winner = winner.Other()
		}
		next.OffBoard = game.Outcome{Result: game.WinFor(next.Position().Turn().ColorOf(winner)), Ending: game.Resignation}
		return err
	})
}

// keepResult records a person's first result against the computer, if the game has one.
func (s *PlayState) keepResult(at time.Time) {
	if person, solo := s.People().Only(); solo && s.Plies() > 0 && s.Outcome().Over() && s.Scored.Result == game.Unknown {
		s.Scored.Result, s.Scored.At = s.Outcome().Result.For(person), at
	}
}

// begun reports whether the game has had a move since the given ones, or a result, even if that was taken back.
func (s *PlayState) begun() bool {
	return s.Plies() > s.Origin.GivenPlies || len(s.Undone()) > 0 || s.Scored.Result != game.Unknown
}

// unrate takes a game off the rating, unless it has had its result.
func (s *PlayState) unrate() { s.Rated = s.Rated && s.Scored.Result != game.Unknown }

// SetStrength changes the computer's from its next move on. A game that has begun counts against the level that it had, unless a lower one moves.
func (p *Play) SetStrength(strength game.Strength) error {
	return p.change(func(next *PlayState) error {
		if next.begun() && strength != next.Strength {
			next.Scored.Level = next.ScoredLevel()
			next.unrate()
			if next.Rated { // it was lost or won before an undo, and that stands
				next.Scored.Rating = next.ScoredElo()
			}
		}
		next.Strength = strength
		return errors.Join(strength.Check(next.Game), next.checkUnfinished())
	})
}

// SetSide changes which colours people play. Once somebody has moved, the game then no longer counts.
func (p *Play) SetSide(side string) error {
	return p.change(func(next *PlayState) error {
		next.Seats = drawColors(side, rand.New(rand.NewPCG(next.Seed, uint64(next.Revision)))).Seats(next.Position().Turn())
		if next.begun() && next.Seats != p.state.Seats && next.Scored.Result == game.Unknown {
			next.Scored.Void, next.Rated = true, false
		}
		next.Origin.ByLot, next.Paused = side == game.RandomSide, false
		return errors.Join(game.CheckSide(side), next.checkUnfinished())
	})
}

// SetPaused stops or restarts a game that the computer plays against itself, and its clocks.
func (p *Play) SetPaused(paused bool) error {
	return p.change(func(next *PlayState) error {
		if !next.Seats.Watching() {
			return refusal.NotWatching
		}
		next.Paused = paused
		return next.checkUnfinished()
	})
}
