// Package game is the contract that every game meets, and the tree that holds one game's moves and notes.
// All above it know games only through it; searches never go through it.
package game

import "math/rand/v2"

// Game is one set of rules, with an opponent that plays by them. Its methods take only its own positions.
type Game interface {
	About() About
	// RandomSetup returns the setup for a new game, which is "" unless the start is random.
	RandomSetup(random *rand.Rand) string
	// Start reads a setup as Notation.Setup writes it. The empty one is the usual start, and so is the name of an opening rule, under that rule.
	Start(setup string) (Position, error)
	// CanWin reports whether a colour could still win, with all the help that the other can give.
	CanWin(Position, Color) bool
	NewEngine(EngineOptions) (Engine, error)

	Notation
	Viewer
	Arranger
	Explainer
}

// About describes a game. Package i18n makes its title, goal and help from this.
type About struct {
	ID    string // as typed on the command line
	Rules string // the ID without a size

	Style         Style
	Width, Height int
	InARow        int       // the length of a winning row, where there is one
	Colors        [2]string // "white" or "black"; empty where the colours go by their marks
	ExampleMove   string    // to show how a cell is typed

	// PGNVariants are the game's names in PGN's Variant tag; the first is written. There are none if PGN does not cover it.
	PGNVariants []string
	// League is the name of the rules at Gomocup, and is empty for a game that is not played there.
	League string
	// OpeningRules are those that a game can start with, as they are typed.
	OpeningRules []string
	// CountsSingly says that players count each stone as a move, where chess counts a move of each side as one.
	CountsSingly bool
	// PointsPerLogit is the score that multiplies the odds of winning by e. It is 0 for a game on chess's curve.
	PointsPerLogit float64

	RandomStart  bool
	Sample       string // moves from the usual start to a position that pictures the game; may be empty
	DefaultLevel int
}

// Shuffled is a Game that may have a random start.
type Shuffled interface {
	// IsRandomStart reports whether a position looks like one that RandomSetup gives.
	IsRandomStart(Position) bool
}

// Position is a moment in a game. It is immutable, and carries the history that the rules need.
type Position interface {
	Turn() Turn
	// Moves returns the legal moves, and none once the game is over.
	Moves() []Move
	// Play returns the position after a move, or an error if the move is not legal.
	Play(Move) (Position, error)
	Outcome() Outcome
	// Key is a hash that is the same for a position however it was reached.
	Key() uint64
}

// Move is a move in its canonical form: "e2e4", "h8".
type Move string

// PassMove passes the turn, in a game whose rules allow that.
const PassMove Move = "pass"

// NullMove passes the turn. Only Notation.Replay takes it.
const NullMove Move = "0000"
