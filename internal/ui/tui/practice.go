package tui

import (
	"cmp"
	"context"
	"fmt"

	"github.com/plywood-games/plywood/internal/app"
)

// practiceScreen asks a person's own mistakes again.
type practiceScreen struct {
	*Terminal
	board    board
	practice app.Practice
	busy     bool
	alive    context.Context
	stop     context.CancelFunc
}

func newPracticeScreen(t *Terminal, topic app.Topic) *practiceScreen {
	s := &practiceScreen{Terminal: t}
	s.alive, s.stop = context.WithCancel(t.ctx)
	s.begin(t.app.Practice(topic, 0))
	if problems := s.practice.Schedule.Problems; len(problems) > 0 {
		s.board.notice = t.words.Sentence(problems[0])
	}
	return s
}

func (s *practiceScreen) leave() { s.stop() }

// begin shows a new exercise.
func (s *practiceScreen) begin(p app.Practice) {
	s.practice, s.board = p, newBoard(s.words, p.Game, s.try)
	if !p.IsEmpty() {
		s.board.flipped = p.Flipped()
		s.show(p)
	}
}

func (s *practiceScreen) show(p app.Practice) {
	s.practice = p
	s.board.show(p.Shown().Position, !p.Solved)
	s.board.pointed, s.board.notice = p.SolutionCells(), s.words.Unscheduled(p.Feedback)
}

func (s *practiceScreen) next() {
	if !s.busy {
		s.begin(s.practice.Next())
	}
}

// act runs one action at a time, since each may search.
func (s *practiceScreen) act(action func(app.Practice, context.Context) (app.Practice, error)) {
	if s.busy {
		return
	}
	s.busy = true
	before := s.practice
	s.inBackground(s.alive, func() func() {
		after, err := action(before, s.alive)
		return func() {
			s.busy = false
			s.show(after)
			s.board.showError(err)
		}
	})
}

func (s *practiceScreen) try(text string) error {
	s.act(func(p app.Practice, ctx context.Context) (app.Practice, error) { return p.Try(ctx, text) })
	return nil
}

func (s *practiceScreen) actions() []action {
	leave := action{"esc", "leave", s.back}
	switch {
	case s.practice.IsEmpty():
		return []action{leave}
	case s.practice.Solved:
		return []action{{"enter", "next", s.next}, leave}
	default:
		return []action{
			{"ctrl+t", "hint", func() { s.act(app.Practice.Hint) }}, {"ctrl+a", "answer", func() { s.act(app.Practice.Reveal) }}, {"tab", "skip", s.next}, leave,
		}
	}
}

func (s *practiceScreen) key(k key) {
	if !s.board.intercept(k) && !pressed(s.actions(), k.name) && !s.practice.IsEmpty() && !s.practice.Solved {
		s.board.key(k, s.actions())
	}
}

func (s *practiceScreen) draw(f *frame) {
	p := s.practice
	if p.IsEmpty() {
		if f.requireSize(leastWidth, leastHeight) {
			f.Paragraph(f.Paragraph(f.Centred(50, 8), s.words.NothingDue(p.Schedule), f.text), s.board.notice, f.alert)
			f.help(s.actions()...)
		}
		return
	}
	prompt, task, feedback := "Click, use the arrows, or type a move", s.words.Task(p.Exercise), s.words.Feedback(p)
	if p.Solved {
		prompt = ""
	}
	if s.busy {
		feedback = "Thinking…"
	}
	l, fits := s.board.draw(f, prompt)
	if !fits {
		return
	}
	box := f.Paragraph(l.panel, fmt.Sprintf("%s: %d of %d", s.words.PracticeTitle(p.Topic), p.At+1, len(p.Queue)), f.title).Inset(0, 1, 0, 0)
	f.Paragraph(f.Paragraph(box, task, f.text).Inset(0, 1, 0, 0), feedback, f.key)
	if s.board.notice != "" {
		f.Paragraph(l.status, s.board.notice, f.alert)
	} else if l.panel.W == 0 {
		f.Paragraph(l.status, cmp.Or(feedback, task), f.text)
	}
	f.help(s.actions()...)
	s.board.question.draw(f)
}
