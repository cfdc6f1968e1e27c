package library

import (
	"regexp"
	"slices"
	"sync"
	"unicode/utf8"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/usertext"
)

// FirstPerson is the ID of the person that every data folder has, with or without a file or a name.
const FirstPerson = "first"

// The limits of one person.
const (
	MaxName        = 60 // characters
	MaxAliases     = 50
	MaxPreferences = 50
	MaxPreference  = 200 // bytes in a name and its value
)

// Person is somebody who uses the data folder.
type Person struct {
	ID          string            `json:"-"`
	Format      int               `json:"format"`
	Name        string            `json:"name"`                // only the first person's may be empty
	Aliases     []string          `json:"aliases,omitempty"`   // their names on other sites, and their former ones
	Strangers   []string          `json:"strangers,omitempty"` // players whom they have said they are not
	Preferences map[string]string `json:"preferences,omitempty"`
	Removed     bool              `json:"removed,omitempty"`

	// OthersNames holds everybody else's Names.
	OthersNames []string `json:"-"`
}

var placeholder = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^([-?*_., ]*|player( ?[12])?|n\.? ?n\.?|anonymous|unknown|white|black|computer|(plywood|lichess ai|stockfish) (level|rated) \d+)$`)
})

// IsPlaceholder reports whether a name is one that programs write for a player without one, such as "?" or "Player". It is nobody's.
func IsPlaceholder(name string) bool { return placeholder().MatchString(usertext.Fold(name)) }

// CheckName refuses a name that is too long.
func CheckName(name string) error {
	if length := utf8.RuneCountInString(name); length > MaxName {
		return refusal.LongName.With(refusal.Facts{"Most": MaxName, "Length": length})
	}
	return nil
}

// CheckOwnName refuses a name that cannot be a person's.
func CheckOwnName(name string) error {
	switch {
	case usertext.OneLine(name) == "":
		return refusal.NoName
	case IsPlaceholder(name):
		return refusal.NobodysName.With(refusal.Facts{"Name": name})
	default:
		return CheckName(name)
	}
}

// tidy makes the names safe to print, and keeps each once.
func (p *Person) tidy() {
	p.Name, p.Removed = usertext.OneLine(p.Name), p.Removed && p.ID != FirstPerson
	seen, given := map[string]bool{"": true, usertext.Fold(p.Name): true}, p.Aliases
	p.Aliases = nil
	for _, alias := range given {
		if folded := usertext.Fold(alias); !seen[folded] {
			seen[folded], p.Aliases = true, append(p.Aliases, usertext.OneLine(alias))
		}
	}
}

func (p Person) checkLimits() error {
	if p.Name == "" && p.ID != FirstPerson {
		return refusal.NoName
	}
	if len(p.Aliases) > MaxAliases {
		return refusal.TooManyAliases.With(refusal.Facts{"Most": MaxAliases})
	}
	for name, value := range p.Preferences {
		if len(p.Preferences) > MaxPreferences || len(name)+len(value) > MaxPreference {
			return refusal.TooManyPreferences.With(refusal.Facts{"Most": MaxPreferences, "Bytes": MaxPreference})
		}
	}
	return CheckName(p.Name)
}

// Names returns the name and the aliases, as usertext.Fold gives them.
func (p Person) Names() (names []string) {
	for _, name := range append([]string{p.Name}, p.Aliases...) {
		if name != "" && !IsPlaceholder(name) {
			names = append(names, usertext.Fold(name))
		}
	}
	return names
}

// IsCalled reports whether a name is one of the person's, in any letter case.
func (p Person) IsCalled(name string) bool { return slices.Contains(p.Names(), usertext.Fold(name)) }

// Owns reports whether a game that was played here under a name is the person's. The first person has all that nobody else has.
func (p Person) Owns(name string) bool {
	return p.IsCalled(name) || p.ID == FirstPerson && !slices.Contains(p.OthersNames, usertext.Fold(name))
}

// Played reports whether one of Plywood's own games is the person's. One from another data folder needs a name of theirs.
func (p Person) Played(settings game.Settings) bool {
	if settings.Imported {
		return p.IsCalled(settings.Name)
	}
	return p.Owns(settings.Name)
}

// ColorIn returns the colour that the person played, in a game that is theirs: one that they played against
// the computer, or one with just one player of their name.
func (p Person) ColorIn(settings game.Settings, people game.Colors, players [2]string) (c game.Color, played bool) {
	if c, solo := people.Only(); settings.Own && solo {
		return c, p.Played(settings)
	}
	return game.Colors{p.IsCalled(players[game.First]), p.IsCalled(players[game.Second])}.Only()
}
