package game

import (
	"fmt"
	"slices"

	"github.com/plywood-games/plywood/internal/usertext"
)

// Seats says, for each side, whether a person plays it.
type Seats [2]bool

// RandomSide asks for First or Second by lot.
const RandomSide = "random"

// SideChoices are the ways to say which sides people play.
var SideChoices = []string{"first", "second", RandomSide, "both", "none"}

// CheckSide refuses a name that is not one of SideChoices.
func CheckSide(name string) error {
	if !slices.Contains(SideChoices, name) {
		return fmt.Errorf("the side must be %s, not %s", usertext.List(SideChoices, "or"), usertext.Quote(name))
	}
	return nil
}

// SeatsFor reads what String writes.
func SeatsFor(name string) Seats {
	return Seats{name == "first" || name == "both", name == "second" || name == "both"}
}

func (s Seats) String() string {
	if side, solo := s.Solo(); solo {
		return side.String()
	} else if s[First] {
		return "both"
	}
	return "none"
}

// Solo returns the person's side, if one person plays the computer.
func (s Seats) Solo() (side Side, solo bool) {
	if s[Second] {
		side = Second
	}
	return side, s[First] != s[Second]
}

// Watching reports whether the computer plays both sides.
func (s Seats) Watching() bool { return s == Seats{} }
