package line

import (
	"fmt"
	"strings"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/i18n"
)

// colorLabel is a colour's name with its mark added, where the board shows one.
func colorLabel(at i18n.PositionPrinter, c game.Color) string {
	if style := at.Game.About().Style; style == game.Crossings {
		return fmt.Sprintf("%s (%s)", at.Name(c), i18n.TextMark(style, c, at.People()))
	}
	return at.Name(c)
}

func whoPlays(at i18n.PositionPrinter, s game.Strength) string {
	first, second := colorLabel(at, game.First), colorLabel(at, game.Second)
	strength := fmt.Sprintf("level %d of %d", s.Level, game.MaxLevel)
	if s.Rating != 0 {
		strength = fmt.Sprintf("a rating of %d", s.Rating)
	}
	switch person, solo := at.People().Only(); {
	case game.TaskAt(at.Position).MaySwap:
		return at.Text("opening.seats", map[string]any{"Solo": solo, "Starts": at.Seats[game.Player1], "Watching": at.Seats.Watching(), "Strength": strength})
	case solo:
		return fmt.Sprintf("You are %s, and the computer is %s, at %s.", colorLabel(at, person), colorLabel(at, person.Other()), strength)
	case at.Seats.Watching():
		return fmt.Sprintf("The computer plays both %s and %s, at %s.", first, second, strength)
	default:
		return fmt.Sprintf("Two people play: %s and %s.", first, second)
	}
}

// goal says how to win, and how to read a board of letters.
func goal(at i18n.PositionPrinter) string {
	about := at.Game.About()
	if about.Style == game.Chequered {
		return at.Goal(about) + " Capital letters are " + at.Name(game.First) + "'s pieces."
	}
	return at.Goal(about)
}

func prompt(at i18n.PositionPrinter) string {
	text := colorLabel(at, at.Position.Turn().Held()) + " to move"
	if _, solo := at.Seats.Solo(); solo {
		text = "Your move"
	} else if game.TaskAt(at.Position).MaySwap {
		text = at.Mover() + " to move"
	}
	if at.Game.About().Style == game.Boxes {
		text += " (row column)"
	}
	if at.InCheck() {
		text = "Check! " + text
	}
	return text + ": "
}

func (g *playing) clocks() string {
	at := g.current()
	name := func(c game.Color) string { return at.NameOf(at.Position.Turn().PlayerOf(c)) }
	return fmt.Sprintf("%s %s, %s %s", name(game.First), i18n.Clock(g.state.Clock(game.First)), name(game.Second), i18n.Clock(g.state.Clock(game.Second)))
}

func (c *Console) question(choices []game.Choice) string {
	var answers []string
	for _, choice := range choices {
		answers = append(answers, append(c.words.Answers(choice), choice.Label)[0])
	}
	return "Which one (" + c.words.List("or", answers) + ")? "
}

// whereabouts lists a colour's pieces by kind, for someone who cannot see the board.
func whereabouts(at i18n.PositionPrinter, color game.Color) string {
	view, cells := at.Game.View(at.Position), map[string][]string{}
	var kinds []string
	for r, row := range view.Pieces {
		for c, piece := range row {
			if piece.Kind == "" || piece.Color != color {
				continue
			}
			if cells[piece.Kind] == nil {
				kinds = append(kinds, piece.Kind)
			}
			cells[piece.Kind] = append(cells[piece.Kind], view.Name(game.Cell{Row: r, Column: c}))
		}
	}
	if kinds == nil {
		return at.Name(color) + " has nothing on the board."
	}
	for i, kind := range kinds {
		kinds[i] = at.Kind(kind, len(cells[kind])) + " on " + at.List("and", cells[kind])
	}
	return at.Name(color) + ": " + strings.Join(kinds, "; ") + "."
}

func whatStandsOn(at i18n.PositionPrinter, name string) string {
	view := at.Game.View(at.Position)
	if cell, found := view.Find(name); found {
		return view.Name(cell) + ": " + at.Cell(&view, cell) + "."
	}
	return "Type square and a place on the board, such as square b2."
}
