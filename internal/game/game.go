// Package game is the contract that every game meets. Front ends know games only through it;
// searches never go through it.
package game

import "math/rand/v2"

// Game is one set of rules, with an opponent that plays by them.
type Game interface {
	About() About
	// Deal returns the setup for a new game, which is "" unless the start varies.
	Deal(random *rand.Rand) string
	// Start reads a setup as Position.Setup writes it. The empty one is the usual start.
	Start(setup string) (Position, error)
	NewEngine(EngineOptions) (Engine, error)
	Teacher
}

// About describes a game to people.
type About struct {
	ID           string // as typed on the command line
	Title        string
	Goal         string    // how to win, in a sentence
	MoveHelp     string    // how to type a move, as an order without its full stop
	SideNames    [2]string // empty where the sides go by their marks
	PGNVariant   string    // the game's name in PGN; empty if PGN does not cover it
	Sample       string    // moves from the usual start to a position that pictures the game; may be empty
	DefaultLevel int
}

// Position is a moment in a game. It is immutable, and carries the history that the rules need.
type Position interface {
	Turn() Side
	// Moves returns the legal moves, and none once the game is over.
	Moves() []MoveInfo
	// Parse reads a legal move as a person types it. Its error is a *MoveError.
	Parse(text string) (MoveInfo, error)
	// Play returns the position after a move, or an error if the move is not legal.
	Play(Move) (Position, error)
	// Replay reads and plays a move of a game that was played elsewhere. Such a game may go on past a
	// draw that players have to claim, and may hold a null move.
	Replay(text string) (Step, error)
	// Words says a legal move as it would be read aloud.
	Words(Move) string
	Outcome() Outcome
	// CanWin reports whether a side could still win, with all the help that the other can give.
	CanWin(Side) bool
	// MoveNumber counts from 1, and goes up after Second's move.
	MoveNumber() int
	// Opening returns the name of this very position, if it has one. The first call may be slow.
	Opening() string
	View() View
	Setup() string
}

// Ply counts the moves of both sides before a position.
func Ply(p Position) int { return 2*(p.MoveNumber()-1) + int(p.Turn()) }

// Side is one of the two players.
type Side uint8

// The sides. First moves first from the usual start: White in chess, Black in gomoku.
const (
	First Side = iota
	Second
)

// Other returns the opposing side.
func (s Side) Other() Side { return s ^ 1 }

func (s Side) String() string { return [...]string{"first", "second"}[s] }

// Move is a move in its canonical form: "e2e4", "h8".
type Move string

// MoveInfo is a move with what a front end needs to show it.
type MoveInfo struct {
	Move  Move
	Label string // as players write it; Parse reads it back
	Cells []Cell // the origin, if there is one, and then the target; none for a null move

	Captures, Becomes Piece
}

// NullMove passes the turn. Only Replay takes it.
const NullMove Move = "0000"

// Result is who has won.
type Result uint8

// The results.
const (
	Unfinished Result = iota
	FirstWon
	SecondWon
	Draw
)

// WinFor returns the result in which a side has won.
func WinFor(s Side) Result { return FirstWon + Result(s) }

// Winner returns the side that has won, if one has.
func (r Result) Winner() (side Side, won bool) {
	return Side(r-FirstWon) & 1, r == FirstWon || r == SecondWon
}

func (r Result) String() string { return [...]string{"none", "first", "second", "draw"}[r] }

// Outcome is how a game stands.
type Outcome struct {
	Result Result
	Reason string // a short name that scripts may rely on: "checkmate", "three in a row"
	Detail string // what the reason means, for a beginner; may be empty
}

// Over reports whether the game has ended.
func (o Outcome) Over() bool { return o.Result != Unfinished }
