package app

import (
	"math/rand/v2"
	"slices"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/refusal"
)

// FirstGames is how many games the first release's menu had. Their numbers stay, and so do those of the entries after them.
const FirstGames = 6

// Browser opens the browser's board for the app's person, and returns its address.
type Browser func(*App) (url string, err error)

// Preferred marks the options that a menu takes from the person's preferences, and keeps there. A script marks none.
type Preferred struct{ Level, Side, Clock bool }

// Prefer changes some of the person's preferences. An empty value forgets one.
func (a *App) Prefer(changes map[string]string) error {
	return a.People.Update(a.Person().ID, func(p *library.Person) error {
		if p.Preferences == nil {
			p.Preferences = map[string]string{}
		}
		for name, value := range changes {
			p.Preferences[name] = value
			if value == "" {
				delete(p.Preferences, name)
			}
		}
		return nil
	})
}

// Menu holds the options that carry over from game to game in a menu. Their Strength is zero until somebody sets one.
type Menu struct {
	Options
	// OpeningRule holds for each game that has it.
	OpeningRule string
	app         *App
	seeds       *rand.Rand
	recalled    map[string]string
}

// NewMenu returns a menu whose games all follow from the first one's seed.
func (a *App) NewMenu(o Options) *Menu {
	m := &Menu{Options: o, app: a, seeds: rand.New(rand.NewPCG(o.Seed, 1))}
	m.recall()
	return m
}

// SwitchTo hands the menu to another person.
func (m *Menu) SwitchTo(a *App) {
	m.app, m.Name = a, ""
	m.recall()
}

// recall passes over a preference that makes no sense, as an edit by hand may leave it.
func (m *Menu) recall() {
	preferences := m.app.Person().Preferences
	if m.Preferred.Level {
		m.Strength, _ = game.ParseStrength(preferences["level"])
	}
	if m.Preferred.Side {
		m.Side = game.First.String()
		if game.CheckSide(preferences["side"]) == nil {
			m.Side = preferences["side"]
		}
	}
	if m.Preferred.Clock {
		m.TimeControl = game.TimeControl{}
		if control, err := game.ParseTimeControl(preferences["clock"]); err == nil {
			m.TimeControl = control
		}
	}
	m.recalled = m.preferences()
}

func (m *Menu) preferences() map[string]string {
	preferences := map[string]string{}
	if m.Preferred.Level {
		preferences["level"] = m.String()
	}
	if m.Preferred.Side {
		preferences["side"] = m.Side
	}
	if m.Preferred.Clock {
		preferences["clock"] = m.TimeControl.String()
	}
	return preferences
}

// remember writes only what has changed here, since a page may have changed the rest.
func (m *Menu) remember() {
	changes := map[string]string{}
	for name, value := range m.preferences() {
		if value != m.recalled[name] {
			changes[name], m.recalled[name] = value, value
		}
	}
	if len(changes) > 0 {
		_ = m.app.Prefer(changes) // the game itself says if the data folder cannot be written
	}
}

// IsSet reports whether the next game differs from a newcomer's.
func (m *Menu) IsSet() bool {
	return m.Level != 0 || m.Side != game.First.String() || m.TimeControl.Timed()
}

// SetOpeningRule takes a rule as it is typed, or "none". It returns the games on the menu that have it.
func (m *Menu) SetOpeningRule(text string) (games []game.Game, err error) {
	var rule string
	var known []string
	for _, g := range m.app.Games.Menu {
		known = append(known, g.About().OpeningRules...)
		if setup, err := game.SetupFor(g, "", text); err == nil && text != "" {
			rule, games = setup, append(games, g)
		}
	}
	if games == nil {
		slices.Sort(known)
		return nil, refusal.NoSuchOpeningRule.With(refusal.Facts{"Game": refusal.Reason("named.any_game"), "Rules": append(slices.Compact(known), "none"), "Text": text})
	}
	m.OpeningRule = rule
	return games, nil
}

// StrengthFor returns the one that was set, or else the one to suggest.
func (m *Menu) StrengthFor(g game.Game) game.Strength {
	if m.Level != 0 {
		return m.In(g)
	}
	return m.app.Suggested(g)
}

// PreferStrength keeps one that was picked for one game. Picking the suggested one goes back to following the suggestions.
func (m *Menu) PreferStrength(picked, suggested game.Strength) {
	switch {
	case !m.Preferred.Level || picked == m.Strength:
	case picked == suggested:
		m.Strength = game.Strength{}
	default:
		m.Strength = picked
	}
}

// Start starts the next game.
func (m *Menu) Start(g game.Game, strength game.Strength, setup string) (*Play, error) {
	if setup == "" && slices.Contains(g.About().OpeningRules, m.OpeningRule) {
		setup = m.OpeningRule
	}
	o := m.Options
	o.Game, o.Strength, o.Setup = g, strength.In(g), setup
	play, err := m.app.NewGame(o)
	if err == nil {
		m.Seed = m.seeds.Uint64()
		m.remember()
	}
	return play, err
}

// languagePreference holds a language's code. The page reads and sets it by this name too.
const languagePreference = "language"

// Language returns the code of the language that the person has chosen, or "".
func (a *App) Language() string { return a.Person().Preferences[languagePreference] }

// ChooseLanguage keeps a language's code as the person's preference.
func (a *App) ChooseLanguage(code string) error {
	return a.Prefer(map[string]string{languagePreference: code})
}
