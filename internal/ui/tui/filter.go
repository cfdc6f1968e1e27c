package tui

import (
	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/library"
)

// filterScreen edits the search of a list of games.
type filterScreen struct {
	*Terminal
	form
	saved  *savedScreen
	search app.Search
	fields map[string]*field // by their names in the search
}

func newFilterScreen(saved *savedScreen) *filterScreen {
	s := &filterScreen{Terminal: saved.Terminal, saved: saved, search: saved.search, fields: map[string]*field{}}
	for _, name := range []string{"player", "opening", "since", "until", "position"} {
		s.fields[name] = new(newField(*s.search.Field(name)))
	}
	return s
}

func (s *filterScreen) rows() []setting {
	typed := func(name string) setting {
		return setting{label: s.words.Text("form."+name, nil), value: s.words.Text("form.any", nil), field: s.fields[name], help: s.words.Text("filter_help."+name, nil)}
	}
	picked := func(name string, values ...string) setting {
		value := s.search.Field(name)
		row := setting{label: s.words.Text("form."+name, nil), value: s.words.Text("form.any", nil), help: s.words.Text("filter_help."+name, nil)}
		row.step = func(by int) { stepThrough(append([]string{""}, values...), value, by) }
		if g, _ := s.app.Games.Lookup(*value); name == "game" && g != nil {
			row.value = s.words.Title(g.About())
		} else if *value != "" {
			row.value = s.words.Text("filter_"+name+"."+*value, nil)
		}
		return row
	}
	var games []string
	for _, g := range s.app.Games.Menu {
		games = append(games, g.About().ID)
	}
	return []setting{
		picked("mine", app.Yes), typed("player"), s.side(), picked("game", games...), typed("opening"),
		picked("result", "win", "loss", "draw", "first", "second", "none"), typed("since"), typed("until"),
		picked("source", library.Sources...), typed("position"),
	}
}

func (s *filterScreen) side() setting {
	value := s.search.Field("color")
	row := setting{label: s.words.Text("form.side", nil), value: s.words.Text("form.any", nil), help: s.words.Text("form.side_help", nil)}
	row.step = func(by int) { stepThrough([]string{"", game.First.String(), game.Second.String()}, value, by) }
	if *value != "" {
		row.value = s.words.Text("form.moved_"+*value, nil)
	}
	return row
}

func (s *filterScreen) apply() {
	for name, field := range s.fields {
		*s.search.Field(name) = field.Value()
	}
	if _, err := s.app.Filter(s.search); err != nil {
		s.notice = s.words.Sentence(err)
		return
	}
	s.saved.find(s.search, 0)
	s.back()
}

func (s *filterScreen) actions() []action {
	return []action{s.shortcut("enter", "key.find", s.apply), s.shortcut("↑↓", "key.choose", nil), s.shortcut("←→", "key.change", nil), s.shortcut("esc", "key.back", s.back)}
}

func (s *filterScreen) key(k key) { s.form.key(k, s.rows(), s.actions()) }

func (s *filterScreen) leave() {}

func (s *filterScreen) draw(f *frame) {
	s.form.draw(f, s.words.Text("form.find_games", nil), s.rows(), s.words.Text("form.find", nil), s.actions())
}
