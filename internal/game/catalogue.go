package game

import (
	"fmt"
	"strings"

	"github.com/plywood-games/plywood/internal/usertext"
)

// Family returns the game with an ID, nil if the ID is not one of its own, or an error if it is but makes no sense.
type Family func(id string) (Game, error)

// Catalogue is the games on offer.
type Catalogue struct {
	Menu     []Game
	Families []Family
	Names    string // every form of ID, for messages
}

// Lookup finds a game by its ID in any letter case, or by its title on the menu. It returns nil if there is none.
func (c Catalogue) Lookup(name string) (Game, error) {
	for _, g := range c.Menu {
		if strings.EqualFold(name, g.About().Title) {
			return g, nil
		}
	}
	for _, find := range c.Families {
		if g, err := find(strings.ToLower(name)); g != nil || err != nil {
			return g, err
		}
	}
	return nil, nil
}

// Find is Lookup for a name that has to be a game's.
func (c Catalogue) Find(name string) (Game, error) {
	g, err := c.Lookup(name)
	if g == nil && err == nil {
		err = fmt.Errorf("there is no game %s: choose %s", usertext.Quote(name), c.Names)
	}
	return g, err
}
