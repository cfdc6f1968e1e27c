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
func (s *studyScreen) commands() []command {
	study := s.study
	onMove, onShown := study.Ply+study.Depth > 0, len(study.Shown()) > 0
	var commands []command
	add := func(fits bool, key, word string, act func()) {
		if fits {
			commands = append(commands, command{word, s.shortcut(key, "study_command."+word, act)})
		}
	}
	add(true, "ctrl+t", "comment", s.prefill("comment "+study.Node().Note()))
	add(onMove, "", "mark", s.prefill("mark "))
	add(true, "", "arrow", s.prefill("arrow "))
	add(true, "", "circle", s.prefill("circle "))
	add(len(study.Node().Shapes) > 0, "", "erase", s.do("erase", 0))
	add(onShown, "", "keep", s.do("keep", 0))
	add(study.CanPromote(), "", "promote", s.do("promote", 0))
	add(study.CanPromote() && study.IsAnalysis(), "", "main", s.do("main", 0))
	add(study.CanDelete(), "", "delete", s.do("delete", 0))
	add(true, "ctrl+u", "undo", s.do("undo", 0))
	add(true, "ctrl+r", "redo", s.do("redo", 0))
	add(true, "", "lines", s.prefill("lines "))
	add(app.IsSolvable(study.Tree.Game), "", "colours", s.do("values", 0))
	add(game.HasAttacks(study.Tree.Game), "", "vcf", s.do(string(game.VCF), 0))
	add(game.HasAttacks(study.Tree.Game), "", "vct", s.do(string(game.VCT), 0))
	add(study.Tree.Game.About().CountsSingly, "ctrl+n", "numbers", func() { s.toggleNumbers(&s.board) })
	add(true, "", "play", s.askLevel)
	add(true, "", "setup", s.setUp)
	add(!study.IsAnalysis(), "", "copy", s.do("copy", 0))
	add(true, "ctrl+f", "flip", s.board.flip)
	return commands
}

func (s *studyScreen) more() { s.board.askCommand(s.commands()) }

func (s *studyScreen) setUp() {
	s.cover(newEditorScreen(s.Terminal, app.NewEditor(s.study.Tree.Game, s.study.Position()), s.board.flipped))
}

func (s *studyScreen) askLevel() {
	var levels []action
	for level := game.MinLevel; level <= game.MaxLevel; level++ {
		levels = append(levels, action{fmt.Sprint(level), s.words.LevelName(level), func() { s.askSide(level) }})
	}
	s.board.ask(s.words.Text("screen.which_level", nil), levels...)
	s.board.at = s.app.Suggested(s.study.Tree.Game).Level - 1
}

func (s *studyScreen) askSide(level int) {
	var sides []action
	for i, side := range []string{game.First.String(), game.Second.String(), "both", "none"} {
		sides = append(sides, action{fmt.Sprint(i + 1), s.words.SideChoice(s.study.Tree.Game.About(), side), func() { s.board.showError(s.playOn(side, game.AtLevel(level))) }})
	}
	s.board.ask(s.words.Text("form.you_play", nil), sides...)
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
	study, actions := s.study, []action{s.shortcut("←→", "key.step", nil)}
	switch study.Panel {
	case app.TreePanel:
		actions = []action{s.shortcut("↑↓", "key.choose", nil), s.shortcut("←→", "key.fold_unfold", nil)}
	case app.LinesPanel:
		pause := s.shortcut("ctrl+p", "key.pause", s.do("pause", 0))
		if study.Lines == 0 {
			pause.label = s.words.Text("key.analyse", nil)
		}
		actions = append(actions, s.shortcut("↑↓", "key.side_lines", nil), pause)
	case app.ExplorerPanel:
		actions = append(actions, s.shortcut("↑↓", "key.choose", nil), s.shortcut("ctrl+g", "key.whose_games", s.nextScope))
	case app.ReviewPanel:
		actions = append(actions, s.shortcut("↑↓", "key.mistakes", nil))
		if study.AtFault() && !study.ShowsFault && s.board.typed.isEmpty() {
			actions = append(actions, s.shortcut("enter", "key.show_why", s.do("why", 0)))
		}
	}
	next := app.Panels[(slices.Index(app.Panels, study.Panel)+1)%len(app.Panels)]
	actions = append(actions, s.shortcut("tab", "panel."+string(next), func() { s.show(study.ShowPanel(next)) }), s.shortcut("ctrl+o", "key.more", s.more))
	if study.InSideLine() {
		return append(actions, s.shortcut("esc", "key.main_line", s.do("back", 0)))
	}
	return append(actions, s.shortcut("esc", "key.leave", s.back))
}

func (s *studyScreen) key(k key) {
	panel, idle := s.study.Panel, s.board.typed.isEmpty()
	vertical := map[string]int{"up": -1, "down": 1}[k.name]
	switch name := k.name; {
	case s.board.intercept(k):
	case !idle && name != "tab":
		s.board.key(k, nil)
	case pressed(slices.Concat(s.shortcuts(), actionsOf(s.commands())), name):
	case name == "paste" && s.study.IsPaste(k.text):
		s.board.showError(s.try(app.StudyAction{Action: "paste", Text: k.text}))
	case panel == app.TreePanel && s.minimax.key(name):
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

func (s *studyScreen) pickBranch() { s.show(s.study.PickBranch(s.minimax.chosen().path)) }
