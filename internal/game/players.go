package game

import (
	"slices"

	"github.com/plywood-games/plywood/internal/refusal"
)

// Color is one of the two sets of pieces or stones. Results, accuracies and JSON's sides go by colour.
type Color uint8

// The colours. First moves first from the usual start: White in chess, Black in gomoku.
const (
	First Color = iota
	Second
)

// Other returns the opposing colour.
func (c Color) Other() Color { return c ^ 1 }

func (c Color) String() string { return [...]string{"first", "second"}[c] }

// Player is one of the two who play. Seats, clocks and scores go by player.
type Player uint8

// The players. Player1 holds the First colour until the rules swap them.
const (
	Player1 Player = iota
	Player2
)

// Other returns the opponent.
func (p Player) Other() Player { return p ^ 1 }

// Turn says who is to move. Nothing may assume that turns alternate: under an opening rule such as swap2
// one player places several stones of both colours, and choosing a colour is a move.
type Turn struct {
	Player  Player // who chooses the move
	Color   Color  // of the next piece or stone to be played
	Swapped bool   // Player1 now holds the Second colour
}

// TurnOf returns the turn of a colour in a game where each player keeps one.
func TurnOf(c Color) Turn { return Turn{Player: Player(c), Color: c} }

// ColorOf returns the colour that a player holds now.
func (t Turn) ColorOf(p Player) Color {
	if t.Swapped {
		return Color(p).Other()
	}
	return Color(p)
}

// Held returns the colour that the player to move holds now.
func (t Turn) Held() Color { return t.ColorOf(t.Player) }

// PlayerOf returns who holds a colour now.
func (t Turn) PlayerOf(c Color) Player { return Player(t.ColorOf(Player(c))) }

// Seats says, for each player, whether that is a person.
type Seats [2]bool

// Colors is a set of colours.
type Colors [2]bool

// Colors returns those that people hold at a turn.
func (s Seats) Colors(t Turn) Colors { return Colors{s[t.PlayerOf(First)], s[t.PlayerOf(Second)]} }

// Seats returns the seats of people who hold these colours at a turn.
func (c Colors) Seats(t Turn) Seats { return Seats{c[t.ColorOf(Player1)], c[t.ColorOf(Player2)]} }

// SeatFor returns the seats of one person who plays the computer.
func SeatFor(person Player) (s Seats) {
	s[person] = true
	return s
}

// Solo returns the person, if one person plays the computer.
func (s Seats) Solo() (person Player, solo bool) {
	if s[Player2] {
		person = Player2
	}
	return person, s[Player1] != s[Player2]
}

// Watching reports whether the computer is both players.
func (s Seats) Watching() bool { return s == Seats{} }

// Side returns the choice that gives these seats in a new game.
func (s Seats) Side() string { return Colors(s).String() }

// RandomSide asks for First or Second by lot.
const RandomSide = "random"

// SideChoices are the ways to say which colours people play.
var SideChoices = []string{"first", "second", RandomSide, "both", "none"}

// CheckSide refuses a name that is not one of SideChoices.
func CheckSide(name string) error {
	if !slices.Contains(SideChoices, name) {
		return refusal.BadSide.With(refusal.Facts{"Choices": SideChoices, "Text": name})
	}
	return nil
}

// ParseColors reads what String writes.
func ParseColors(name string) (c Colors, ok bool) {
	c = Colors{name == "first" || name == "both", name == "second" || name == "both"}
	return c, c.String() == name
}

func (c Colors) String() string {
	switch {
	case c[First] && c[Second]:
		return "both"
	case c[First]:
		return First.String()
	case c[Second]:
		return Second.String()
	default:
		return "none"
	}
}

// Only returns the colour of a set that has just one.
func (c Colors) Only() (only Color, ok bool) {
	if c[Second] {
		only = Second
	}
	return only, c[First] != c[Second]
}
