package tui

import (
	"cmp"
	"strconv"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/ui/canvas"
)

// The smallest window for the screens without a board.
const leastWidth, leastHeight = 36, 12

type menu struct {
	*Terminal
	choices
	next    *app.Menu
	browser app.Browser
	latest  []library.Summary // the unfinished game to go on with, if there is one
	playing string            // who is, where several people could be
	notice  string
}

func newMenu(t *Terminal, options app.Options, browser app.Browser) *menu {
	options.PlayConfig, t.learner = t.PlayConfig(), app.Learner{Name: options.Name}
	m := &menu{Terminal: t, next: t.app.NewMenu(options), browser: browser}
	m.refresh()
	return m
}

func (m *menu) refresh() {
	m.playing = ""
	if people, _ := m.app.People.All(); len(people) > 1 { // damaged files are reported where people are listed
		m.playing = m.words.NowPlaying(m.app.Person())
	}
	m.fill()
	a := m.app
	m.inBackground(m.ctx, func() func() {
		latest, _ := a.UnfinishedGames(1) // a folder that cannot be read is reported where games are listed
		return func() {
			if a == m.app {
				m.latest = latest
				m.fill()
			}
		}
	})
}

func (m *menu) switchTo(a *app.App) {
	m.app, m.learner, m.latest, m.numbered = a, app.Learner{}, nil, a.ShowsNumbers()
	m.next.SwitchTo(a)
	if m.LanguageOf != nil {
		m.words = m.words.In(m.LanguageOf(a))
	}
}

func (m *menu) fill() {
	m.actions = nil
	number := 0
	add := func(label string, act func()) {
		number++
		m.actions = append(m.actions, action{strconv.Itoa(number), label, act})
	}
	for i, g := range m.app.Games.Menu {
		title, open := m.words.Title(g.About()), func() { m.open(newSetup(m.Terminal, m.next, i)) }
		if id := g.About().ID; i >= app.FirstGames { // the digits are taken, so it goes by its last letter
			m.actions = append(m.actions, action{id[len(id)-1:], title, open})
		} else {
			add(title, open)
		}
	}
	add(m.words.Text("menu.another_board", nil), func() { m.open(newSetup(m.Terminal, m.next, len(m.app.Games.Menu))) })
	add(m.words.Text("menu.saved_games", nil), func() { m.open(newSavedScreen(m.Terminal, app.Search{})) })
	add(m.words.Text("path.drills", nil), func() { m.notice = m.startRound(app.Round{}) })
	m.actions = append(m.actions,
		action{"l", m.words.Text("menu.learn", nil), func() { m.open(newPathScreen(m.Terminal)) }},
		action{"a", m.words.Text("menu.analysis", nil), m.openBoard},
		action{"i", m.words.Text("menu.insights", nil), func() { m.open(newInsightsScreen(m.Terminal)) }},
		action{"r", m.words.Text("menu.rating", nil), func() { m.open(newScoresScreen(m.Terminal, nil)) }},
		action{"p", m.words.Text("menu.people", nil), func() { m.open(newPeopleScreen(m)) }},
		action{"b", m.words.Text("menu.browser", nil), m.openBrowser})
	if len(m.latest) > 0 {
		m.actions = append(m.actions, action{"c", m.words.Text("menu.continue", m.words.Title(m.latest[0].Game.About())), func() { m.notice = m.resume(m.latest[0].ID) }})
	}
}

// resume opens a saved game, or returns why it cannot.
func (t *Terminal) resume(id string) (problem string) {
	play, err := t.app.Resume(id, t.PlayConfig())
	if err != nil {
		return t.words.Sentence(err)
	}
	t.open(newPlayScreen(t, play))
	return ""
}

func (m *menu) openBrowser() {
	if url, err := m.browser(m.app); err != nil {
		m.notice = m.words.Sentence(err)
	} else {
		m.notice = m.words.Serving(url)
	}
}

func (m *menu) key(k key) {
	switch k.name {
	case "q", "0":
		m.back()
	case "left":
		m.stepLanguage(-1)
	case "right":
		m.stepLanguage(1)
	default:
		m.choices.key(k.name)
	}
}

func (m *menu) leave() {}

var logo = []string{
	"█▀▄ █   █ █ █   █ ▄▀▄ ▄▀▄ █▀▄",
	"█▀  █    █  █ █ █ █ █ █ █ █ █",
	"▀   ▀▀▀  ▀   ▀ ▀   ▀   ▀  ▀▀ ",
}

func widthOf(f *frame, entries []action) int { return (&choices{actions: entries}).width(f) }

func (m *menu) draw(f *frame) {
	if !f.requireSize(leastWidth, leastHeight) {
		return
	}
	heading := []string{"Plywood"} // Not translated, as it is a name.
	if f.H >= 24 && !f.colourless {
		heading = logo
	}
	const leastColumn, gap = 34, 4
	lasting, games := m.actions[:len(m.actions)-len(m.latest)], len(m.app.Games.Menu)+1
	left, right := widthOf(f, lasting[:games]), widthOf(f, lasting[games:])
	// The games get a column of their own where there is room. A row is always kept for Continue, so that nothing moves when it arrives.
	rows, width := max(games, len(lasting)-games+1), left+gap+right
	twoColumns := width <= f.W && len(heading)+rows+6 <= f.H
	if !twoColumns {
		rows, width = len(lasting)+1, max(leastColumn, left, right)
	}
	box := f.Inset(0, 0, 0, 1).Centred(f.W, len(heading)+rows+4)
	for i, line := range heading {
		f.centre(box.Row(i), line, f.title)
	}
	f.centre(box.Row(len(heading)), cmp.Or(m.playing, m.words.Text("menu.motto", nil)), f.dim)
	box = box.Inset(0, len(heading)+2, 0, 0)
	m.drawLanguages(f, f.Row(-2))
	box.H = min(box.H, f.H-2-box.Y)
	notice := canvas.Wrap(m.notice, f.W)
	noticeRows := min(max(len(notice), box.H-rows), 2)
	entries := box.Inset(0, 0, 0, noticeRows).Centred(width, box.H)
	if twoColumns {
		rest := entries.Inset(left+gap, 0, 0, 0)
		entries.W, rest.W = left, min(widthOf(f, m.actions[games:]), f.W-rest.X)
		m.drawColumns(f, entries, rest, games)
	} else {
		entries.W = max(entries.W, min(m.width(f), f.W-entries.X))
		m.choices.draw(f, entries)
	}
	for i, line := range notice[:min(len(notice), noticeRows)] {
		f.centre(box.Row(box.H-noticeRows+i), line, f.text)
	}
	f.help(m.shortcut("↑↓", "key.choose", nil), m.shortcut("enter", "key.open", nil), m.shortcut("0", "key.quit", m.back))
}
