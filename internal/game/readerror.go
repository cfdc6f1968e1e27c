package game

import "github.com/plywood-games/plywood/internal/refusal"

// ReadError is a fault in one game of a file, in any format. The games after it can still be read.
type ReadError struct {
	Game, Line int
	Token      string
	Cause      error
	Players    [2]string // as Tags.Players gives them, if the tags could be read
}

func (e *ReadError) Error() string { return e.Worded().Error() }

// Worded returns the fault with its place.
func (e *ReadError) Worded() *refusal.Error {
	placed := refusal.Reason("reading.place").Because(e.Cause, refusal.Facts{"Game": e.Game, "Line": e.Line, "Token": e.Token})
	if e.Players == [2]string{} || e.Players == [2]string{UnknownPlayer, UnknownPlayer} {
		return placed
	}
	return refusal.Reason("reading.players").Because(placed, refusal.Facts{"First": e.Players[First], "Second": e.Players[Second]})
}

// Unwrap returns the cause.
func (e *ReadError) Unwrap() error { return e.Cause }
