package line

import (
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/i18n"
)

// colorLabel is a colour's name with its mark added, where the board shows one.
func colorLabel(at i18n.PositionPrinter, c game.Color) string {
	if style := at.Game.About().Style; style == game.Crossings {
		return at.Text("joined.aside", args{"Text": at.Name(c), "Aside": i18n.TextMark(style, c, at.People())})
	}
	return at.Name(c)
}

func whoPlays(at i18n.PositionPrinter, s game.Strength) string {
	first, second := colorLabel(at, game.First), colorLabel(at, game.Second)
	strength := at.Text("line.at_level", args{"Level": s.Level, "Most": game.MaxLevel})
	if s.Rating != 0 {
		strength = at.Text("line.at_rating", s.Rating)
	}
	switch person, solo := at.People().Only(); {
	case game.TaskAt(at.Position).MaySwap:
		return at.Text("opening.seats", args{"Solo": solo, "Starts": at.Seats[game.Player1], "Watching": at.Seats.Watching(), "Strength": strength})
	case solo:
		return at.Text("line.you_are", args{"You": colorLabel(at, person), "Computer": colorLabel(at, person.Other()), "Strength": strength})
	case at.Seats.Watching():
		return at.Text("line.computer_plays_both", args{"First": first, "Second": second, "Strength": strength})
	default:
		return at.Text("line.two_people", args{"First": first, "Second": second})
	}
}

// goal says how to win, and how to read a board of letters.
func goal(at i18n.PositionPrinter) string {
	about := at.Game.About()
	if about.Style == game.Chequered {
		return at.Sentences(at.Goal(about), at.Text("line.capitals", nil))
	}
	return at.Goal(about)
}

func prompt(at i18n.PositionPrinter) string {
	name := colorLabel(at, at.Position.Turn().Held())
	if game.TaskAt(at.Position).MaySwap {
		name = at.Mover()
	}
	_, solo := at.Seats.Solo()
	return at.Text("line.move_prompt", args{"Check": at.InCheck(), "Yours": solo, "Name": name, "Boxes": at.Game.About().Style == game.Boxes})
}

func (g *playing) clocks() string {
	at := g.current()
	clock := func(c game.Color) string {
		return at.NameOf(at.Position.Turn().PlayerOf(c)) + " " + i18n.Clock(g.state.Clock(c))
	}
	return at.List("comma", []string{clock(game.First), clock(game.Second)})
}

func (c *Console) question(choices []game.Choice) string {
	var answers []string
	for _, choice := range choices {
		answers = append(answers, append(c.words.Answers(choice), c.words.Move(choice.Label))[0])
	}
	return c.words.Text("line.which_prompt", answers)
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
		return at.Text("line.no_pieces", at.Name(color))
	}
	for i, kind := range kinds {
		kinds[i] = at.Text("line.pieces_on", args{"Pieces": at.Kind(kind, len(cells[kind])), "Cells": cells[kind]})
	}
	return at.Closed(at.Labelled(at.Name(color), at.Clauses(kinds...)))
}

func whatStandsOn(at i18n.PositionPrinter, name string) string {
	view := at.Game.View(at.Position)
	if cell, found := view.Find(name); found {
		return at.Closed(at.Labelled(view.Name(cell), at.Cell(&view, cell)))
	}
	return at.Text("line.square_how", nil)
}
