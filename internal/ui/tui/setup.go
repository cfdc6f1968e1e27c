package tui

import (
	"cmp"
	"strconv"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game"
)

// setup is the screen for a new game.
type setup struct {
	*Terminal
	form
	next            *app.Menu
	game            game.Game // nil where the board is typed
	board, position field
	openingRule     string
	strength        game.Strength   // zero for the suggested one
	scoreboard      *app.Scoreboard // nil until it has been read
	starting        bool            // as soon as the suggested level is known
}

// newSetup takes a place on the catalogue's menu, or the one after the last for a board of any size.
func newSetup(t *Terminal, next *app.Menu, entry int) *setup {
	s := &setup{Terminal: t, next: next, strength: next.Strength, board: newField("7 6 4"), position: newField("")}
	if entry < len(t.app.Games.Menu) {
		s.game = t.app.Games.Menu[entry]
		s.openingRule, _ = game.SetupFor(s.game, "", next.OpeningRule) // another game's rule leaves a free start
	}
	g, _ := s.chosenGame() // the first board is a good one
	a := t.app
	t.inBackground(t.ctx, func() func() {
		scoreboard := a.Scoreboard(g)
		return func() {
			s.scoreboard = &scoreboard
			if s.starting && s.top() == screen(s) {
				s.start()
			}
		}
	})
	return s
}

// suggested is the game's default until the scoreboard has been read.
func (s *setup) suggested() game.Strength {
	g, err := s.chosenGame()
	if s.scoreboard != nil && err == nil && g.About().ID != s.scoreboard.Game.About().ID { // another board has been typed
		s.scoreboard = new(s.app.Scoreboard(g))
	}
	if s.scoreboard != nil {
		return s.scoreboard.Next
	} else if err == nil {
		return game.AtLevel(g.About().DefaultLevel)
	}
	return game.AtLevel(game.MinLevel)
}

// ratingRow steps through the opponents between the levels.
func (s *setup) ratingRow(strength game.Strength) setting {
	const step = 50
	value := strconv.Itoa(strength.Elo())
	if strength.Level == game.MaxLevel {
		value = s.words.Text("form.beyond_people", nil)
	}
	return setting{label: s.words.Text("form.rating", nil), value: value, help: s.words.Text("form.rating_help", nil), step: func(by int) {
		s.strength = game.AtRating(min(max(strength.Elo()+by*step, game.MinRating), game.MaxRating))
	}}
}

func (s *setup) chosenGame() (game.Game, error) {
	if s.game != nil {
		return s.game, nil
	}
	return s.app.FindBoard(s.board.Value())
}

func (s *setup) chosenStart() (g game.Game, setup string, err error) {
	if g, err = s.chosenGame(); err == nil {
		setup, err = game.SetupFor(g, s.position.Value(), s.openingRule)
	}
	return g, setup, err
}

func (s *setup) rows() (rows []setting) {
	about, levelHelp, goal, strength := game.About{}, "", "", cmp.Or(s.strength, s.suggested())
	level := strength.Level
	if s.game == nil {
		rows = append(rows, setting{label: s.words.Text("form.board", nil), field: &s.board, help: s.words.Text("form.board_help", nil)})
	} else {
		about, goal = s.game.About(), s.words.Goal(s.game.About())
		if s.scoreboard != nil {
			levelHelp = s.words.Sentences(s.words.Text("line.against_level", args{"Level": level, "Tally": s.words.Tally(s.scoreboard.Levels[level])}), s.words.Standing(*s.scoreboard))
		}
	}
	clockHelp := s.words.Text("form.no_clock_help", nil)
	if c := s.next.TimeControl; c.Timed() {
		clockHelp = s.words.Text("form.clock_help", args{"Minutes": c.Base.Minutes(), "Seconds": c.Increment.Seconds()})
	}
	rows = append(rows, setting{label: s.words.Text("form.level", nil), value: s.words.List("comma", []string{strconv.Itoa(level), s.words.LevelName(level)}), help: levelHelp, step: func(by int) {
		s.strength = game.AtLevel(min(max(level+by, game.MinLevel), game.MaxLevel))
	}})
	if game.HasRatedPlay(s.game) {
		rows = append(rows, s.ratingRow(strength))
	}
	side := s.words.SideChoice(about, s.next.Side)
	if rules := about.OpeningRules; rules != nil {
		rows = append(rows, setting{label: s.words.Text("form.opening", nil), value: s.words.OpeningRule(s.openingRule), help: s.words.OpeningHelp(s.openingRule), step: func(by int) {
			stepThrough(append([]string{""}, rules...), &s.openingRule, by)
		}})
	}
	if s.openingRule != "" {
		side = s.words.SeatChoice(about, s.next.Side)
	}
	return append(rows,
		setting{label: s.words.Text("form.you_play", nil), value: side, help: goal, step: func(by int) {
			stepThrough(game.SideChoices, &s.next.Side, by)
		}},
		setting{label: s.words.Text("form.clock", nil), value: s.words.TimeControl(s.next.TimeControl), help: clockHelp, step: func(by int) {
			stepThrough(game.UsualTimeControls, &s.next.TimeControl, by)
		}},
		setting{label: s.words.Text("form.position", nil), value: s.words.Text("form.usual_start", nil), field: &s.position, help: s.words.Text("form.position_help", nil)},
	)
}

func (s *setup) start() {
	if s.starting = s.strength.Level == 0 && s.scoreboard == nil; s.starting {
		return
	}
	strength := cmp.Or(s.strength, s.suggested())
	s.next.PreferStrength(s.strength, s.suggested())
	g, setup, err := s.chosenStart()
	var play *app.Play
	if err == nil {
		s.next.OpeningRule = s.openingRule
		play, err = s.next.Start(g, strength, setup)
	}
	if err != nil {
		s.notice = s.words.Sentence(err)
		return
	}
	s.replace(newPlayScreen(s.Terminal, play))
}

func (s *setup) actions() []action {
	actions := []action{s.shortcut("enter", "key.start", s.start), s.shortcut("↑↓", "key.choose", nil), s.shortcut("←→", "key.change", nil)}
	if !s.position.isEmpty() || s.openingRule != "" {
		actions = append(actions, s.shortcut("ctrl+o", "key.analyse_it", s.analyse))
	}
	return append(actions, s.shortcut("esc", "key.back", s.back))
}

func (s *setup) analyse() {
	g, setup, err := s.chosenStart()
	var study app.Study
	if err == nil {
		study, err = s.app.NewAnalysis(g, setup, "")
	}
	if err != nil {
		s.notice = s.words.Sentence(err)
		return
	}
	s.replace(newStudyScreen(s.Terminal, study))
}

func (s *setup) key(k key) {
	if rows := s.rows(); !s.form.key(k, rows, s.actions()) && k.name == "paste" {
		s.position, s.at = newField(""), len(rows)-1
		s.position.key(k)
	}
}

func (s *setup) isWaiting() bool { return s.starting }

func (s *setup) leave() {}

func (s *setup) draw(f *frame) {
	title := s.words.Text("menu.another_board", nil)
	if s.game != nil {
		title = s.words.Title(s.game.About())
	}
	s.form.draw(f, s.words.Text("form.new_game", title), s.rows(), s.words.Text("form.start", nil), s.actions())
}
