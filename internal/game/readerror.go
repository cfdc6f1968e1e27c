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
}

func (e *ReadError) Error() string {
	return fmt.Sprintf("game %d, line %d, at %s: %v", e.Game, e.Line, usertext.Quote(e.Token), e.Cause)
}

// Unwrap returns the cause.
func (e *ReadError) Unwrap() error { return e.Cause }
