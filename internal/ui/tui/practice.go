package tui

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game"
)

// practiceScreen asks the exercises of a round: drills, puzzles or a lesson's steps.
type practiceScreen struct {
	*Terminal
	board    board
	practice app.Practice
	task     string
	// refuting is set while a wrong move and its refutation are on the board.
	refuting, busy bool
	alive          context.Context
	stop, settle   context.CancelFunc
}

// startRound returns why it cannot.
func (t *Terminal) startRound(round app.Round) (problem string) {
	p, err := t.app.Practice(round)
	if err != nil {
		return t.words.Sentence(err)
	}
	t.open(newPracticeScreen(t, p))
	return ""
}

func newPracticeScreen(t *Terminal, p app.Practice) *practiceScreen {
	s := &practiceScreen{Terminal: t, settle: func() {}}
	s.alive, s.stop = context.WithCancel(t.ctx)
	s.begin(p)
	return s
}

func (s *practiceScreen) leave() { s.stop() }

// begin shows a new exercise.
func (s *practiceScreen) begin(p app.Practice) {
	s.practice, s.board = p, newBoard(s.words, p.Game, s.try)
	if !p.IsEmpty() {
		s.board.flipped, s.task = p.Flipped(), s.words.Task(p)
		s.showPosition()
	}
	if len(p.Problems) > 0 {
		s.board.notice = s.words.Sentence(p.Problems[0])
	}
}

func (s *practiceScreen) showPosition() {
	s.settle()
	s.board.show(s.practice.Position(), !s.practice.Done)
	s.board.shapes, s.refuting = s.practice.Shapes(), false
}

// playThrough shows some moves one by one. A refutation then stays until a key is pressed.
func (s *practiceScreen) playThrough(steps []game.Step) {
	const pause = 600 * time.Millisecond
	s.settle()
	if len(steps) == 0 || !s.refuting && (len(steps) == 1 || s.practice.Act == app.Try) {
		s.showPosition()
		return
	}
	s.board.show(steps[0].Position, false)
	ctx, settle := context.WithCancel(s.alive)
	s.board.shapes, s.settle = nil, settle
	if len(steps) == 1 {
		return
	}
	s.inBackground(ctx, func() func() {
		select {
		case <-ctx.Done():
		case <-time.After(pause):
		}
		return func() { s.playThrough(steps[1:]) }
	})
}

// do runs one act at a time, since each may search.
func (s *practiceScreen) do(act app.Act, text string) {
	if s.busy {
		return
	}
	s.busy = true
	before := s.practice
	s.inBackground(s.alive, func() func() {
		after, err := before.Do(s.alive, act, text)
		return func() {
			s.busy = false
			switch {
			case err != nil:
				s.board.showError(err)
			case act == app.GoOn || act == app.Remove:
				s.settle()
				s.begin(after)
			default:
				s.practice, s.refuting, s.board.notice = after, after.IsTakenBack() && len(after.Then) > 0, s.words.Unscheduled(after.Feedback)
				s.playThrough(after.Shown())
			}
		}
	})
}

func (s *practiceScreen) try(text string) error {
	s.do(app.Try, text)
	return nil
}

func (s *practiceScreen) openGame() {
	s.board.notice = s.openAt(s.practice.Drill.Source, s.practice.Drill.Ply)
}

func (s *practiceScreen) actions() (actions []action) {
	p := s.practice
	add := func(key, label string, act app.Act) {
		if p.Offers(act) {
			actions = append(actions, action{key, label, func() { s.do(act, "") }})
		}
	}
	switch {
	case s.refuting:
		actions = append(actions, action{"enter", "try again", s.showPosition})
	case p.IsEmpty() || p.Done:
		add("enter", "next", app.GoOn)
		if p.Drill.Source != "" {
			actions = append(actions, action{"g", "see the game", s.openGame})
		}
	default:
		add("ctrl+t", "hint", app.AskHint)
		add("ctrl+a", "answer", app.Reveal)
		add("tab", "skip", app.GoOn)
		add("ctrl+r", "again", app.Restart)
		add("ctrl+o", "colours", app.Colorize)
	}
	add("ctrl+d", "remove", app.Remove)
	return append(actions, action{"esc", "leave", s.back})
}

func (s *practiceScreen) key(k key) {
	if s.refuting && !slices.Contains([]string{"enter", "esc"}, k.name) {
		s.showPosition()
	}
	if !s.board.intercept(k) && !pressed(s.actions(), k.name) && s.practice.Offers(app.Try) {
		s.board.key(k, s.actions())
	}
}

func (s *practiceScreen) draw(f *frame) {
	p := s.practice
	if p.IsEmpty() {
		if f.requireSize(leastWidth, leastHeight) {
			f.Paragraph(f.Paragraph(f.Centred(50, 8), s.words.Rest(p), f.text), s.board.notice, f.alert)
			f.help(s.actions()...)
		}
		return
	}
	prompt, feedback := "Click, use the arrows, or type a move", s.words.Feedback(p)
	if p.Done || s.refuting {
		prompt = ""
	}
	if s.busy {
		feedback = "Thinking…"
	}
	l, fits := s.board.draw(f, prompt)
	if !fits {
		return
	}
	if s.refuting {
		f.onClick(f.Box, s.showPosition)
	}
	box := f.Paragraph(f.Paragraph(l.panel, s.words.PracticeTitle(p), f.title), s.words.Place(p), f.dim).Inset(0, 1, 0, 0)
	f.Paragraph(f.Paragraph(box, s.task, f.text).Inset(0, 1, 0, 0), feedback, f.key)
	if s.board.notice != "" {
		f.Paragraph(l.status, s.board.notice, f.alert)
	} else if l.panel.W == 0 {
		f.Paragraph(l.status, cmp.Or(feedback, s.task), f.text)
	}
	f.help(s.actions()...)
	s.board.question.draw(f)
}
