package tui

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/i18n"
	"github.com/plywood-games/plywood/internal/ui/canvas"
)

var panelNames = map[app.Panel]string{app.ReviewPanel: "Review", app.LinesPanel: "Lines", app.TreePanel: "Tree"}

// studyScreen draws an app.Study, and runs the searches that its panel needs.
type studyScreen struct {
	*Terminal
	board board
	study app.Study
	alive context.Context
	stop  context.CancelFunc

	percent *atomic.Int32 // of the review, once it has begun
	remark  string        // once the review has ended

	stopSearch context.CancelFunc
	searching  bool
	lines      *atomic.Pointer[game.Info]
	outline    outline
}

func newStudyScreen(t *Terminal, study app.Study) *studyScreen {
	s := &studyScreen{Terminal: t, stopSearch: func() {}}
	s.alive, s.stop = context.WithCancel(t.ctx)
	s.board = newBoard(t.words, study.Tree.Game, s.try)
	s.board.flipped = study.Tree.Flipped()
	s.show(study)
	return s
}

func (s *studyScreen) leave() { s.stop() }

// analysisRoot returns the printer for the position that the panel is about.
func (s *studyScreen) analysisRoot() i18n.PositionPrinter {
	return s.words.At(s.study.Tree.Game, s.study.AnalysisRoot())
}

func (s *studyScreen) show(next app.Study) {
	was := s.study
	s.study = next
	s.board.show(next.Position(), true)
	s.board.pointed, s.board.numbered = nil, next.NumberedStones()
	for _, shape := range next.Shapes() {
		if shape.Brush != game.Red || next.InSideLine() || slices.Contains(next.Node().Shapes, shape) { // the move that was played is marked already
			s.board.pointed = append(s.board.pointed, s.board.view.Cells(shape)...)
		}
	}
	if next.BranchDepth == 0 {
		s.outline.at = 0
	}
	if next.Panel != was.Panel || next.AnalysisRoot() != was.AnalysisRoot() {
		s.search()
	}
}

func (s *studyScreen) goTo(ply int) { s.show(s.study.GoTo(ply)) }

func (s *studyScreen) try(text string) error {
	next, err := s.study.Try(text)
	s.show(next)
	return err
}

// search starts the work that the panel needs.
func (s *studyScreen) search() {
	s.stopSearch()
	ctx, stop := context.WithCancel(s.alive)
	g, p, lines := s.study.Tree.Game, s.study.AnalysisRoot(), new(atomic.Pointer[game.Info])
	s.stopSearch, s.lines, s.outline = stop, lines, outline{}
	s.searching = s.study.Panel != app.ReviewPanel && !p.Outcome().Over()
	switch {
	case s.study.Panel == app.ReviewPanel:
		s.startReview()
	case !s.searching:
	case s.study.Panel == app.LinesPanel:
		s.inBackground(ctx, func() func() {
			info, err := s.app.Coach.Analyse(ctx, g, p, func(info game.Info) { lines.Store(&info) })
			lines.Store(&info)
			return func() { s.endSearch(err) }
		})
	default:
		s.inBackground(ctx, func() func() {
			branches, err := s.app.Coach.Minimax(ctx, g, p)
			return func() {
				s.outline = newOutline(branches)
				s.endSearch(err)
			}
		})
	}
}

func (s *studyScreen) endSearch(err error) {
	s.searching = false
	s.board.showError(err)
}

func (s *studyScreen) startReview() {
	if s.percent != nil {
		return
	}
	s.percent = new(atomic.Int32)
	tree := s.study.Tree
	s.inBackground(s.alive, func() func() {
		review, err := s.app.Review(s.alive, tree, s.learner, func(share float64) { s.percent.Store(int32(100 * share)) })
		if err != nil {
			return func() { s.remark = s.words.Sentence(err) }
		}
		return func() {
			s.remark = cmp.Or(strings.TrimSpace(s.words.Overview(review)+" "+s.words.Kept(review)), "The review is ready.")
			s.board.flipped = s.board.flipped || review.Flipped()
			s.show(s.study.WithReview(review))
		}
	})
}

func (s *studyScreen) actions() []action {
	study, actions := s.study, []action{{"←→", "step", nil}, {"↑↓", "mistakes", nil}}
	switch {
	case study.Panel == app.TreePanel:
		actions = []action{{"↑↓", "choose", nil}, {"←→", "fold, unfold", nil}}
	case study.Panel == app.LinesPanel:
		actions = actions[:1]
	case study.AtFault() && !study.ShowsFault && s.board.typed.isEmpty():
		actions = append(actions, action{"enter", "show why", func() { s.show(study.ShowFault()) }})
	}
	next := app.Panels[(slices.Index(app.Panels, study.Panel)+1)%len(app.Panels)]
	actions = append(actions, action{"tab", panelNames[next], func() { s.show(study.ShowPanel(next)) }}, action{"ctrl+f", "flip", s.board.flip})
	if study.InSideLine() {
		return append(actions, action{"esc", "back to the game", func() { s.show(study.BackToGame()) }})
	}
	return append(actions, action{"esc", "leave", s.back})
}

func (s *studyScreen) key(k key) {
	switch name := k.name; {
	case s.board.intercept(k) || pressed(s.actions(), name):
	case s.study.Panel == app.TreePanel && s.board.typed.isEmpty() && s.outline.key(name):
		s.pickBranch()
	case name == "left" || name == "wheelup" || name == "pgup":
		s.show(s.study.Step(-1))
	case name == "right" || name == "wheeldown" || name == "pgdown":
		s.show(s.study.Step(1))
	case name == "up":
		s.show(s.study.NextFault(-1))
	case name == "down":
		s.show(s.study.NextFault(1))
	case name == "home":
		s.goTo(0)
	case name == "end":
		s.goTo(s.study.Tree.Plies())
	default:
		s.board.key(k, nil)
	}
}

func (s *studyScreen) pickBranch() { s.show(s.study.PickBranch(s.outline.chosen().path)) }

func (s *studyScreen) status() string {
	study, at := s.study, s.analysisRoot()
	switch b := s.outline.chosen().Branch; {
	case b != nil:
		return fmt.Sprintf("%s %s scores %s: %s.", at.NameOf(b.Turn.Player), b.Label, at.Score(b.Score), at.BranchReason(b))
	case study.InSideLine():
		line := strings.Join(s.words.SideLine(study)[:study.Depth], " ")
		if study.Depth < len(study.SideLine) {
			line += "  → for more"
		}
		return line
	case study.Panel != app.ReviewPanel:
		return at.Status(study.Position().Outcome())
	case s.remark == "":
		return fmt.Sprintf("Reviewing: %d%%. Esc cancels.", s.percent.Load())
	default:
		return s.remark
	}
}

func (s *studyScreen) draw(f *frame) {
	if !f.requireSize(widthWithPanel(&s.board.view), 1) {
		return
	}
	l, fits := s.board.draw(f, "Try a move: click, or type it")
	if !fits {
		return
	}
	f.moving = s.study.Panel == app.LinesPanel && s.searching || s.study.Panel == app.ReviewPanel && s.remark == ""
	if s.board.notice != "" {
		f.Paragraph(l.status, s.board.notice, f.alert)
	} else {
		f.Paragraph(l.status, s.status(), f.text)
	}
	row := l.panel.Row(0)
	for _, panel := range app.Panels {
		name := " " + panelNames[panel] + " "
		f.onClick(canvas.Box{X: row.X, Y: row.Y, W: len(name), H: 1}, func() { s.show(s.study.ShowPanel(panel)) })
		row = f.Text(row, name, f.or(panel == s.study.Panel, f.dim))
	}
	box := l.panel.Inset(0, 2, 0, 0)
	switch s.study.Panel {
	case app.ReviewPanel:
		s.drawReview(f, box)
	case app.LinesPanel:
		s.drawLines(f, box)
	case app.TreePanel:
		s.drawTree(f, box)
	}
	f.help(s.actions()...)
	s.board.question.draw(f)
}
