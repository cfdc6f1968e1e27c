// Package refusal says why a move, a position or a request is refused, as data: a typed reason and its facts.
// The sentences stand in the message catalogue, under each reason's name.
package refusal

import (
	"strings"

	"github.com/plywood-games/plywood/internal/i18n/messages"
)

// Reason is why something is refused. It is an error itself, for errors.Is and for a refusal without facts.
type Reason string

// Facts names what a reason is about: squares, pieces, limits, or the text that was typed.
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
func (e *Error) Error() string { return messages.English.Text(string(e.Reason), e.Facts) }

// Unwrap returns the reason.
func (e *Error) Unwrap() error { return e.Reason }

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
