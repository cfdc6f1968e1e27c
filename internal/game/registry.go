package game

import (
	"slices"
	"strings"
	"unicode"

	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/usertext"
)

// Family returns the game with an ID, nil if the ID is not one of its own, or an error if it is but makes no sense.
type Family func(id string) (Game, error)

// Registry is the games on offer, and what a file's reader has to know about them.
type Registry struct {
	Menu     []Game
	Families []Family
	Aliases  map[string]string // further names for IDs, in lower case
	Names    string            // every form of ID, for messages

	// Guess returns the game of moves that name none, from how their text starts.
	Guess func(start string) Game
	// OnBoard returns the game of a record that gives only its board's size: the named game at that size, or with nil
	// named, the usual one. It returns nil if the named game has no such board.
	OnBoard func(named Game, width, height int) (Game, error)
	// ByRule returns the game of stones that a record means by a rule's name or number, such as "Renju" or "4", or nil.
	ByRule func(rule string) Game
	// Arrange returns the setup in which a game of stones has these on its board.
	Arrange func(g Game, stones map[Cell]Color, turn Color) (setup string, err error)
	// Mini returns the small game with an ID, or nil. Only lessons play those.
	Mini func(id string) Game
	// ForSetup returns what a record of a game may really be when it starts from a setup, the likeliest first.
	ForSetup func(g Game, setup string) []Game
}

// Default returns the game that is meant where none is named.
func (r Registry) Default() Game { return r.Guess("") }

// Lookup finds a game by its ID or an alias, in any letter case. It returns nil if there is none.
func (r Registry) Lookup(name string) (Game, error) {
	id := strings.ToLower(name)
	if meant, found := r.Aliases[id]; found {
		id = meant
	}
	for _, find := range r.Families {
		if g, err := find(id); g != nil || err != nil {
			return g, err
		}
	}
	return nil, nil
}

// Find is Lookup for a name that has to be a game's.
func (r Registry) Find(name string) (Game, error) {
	g, err := r.Lookup(name)
	if g == nil && err == nil {
		most, last, _ := strings.Cut(r.Names, " or ")
		names := refusal.Reason("list.or").With(refusal.Facts{"Before": most, "Next": last})
		err = refusal.NoSuchGame.With(refusal.Facts{"Text": name, "Names": names})
	}
	return g, err
}

// LookupVariant is Lookup for the value of PGN's Variant tag, in which spaces and hyphens do not count.
func (r Registry) LookupVariant(variant string) (Game, error) {
	name := strings.Map(func(r rune) rune {
		if r == '-' || unicode.IsSpace(r) {
			return -1
		}
		return r
	}, usertext.Plain(variant))
	for _, g := range r.Menu {
		if slices.ContainsFunc(g.About().PGNVariants, func(known string) bool { return strings.EqualFold(known, name) }) {
			return g, nil
		}
	}
	return r.Lookup(name)
}
