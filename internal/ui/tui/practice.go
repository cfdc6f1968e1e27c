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

func (s *practiceScreen) commands() (commands []command) {
	p := s.practice
	add := func(key, word string, act func()) {
		commands = append(commands, command{word, s.shortcut(key, "key."+word, act)})
	}
	offer := func(key, word string, act app.Act) {
		if p.Offers(act) {
			add(key, word, func() { s.do(act, "") })
		}
	}
	switch {
	case s.refuting:
		add("enter", "retry", s.showPosition)
	case p.IsEmpty() || p.Done:
		offer("enter", "next", app.GoOn)
		if p.Drill.Source != "" {
			add("g", "see", s.openGame)
		}
	default:
		offer("ctrl+t", "hint", app.AskHint)
		offer("ctrl+a", "answer", app.Reveal)
		offer("tab", "skip", app.GoOn)
		offer("ctrl+r", "again", app.Restart)
		offer("ctrl+o", "colours", app.Colorize)
	}
	offer("ctrl+d", "remove", app.Remove)
	add("esc", "leave", s.back)
	return commands
}

func (s *practiceScreen) actions() []action { return actionsOf(s.commands()) }

func (s *practiceScreen) key(k key) {
	if s.refuting && !slices.Contains([]string{"enter", "esc"}, k.name) {
		s.showPosition()
	}
	if !s.board.intercept(k) && !pressed(s.actions(), k.name) && s.practice.Offers(app.Try) {
		s.board.key(k, s.commands())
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
	prompt, feedback := s.words.Text("screen.practice_prompt", nil), s.words.Feedback(p)
	if p.Done || s.refuting {
		prompt = ""
	}
	if s.busy {
		feedback = s.words.Text("screen.thinking", nil)
	}
	l, fits := s.board.draw(f)
	if !fits {
		return
	}
	if s.refuting {
		f.onClick(f.Box, s.showPosition)
	}
	box := f.Paragraph(f.Paragraph(l.panel, s.words.PracticeTitle(p), f.title), s.words.Place(p), f.dim).Inset(0, 1, 0, 0)
	f.Paragraph(f.Paragraph(box, s.task, f.text).Inset(0, 1, 0, 0), feedback, f.key)
	status, style := s.board.notice, f.alert
	if status == "" && l.panel.W == 0 {
		status, style = cmp.Or(feedback, s.task), f.text
	}
	s.board.drawBelow(f, &l, status, style, prompt)
	f.help(s.actions()...)
	s.board.question.draw(f)
}
