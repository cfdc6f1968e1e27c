package line

import (
	"context"
	"errors"
	"slices"
	"strconv"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game"
)

type menu struct {
	*Console
	next    *app.Menu
	browser app.Browser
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
func (c *Console) Menu(ctx context.Context, options app.Options, browser app.Browser) error {
	options.PlayConfig, c.learner = c.PlayConfig(), app.Learner{Name: options.Name}
	m := &menu{Console: c, next: c.app.NewMenu(options), browser: browser}
	for ; ; c.say("") {
		entries := m.entries()
		c.say("Plywood")                                                // Not translated, as it is a name.
		if people, _ := c.app.People.All(); len(people) > 1 && c.live { // the People entry reports damaged files
			c.say("%s", c.words.NowPlaying(c.app.Person()))
		}
		for i, e := range entries {
			c.say("%3d  %s", i+1, e.title)
		}
		c.say("  0  %s", c.words.Text("menu.quit", nil))
		c.sayText("line.menu_settings", nil)
		if m.next.IsSet() && c.live {
			c.say("%s", c.words.Settings(m.next.Options))
		}
		if c.last != nil && c.last.Plies() > 0 {
			c.sayText("line.after_game", nil)
		}
		m.listLanguages()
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
	named := func(id string, run func(context.Context) error) entry { return entry{m.words.Text(id, nil), run} }
	// Scripts rely on the numbers, so the games that were added later come last.
	return slices.Insert(entries, app.FirstGames,
		named("menu.another_board", m.anotherBoard), named("menu.saved_games", m.savedGames),
		named("path.drills", func(ctx context.Context) error { return m.startRound(ctx, app.Round{}) }), named("menu.browser", m.openBrowser),
		named("menu.analysis", m.openBoard), named("menu.insights", m.insights), named("menu.people", m.people), named("menu.rating", m.scores),
		named("menu.learn_and_spar", m.learn))
}

// choose runs one entry. Settings typed on the way go into the options.
func (m *menu) choose(ctx context.Context, entries []entry) error {
	m.rematch = game.Strength{}
	for {
		line := m.askUntil(m.words.Text("line.menu_prompt", nil), nil)
		text, err := line.text, line.err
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
			if play, err := m.app.Rematch(m.last, m.rematch.In(m.last.Game), m.PlayConfig()); m.succeeded(err) {
				return m.run(ctx, play)
			}
		case word == "learn" || word == "rules":
			return m.learn(ctx)
		case word == "import":
			_, path := app.SplitCommand(line.asTyped)
			m.importFile(ctx, path)
		case m.chooseLanguage(text):
			return nil
		case m.set(word, argument):
		default:
			if g, err := m.app.Games.Lookup(text); g != nil {
				return m.start(ctx, g)
			} else if !m.succeeded(err) {
				continue
			}
			unknown := ""
			if text != "" && word != "help" && word != "?" {
				unknown = m.words.Text("line.not_on_menu", text)
			}
			m.say("%s", m.words.Sentences(unknown, m.words.Text("line.menu_how", len(entries))))
		}
	}
}

// set reports whether the word names a setting.
func (m *menu) set(word, argument string) bool {
	switch word {
	case "level", "rating":
		if argument == "suggested" {
			m.next.Strength, m.rematch = game.Strength{}, game.Strength{}
			m.say("%s", m.words.Settings(m.next.Options))
		} else if strength, ok := m.readStrength(word, argument); ok {
			m.next.Strength, m.rematch = strength, strength
			m.sayText("line.next_strength", strength)
		}
	case "side":
		if m.succeeded(game.CheckSide(argument)) {
			m.next.Side = argument
			m.sayText("line.next_side", m.words.SideWord(argument))
		}
	case "opening":
		if games, err := m.next.SetOpeningRule(argument); m.succeeded(err) {
			m.say("%s", m.words.OpeningSet(m.next.OpeningRule, games))
		}
	case "clock":
		if control, err := game.ParseTimeControl(argument); m.succeeded(err) {
			m.next.TimeControl = control
			m.sayText("line.next_clock", m.words.TimeControl(control))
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
		text, err := m.ask(m.words.Text("line.board_prompt", nil))
		if err != nil || text == "" {
			return err
		}
		if g, err := m.app.FindBoard(text); m.succeeded(err) {
			return m.start(ctx, g)
		}
	}
}

func (m *menu) openBrowser(context.Context) error {
	if url, err := m.browser(m.app); m.succeeded(err) {
		m.say("%s", m.words.Serving(url))
	}
	return nil
}
