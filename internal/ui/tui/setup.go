package tui

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/play"
	"github.com/plywood-games/plywood/internal/record"
	"github.com/plywood-games/plywood/internal/ui/canvas"
	"github.com/plywood-games/plywood/internal/ui/words"
	"github.com/plywood-games/plywood/internal/usertext"
)

// settings carry over from game to game. Their level is 0 unless the command line has set one.
type settings struct {
	play.Options
	seeds *rand.Rand
}

// setup is the screen for a new game.
type setup struct {
	*Terminal
	list
	settings        *settings
	game            game.Game // nil where the board is typed
	board, position field
	level           int
	standing        play.Standing
	notice          string
}

// setting is one row of the screen: it has either a value to step through or a field.
type setting struct {
	label, value, help string
	step               func(by int)
	field              *field
}

// newSetup takes a place on the catalogue's menu, or the one after the last for a board of any size.
func newSetup(t *Terminal, shared *settings, entry int) *setup {
	s := &setup{Terminal: t, settings: shared, board: "7 6 4"}
	if entry < len(t.lobby.Catalogue.Menu) {
		s.game = t.lobby.Catalogue.Menu[entry]
	}
	g, _ := s.chosenGame() // the first board is a good one
	s.standing = t.lobby.Standing(g)
	s.level = cmp.Or(shared.Level, s.standing.Next)
	return s
}

func (s *setup) chosenGame() (game.Game, error) {
	if s.game != nil {
		return s.game, nil
	}
	return s.lobby.Catalogue.Find(words.BoardID(string(s.board)))
}

func stepThrough[T comparable](values []T, value *T, by int) {
	*value = values[(max(slices.Index(values, *value), 0)+by+len(values))%len(values)]
}

func (s *setup) rows() (rows []setting) {
	about, levelHelp := game.About{}, ""
	if s.game == nil {
		rows = append(rows, setting{label: "Board", field: &s.board, help: "Columns, rows, and how many in a row win. A name such as gomoku:19 works too."})
	} else {
		about = s.game.About()
		levelHelp = fmt.Sprintf("Against level %d: %s. Suggested: level %d.", s.level, words.Tally(s.standing.Levels[s.level]), s.standing.Next)
	}
	clockHelp := "Take as long as you like."
	if c := s.settings.Control; c.Timed() {
		clockHelp = fmt.Sprintf("Each side has %g min, and gains %g s with each move.", c.Base.Minutes(), c.Increment.Seconds())
	}
	return append(rows,
		setting{label: "Level", value: fmt.Sprintf("%d, %s", s.level, words.LevelName(s.level)), help: levelHelp, step: func(by int) {
			s.level = min(max(s.level+by, game.MinLevel), game.MaxLevel)
		}},
		setting{label: "You play", value: words.SideChoice(about, s.settings.Side), help: about.Goal, step: func(by int) {
			stepThrough(game.SideChoices, &s.settings.Side, by)
		}},
		setting{label: "Clock", value: s.settings.Control.String(), help: clockHelp, step: func(by int) {
			stepThrough(record.UsualControls, &s.settings.Control, by)
		}},
		setting{label: "Position", field: &s.position, help: "Leave it empty for the usual start, or paste a position (in chess, a FEN)."},
	)
}

func (s *setup) start() {
	options := s.settings.Options
	options.Level, options.Setup, options.Manner = s.level, string(s.position), s.Manner()
	var session *play.Session
	var err error
	if options.Game, err = s.chosenGame(); err == nil {
		session, err = s.lobby.New(options)
	}
	if err != nil {
		s.notice = usertext.Sentence(err)
		return
	}
	s.settings.Seed = s.settings.seeds.Uint64()
	s.replace(newTable(s.Terminal, session))
}

func (s *setup) actions() []action {
	return []action{{"enter", "start", s.start}, {"↑↓", "choose", nil}, {"←→", "change", nil}, {"esc", "back", s.back}}
}

func (s *setup) key(name, text string) {
	s.notice = ""
	rows := s.rows()
	switch row := rows[s.at]; {
	case pressed(s.actions(), name) || s.list.key(name, len(rows)):
	case name == "tab":
		s.at = (s.at + 1) % len(rows)
	case row.field != nil:
		row.field.key(name, text)
	case name == "left":
		row.step(-1)
	case name == "right" || name == "space":
		row.step(1)
	case name == "paste":
		s.position, s.at = "", len(rows)-1
		s.position.key(name, text)
	}
}

func (s *setup) leave() {}

func (s *setup) draw(f *frame) {
	if !f.fits(leastWidth, leastHeight) {
		return
	}
	rows, title := s.rows(), "Another board"
	if s.game != nil {
		title = s.game.About().Title
	}
	box := f.Inset(0, 0, 0, 1).Centred(48, len(rows)+10)
	f.centre(box.Row(0), "New game: "+title, f.title)
	var arrows spots
	s.list.draw(f, box.Inset(0, 2, 0, box.H-len(rows)-2), len(rows), func(i int, line canvas.Box, chosen bool) {
		row, style := rows[i], f.or(chosen, f.text)
		f.Text(line, " "+row.label, f.or(chosen, f.dim))
		line = line.Inset(11, 0, 1, 0)
		switch {
		case row.field == nil:
			f.Text(line, "‹ "+row.value, style)
			f.right(line, "›", style)
			arrows = append(arrows, spot{line.Inset(2, 0, -1, 0), func() { s.at = i; row.step(1) }}, spot{line.Inset(-1, 0, line.W-2, 0), func() { s.at = i; row.step(-1) }})
		case chosen:
			row.field.draw(f, line.Inset(2, 0, 0, 0), style)
		default:
			f.Text(line, "  "+cmp.Or(string(*row.field), "the usual start"), style)
		}
	}, func() {})
	button := box.Row(len(rows)+3).Centred(len("[ Start ]"), 1)
	f.Text(button, "[ Start ]", f.title)
	f.clicks = append(append(f.clicks, arrows...), spot{button, s.start})
	if below := box.Inset(1, len(rows)+5, 0, 0); s.notice != "" {
		f.Paragraph(below, s.notice, f.alert)
	} else {
		f.Paragraph(below, rows[s.at].help, f.dim)
	}
	f.help(s.actions()...)
}
