package tui

import (
	"fmt"
	"slices"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game"
)

// prefill starts a command for the person to finish.
func (s *studyScreen) prefill(text string) func() { return func() { s.board.typed = newField(text) } }

// commands are those that fit the place on the board. Each can also be typed.
func (s *studyScreen) commands() []action {
	study := s.study
	onMove, onShown := study.Ply+study.Depth > 0, len(study.Shown()) > 0
	var actions []action
	add := func(fits bool, key, label string, act func()) {
		if fits {
			actions = append(actions, action{key, label, act})
		}
	}
	add(true, "ctrl+t", "comment on the move", s.prefill("comment "+study.Node().Note()))
	add(onMove, "", "mark it: ! ? !? +- and so on", s.prefill("mark "))
	add(true, "", "arrow, such as e2 e4 red", s.prefill("arrow "))
	add(true, "", "circle, such as e4", s.prefill("circle "))
	add(len(study.Node().Shapes) > 0, "", "erase the arrows and circles", s.do("erase", 0))
	add(onShown, "", "keep this line", s.do("keep", 0))
	add(study.CanPromote(), "", "promote this side line", s.do("promote", 0))
	add(study.CanPromote() && study.IsAnalysis(), "", "main line: make it this one", s.do("main", 0))
	add(study.CanDelete(), "", "delete from this move on", s.do("delete", 0))
	add(true, "ctrl+u", "undo a change", s.do("undo", 0))
	add(true, "ctrl+r", "redo it", s.do("redo", 0))
	add(true, "", "lines of the engine, 1 to 5", s.prefill("lines "))
	add(app.IsSolvable(study.Tree.Game), "", "colours of the solver, on or off", s.do("values", 0))
	add(game.HasAttacks(study.Tree.Game), "", "vcf: look for a win by fours", s.do(string(game.VCF), 0))
	add(game.HasAttacks(study.Tree.Game), "", "vct: look for a win by threats", s.do(string(game.VCT), 0))
	add(study.Tree.Game.About().CountsSingly, "ctrl+n", "numbers on the stones", func() { s.toggleNumbers(&s.board) })
	add(true, "", "play on from here", s.askLevel)
	add(true, "", "setup: place the pieces, for any game", s.setUp)
	add(!study.IsAnalysis(), "", "copy as an analysis", s.do("copy", 0))
	add(true, "ctrl+f", "flip the board", s.board.flip)
	return actions
}

func (s *studyScreen) more() { s.board.ask("Pick one, or type its first word", s.commands()...) }

func (s *studyScreen) setUp() {
	s.cover(newEditorScreen(s.Terminal, app.NewEditor(s.study.Tree.Game, s.study.Position()), s.board.flipped))
}

func (s *studyScreen) askLevel() {
	var levels []action
	for level := game.MinLevel; level <= game.MaxLevel; level++ {
		levels = append(levels, action{fmt.Sprint(level), s.words.LevelName(level), func() { s.askSide(level) }})
	}
	s.board.ask("The computer's level", levels...)
	s.board.at = s.app.Suggested(s.study.Tree.Game).Level - 1
}

func (s *studyScreen) askSide(level int) {
	var sides []action
	for i, side := range []string{game.First.String(), game.Second.String(), "both", "none"} {
		sides = append(sides, action{fmt.Sprint(i + 1), s.words.SideChoice(s.study.Tree.Game.About(), side), func() { s.board.showError(s.playOn(side, game.AtLevel(level))) }})
	}
	s.board.ask("You play", sides...)
	s.board.at = int(s.study.Position().Turn().Held())
}

func (s *studyScreen) playOn(side string, strength game.Strength) error {
	play, err := s.app.PlayOn(s.study, side, strength, s.PlayConfig())
	if err == nil {
		s.cover(newPlayScreen(s.Terminal, play))
	}
	return err
}

// shortcuts are those on the line of help.
func (s *studyScreen) shortcuts() []action {
	study, actions := s.study, []action{{"←→", "step", nil}}
	switch study.Panel {
	case app.TreePanel:
		actions = []action{{"↑↓", "choose", nil}, {"←→", "fold, unfold", nil}}
	case app.LinesPanel:
		pause := action{"ctrl+p", "pause", s.do("pause", 0)}
		if study.Lines == 0 {
			pause.label = "analyse"
		}
		actions = append(actions, action{"↑↓", "side lines", nil}, pause)
	case app.ExplorerPanel:
		actions = append(actions, action{"↑↓", "choose", nil}, action{"ctrl+g", "whose games", s.nextScope})
	case app.ReviewPanel:
		actions = append(actions, action{"↑↓", "mistakes", nil})
		if study.AtFault() && !study.ShowsFault && s.board.typed.isEmpty() {
			actions = append(actions, action{"enter", "show why", s.do("why", 0)})
		}
	}
	next := app.Panels[(slices.Index(app.Panels, study.Panel)+1)%len(app.Panels)]
	actions = append(actions, action{"tab", panelNames[next], func() { s.show(study.ShowPanel(next)) }}, action{"ctrl+o", "more", s.more})
	if study.InSideLine() {
		return append(actions, action{"esc", "main line", s.do("back", 0)})
	}
	return append(actions, action{"esc", "leave", s.back})
}

func (s *studyScreen) key(k key) {
	panel, idle := s.study.Panel, s.board.typed.isEmpty()
	vertical := map[string]int{"up": -1, "down": 1}[k.name]
	switch name := k.name; {
	case s.board.intercept(k):
	case !idle && name != "tab":
		s.board.key(k, nil)
	case pressed(slices.Concat(s.shortcuts(), s.commands()), name):
	case name == "paste" && s.study.IsPaste(k.text):
		s.board.showError(s.try(app.StudyAction{Action: "paste", Text: k.text}))
	case panel == app.TreePanel && s.outline.key(name):
		s.pickBranch()
	case panel == app.ExplorerPanel && vertical != 0:
		s.explorer.key(name, s.explorer.count())
	case panel == app.ExplorerPanel && name == "enter":
		s.pickExplored()
	case name == "left" || name == "wheelup" || name == "pgup":
		s.show(s.study.Step(-1))
	case name == "right" || name == "wheeldown" || name == "pgdown":
		s.show(s.study.Step(1))
	case vertical != 0 && panel == app.ReviewPanel:
		s.show(s.study.NextFault(vertical))
	case vertical != 0:
		s.show(s.study.NextAlternative(vertical))
	case name == "home":
		s.goTo(0)
	case name == "end":
		s.goTo(s.study.Tree.Plies())
	default:
		s.board.key(k, nil)
	}
}

func (s *studyScreen) pickBranch() { s.show(s.study.PickBranch(s.outline.chosen().path)) }
