// Package refusal says why a move, a position or a request is refused, as data: a typed reason and its facts.
// The sentences stand in the message catalogue, under each reason's name.
package refusal

import (
	"maps"
	"strings"

	"github.com/plywood-games/plywood/internal/i18n/messages"
	"github.com/plywood-games/plywood/internal/usertext"
)

// Reason is why something is refused. It is an error itself, for errors.Is and for a refusal without facts.
type Reason string

// Facts names what a reason is about: squares, pieces, limits, or the text that was typed.
// A fact that is an error is translated too, so a reason can stand for a phrase.
type Facts = map[string]any

// Error is a reason with its facts.
type Error struct {
	Reason Reason
	Facts  Facts
}

// With adds the facts.
func (r Reason) With(facts Facts) *Error { return &Error{r, facts} }

// Error is in English, for logs and protocols.
func (r Reason) Error() string { return r.With(nil).Error() }

// Error is in English, for logs and protocols.
func (e *Error) Error() string { return e.text(messages.English) }

func (e *Error) text(language *messages.Catalogue) string {
	facts := maps.Clone(e.Facts)
	for name, fact := range facts {
		if err, isError := fact.(error); isError {
			facts[name] = Text(err, language)
		}
	}
	return language.Text(string(e.Reason), facts)
}

// Because returns the refusal that wraps a cause, which its message calls Cause. The facts may be nil.
func (r Reason) Because(cause error, facts Facts) *Error {
	all := Facts{"Cause": cause}
	maps.Copy(all, facts)
	return r.With(all)
}

// AtMost returns the refusal of something over a limit, which its message calls Most.
func (r Reason) AtMost(most int64) *Error { return r.With(Facts{"Most": most}) }

// AtLine gives a fault the number of its line in a file.
func AtLine(line int, cause error) *Error {
	return Reason("reading.line").Because(cause, Facts{"Line": line})
}

// Unwrap returns the reason, and any cause.
func (e *Error) Unwrap() []error {
	if cause, wraps := e.Facts["Cause"].(error); wraps {
		return []error{e.Reason, cause}
	}
	return []error{e.Reason}
}

// Worded is an error of its own type whose words are a refusal's.
type Worded interface{ Worded() *Error }

// Hiding is an error that has another's words, but keeps that one from errors.Is.
type Hiding interface{ Hidden() error }

// Text writes any error in a language. Only the refusals in it are translated: the system's own words stay.
func Text(err error, language *messages.Catalogue) string {
	if language == messages.English {
		return err.Error()
	}
	var parts []error
	switch e := err.(type) { //nolint:errorlint // this walks the chain itself
	case Reason:
		return e.With(nil).text(language)
	case *Error:
		return e.text(language)
	case Worded:
		return e.Worded().text(language)
	case *usertext.Refusal:
		return Reason(e.Reason).With(e.Facts).text(language)
	case Hiding:
		return Text(e.Hidden(), language)
	case interface{ Unwrap() error }:
		parts = []error{e.Unwrap()}
	case interface{ Unwrap() []error }:
		parts = e.Unwrap()
	}
	text := err.Error()
	for _, part := range parts {
		if part != nil {
			text = strings.Replace(text, part.Error(), Text(part, language), 1)
		}
	}
	return text
}

// Class is the sort of a refused move, which decides what a front end does next.
type Class string

// The classes. Each is the first part of its reasons' names.
const (
	Malformed Class = "malformed" // the text is not a move
	Illegal   Class = "illegal"   // the move breaks the rules here
	Ambiguous Class = "ambiguous" // the text fits several legal moves
)

// Class returns the reason's class.
func (r Reason) Class() Class {
	class, _, _ := strings.Cut(string(r), ".")
	return Class(class)
}
