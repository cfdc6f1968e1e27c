package tui

import (
	"fmt"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/ui/canvas"
)

// savedScreen lists the saved games.
type savedScreen struct {
	*Terminal
	list
	games  []library.Summary
	notice string
}

func newSavedScreen(t *Terminal) *savedScreen {
	s := &savedScreen{Terminal: t}
	s.refresh()
	return s
}

func (s *savedScreen) refresh() {
	var problems []error
	s.games, problems = s.app.Library.List()
	if len(problems) > 0 {
		s.notice = s.words.Sentence(problems[0])
	}
	if len(problems) > 1 {
		s.notice = fmt.Sprintf("%d files are damaged; plywood games list names them. %s", len(problems), s.notice)
	}
}

func (s *savedScreen) review() {
	if tree, _, err := s.app.Library.Load(s.games[s.at].ID); err != nil {
		s.notice = s.words.Sentence(err)
	} else {
		s.open(newStudyScreen(s.Terminal, app.NewStudy(tree, app.ReviewPanel)))
	}
}

func (s *savedScreen) pick() {
	if g := s.games[s.at]; g.InProgress() {
		s.notice = s.resume(g.ID)
	} else {
		s.review()
	}
}

func (s *savedScreen) actions() []action {
	if len(s.games) == 0 {
		return []action{{"esc", "back", s.back}}
	}
	return []action{{"↑↓", "choose", nil}, {"enter", "open", s.pick}, {"r", "review", s.review}, {"esc", "back", s.back}}
}

func (s *savedScreen) key(k key) {
	if !pressed(s.actions(), k.name) {
		s.list.key(k.name, len(s.games))
	}
}

func (s *savedScreen) leave() {}

func (s *savedScreen) draw(f *frame) {
	if !f.requireSize(leastWidth, leastHeight) {
		return
	}
	box := f.Inset(1, 1, 1, 1).Centred(100, 40)
	f.centre(box.Row(0), "Saved games", f.title)
	if len(s.games) == 0 && s.notice == "" {
		f.centre(box.Row(2), "There is no saved game yet.", f.dim)
	}
	s.list.draw(f, box.Inset(0, 2, 0, 3), len(s.games), func(i int, row canvas.Box, chosen bool) {
		g := s.games[i]
		players, progress := s.words.Summary(g)
		f.Text(row, fmt.Sprintf(" %-12.12s %-21s %s  %s", s.words.Title(g.Game.About()), progress, g.Saved.Format("02 Jan 15:04"), players), f.or(chosen, f.text))
	}, s.pick)
	f.Paragraph(box.Inset(0, box.H-3, 0, 0), s.notice, f.alert)
	f.help(s.actions()...)
}
