package tui

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/i18n"
	"github.com/plywood-games/plywood/internal/ui/canvas"
	"github.com/plywood-games/plywood/internal/usertext"
)

// studyScreen draws an app.Study, and runs the searches that its panel needs.
type studyScreen struct {
	*Terminal
	board board
	study app.Study
	alive context.Context
	stop  context.CancelFunc

	review reviewRun

	stopSearch context.CancelFunc
	searching  bool
	lines      *atomic.Pointer[game.Info]
	minimax    minimaxTree
	explorer   explorer

	attack       game.Attack // that is being looked for
	cancelAttack context.CancelFunc
}

// reviewRun is the review of one main line, from when it begins.
type reviewRun struct {
	of      game.Tree
	stop    context.CancelFunc
	percent *atomic.Int32
	remark  string // once it has ended
	failed  bool
}

// Study runs the analysis board until the person leaves it.
func (t *Terminal) Study(ctx context.Context, study app.Study) error {
	return t.run(ctx, func() screen { return newStudyScreen(t, study) })
}

// openBoard opens the analysis board on the start of a chess game.
func (t *Terminal) openBoard() {
	study, _ := t.app.NewAnalysis(t.app.Games.Default(), "", "") // the usual start is always legal
	t.open(newStudyScreen(t, study))
}

// openStudy opens a saved game on the analysis board, or returns why it cannot.
func (t *Terminal) openStudy(id string, panel app.Panel) (problem string) {
	study, err := t.app.OpenStudy(id, panel)
	if err != nil {
		return t.words.Sentence(err)
	}
	if study.Tree.Plies() == 0 && panel == app.ReviewPanel {
		study = study.ShowPanel(app.LinesPanel)
	}
	t.open(newStudyScreen(t, study))
	return ""
}

func newStudyScreen(t *Terminal, study app.Study) *studyScreen {
	s := &studyScreen{Terminal: t, stopSearch: func() {}}
	s.alive, s.stop = context.WithCancel(t.ctx)
	s.board = newBoard(t.words, study.Tree.Game, s.submit)
	s.board.readLine = func(text string) string { return s.words.TypedOnBoard(s.study, text) }
	s.board.flipped = study.Flipped()
	s.show(study)
	return s
}

func (s *studyScreen) leave() {
	s.stop()
	if s.study.SaveErr != nil && s.study.CanUndo() {
		s.farewell = s.words.StudyUnsaved(s.study)
	} else if s.study.ID != "" && s.study.IsAnalysis() {
		s.farewell = s.words.Text("study.farewell", usertext.OneLine(s.study.ID))
	}
}

// cover opens another screen. Nobody looks at this one then, so its search stops.
func (s *studyScreen) cover(with screen) {
	s.stopSearch()
	s.open(with)
}

// refresh is for the return from another screen, which may have edited the same game.
func (s *studyScreen) refresh() {
	next, err := s.study.Reload()
	s.board.showError(err)
	s.show(next)
	s.search()
}

// analysisRoot returns the printer for the position that the panel is about.
func (s *studyScreen) analysisRoot() i18n.PositionPrinter {
	return s.words.At(s.study.Tree.Game, s.study.AnalysisRoot())
}

func (s *studyScreen) show(next app.Study) {
	s.stopAttack()
	was := s.study
	s.study = next
	s.board.show(next.Position(), true)
	s.board.pointed, s.board.shapes = nil, slices.Concat(next.Node().Shapes, next.CellValues())
	for _, shape := range next.Shapes()[len(next.Node().Shapes):] {
		if shape.Brush != game.Red || next.InSideLine() { // the move that was played is marked already
			s.board.pointed = append(s.board.pointed, s.board.view.Cells(shape)...)
		}
	}
	if next.BranchDepth == 0 {
		s.minimax.at = 0
	}
	if next.Panel != was.Panel || next.Lines != was.Lines || next.Scope != was.Scope || !slices.Equal(next.AnalysisRootMoves(), was.AnalysisRootMoves()) {
		s.search()
	}
	if next.Panel == app.ReviewPanel {
		s.startReview()
	}
}

func (s *studyScreen) goTo(ply int) { s.show(s.study.GoTo(ply)) }

// try carries an action out. One that leads to another tree gets a new screen.
func (s *studyScreen) try(action app.StudyAction) error {
	if kind, asks := action.Attack(); asks {
		s.findAttack(kind)
		return nil
	}
	next, imported, err := s.study.DoOrPaste(s.alive, action, i18n.AsExported)
	if next.IsAnother(s.study) {
		other := newStudyScreen(s.Terminal, next)
		other.board.flipped = s.board.flipped && action.Action == "copy"
		other.board.notice = s.words.Pasted(imported)
		s.replace(other)
	} else {
		s.show(next)
	}
	return err
}

// findAttack searches in the background. The next thing that the person does on the board cancels it.
func (s *studyScreen) findAttack(kind game.Attack) {
	s.stopAttack()
	ctx, stop := context.WithCancel(s.alive)
	study := s.study
	s.attack, s.cancelAttack = kind, stop
	s.inBackground(ctx, func() func() {
		next, err := study.FindAttack(ctx, kind)
		return func() {
			s.board.showError(err)
			s.show(next)
		}
	})
}

func (s *studyScreen) stopAttack() {
	if s.attack != "" {
		s.attack = ""
		s.cancelAttack()
	}
}

// do returns what a key or a click does.
func (s *studyScreen) do(name string, number int) func() {
	return func() { s.board.showError(s.try(app.StudyAction{Action: name, Number: number})) }
}

// search starts the work that the panel needs.
func (s *studyScreen) search() {
	s.stopSearch()
	ctx, stop := context.WithCancel(s.alive)
	study, lines := s.study, new(atomic.Pointer[game.Info])
	g, p := study.Tree.Game, study.AnalysisRoot()
	s.stopSearch, s.lines, s.minimax, s.explorer = stop, lines, minimaxTree{}, explorer{}
	inBackground := func(work func() (then func(), err error)) {
		s.searching = true
		s.inBackground(ctx, func() func() {
			then, err := work()
			return func() {
				s.searching = false
				s.board.showError(err)
				then()
			}
		})
	}
	s.searching = false
	switch {
	case study.Panel == app.ExplorerPanel:
		inBackground(func() (func(), error) {
			found, err := s.app.Explore(g, p, study.Scope)
			return func() { s.explorer.Explored = found }, err
		})
	case p.Outcome().Over():
	case study.Panel == app.LinesPanel && study.Lines > 0:
		inBackground(func() (func(), error) {
			info, err := s.app.Coach.Analyse(ctx, g, p, game.Limits{MultiPV: study.Lines}, func(info game.Info) { lines.Store(&info) })
			return func() { lines.Store(&info) }, err
		})
	case study.Panel == app.TreePanel:
		inBackground(func() (func(), error) {
			branches, err := s.app.Coach.Minimax(ctx, g, p)
			return func() { s.minimax = newMinimaxTree(branches) }, err
		})
	}
}

// startReview reviews the main line, unless that has begun.
func (s *studyScreen) startReview() {
	id, tree := s.study.ID, s.study.Tree
	if s.review.stop != nil {
		if s.review.of.HasMovesOf(tree) && (s.study.Review != nil || s.review.remark == "" || s.review.failed) {
			return
		}
		s.review.stop()
	}
	ctx, stop := context.WithCancel(s.alive)
	percent := new(atomic.Int32)
	s.review = reviewRun{of: tree, stop: stop, percent: percent}
	s.inBackground(ctx, func() func() {
		err := app.CheckReviewable(tree)
		var review *app.Review
		if err == nil {
			review, err = s.app.ReviewSaved(ctx, id, tree, s.learner, func(share float64) { percent.Store(int32(100 * share)) })
		}
		return func() {
			if err != nil {
				s.review.remark, s.review.failed = s.words.Sentence(err), true
				return
			}
			s.review.remark = cmp.Or(s.words.Sentences(s.words.Overview(review), s.words.Kept(review)), s.words.Text("study.review_ready", nil))
			s.board.flipped = s.board.flipped || review.Flipped()
			s.show(s.study.WithReview(review))
		}
	})
}

// submit takes a move from the board, or a typed line.
func (s *studyScreen) submit(text string) error {
	word, rest := app.SplitCommand(text)
	own := map[string]func(){"flip": s.board.flip, "numbers": func() { s.toggleNumbers(&s.board) }, "setup": s.setUp, "play": s.askLevel, "help": s.more, "quit": s.back, "exit": s.back, "menu": s.back}
	switch {
	case strings.Contains(text, tooLong):
		s.board.notice = s.words.Text("study.too_long", nil)
	case rest == "" && own[word] != nil:
		own[word]()
	case rest == "" && (word == "review" || word == "tree"):
		s.show(s.study.ShowPanel(app.Panel(word)))
	case word == "play":
		side, strength, err := app.ReadPlayOn(s.study.Tree.Game, rest)
		if err != nil {
			return err
		}
		return s.playOn(side, strength)
	default:
		return s.try(app.StudyAction{Action: "typed", Text: text})
	}
	return nil
}

func (s *studyScreen) status() (string, canvas.Style) {
	study, at := s.study, s.analysisRoot()
	switch b := s.minimax.chosen().Branch; {
	case s.board.notice != "":
		return s.board.notice, s.theme.alert
	case s.attack != "":
		return s.words.Text("attack.searching", s.attack), s.theme.text
	case study.Found.From != nil:
		return strings.TrimSpace(s.words.Found(study) + " " + strings.Join(s.words.ShownLine(study), " ")), s.theme.text
	case b != nil:
		return s.words.Text("screen.branch", args{"Name": at.NameOf(b.Turn.Player), "Move": at.Move(b.Label), "Score": at.Score(b.Score), "Why": at.BranchReason(b)}), s.theme.text
	case len(study.Shown()) > 0:
		line := strings.Join(s.words.ShownLine(study)[:study.Depth-study.Kept], " ")
		if study.Depth < len(study.SideLine) {
			line += "  " + s.words.Text("screen.step_on", nil)
		}
		return line + "\n" + s.words.Text("study.shown", nil), s.theme.text
	case study.SaveErr != nil:
		return s.words.StudyUnsaved(study), s.theme.alert
	case study.Panel != app.ReviewPanel || study.InSideLine():
		return at.Status(study.Position().Outcome()), s.theme.text
	case s.review.remark == "":
		return s.words.Text("study.reviewing", s.review.percent.Load()), s.theme.text
	default:
		return s.review.remark, s.theme.text
	}
}

func (s *studyScreen) draw(f *frame) {
	if !f.requireSize(widthWithPanel(&s.board.view), 1) {
		return
	}
	s.board.numbered, s.board.scores = s.study.NumberedStones(), nil
	if s.numbered {
		s.board.numbered = game.StonesInOrder(s.study.Nodes())
	}
	if info := s.lines.Load(); info != nil && s.study.Panel == app.LinesPanel {
		s.board.scores = s.analysisRoot().Candidates(info.Lines)
	}
	l, fits := s.board.draw(f)
	if !fits {
		return
	}
	f.moving = s.study.Panel == app.LinesPanel && s.searching || s.study.Panel == app.ReviewPanel && s.review.remark == ""
	text, style := s.status()
	s.board.drawBelow(f, &l, text, style, s.words.Text("screen.study_prompt", nil))
	row := l.panel.Row(0)
	for _, panel := range app.Panels {
		name := " " + s.words.Text("panel."+string(panel), nil) + " "
		f.onClick(canvas.Box{X: row.X, Y: row.Y, W: canvas.Width(name), H: 1}, func() { s.show(s.study.ShowPanel(panel)) })
		row = f.Text(row.Inset(0, 0, -1, 0), name, f.or(panel == s.study.Panel, f.dim))
	}
	box := l.panel.Inset(0, 2, 0, 0)
	if s.study.Panel == app.LinesPanel {
		box = s.board.drawTask(f, box)
	}
	switch s.study.Panel {
	case app.ReviewPanel:
		s.drawReview(f, box)
	case app.LinesPanel:
		s.drawLines(f, box)
	case app.TreePanel:
		s.drawTree(f, box)
	case app.ExplorerPanel:
		s.drawExplorer(f, box)
	}
	f.help(s.shortcuts()...)
	s.board.question.draw(f)
}
