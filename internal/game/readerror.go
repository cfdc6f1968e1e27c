package game

import (
	"fmt"

	"github.com/plywood-games/plywood/internal/usertext"
)

// ReadError is a fault in one game of a file, in any format. The games after it can still be read.
type ReadError struct {
	Game, Line int
	Token      string
	Cause      error
	Players    [2]string // as Tags.Players gives them, if the tags could be read
}

func (e *ReadError) Error() string {
	text := fmt.Sprintf("game %d, line %d, at %s: %v", e.Game, e.Line, usertext.Quote(e.Token), e.Cause)
	if e.Players == [2]string{} || e.Players == [2]string{UnknownPlayer, UnknownPlayer} {
		return text
	}
	return fmt.Sprintf("%s (%s v %s)", text, usertext.Quote(e.Players[First]), usertext.Quote(e.Players[Second]))
}

// Unwrap returns the cause.
func (e *ReadError) Unwrap() error { return e.Cause }
