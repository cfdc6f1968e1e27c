package line

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/i18n"
	"github.com/plywood-games/plywood/internal/usertext"
)

// studying is the analysis board at a console.
type studying struct {
	*Console
	now      app.Study
	flipped  bool
	explored []app.ExploredGame // those that were listed last
}

// Study runs the analysis board. Leaving it, or the end of input, is no error.
func (c *Console) Study(ctx context.Context, study app.Study) error {
	return unlessEndOfInput(c.runStudy(ctx, study))
}

// openBoard opens the analysis board on the start of a chess game.
func (c *Console) openBoard(ctx context.Context) error {
	study, err := c.app.NewAnalysis(c.app.Games.Default(), "", "")
	if err != nil {
		return err
	}
	return c.runStudy(ctx, study)
}

// study opens a saved game on the analysis board. If it cannot, it tells the person why.
func (c *Console) study(ctx context.Context, id string) error {
	if study, err := c.app.OpenStudy(id, app.LinesPanel); c.succeeded(err) {
		return c.runStudy(ctx, study)
	}
	return nil
}

func (c *Console) runStudy(ctx context.Context, study app.Study) (err error) {
	s := &studying{Console: c}
	s.enter(study)
	for err == nil {
		line := c.askUntil(c.words.Text("line.study_prompt", nil), nil)
		if err = line.err; err == nil {
			err = s.obey(ctx, line.asTyped)
		}
	}
	if s.now.ID != "" && s.now.IsAnalysis() {
		c.sayText("study.farewell", usertext.OneLine(s.now.ID))
	}
	if errors.Is(err, errLeft) {
		return c.failed
	}
	return err
}

// enter introduces a tree.
func (s *studying) enter(study app.Study) {
	s.now, s.flipped = study, study.Flipped()
	title := s.words.GameTitle(study.Tree)
	if players := study.Tree.Players(); players != [2]string{game.UnknownPlayer, game.UnknownPlayer} {
		title = s.words.List("comma", []string{title, s.words.Versus(players)})
	}
	if study.IsAnalysis() && study.Tree.Plies() > 0 {
		title = s.words.Text("study.of_analysis", title)
	}
	s.say("\n%s\n%s", s.words.Text("study.title", title), s.words.Text("study.introduction", nil))
	s.tell(true)
}

func (s *studying) at() i18n.PositionPrinter { return s.words.At(s.now.Tree.Game, s.now.Position()) }

func (s *studying) draw() {
	s.say("\n%s", drawLine(s.words, s.now.Tree.Game, s.now.Nodes(), s.numbered, game.Colors{}, s.flipped))
}

// tell describes the place on the board, with its notes.
func (s *studying) tell(withBoard bool) {
	study := s.now
	if withBoard && !s.boardless {
		s.draw()
	}
	place := s.words.LastMove(study)
	if study.Depth > 0 {
		place = s.words.Text("study.in_side_line", place)
	}
	s.say("%s  %s", place, s.at().Status(study.Position().Outcome()))
	if task := s.at().TypedTask(); task != "" {
		s.print(paragraph(task, ""))
	}
	s.sayIfAny(s.words.Found(study))
	if index, judged := study.Judged(); judged && !study.ShowsFault {
		s.print(paragraph(s.words.Comment(study.Review, index), ""))
	}
	if note := study.Node().Note(); note != "" {
		s.print(paragraph("{"+note+"}", ""))
	}
	s.sayIfAny(s.words.Shapes(study.Node().Shapes))
	s.sayIfAny(s.words.CellValues(study.CellValues()))
	if variations := s.words.Variations(study); variations != nil {
		s.sayText("study.also", s.words.List("comma", variations))
	}
	if len(study.Shown()) > 0 {
		s.print(paragraph(strings.Join(s.words.ShownLine(study), " "), "  "))
		s.sayText("study.shown", nil)
	}
	s.sayIfAny(s.words.StudyUnsaved(study))
}

// obey returns an error only to leave the board.
func (s *studying) obey(ctx context.Context, text string) error {
	word, rest := app.SplitCommand(text)
	for _, c := range studyCommands() {
		if slices.Contains(c.names, word) && (rest == "" || c.argument != "") {
			return c.run(s, ctx, rest)
		}
	}
	if text == "" {
		s.sayText("study.introduction", nil)
		return nil
	}
	switch typed := app.ReadStudyCommand(text); typed.Action {
	case "lines":
		if s.try(ctx, typed) {
			return s.analyse(ctx)
		}
	case "scope":
		if s.try(ctx, typed) {
			s.explore()
		}
	default:
		s.act(ctx, app.StudyAction{Action: "typed", Text: s.words.TypedOnBoard(s.now, text)})
	}
	return nil
}

// try carries an action out, and reports whether it was taken.
func (s *studying) try(ctx context.Context, action app.StudyAction) bool {
	next, imported, err := s.now.DoOrPaste(ctx, action, i18n.AsExported)
	if s.now = next; err != nil {
		s.refuse(next.Tree.Game, cmp.Or(action.Text, action.Action), err)
		return false
	}
	s.sayIfAny(s.words.Pasted(imported))
	return true
}

// act is try that tells where the action has led.
func (s *studying) act(ctx context.Context, action app.StudyAction) {
	switch was := s.now; {
	case !s.try(ctx, action):
	case s.now.IsAnother(was):
		s.enter(s.now)
	default:
		s.tell(s.now.Position().Key() != was.Position().Key())
	}
}

// studyCommand is one that line mode has besides app.StudyCommands.
type studyCommand struct {
	names    []string
	argument string // as the help shows it; empty if there is none
	run      studyAction
}

type studyAction func(s *studying, ctx context.Context, argument string) error

func studyCommands() []studyCommand {
	telling := func(tell func(s *studying, argument string)) studyAction {
		return func(s *studying, _ context.Context, argument string) error {
			tell(s, argument)
			return nil
		}
	}
	return []studyCommand{
		{[]string{"open"}, "N", telling((*studying).openExplored)},
		{[]string{"review"}, "", (*studying).reviewMainLine},
		{[]string{"mistake"}, "", followingReview(app.Study.HasFaults, "fault")},
		{[]string{"why"}, "", followingReview(app.Study.AtFault, "why")},
		{[]string{"tree"}, "", (*studying).minimax},
		{[]string{"play"}, "5 SIDE", (*studying).playOn},
		{[]string{"setup"}, "GAME", (*studying).setUp},
		{[]string{"paste"}, "", (*studying).paste},
		{[]string{"history"}, "", telling((*studying).history)},
		{[]string{"moves"}, "", telling(func(s *studying, _ string) { s.listMoves(s.at()) })},
		{[]string{"board"}, "", telling((*studying).board)},
		{[]string{"boards"}, "off", telling(func(s *studying, argument string) { s.boards(strings.ToLower(argument)) })},
		{[]string{"numbers"}, "", telling((*studying).numbers)},
		{[]string{"flip"}, "", telling(func(s *studying, _ string) { s.flipped = !s.flipped; s.draw() })},
		{[]string{"square", "cell", "what"}, "e4", telling(func(s *studying, name string) { s.say("%s", whatStandsOn(s.at(), name)) })},
		{[]string{"pieces", "where", "stones"}, "SIDE", telling(func(s *studying, name string) { s.listPieces(s.at(), strings.ToLower(name)) })},
		{[]string{"quit", "q", "menu"}, "", func(*studying, context.Context, string) error { return errLeft }},
		{[]string{"exit"}, "", func(*studying, context.Context, string) error { return io.EOF }},
		{[]string{"help"}, "", telling((*studying).help)},
	}
}

func (s *studying) help(string) {
	s.sayText("line.commands", s.words.MoveHelp(s.now.Tree.Game.About()))
	var rows [][]string
	row := func(name, argument string) { rows = append(rows, s.helpRow(name, argument, s.words.StudyHelp(name))) }
	for _, c := range app.StudyCommands {
		row(c.Names[0], c.Argument)
	}
	for _, c := range studyCommands() {
		row(c.names[0], c.argument)
	}
	s.listHelp(rows, 14)
}

func (s *studying) numbers(string) {
	if s.toggleNumbers(s.now.Tree.Game) && !s.boardless {
		s.draw()
	}
}

func (s *studying) board(string) {
	s.draw()
	s.sayText("line.position", s.now.Tree.Game.Setup(s.now.Position()))
	s.tell(false)
}

// history lists the tree, with each variation on lines of its own, and the move on the board in angle brackets.
func (s *studying) history(string) {
	const deepest = 10
	outline := s.now.Tree.Outline()
	if len(outline) == 0 {
		s.sayText("study.no_moves", nil)
	}
	var words []string
	for i, e := range outline {
		move := s.words.OutlineMove(s.now, outline, i)
		if e.Node == s.now.KeptNode() {
			move = "<" + move + ">"
		}
		if e.Opens {
			move = s.words.Text("line.or_move", move)
		}
		words = append(words, move)
		if note := e.Note(); note != "" {
			words = append(words, strings.Fields("{"+note+"}")...)
		}
		if i+1 == len(outline) || outline[i+1].Parent != i {
			s.say("%s", wrap(words, strings.Repeat("  ", 1+min(e.Level, deepest)), " "))
			words = nil
		}
	}
}
