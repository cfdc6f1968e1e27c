package tui

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/library"
)

// heldGames is how many games around the chosen one are read at a time. It is well over the rows of the list.
const heldGames = 200

// savedScreen lists the saved games.
type savedScreen struct {
	*Terminal
	list
	search    app.Search
	box       field
	searching bool // keys go to the box

	held       app.Listing
	loaded     bool
	unreviewed int
	reviews    app.ReviewProgress
	stop       context.CancelFunc // ends the latest load
	wanted     int                // that load's offset

	deleted         []library.Summary // for undo, the latest last
	moving          bool              // a game is on its way to or from the bin, and the rows are not yet true
	notice, problem string
}

func newSavedScreen(t *Terminal, search app.Search) *savedScreen {
	s := &savedScreen{Terminal: t, search: search, box: newField(search.Text), stop: func() {}}
	s.refresh()
	return s
}

func (s *savedScreen) leave() { s.stop() }

func (s *savedScreen) isWaiting() bool {
	_, held := s.game(s.at)
	return !s.searching && (!s.loaded || s.moving || s.held.Search != s.search || !held && s.at < s.held.Total)
}

func (s *savedScreen) refresh() { s.load(0) }

// load reads the games around the chosen one after a wait, and again every few seconds while games are being reviewed.
func (s *savedScreen) load(wait time.Duration) {
	s.stop()
	ctx, stop := context.WithCancel(s.ctx)
	s.stop, s.wanted = stop, max(s.at-heldGames/2, 0)
	a, words, search, offset := s.app, s.words, s.search, s.wanted
	s.inBackground(ctx, func() func() {
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(wait):
		}
		listing, err := a.List(search, offset, heldGames)
		unreviewed, _ := a.Unreviewed(listing.Filter) // the list has the same error
		reviews, problem := a.BackgroundReview(), words.Problems(a.Library.Problems())
		if err != nil && !errors.Is(err, library.ErrUnreadableFolder) {
			problem, unreviewed = words.Sentence(err), 0
		}
		return func() {
			s.held, s.loaded, s.moving, s.unreviewed, s.reviews, s.problem = listing, true, false, unreviewed, reviews, problem
			if reviews.Running && s.top() == screen(s) {
				s.load(3 * time.Second)
			}
		}
	})
}

func (s *savedScreen) find(search app.Search, wait time.Duration) {
	s.search, s.list, s.notice = search, list{}, ""
	s.box.SetValue(search.Text)
	s.load(wait)
}

// game returns the game of a row, if it has been read.
func (s *savedScreen) game(row int) (g library.Summary, held bool) {
	if row -= s.held.Offset; row >= 0 && row < len(s.held.Games) {
		return s.held.Games[row], true
	}
	return g, false
}

// withChosen makes an action of something that needs a game.
func (s *savedScreen) withChosen(act func(library.Summary)) func() {
	return func() {
		if g, held := s.game(s.at); held && !s.isWaiting() {
			act(g)
		}
	}
}

func (s *savedScreen) review(g library.Summary) { s.notice = s.openStudy(g.ID, app.ReviewPanel) }

func (s *savedScreen) pick(g library.Summary) {
	switch {
	case s.inBin():
		s.move(g, true)
	case g.Source == library.Analysis:
		s.notice = s.openStudy(g.ID, app.LinesPanel)
	case g.InProgress():
		s.notice = s.resume(g.ID)
	default:
		s.review(g)
	}
}

func (s *savedScreen) inBin() bool { return s.search.Bin == app.Yes }

// move sends a game to the bin, or restores it.
func (s *savedScreen) move(g library.Summary, restore bool) {
	s.stop()
	s.moving = true
	move := s.app.Library.Delete
	if restore {
		move = s.app.Library.Restore
	}
	s.change(func() error { return move(g.ID) }, func() {
		s.notice = s.words.Binned(g, restore)
		if !restore {
			s.deleted = append(s.deleted, g)
		}
	})
}

func (s *savedScreen) undo() {
	last := s.deleted[len(s.deleted)-1]
	s.deleted = s.deleted[:len(s.deleted)-1]
	s.move(last, true)
}

// change does something to the library in the background, and then reads the list again.
func (s *savedScreen) change(work func() error, done func()) {
	s.inBackground(s.ctx, func() func() {
		err := work()
		return func() {
			if err != nil {
				s.notice = s.words.Sentence(err)
			} else {
				done()
			}
			s.refresh()
		}
	})
}

func (s *savedScreen) reviewAll() {
	a, filter := s.app, s.held.Filter
	s.change(func() error { return a.ReviewInBackground(filter) }, func() {})
}

// escape undoes a search before it leaves.
func (s *savedScreen) escape() {
	if s.searching = false; s.search.Narrows() {
		s.find(app.Search{Bin: s.search.Bin}, 0)
	} else {
		s.back()
	}
}

// actions has those of the help row, and those of the row above it.
func (s *savedScreen) actions() (main, more []action) {
	leave := s.shortcut("esc", "key.back", s.escape)
	if s.search.Narrows() {
		leave.label = s.words.Text("key.clear", nil)
	}
	finding := []action{s.shortcut("/", "key.search", func() { s.searching = true }), s.shortcut("f", "key.filter", func() { s.open(newFilterScreen(s)) })}
	switch {
	case s.searching:
		return []action{s.shortcut("enter", "key.done", func() { s.searching = false }), s.shortcut("esc", "key.clear", func() {
			s.searching, s.search.Text = false, ""
			s.find(s.search, 0)
		})}, nil
	case s.held.Total > 0 && s.inBin():
		main = []action{s.shortcut("↑↓", "key.choose", nil), s.shortcut("enter", "key.restore", s.withChosen(s.pick))}
	case s.held.Total > 0:
		main = []action{s.shortcut("↑↓", "key.choose", nil), s.shortcut("enter", "key.open", s.withChosen(s.pick)), s.shortcut("r", "key.review", s.withChosen(s.review))}
		more = []action{s.shortcut("d", "key.delete", s.withChosen(func(g library.Summary) { s.move(g, false) }))}
	}
	if s.held.Total > 0 || s.search.Narrows() {
		main = append(main, finding...)
	}
	if !s.inBin() {
		more = append(more, s.libraryActions()...)
	}
	return append(main, leave), more
}

func (s *savedScreen) libraryActions() (actions []action) {
	if len(s.deleted) > 0 {
		actions = append(actions, s.shortcut("u", "key.undo", s.undo))
	}
	if s.held.InBin > 0 {
		actions = append(actions, s.shortcut("b", "key.bin", func() {
			s.deleted, s.notice = nil, ""
			s.open(newSavedScreen(s.Terminal, app.Search{Bin: app.Yes}))
		}))
	}
	if s.reviews.Running {
		actions = append(actions, s.shortcut("s", "key.stop_reviewing", func() { s.change(s.app.StopBackgroundReview, func() {}) }))
	} else if s.unreviewed > 0 {
		actions = append(actions, s.shortcut("a", "key.review_all", s.reviewAll))
	}
	return append(actions, s.shortcut("i", "key.import", func() { s.open(newImportScreen(s.Terminal)) }))
}

func (s *savedScreen) key(k key) {
	const typingPause = 150 * time.Millisecond
	main, more := s.actions()
	switch {
	case pressed(append(main, more...), k.name):
	case k.name == "paste" || s.searching && k.name != "up" && k.name != "down":
		s.box.key(k)
		if search := s.search; s.box.Value() != search.Text {
			search.Text = s.box.Value()
			s.find(search, typingPause)
		}
	case s.list.key(k.name, s.held.Total):
		s.searching, s.notice = false, ""
		if s.at < s.wanted+mostRows && s.wanted > 0 || s.at >= s.wanted+heldGames-mostRows {
			s.refresh()
		}
	}
}

func (s *savedScreen) status() string {
	return cmp.Or(s.notice, s.problem, s.words.ReviewProgress(s.reviews))
}
