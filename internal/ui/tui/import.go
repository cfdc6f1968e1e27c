package tui

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"sync/atomic"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/i18n"
	"github.com/plywood-games/plywood/internal/ui/canvas"
)

// importScreen asks for a file, imports it, and then asks whose games they are.
type importScreen struct {
	*Terminal
	form form
	path field

	stop    context.CancelFunc // nil unless an import runs
	running atomic.Pointer[app.Import]

	result   *app.ImportResult
	question string
	next     choices
	problem  string
}

func newImportScreen(t *Terminal) *importScreen {
	return &importScreen{Terminal: t, path: newField("")}
}

func (s *importScreen) leave() {
	if s.stop != nil {
		s.stop()
	}
}

func (s *importScreen) start() {
	if s.path.isEmpty() {
		return
	}
	ctx, stop := context.WithCancel(s.ctx)
	s.stop = stop
	a, path := s.app, s.path.Value()
	s.inBackground(s.ctx, func() func() {
		defer stop()
		im := a.NewImport(i18n.AsExported)
		s.running.Store(im)
		failure := im.ReadFile(ctx, path)
		result, err := im.Close()
		return func() {
			s.stop = nil
			if err = errors.Join(failure, err); err != nil {
				s.form.notice = s.words.Sentence(err)
			} else {
				s.result = &result
				s.offer()
			}
		}
	})
}

// offer asks which player the person is, or once that is settled, whether to review the games.
func (s *importScreen) offer() {
	whose := s.result.Whose
	s.question, s.next = "", choices{actions: []action{{"esc", s.words.Text("screen.to_games", nil), s.back}}}
	if len(whose.Candidates) > 0 {
		var none string
		s.question, none = s.words.WhichAreYou(whose)
		s.next.actions = nil
		for i, candidate := range whose.Candidates {
			s.next.actions = append(s.next.actions, action{strconv.Itoa(i + 1), s.words.Candidate(candidate), func() { s.answer(i + 1) }})
		}
		// A second Enter, meant for the file's name, must not answer.
		s.next.actions = append(s.next.actions, action{"0", none, func() { s.answer(0) }}, action{"esc", s.words.Text("screen.not_now", nil), s.back})
		s.next.at = len(s.next.actions) - 1
		return
	}
	a, result := s.app, *s.result
	s.inBackground(s.ctx, func() func() {
		filter, games := a.ReviewOffer(result)
		review := func() {
			s.next.actions = s.next.actions[:1]
			s.next.at = 0
			s.inBackground(s.ctx, func() func() {
				err := a.ReviewInBackground(filter)
				return func() { s.leaveUnless(err) }
			})
		}
		return func() {
			if games > 0 {
				s.next.actions = append(s.next.actions, action{"a", s.words.ReviewOffer(games), review})
			}
		}
	})
}

func (s *importScreen) leaveUnless(err error) {
	if err != nil {
		s.problem = s.words.Sentence(err)
	} else if s.top() == screen(s) {
		s.back()
	}
}

func (s *importScreen) answer(number int) {
	var err error
	if s.result.Whose, err = s.app.Answer(s.result.Whose, number); err != nil {
		s.problem = s.words.Sentence(err)
	}
	s.offer()
}

func (s *importScreen) rows() []setting {
	return []setting{{label: s.words.Text("form.file", nil), field: &s.path, help: s.words.Text("import.file_help", nil)}}
}

func (s *importScreen) actions() []action {
	if s.stop != nil {
		return []action{s.shortcut("esc", "key.stop", s.stop)}
	}
	return []action{s.shortcut("enter", "key.import", s.start), s.shortcut("esc", "key.back", s.back)}
}

func (s *importScreen) key(k key) {
	switch {
	case s.result != nil:
		s.next.key(k.name)
	case s.stop != nil:
		pressed(s.actions(), k.name)
	default:
		s.form.key(k, s.rows(), s.actions())
	}
}

func (s *importScreen) draw(f *frame) {
	title := s.words.Text("form.import_games", nil)
	if s.result == nil && s.stop == nil {
		s.form.draw(f, title, s.rows(), s.words.Text("form.import", nil), s.actions())
		return
	} else if !f.requireSize(leastWidth, leastHeight) {
		return
	}
	box := f.Inset(1, 0, 1, 1).Centred(72, 20)
	f.centre(box.Row(0), title, f.title)
	if s.result != nil {
		s.drawResult(f, box.Inset(0, 2, 0, 0))
		return
	}
	var progress app.ImportProgress
	if im := s.running.Load(); im != nil {
		progress = im.Progress()
	}
	f.moving = true
	f.centre(box.Row(box.H/2-1), s.words.ImportProgress(progress), f.text)
	f.help(s.actions()...)
}

func (s *importScreen) drawResult(f *frame, box canvas.Box) {
	box = f.Paragraph(box, s.words.Sentences(s.words.ImportSummary(*s.result), s.words.Yours(s.result.Whose)), f.text).Inset(0, 1, 0, 0)
	if s.question != "" {
		box = f.Paragraph(box, s.question, f.text)
	}
	rows := min(len(s.next.actions), box.H)
	s.next.draw(f, box.Inset(0, 0, 0, box.H-rows))
	box = box.Inset(0, rows+1, 0, 0)
	if s.problem != "" {
		box = f.Paragraph(box, s.problem, f.alert)
	}
	for _, fault := range slices.Concat(s.result.Problems, s.result.Warnings) {
		box = f.Paragraph(box, s.words.Sentence(fault), f.alert)
	}
	f.help(s.shortcut("↑↓", "key.choose", nil), s.shortcut("enter", "key.pick", nil), s.shortcut("esc", "key.back", s.back))
}
