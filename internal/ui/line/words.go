package line

import (
	"fmt"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/play"
)

// Scene is what the words for a game depend on.
type Scene struct {
	About    game.About
	Position game.Position
	Seats    play.Seats
}

// sideName returns "White", or the side's mark where sides have no names.
func (s Scene) sideName(side game.Side) string {
	if name := s.About.SideNames[side]; name != "" {
		return name
	}
	return markOf(s.Position.View().Style, side, s.Seats)
}

// sideLabel is sideName with the mark added, where the board shows one.
func (s Scene) sideLabel(side game.Side) string {
	if style := s.Position.View().Style; style == game.Crossings {
		return fmt.Sprintf("%s (%s)", s.sideName(side), markOf(style, side, s.Seats))
	}
	return s.sideName(side)
}

// does starts a sentence about a side: "You play", "The computer plays", "White plays".
func (s Scene) does(side game.Side, verb string) string {
	switch person, solo := s.Seats.Solo(); {
	case solo && side == person:
		return "You " + verb
	case solo:
		return "The computer " + verb + "s"
	default:
		return s.sideName(side) + " " + verb + "s"
	}
}

func (s Scene) whoPlays(level int) string {
	first, second := s.sideLabel(game.First), s.sideLabel(game.Second)
	strength := fmt.Sprintf("level %d of %d", level, game.MaxLevel)
	switch person, solo := s.Seats.Solo(); {
	case solo:
		return fmt.Sprintf("You are %s, and the computer is %s, at %s.", s.sideLabel(person), s.sideLabel(person.Other()), strength)
	case s.Seats[game.First]:
		return fmt.Sprintf("Two people play: %s and %s.", first, second)
	default:
		return fmt.Sprintf("The computer plays both %s and %s, at %s.", first, second, strength)
	}
}

// moveName adds what a beginner needs to find a move on the board.
func (s Scene) moveName(m game.MoveInfo) string {
	view, target := s.Position.View(), m.Cells[len(m.Cells)-1]
	switch {
	case len(m.Cells) > 1:
		return fmt.Sprintf("%s (%s to %s)", m.Label, view.Name(m.Cells[0]), view.Name(target))
	case view.Style == game.Boxes:
		return fmt.Sprintf("%s (row %s, column %d)", m.Label, view.Rows[target.Row], target.Column+1)
	default:
		return m.Label
	}
}

// Status says in a sentence how the game ended, or whose turn it is.
func (s Scene) Status(outcome game.Outcome) string {
	reason := outcome.Reason
	if outcome.Detail != "" {
		reason += " (" + outcome.Detail + ")"
	}
	switch winner, won := outcome.Result.Winner(); {
	case won:
		return fmt.Sprintf("%s: %s.", s.does(winner, "win"), reason)
	case outcome.Over():
		return fmt.Sprintf("It is a draw: %s.", reason)
	case s.inCheck():
		return s.sideLabel(s.Position.Turn()) + " to move, and in check."
	default:
		return s.sideLabel(s.Position.Turn()) + " to move."
	}
}

func (s Scene) inCheck() bool {
	view := s.Position.View()
	return len(view.Marked(game.Check)) > 0
}

func (s Scene) prompt() string {
	prompt := s.sideLabel(s.Position.Turn()) + " to move"
	if _, solo := s.Seats.Solo(); solo {
		prompt = "Your move"
	}
	if s.Position.View().Style == game.Boxes {
		prompt += " (row column)"
	}
	if s.inCheck() {
		prompt = "Check! " + prompt
	}
	return prompt + ": "
}

// Verdict puts a score for the side to move into words.
func (s Scene) Verdict(score game.Score) string {
	mover := s.Position.Turn()
	switch {
	case score.WinIn > 0:
		return fmt.Sprintf("%s in %d", s.does(mover, "win"), score.WinIn)
	case score.WinIn < 0:
		return fmt.Sprintf("%s in %d", s.does(mover.Other(), "win"), -score.WinIn)
	case score.Proven == game.Won:
		return s.does(mover, "win") + " with best play"
	case score.Proven == game.Lost:
		return s.does(mover.Other(), "win") + " with best play"
	case score.Proven == game.Drawn:
		return "a draw with best play"
	default:
		return fmt.Sprintf("%+.2f for %s", float64(score.Points)/100, s.sideName(mover))
	}
}
