package tui

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync/atomic"

	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/play"
	"github.com/plywood-games/plywood/internal/record"
	"github.com/plywood-games/plywood/internal/ui/canvas"
	"github.com/plywood-games/plywood/internal/ui/words"
	"github.com/plywood-games/plywood/internal/usertext"
)

type panelKind int

const (
	reviewPanel panelKind = iota
	linesPanel
	treePanel
)

var panelNames = [...]string{"Review", "Lines", "Tree"}

// study is the screen for going through a game: its review, an analysis board, and the tree.
type study struct {
	*Terminal
	board  board
	record *record.Record
	panel  panelKind
	plies  int
	// aside is a line off the game, from the position after plies, of which taken steps are on the board.
	aside []game.Step
	taken int
	about string // what the line shows

	alive    context.Context
	stop     context.CancelFunc
	review   *coach.Review
	percent  *atomic.Int32 // of the review, once it has begun
	remark   string
	thinking context.CancelFunc // ends the search of this position
	lines    *atomic.Pointer[game.Info]
	settled  bool
	tree     tree
}

func newStudy(t *Terminal, r *record.Record, panel panelKind) *study {
	s := &study{Terminal: t, record: r, panel: panel, thinking: func() {}}
	s.alive, s.stop = context.WithCancel(t.ctx)
	s.board.submit = s.try
	s.goTo(len(r.Turns))
	s.board.face(r.Seats)
	return s
}

func (s *study) leave() { s.stop() }

func (s *study) position() game.Position {
	if s.taken > 0 {
		return s.aside[s.taken-1].After
	}
	return s.record.After(s.plies)
}

func (s *study) scene() words.Scene {
	return words.Scene{About: s.record.Game.About(), Position: s.position()}.Drawn()
}

func (s *study) goTo(plies int) {
	s.plies, s.aside, s.taken, s.about = min(max(plies, 0), len(s.record.Turns)), nil, 0, ""
	s.moved()
}

func (s *study) step(by int) {
	if s.aside == nil || s.taken+by < 0 {
		s.goTo(s.plies + by)
	} else if s.taken+by <= len(s.aside) {
		s.taken += by
		s.moved()
	}
}

// try plays the person's own move.
func (s *study) try(text string) error {
	step, err := game.StepFrom(s.position(), text)
	if err == nil {
		s.aside, s.taken, s.about = append(slices.Clip(s.aside[:s.taken]), step), s.taken+1, ""
		s.panel = max(s.panel, linesPanel)
		s.moved()
	}
	return err
}

func (s *study) showPanel(panel panelKind) {
	s.panel = panel
	s.moved()
}

// moved starts the work that the panel needs for the position.
func (s *study) moved() {
	s.thinking()
	p, g := s.position(), s.record.Game
	s.board.show(p, true)
	var ctx context.Context
	ctx, s.thinking = context.WithCancel(s.alive)
	s.lines, s.tree, s.settled = new(atomic.Pointer[game.Info]), tree{}, p.Outcome().Over()
	switch lines := s.lines; {
	case s.panel == reviewPanel:
		s.startReview()
	case s.settled:
	case s.panel == linesPanel:
		s.inBackground(ctx, func() func() {
			info, err := s.lobby.Coach.Analyse(ctx, g, p, func(info game.Info) { lines.Store(&info) })
			return func() { lines.Store(&info); s.settle(err) }
		})
	default:
		s.inBackground(ctx, func() func() {
			branches, err := s.lobby.Coach.Tree(ctx, g, p)
			return func() { s.tree = newTree(branches); s.settle(err) }
		})
	}
}

func (s *study) settle(err error) {
	s.settled = true
	if err != nil {
		s.board.notice = usertext.Sentence(err)
	}
}

func (s *study) startReview() {
	if s.percent != nil {
		return
	}
	s.percent = new(atomic.Int32)
	s.inBackground(s.alive, func() func() {
		review, err := s.lobby.Coach.Review(s.alive, s.record, func(share float64) { s.percent.Store(int32(100 * share)) })
		if err != nil {
			return func() { s.remark = usertext.Sentence(err) }
		}
		learners := play.Learners(s.record, "")
		kept := words.Kept(s.lobby.KeepDrills(review, learners))
		return func() {
			s.review, s.remark = review, cmp.Or(kept, "The review is ready.")
			if s.panel == reviewPanel && s.aside == nil && s.plies == len(s.record.Turns) {
				s.goTo(review.FirstLesson(learners))
			}
		}
	})
}

// toFault goes to the next fault in a direction, if there is one.
func (s *study) toFault(direction int) {
	for plies := s.plies + direction; s.review != nil && plies > 0 && plies <= len(s.review.Moves); plies += direction {
		if s.review.Moves[plies-1].Judgement != coach.OK {
			s.goTo(plies)
			return
		}
	}
}

func (s *study) atFault() bool {
	return s.review != nil && s.aside == nil && s.plies > 0 && s.review.Moves[s.plies-1].Judgement != coach.OK
}

func (s *study) showWhy() {
	s.plies--
	s.aside, s.about = s.review.Shown(s.plies), s.review.Moves[s.plies].Lesson.Sentence
	s.taken = min(1, len(s.aside))
	s.moved()
}

func (s *study) actions() []action {
	actions := []action{{"←→", "step", nil}, {"↑↓", "mistakes", nil}}
	switch {
	case s.panel == treePanel:
		actions = []action{{"↑↓", "choose", nil}, {"←→", "fold, unfold", nil}}
	case s.panel == linesPanel:
		actions = actions[:1]
	case s.atFault() && s.board.typed == "":
		actions = append(actions, action{"enter", "show why", s.showWhy})
	}
	next := (s.panel + 1) % panelKind(len(panelNames))
	actions = append(actions, action{"tab", panelNames[next], func() { s.showPanel(next) }}, action{"ctrl+f", "flip", s.board.flip})
	if s.aside != nil {
		return append(actions, action{"esc", "back to the game", func() { s.goTo(s.plies + min(len(s.about), 1)) }})
	}
	return append(actions, action{"esc", "leave", s.back})
}

func (s *study) key(name, text string) {
	switch {
	case s.board.intercept(name) || pressed(s.actions(), name):
	case s.panel == treePanel && s.tree.key(name):
		s.showBranch()
	case name == "left" || name == "wheelup" || name == "pgup":
		s.step(-1)
	case name == "right" || name == "wheeldown" || name == "pgdown":
		s.step(1)
	case name == "up" || name == "down":
		s.toFault(map[string]int{"up": -1, "down": 1}[name])
	case name == "home":
		s.goTo(0)
	case name == "end":
		s.goTo(len(s.record.Turns))
	default:
		s.board.key(name, text, nil)
	}
}

func (s *study) showBranch() {
	if b := s.tree.chosen(); b != nil {
		s.board.show(b.After, false)
	} else {
		s.board.show(s.position(), true)
	}
}

func (s *study) status() string {
	switch b := s.tree.chosen(); {
	case b != nil:
		return fmt.Sprintf("%s %s scores %s: %s.", s.scene().SideName(b.Side), b.Label, words.Score(b.Score), s.scene().Reason(b))
	case s.aside != nil:
		return words.Line(s.record.After(s.plies), s.aside[:s.taken]) + map[bool]string{true: "  → for more"}[s.taken < len(s.aside)]
	case s.panel != reviewPanel:
		return s.scene().Status(s.position().Outcome())
	case s.remark == "":
		return fmt.Sprintf("Reviewing: %d%%. Esc cancels.", s.percent.Load())
	default:
		return s.remark
	}
}

func (s *study) draw(f *frame) {
	s.board.pointed = nil
	if s.panel == reviewPanel && s.atFault() {
		s.board.pointed = s.review.Moves[s.plies-1].Best.Cells
	}
	if !f.fits(widthWithPanel(&s.board.view), 1) {
		return
	}
	l, fits := s.board.draw(f, "Try a move: click, or type it")
	if !fits {
		return
	}
	f.moving = s.panel == linesPanel && !s.settled || s.panel == reviewPanel && s.remark == ""
	if s.board.notice != "" {
		f.Paragraph(l.status, s.board.notice, f.alert)
	} else {
		f.Paragraph(l.status, s.status(), f.text)
	}
	row := l.panel.Row(0)
	for panel, name := range panelNames {
		f.onClick(canvas.Box{X: row.X, Y: row.Y, W: len(name) + 2, H: 1}, func() { s.showPanel(panelKind(panel)) })
		row = f.Text(row, " "+name+" ", f.or(panelKind(panel) == s.panel, f.dim))
	}
	[...]func(*frame, canvas.Box){s.drawReview, s.drawLines, s.drawTree}[s.panel](f, l.panel.Inset(0, 2, 0, 0))
	f.help(s.actions()...)
	s.board.question.draw(f)
}
