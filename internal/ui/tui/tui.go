// Package tui is the full-screen terminal. A root model routes keys to a stack of screens. Each frame
// is drawn afresh on a canvas, and notes what a click on each part would do.
package tui

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/i18n"
	"github.com/plywood-games/plywood/internal/ui/canvas"
	"github.com/plywood-games/plywood/internal/usertext"
)

// screen is one page of the program.
type screen interface {
	draw(f *frame)
	key(k key)
	// leave frees what the screen holds.
	leave()
}

// key is a key press, a paste or a turn of the wheel.
type key struct {
	name    string // such as "enter", "ctrl+u", "paste" or "wheelup"
	text    string // that was typed or pasted
	message tea.Msg
}

// Terminal is the root model.
type Terminal struct {
	// LanguageOf, if it is set, gives the language for somebody who takes over at the menu, or "" to keep it.
	LanguageOf func(*app.App) string

	app      *app.App
	words    i18n.Printer
	learner  app.Learner
	letters  bool // chess pieces are letters
	numbered bool // the stones
	theme    theme
	size     tea.WindowSizeMsg

	screens []screen
	shown   *frame
	ticking bool
	// typedAhead holds the keys for a screen that is waiting for the library.
	typedAhead []key
	// farewell is printed once the terminal has been restored.
	farewell string

	ctx      context.Context
	commands []tea.Cmd
	working  sync.WaitGroup
}

// New returns a terminal. Letters asks for letters in place of drawn chess pieces.
func New(a *app.App, words i18n.Printer, letters bool) *Terminal {
	return &Terminal{app: a, words: words, letters: letters, numbered: a.ShowsNumbers(), theme: themeFor(colorprofile.ANSI256), shown: &frame{}}
}

// PlayConfig is how the terminal wants its games run.
func (t *Terminal) PlayConfig() app.PlayConfig { return app.PlayConfig{Paced: true} }

// Menu runs until the person quits. Browser opens the browser's board.
func (t *Terminal) Menu(ctx context.Context, options app.Options, browser app.Browser) error {
	return t.run(ctx, func() screen { return newMenu(t, options, browser) })
}

// Play runs one game, and closes it.
func (t *Terminal) Play(ctx context.Context, play *app.Play) error {
	return t.run(ctx, func() screen { return newPlayScreen(t, play) })
}

// Practise asks a round's exercises.
func (t *Terminal) Practise(ctx context.Context, p app.Practice) error {
	return t.run(ctx, func() screen { return newPracticeScreen(t, p) })
}

// Learn lists the lessons and the ways to practise.
func (t *Terminal) Learn(ctx context.Context) error {
	return t.run(ctx, func() screen { return newPathScreen(t) })
}

func (t *Terminal) run(ctx context.Context, first func() screen) error {
	stop := t.begin(ctx, first)
	_, err := tea.NewProgram(t).Run()
	stop()
	if t.farewell != "" {
		fmt.Println(t.farewell)
	}
	if errors.Is(err, tea.ErrInterrupted) {
		return nil
	}
	return err
}

// begin returns the function that leaves every screen and waits for their work.
func (t *Terminal) begin(ctx context.Context, first func() screen) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	t.ctx = ctx
	t.open(first())
	return func() {
		cancel()
		for len(t.screens) > 0 {
			t.back()
		}
		t.working.Wait()
	}
}

func (t *Terminal) open(s screen) { t.screens = append(t.screens, s) }

func (t *Terminal) top() screen { return t.screens[len(t.screens)-1] }

// back leaves the top screen. Leaving the last one ends the program.
func (t *Terminal) back() {
	left := t.top()
	t.screens = t.screens[:len(t.screens)-1]
	left.leave()
	if len(t.screens) > 0 {
		if s, ok := t.top().(interface{ refresh() }); ok {
			s.refresh()
		}
	}
}

func (t *Terminal) replace(s screen) {
	t.top().leave()
	t.screens[len(t.screens)-1] = s
}

// finished is the message of background work: what to do with its result.
type finished func()

// inBackground runs work beside the interface. What it returns runs in Update, unless ctx has ended by then.
func (t *Terminal) inBackground(ctx context.Context, work func() (then func())) {
	result := make(chan tea.Msg, 1)
	t.working.Go(func() {
		// Raised again in Update, where Bubble Tea restores the terminal.
		defer func() {
			if cause := recover(); cause != nil {
				result <- finished(func() { panic(cause) })
			}
		}()
		then := work()
		result <- finished(func() {
			if ctx.Err() == nil {
				then()
			}
		})
	})
	t.commands = append(t.commands, func() tea.Msg { return <-result })
}

// Init starts the first screen's work.
func (t *Terminal) Init() tea.Cmd { return t.flush() }

// Update routes a message.
func (t *Terminal) Update(message tea.Msg) (tea.Model, tea.Cmd) {
	if len(t.screens) == 0 {
		return t, tea.Quit
	}
	switch m := message.(type) {
	case tea.WindowSizeMsg:
		t.size = m
	case tea.ColorProfileMsg:
		t.theme = themeFor(m.Profile)
	case finished:
		m()
		keys := t.typedAhead
		t.typedAhead = nil
		for _, k := range keys {
			t.pass(k)
		}
	case tea.KeyPressMsg:
		if m.String() == "ctrl+c" {
			return t, tea.Quit
		}
		t.pass(key{m.String(), m.Text, m})
	case tea.PasteMsg:
		m.Content = usertext.OneLine(m.Content)
		t.pass(key{"paste", m.Content, m})
	case tea.MouseWheelMsg:
		t.top().key(key{name: m.Button.String()})
	case tea.MouseClickMsg:
		if m.Button == tea.MouseLeft {
			t.shown.clicks.hit(m.X, m.Y)
		}
	case tea.MouseReleaseMsg:
		t.shown.drops.hit(m.X, m.Y)
	}
	if len(t.screens) == 0 {
		return t, tea.Quit
	}
	return t, t.flush()
}

// pass gives a key to the top screen, or holds it until that is ready. Esc never waits, so that nobody is stuck there.
func (t *Terminal) pass(k key) {
	if len(t.screens) == 0 {
		return
	}
	if s, ok := t.top().(interface{ isWaiting() bool }); ok && s.isWaiting() && k.name != "esc" {
		t.typedAhead = append(t.typedAhead, k)
		return
	}
	t.typedAhead = nil
	t.top().key(k)
}

// flush draws the next frame, and hands over the work that has been started.
func (t *Terminal) flush() tea.Cmd {
	t.shown = &frame{Canvas: canvas.New(t.size.Width, t.size.Height, t.theme.text), theme: &t.theme, words: t.words, letters: t.letters}
	t.top().draw(t.shown)
	if t.shown.moving && !t.ticking {
		t.ticking = true
		t.commands = append(t.commands, tea.Tick(100*time.Millisecond, func(time.Time) tea.Msg { return finished(func() { t.ticking = false }) }))
	}
	commands := t.commands
	t.commands = nil
	return tea.Batch(commands...)
}

// View shows the latest frame.
func (t *Terminal) View() tea.View {
	view := tea.View{AltScreen: true, MouseMode: tea.MouseModeCellMotion}
	if t.shown.Canvas != nil {
		view.SetContent(t.shown.String())
	}
	return view
}
