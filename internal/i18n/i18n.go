// Package i18n turns findings, refusals and states into sentences, so that a game reads the same in every front end.
// It only picks a message and gives it facts: the words are all in the catalogues of package messages.
package i18n

import (
	"errors"
	"strings"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/i18n/messages"
	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/usertext"
)

// Printer writes sentences in one language.
type Printer struct {
	*messages.Catalogue
	textMarks bool
}

type args = messages.Args

// English is the printer for a front end that draws crosses and noughts.
var English = Printer{Catalogue: messages.English}

// WithTextMarks returns the printer for a front end that shows the marks in boxes as * and #.
func (p Printer) WithTextMarks() Printer {
	p.textMarks = true
	return p
}

// Count writes a number with its noun: "1 move", "2 moves".
func (p Printer) Count(n int, noun string) string { return p.Plural("count."+noun, n, nil) }

// Title returns a game's name.
func (p Printer) Title(about game.About) string { return p.Text("title."+about.Rules, about) }

// Goal says how to win a game.
func (p Printer) Goal(about game.About) string { return p.Text("goal."+about.Rules, about) }

// MoveHelp says how to type a move, without a full stop.
func (p Printer) MoveHelp(about game.About) string {
	return p.Text("move_help."+about.Style.String(), about)
}

// CrossAndNought are the marks of First and Second.
var CrossAndNought = [2]string{"X", "O"}

// TextMark returns the sign for a colour's stones in a board of text. In boxes, a person who plays the computer is always *.
func TextMark(style game.Style, c game.Color, people game.Colors) string {
	if style == game.Crossings {
		return CrossAndNought[c]
	}
	if person, solo := people.Only(); solo && person == game.Second {
		c = c.Other()
	}
	return [...]string{"*", "#"}[c]
}

// ColorName returns "White", or the colour's mark where colours have no names.
func (p Printer) ColorName(about game.About, c game.Color, people game.Colors) string {
	switch {
	case about.Colors[c] != "":
		return p.Text("color."+about.Colors[c], nil)
	case p.textMarks:
		return TextMark(game.Boxes, c, people)
	default:
		return CrossAndNought[c]
	}
}

// SideChoice describes one of game.SideChoices.
func (p Printer) SideChoice(about game.About, choice string) string {
	people, _ := game.ParseColors(choice)
	c, _ := people.Only()
	return p.Text("side."+choice, p.ColorName(about, c, people))
}

// Kind names a kind of piece, or several of it.
func (p Printer) Kind(kind string, number int) string {
	if number > 1 {
		return p.Text("piece.several", kind)
	}
	return p.Text("kind."+kind, nil)
}

// Reason names what ended a game, or is "" while it goes on.
func (p Printer) Reason(o game.Outcome) string {
	if !o.Over() {
		return ""
	}
	return p.Text("ending."+string(o.Ending), o)
}

// Sentence writes an error for a player.
func (p Printer) Sentence(err error) string { return p.Closed(messages.Capitalised(p.Cause(err))) }

// Cause writes an error as a part of a sentence.
func (p Printer) Cause(err error) string { return usertext.Printable(refusal.Text(err, p.Catalogue)) }

// Refusal is Sentence, with an example after text that is no move at all.
func (p Printer) Refusal(err error) string {
	if refused, ok := errors.AsType[*game.MoveError](err); ok && refused.Class() == refusal.Malformed {
		return p.Sentences(p.Sentence(err), p.Closed(p.MoveHelp(refused.Game)))
	}
	return p.Sentence(err)
}

// Answers returns the short words that pick one meaning of an ambiguous move, in lower case: "q", "queen".
func (p Printer) Answers(choice game.Choice) (answers []string) {
	if choice.Piece.Kind != "" {
		answers = []string{strings.ToLower(p.PieceLetter(choice.Piece.Letter)), strings.ToLower(p.Kind(choice.Piece.Kind, 1))}
	}
	if choice.Origin != "" {
		answers = append(answers, choice.Origin)
	}
	return answers
}
