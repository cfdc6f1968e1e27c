package line

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/play"
	"github.com/plywood-games/plywood/internal/record"
	"github.com/plywood-games/plywood/internal/ui/words"
	"github.com/plywood-games/plywood/internal/usertext"
)

// menu holds the options for the next game. Their level is 0 until the person sets one.
type menu struct {
	*Console
	options play.Options
	seeds   *rand.Rand
	browser func() (url string, err error)
}

type entry struct {
	title string
	run   func(ctx context.Context) error
}

// errQuit says that the person is done with the menu.
var errQuit = errors.New("quit")

// Menu offers games until the person quits or the input ends. Browser opens the browser's board.
func (c *Console) Menu(ctx context.Context, options play.Options, browser func() (url string, err error)) error {
	options.Manner = c.Manner()
	m := &menu{c, options, rand.New(rand.NewPCG(options.Seed, 1)), browser}
	for entries := m.entries(); ; c.say("") {
		c.say("Plywood")
		for i, e := range entries {
			c.say("%3d  %s", i+1, e.title)
		}
		c.say("  0  Quit\nOr first set: level 1 to 10; side first, second, both or none; clock 5+3.")
		if c.last != nil && len(c.last.Turns) > 0 {
			c.say("Type review to learn from your last game.")
		}
		if err := m.choose(ctx, entries); errors.Is(err, errQuit) {
			return c.failed
		} else if err != nil {
			return unlessEndOfInput(err)
		}
	}
}

func (m *menu) entries() (entries []entry) {
	for _, g := range m.lobby.Catalogue.Menu {
		entries = append(entries, entry{g.About().Title, func(ctx context.Context) error { return m.start(ctx, g) }})
	}
	return append(entries,
		entry{"Another board", m.anotherBoard}, entry{"Saved games", m.savedGames},
		entry{"Practise your mistakes", m.drill}, entry{"Play in the browser", m.openBrowser})
}

// choose runs one entry. Settings typed on the way go into the options.
func (m *menu) choose(ctx context.Context, entries []entry) error {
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
			m.review(ctx, &m.last.Record)
		case m.set(word, argument):
		default:
			if g, err := m.lobby.Catalogue.Lookup(text); g != nil {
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
	case "level":
		if level, ok := m.readLevel(argument); ok {
			m.options.Level = level
			m.say("The next game is at level %d.", level)
		}
	case "side":
		if m.succeeded(game.CheckSide(argument)) {
			m.options.Side = argument
			m.say("The side for the next game is %s.", argument)
		}
	case "clock":
		if control, err := record.ParseControl(argument); m.succeeded(err) {
			m.options.Control = control
			m.say("The clock for the next game is %s.", control)
		}
	default:
		return false
	}
	return true
}

func (m *menu) start(ctx context.Context, g game.Game) error {
	options := m.options
	options.Game, options.Level = g, cmp.Or(options.Level, m.lobby.Suggest(g))
	m.options.Seed = m.seeds.Uint64()
	session, err := m.lobby.New(options)
	if err != nil {
		return err
	}
	return m.play(ctx, session)
}

func (m *menu) anotherBoard(ctx context.Context) error {
	for {
		text, err := m.ask("Columns, rows and how many in a row win, such as 7 6 4 (or Enter to go back): ")
		if err != nil || text == "" {
			return err
		}
		if g, err := m.lobby.Catalogue.Find(words.BoardID(text)); m.succeeded(err) {
			return m.start(ctx, g)
		}
	}
}

func (m *menu) savedGames(ctx context.Context) error {
	const most = 20
	games, problems := m.lobby.Store.List()
	for _, problem := range problems {
		m.warn(usertext.Printable(problem.Error()))
	}
	if len(games) == 0 {
		m.say("There is no saved game yet.")
		return nil
	}
	games = games[:min(len(games), most)]
	for i, saved := range games {
		players, progress := words.Summary(saved)
		m.say("%3d  %s, %s: %s", i+1, saved.Game.About().Title, players, progress)
	}
	for {
		text, err := m.ask("A number to go on with a game or to review a finished one (or Enter to go back): ")
		number, _ := strconv.Atoi(text)
		switch {
		case err != nil || text == "" || text == "0":
			return err
		case number < 1 || number > len(games):
			m.say("Type a number from 1 to %d.", len(games))
		case games[number-1].Result != game.Unfinished:
			if r, _, err := m.lobby.Store.Load(games[number-1].ID); m.succeeded(err) {
				m.review(ctx, r)
				return nil
			}
		default:
			if session, err := m.lobby.Open(games[number-1].ID, m.Manner()); m.succeeded(err) {
				return m.play(ctx, session)
			}
		}
	}
}

func (m *menu) openBrowser(context.Context) error {
	if url, err := m.browser(); m.succeeded(err) {
		m.say("%s", words.Serving(url))
	}
	return nil
}
