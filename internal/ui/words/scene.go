// Package words holds the sentences that the front ends share, so that a game reads the same in each.
package words

import (
	"fmt"
	"strings"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/record"
)

// Scene is what the words for a game depend on.
type Scene struct {
	About    game.About
	Position game.Position
	Seats    game.Seats
}

// SceneOf returns the scene after some plies of a game.
func SceneOf(r *record.Record, plies int) Scene {
	return Scene{r.Game.About(), r.After(plies), r.Seats}
}

// CrossAndNought names the sides where their marks are drawn.
var CrossAndNought = [2]string{"X", "O"}

// Mark returns the sign for a side's stones. In boxes, a person who plays the computer is always *.
func Mark(style game.Style, side game.Side, seats game.Seats) string {
	if style == game.Crossings {
		return CrossAndNought[side]
	}
	if person, solo := seats.Solo(); solo && person == game.Second {
		side = side.Other()
	}
	return [...]string{"*", "#"}[side]
}

// Drawn returns the scene for a front end that draws crosses and noughts, and so names the sides X and O.
func (s Scene) Drawn() Scene {
	if s.About.SideNames[game.First] == "" {
		s.About.SideNames = CrossAndNought
	}
	return s
}

// SideName returns "White", or the side's mark where sides have no names.
func (s Scene) SideName(side game.Side) string {
	if name := s.About.SideNames[side]; name != "" {
		return name
	}
	return Mark(game.Boxes, side, s.Seats)
}

// Does starts a sentence about a side: "You play", "The computer plays", "White plays".
func (s Scene) Does(side game.Side, verb string) string {
	switch person, solo := s.Seats.Solo(); {
	case solo && side == person:
		return "You " + verb
	case solo:
		return "The computer " + verb + "s"
	default:
		return s.SideName(side) + " " + verb + "s"
	}
}

// Spoken gives a move in the scene's position as it is written, and then as it is said.
func (s Scene) Spoken(m game.MoveInfo) string {
	if spoken := s.Position.Words(m.Move); spoken != m.Label {
		return m.Label + " (" + spoken + ")"
	}
	return m.Label
}

// Announce tells of a move in the scene's position.
func (s Scene) Announce(m game.MoveInfo) string {
	return s.Does(s.Position.Turn(), "play") + " " + s.Spoken(m) + "."
}

// Ending says how a game ended.
func (s Scene) Ending(outcome game.Outcome) string {
	reason := outcome.Reason
	if outcome.Detail != "" {
		reason += " (" + outcome.Detail + ")"
	}
	winner, won := outcome.Result.Winner()
	switch {
	case won && outcome.Reason == record.OutOfTime:
		return s.Does(winner, "win") + " on time."
	case won:
		return fmt.Sprintf("%s: %s.", s.Does(winner, "win"), reason)
	default:
		return fmt.Sprintf("It is a draw: %s.", reason)
	}
}

// Status says how the game ended, or whose turn it is.
func (s Scene) Status(outcome game.Outcome) string {
	if outcome.Over() {
		return s.Ending(outcome)
	}
	status := s.SideName(s.Position.Turn()) + " to move"
	if person, solo := s.Seats.Solo(); solo && person == s.Position.Turn() {
		status = "Your move"
	} else if solo {
		return "The computer is thinking."
	}
	if s.InCheck() {
		status += ", and in check"
	}
	return status + "."
}

// InCheck reports whether the side to move is in check.
func (s Scene) InCheck() bool {
	view := s.Position.View()
	return len(view.Marked(game.Check)) > 0
}

// Verdict puts a score for the side to move into words.
func (s Scene) Verdict(score game.Score) string {
	winner := s.Position.Turn()
	if score.Forced() < 0 {
		winner = winner.Other()
	}
	switch {
	case score.WinIn != 0:
		return fmt.Sprintf("%s in %d", s.Does(winner, "win"), score.Forced()*score.WinIn)
	case score.Forced() != 0:
		return s.Does(winner, "win") + " with best play"
	case score.Proven == game.Drawn:
		return "a draw with best play"
	default:
		return fmt.Sprintf("%+.2f for %s", float64(score.Points)/100, s.SideName(winner))
	}
}

// Numbered writes the move of a position with its number: "12. Nf3" or "12... Nf6".
func Numbered(p game.Position, label string) string {
	return fmt.Sprintf("%d%s %s", p.MoveNumber(), [...]string{".", "..."}[p.Turn()], label)
}

// Line writes moves with their numbers.
func Line(p game.Position, steps []game.Step) string {
	var parts []string
	for i, step := range steps {
		if i == 0 || p.Turn() == game.First {
			parts = append(parts, Numbered(p, step.Label))
		} else {
			parts = append(parts, step.Label)
		}
		p = step.After
	}
	return strings.Join(parts, " ")
}

// Piece names a piece with its side.
func (s Scene) Piece(style game.Style, piece game.Piece) string {
	if style == game.Boxes {
		return s.SideName(piece.Side)
	}
	return strings.ToLower(s.SideName(piece.Side)) + " " + piece.Name
}

// Square says what stands on a cell.
func (s Scene) Square(view *game.View, cell game.Cell) string {
	switch piece := view.Pieces[cell.Row][cell.Column]; {
	case piece.Name != "":
		return s.Piece(view.Style, piece)
	case view.Has(game.Forbidden, cell):
		return "empty, and forbidden to " + s.SideName(game.First)
	default:
		return "empty"
	}
}
