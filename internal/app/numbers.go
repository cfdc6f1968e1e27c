package app

import (
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/refusal"
)

// numbersPreference is "on" for a person who wants the stones numbered. The page reads and sets it by this name too.
const numbersPreference = "numbers"

// ShowsNumbers reports whether the person wants each stone to show the number of its move.
func (a *App) ShowsNumbers() bool { return a.Person().Preferences[numbersPreference] == "on" }

// SetNumbers remembers whether the person wants that. It refuses in a game whose stones cannot be numbered.
func (a *App) SetNumbers(g game.Game, on bool) error {
	if !g.About().CountsSingly {
		return refusal.NoNumbers
	}
	value := ""
	if on {
		value = "on"
	}
	_ = a.Prefer(map[string]string{numbersPreference: value}) // the numbers show on this board anyway
	return nil
}
