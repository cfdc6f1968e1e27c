package line

import (
	"fmt"
	"strings"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/play"
	"github.com/plywood-games/plywood/internal/ui/words"
	"github.com/plywood-games/plywood/internal/usertext"
)

func sceneOf(s *play.State) words.Scene { return words.SceneOf(&s.Record, len(s.Turns)) }

// sideLabel is a side's name with its mark added, where the board shows one.
func sideLabel(s words.Scene, side game.Side) string {
	if style := s.Position.View().Style; style == game.Crossings {
		return fmt.Sprintf("%s (%s)", s.SideName(side), words.Mark(style, side, s.Seats))
	}
	return s.SideName(side)
}

func whoPlays(s words.Scene, level int) string {
	first, second := sideLabel(s, game.First), sideLabel(s, game.Second)
	strength := fmt.Sprintf("level %d of %d", level, game.MaxLevel)
	switch person, solo := s.Seats.Solo(); {
	case solo:
		return fmt.Sprintf("You are %s, and the computer is %s, at %s.", sideLabel(s, person), sideLabel(s, person.Other()), strength)
	case s.Seats[game.First]:
		return fmt.Sprintf("Two people play: %s and %s.", first, second)
	default:
		return fmt.Sprintf("The computer plays both %s and %s, at %s.", first, second, strength)
	}
}

// goal says how to win, and how to read a board of letters.
func goal(s words.Scene) string {
	if s.Position.View().Style == game.Chequered {
		return s.About.Goal + " Capital letters are " + s.SideName(game.First) + "'s pieces."
	}
	return s.About.Goal
}

func prompt(s words.Scene) string {
	text := sideLabel(s, s.Position.Turn()) + " to move"
	if _, solo := s.Seats.Solo(); solo {
		text = "Your move"
	}
	if s.Position.View().Style == game.Boxes {
		text += " (row column)"
	}
	if s.InCheck() {
		text = "Check! " + text
	}
	return text + ": "
}

func clocks(s *play.State) string {
	scene := sceneOf(s)
	return fmt.Sprintf("%s %s, %s %s", scene.SideName(game.First), words.Clock(s.Left(game.First)), scene.SideName(game.Second), words.Clock(s.Left(game.Second)))
}

func question(choices []game.Choice) string {
	var answers []string
	for _, choice := range choices {
		answers = append(answers, append(choice.Answers, choice.Label)[0])
	}
	return "Which one (" + usertext.List(answers, "or") + ")? "
}

// whereabouts lists a side's pieces by kind, for someone who cannot see the board.
func whereabouts(s words.Scene, side game.Side) string {
	view, cells := s.Position.View(), map[string][]string{}
	var kinds []string
	for r, row := range view.Pieces {
		for c, piece := range row {
			if piece.Name == "" || piece.Side != side {
				continue
			}
			if cells[piece.Name] == nil {
				kinds = append(kinds, piece.Name)
			}
			cells[piece.Name] = append(cells[piece.Name], view.Name(game.Cell{Row: r, Column: c}))
		}
	}
	if kinds == nil {
		return s.SideName(side) + " has nothing on the board."
	}
	for i, kind := range kinds {
		if len(cells[kind]) > 1 {
			kinds[i] += "s"
		}
		kinds[i] += " on " + usertext.List(cells[kind], "and")
	}
	return s.SideName(side) + ": " + strings.Join(kinds, "; ") + "."
}

func whatStandsOn(s words.Scene, name string) string {
	view := s.Position.View()
	if cell, found := view.Find(name); found {
		return view.Name(cell) + ": " + s.Square(&view, cell) + "."
	}
	return "Type square and a place on the board, such as square b2."
}
