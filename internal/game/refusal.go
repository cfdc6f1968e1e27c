package game

import "github.com/plywood-games/plywood/internal/refusal"

// MoveError says why a typed move was refused.
type MoveError struct {
	Refusal *refusal.Error
	Choices []Choice // what an ambiguous move could mean
	Game    About    // set for malformed text, so that an example of a move can follow
}

func (e *MoveError) Error() string { return e.Refusal.Error() }

// Unwrap returns the refusal.
func (e *MoveError) Unwrap() error { return e.Refusal }

// Class returns the sort of refusal.
func (e *MoveError) Class() refusal.Class { return e.Refusal.Reason.Class() }

// Choice is one meaning of an ambiguous move, with what sets it apart from the others.
type Choice struct {
	MoveInfo
	Piece  Piece  // that moves, or that a pawn becomes; zero if another choice has the same
	Origin string // empty if another choice has the same
}

// ErrOver refuses a move in a game that has ended.
func ErrOver(o Outcome) *MoveError {
	return &MoveError{Refusal: refusal.GameOver.With(refusal.Facts{"Outcome": o})}
}
