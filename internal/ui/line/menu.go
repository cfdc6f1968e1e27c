package line

import (
	"context"
	"errors"
	"slices"
	"strconv"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/usertext"
)

type menu struct {
	*Console
	next    *app.Menu
	browser func() (url string, err error)
	// rematch is a Strength that was set since the last game, or zero.
	rematch game.Strength
}

type entry struct {
	title string
	run   func(ctx context.Context) error
}

// errQuit says that the person is done with the menu.
var errQuit = errors.New("quit")

// Menu offers games until the person quits or the input ends. Browser opens the browser's board.
func (c *Console) Menu(ctx context.Context, options app.Options, browser func() (url string, err error)) error {
	options.PlayConfig, c.learner = c.PlayConfig(), app.Learner{Name: options.Name}
	m := &menu{Console: c, next: c.app.NewMenu(options), browser: browser}
	for entries := m.entries(); ; c.say("") {
		c.say("Plywood")
		if people, _ := c.app.People.All(); len(people) > 1 && c.live { // the People entry reports damaged files
			c.say("%s", c.words.NowPlaying(c.app.Person()))
		}
		for i, e := range entries {
			c.say("%3d  %s", i+1, e.title)
		}
		c.say("  0  Quit\nOr first set: level 1 to 10, or rating 200 to 2600;\nside first, second, both or none; clock 5+3;\nopening swap2, rif or taraguchi10.")
		if m.next.IsSet() && c.live {
			c.say("%s", c.words.Text("people.settings", m.next.Options))
		}
		if c.last != nil && c.last.Plies() > 0 {
			c.say("Type review to learn from your last game, or rematch to play it again.")
		}
		if err := m.choose(ctx, entries); errors.Is(err, errQuit) {
			return c.failed
		} else if err != nil {
			return unlessEndOfInput(err)
		}
	}
}

func (m *menu) entries() (entries []entry) {
	for _, g := range m.app.Games.Menu {
		entries = append(entries, entry{m.words.Title(g.About()), func(ctx context.Context) error { return m.start(ctx, g) }})
	}
	// Scripts rely on the numbers, so the games that were added later come last.
	return slices.Insert(entries, app.FirstGames,
		entry{"Another board", m.anotherBoard}, entry{"Saved games", m.savedGames},
		entry{"Practise your mistakes", func(ctx context.Context) error { return m.startRound(ctx, app.Round{}) }}, entry{"Play in the browser", m.openBrowser},
		entry{"Analysis board", m.openBoard}, entry{"Insights", m.insights}, entry{"People", m.people}, entry{"Your rating", m.scores},
		entry{"Learn: lessons, puzzles and sparring", m.learn})
}

// choose runs one entry. Settings typed on the way go into the options.
func (m *menu) choose(ctx context.Context, entries []entry) error {
	m.rematch = game.Strength{}
	for {
		text, err := m.ask("Your choice: ")
		word, argument := splitWord(text)
		number, _ := strconv.Atoi(text)
		switch {
		case err != nil:
			return err
		case argument == "" && slices.Contains([]string{"0", "quit", "q", "exit"}, word):
			return errQuit
		case number >= 1 && number <= len(entries):
			return entries[number-1].run(ctx)
		case (word == "review" || word == "r") && m.last != nil:
			m.reviewSaved(ctx, m.last.SavedID(), m.last.Tree)
		case word == "rematch" && argument == "" && m.last != nil:
			play, err := m.app.Rematch(m.last, m.rematch.In(m.last.Game), m.PlayConfig())
			if err != nil {
				return err
			}
			return m.run(ctx, play)
		case word == "learn" || word == "rules":
			return m.learn(ctx)
		case word == "import":
			_, path := splitCommand(text)
			m.importFile(ctx, path)
		case m.set(word, argument):
		default:
			if g, err := m.app.Games.Lookup(text); g != nil {
				return m.start(ctx, g)
			} else if !m.succeeded(err) {
				continue
			}
			if text != "" && word != "help" && word != "?" {
				m.print(usertext.Quote(text) + " is not on the menu. ")
			}
			m.say("Type a number from 0 to %d, or a game's name, such as mnk:5,5,4.", len(entries))
		}
	}
}

// set reports whether the word names a setting.
func (m *menu) set(word, argument string) bool {
	switch word {
	case "level", "rating":
		if argument == "suggested" {
			m.next.Strength, m.rematch = game.Strength{}, game.Strength{}
			m.say("%s", m.words.Text("people.settings", m.next.Options))
		} else if strength, ok := m.readStrength(word, argument); ok {
			m.next.Strength, m.rematch = strength, strength
			m.say("The next game is at %s %s.", word, strength)
		}
	case "side":
		if m.succeeded(game.CheckSide(argument)) {
			m.next.Side = argument
			m.say("The side for the next game is %s.", argument)
		}
	case "opening":
		if games, err := m.next.SetOpeningRule(argument); m.succeeded(err) {
			m.say("%s", m.words.OpeningSet(m.next.OpeningRule, games))
		}
	case "clock":
		if control, err := game.ParseTimeControl(argument); m.succeeded(err) {
			m.next.TimeControl = control
			m.say("The clock for the next game is %s.", control)
		}
	default:
		return false
	}
	return true
}

func (m *menu) start(ctx context.Context, g game.Game) error {
	play, err := m.next.Start(g, m.next.StrengthFor(g), "")
	if err != nil {
		return err
	}
	return m.run(ctx, play)
}

func (m *menu) anotherBoard(ctx context.Context) error {
	for {
		text, err := m.ask("Columns, rows and how many in a row win, such as 7 6 4 (or Enter to go back): ")
		if err != nil || text == "" {
			return err
		}
		if g, err := m.app.FindBoard(text); m.succeeded(err) {
			return m.start(ctx, g)
		}
	}
}

func (m *menu) openBrowser(context.Context) error {
	if url, err := m.browser(); m.succeeded(err) {
		m.say("%s", m.words.Serving(url))
	}
	return nil
}
