package tui

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/ui/canvas"
)

// setup is the screen for a new game.
type setup struct {
	*Terminal
	list
	next            *app.Menu
	game            game.Game // nil where the board is typed
	board, position field
	level           int
	scoreboard      app.Scoreboard
	notice          string
}

// setting is one row of the screen: it has either a value to step through or a field.
type setting struct {
	label, value, help string
	step               func(by int)
	field              *field
}

// newSetup takes a place on the catalogue's menu, or the one after the last for a board of any size.
func newSetup(t *Terminal, next *app.Menu, entry int) *setup {
	s := &setup{Terminal: t, next: next, board: newField("7 6 4"), position: newField("")}
	if entry < len(t.app.Games.Menu) {
		s.game = t.app.Games.Menu[entry]
	}
	g, _ := s.chosenGame() // the first board is a good one
	s.scoreboard = t.app.Scoreboard(g)
	s.level = cmp.Or(next.Level, s.scoreboard.Next)
	return s
}

func (s *setup) chosenGame() (game.Game, error) {
	if s.game != nil {
		return s.game, nil
	}
	return s.app.FindBoard(s.board.Value())
}

func stepThrough[T comparable](values []T, value *T, by int) {
	*value = values[(max(slices.Index(values, *value), 0)+by+len(values))%len(values)]
}

func (s *setup) rows() (rows []setting) {
	about, levelHelp, goal := game.About{}, "", ""
	if s.game == nil {
		rows = append(rows, setting{label: "Board", field: &s.board, help: "Columns, rows, and how many in a row win. A name such as gomoku:19 works too."})
	} else {
		about, goal = s.game.About(), s.words.Goal(s.game.About())
		levelHelp = fmt.Sprintf("Against level %d: %s. Suggested: level %d.", s.level, s.words.Tally(s.scoreboard.Levels[s.level]), s.scoreboard.Next)
	}
	clockHelp := "Take as long as you like."
	if c := s.next.TimeControl; c.Timed() {
		clockHelp = fmt.Sprintf("Each side has %g min, and gains %g s with each move.", c.Base.Minutes(), c.Increment.Seconds())
	}
	return append(rows,
		setting{label: "Level", value: fmt.Sprintf("%d, %s", s.level, s.words.LevelName(s.level)), help: levelHelp, step: func(by int) {
			s.level = min(max(s.level+by, game.MinLevel), game.MaxLevel)
		}},
		setting{label: "You play", value: s.words.SideChoice(about, s.next.Side), help: goal, step: func(by int) {
			stepThrough(game.SideChoices, &s.next.Side, by)
		}},
		setting{label: "Clock", value: s.next.TimeControl.String(), help: clockHelp, step: func(by int) {
			stepThrough(game.UsualTimeControls, &s.next.TimeControl, by)
		}},
		setting{label: "Position", field: &s.position, help: "Leave it empty for the usual start, or paste a position (in chess, a FEN)."},
	)
}

func (s *setup) start() {
	g, err := s.chosenGame()
	var play *app.Play
	if err == nil {
		play, err = s.next.Start(g, s.level, s.position.Value())
	}
	if err != nil {
		s.notice = s.words.Sentence(err)
		return
	}
	s.replace(newPlayScreen(s.Terminal, play))
}

func (s *setup) actions() []action {
	return []action{{"enter", "start", s.start}, {"↑↓", "choose", nil}, {"←→", "change", nil}, {"esc", "back", s.back}}
}

func (s *setup) key(k key) {
	s.notice = ""
	name, rows := k.name, s.rows()
	switch row := rows[s.at]; {
	case row.field != nil && (name == "home" || name == "end"):
		row.field.key(k)
	case pressed(s.actions(), name) || s.list.key(name, len(rows)):
	case name == "tab":
		s.at = (s.at + 1) % len(rows)
	case row.field != nil:
		row.field.key(k)
	case name == "left":
		row.step(-1)
	case name == "right" || name == "space":
		row.step(1)
	case name == "paste":
		s.position, s.at = newField(""), len(rows)-1
		s.position.key(k)
	}
}

func (s *setup) leave() {}

func (s *setup) draw(f *frame) {
	if !f.requireSize(leastWidth, leastHeight) {
		return
	}
	rows, title := s.rows(), "Another board"
	if s.game != nil {
		title = s.words.Title(s.game.About())
	}
	box := f.Inset(0, 0, 0, 1).Centred(48, len(rows)+10)
	f.centre(box.Row(0), "New game: "+title, f.title)
	var steppers hitBoxes
	s.list.draw(f, box.Inset(0, 2, 0, box.H-len(rows)-2), len(rows), func(i int, line canvas.Box, chosen bool) {
		row, style := rows[i], f.or(chosen, f.text)
		f.Text(line, " "+row.label, f.or(chosen, f.dim))
		line = line.Inset(11, 0, 1, 0)
		switch {
		case row.field == nil:
			f.Text(line, "‹ "+row.value, style)
			f.right(line, "›", style)
			steppers = append(steppers, hitBox{line.Inset(2, 0, -1, 0), func() { s.at = i; row.step(1) }}, hitBox{line.Inset(-1, 0, line.W-2, 0), func() { s.at = i; row.step(-1) }})
		case chosen:
			row.field.draw(f, line.Inset(2, 0, 0, 0), style)
		default:
			f.Text(line, "  "+cmp.Or(row.field.Value(), "the usual start"), style)
		}
	}, func() {})
	button := box.Row(len(rows)+3).Centred(len("[ Start ]"), 1)
	f.Text(button, "[ Start ]", f.title)
	f.clicks = append(append(f.clicks, steppers...), hitBox{button, s.start})
	below := box.Inset(1, len(rows)+5, 0, 0)
	if s.notice != "" {
		f.Paragraph(below, s.notice, f.alert)
	} else {
		f.Paragraph(below, rows[s.at].help, f.dim)
	}
	f.help(s.actions()...)
}
