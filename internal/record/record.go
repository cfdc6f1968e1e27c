// Package record is a whole game as data: its moves, players and clocks, and its form in a file.
// It joins the syntax of package pgn to the rules of a game.
package record

import (
	"slices"
	"time"

	"github.com/plywood-games/plywood/internal/format/pgn"
	"github.com/plywood-games/plywood/internal/game"
)

// Record is a game, finished or not. Copies share their slices, which are never changed in place.
type Record struct {
	Game   game.Game
	Start  game.Position
	Turns  []Turn
	Ending game.Outcome // one that the board does not show, such as a resignation

	Settings
	// Source is the text of a game that was played elsewhere, with its moves written correctly.
	// It is nil for one of Plywood's own, which alone has Settings.
	Source *pgn.Game
}

// Settings says how a game of Plywood's own is played.
type Settings struct {
	Seats   game.Seats
	Level   int
	Seed    uint64
	Name    string // the person's
	Began   time.Time
	Control Control
	Spent   time.Duration // by the side to move, on this move
}

// Turn is a move that has been played.
type Turn struct {
	game.Step
	Left time.Duration // on the mover's clock afterwards
}

// After returns the position after some plies.
func (r *Record) After(plies int) game.Position {
	if plies == 0 {
		return r.Start
	}
	return r.Turns[plies-1].After
}

// Position returns the last position.
func (r *Record) Position() game.Position { return r.After(len(r.Turns)) }

// Steps returns the moves, in a slice of their own.
func (r *Record) Steps() []game.Step {
	steps := make([]game.Step, len(r.Turns))
	for i, turn := range r.Turns {
		steps[i] = turn.Step
	}
	return steps
}

// isDealt reports whether a game's start varies.
func isDealt(g game.Game) bool { return g.About().PGNVariant == "Chess960" }

// IsSetUp reports whether somebody chose the first position. In a game whose start varies, that cannot be told.
func (r *Record) IsSetUp() bool {
	usual, _ := r.Game.Start("") // the usual start is always legal
	return usual.Setup() != r.Start.Setup() && !isDealt(r.Game)
}

// Outcome is how the game stands.
func (r *Record) Outcome() game.Outcome {
	if r.Ending.Over() {
		return r.Ending
	}
	return r.Position().Outcome()
}

// Banked returns what a side had on its clock after its last move.
func (r *Record) Banked(side game.Side) time.Duration {
	for i := len(r.Turns) - 1; i >= 0; i-- {
		if r.After(i).Turn() == side {
			return r.Turns[i].Left
		}
	}
	return r.Control.Base
}

// Captures returns the pieces that a side has taken in some plies, the most valuable first.
func (r *Record) Captures(side game.Side, plies int) (taken []game.Piece) {
	for _, turn := range r.Turns[:plies] {
		if turn.Captures.Name != "" && turn.Captures.Side != side {
			taken = append(taken, turn.Captures)
		}
	}
	slices.SortStableFunc(taken, func(a, b game.Piece) int { return b.Worth - a.Worth })
	return taken
}

// longestOpening is beyond the last named position, in plies.
const longestOpening = 40

// Opening returns the name of the last position that had one. The first call may be slow.
func (r *Record) Opening() string {
	for plies := min(len(r.Turns), longestOpening); plies > 0; plies-- {
		if name := r.After(plies).Opening(); name != "" {
			return name
		}
	}
	return ""
}

// Players returns the two sides' names.
func (r *Record) Players() [2]string {
	if r.Source != nil {
		return PlayersOf(r.Source)
	}
	var names [2]string
	for side, isPerson := range r.Seats {
		switch _, solo := r.Seats.Solo(); {
		case !isPerson:
			names[side] = computerName(r.Level)
		case r.Name != "" && (solo || side == 0):
			names[side] = r.Name
		case solo:
			names[side] = "Player"
		default:
			names[side] = [...]string{"Player 1", "Player 2"}[side]
		}
	}
	return names
}
