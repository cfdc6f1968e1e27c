package tui

import (
	"slices"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/ui/canvas"
)

// peopleScreen lets somebody say who they are.
type peopleScreen struct {
	*Terminal
	list
	menu    *menu
	people  []library.Person
	current library.Person
	confirm question
	notice  string
}

func newPeopleScreen(m *menu) *peopleScreen {
	s := &peopleScreen{Terminal: m.Terminal, menu: m}
	s.refresh()
	s.at = max(slices.IndexFunc(s.people, func(p library.Person) bool { return p.ID == s.current.ID }), 0)
	return s
}

func (s *peopleScreen) refresh() {
	var problems []error
	s.people, problems = s.app.People.All()
	s.current, s.notice, s.at = s.app.Person(), s.words.Problems(problems), min(s.at, len(s.people)-1)
}

// choose goes on as that person even where the choice cannot be kept.
func (s *peopleScreen) choose() {
	a, err := s.app.Choose(s.people[s.at])
	s.menu.switchTo(a)
	s.back()
	if err != nil {
		s.menu.notice = s.words.Sentence(err)
	}
}

func (s *peopleScreen) askRemove() {
	p := s.people[s.at]
	s.confirm.open(s.words, s.words.Text("screen.remove_person", p.Name), action{"y", s.words.Text("screen.yes_remove", nil), func() {
		if err := s.app.People.Remove(p.ID); err != nil {
			s.notice = s.words.Sentence(err)
			return
		}
		if p.ID == s.current.ID {
			s.menu.switchTo(s.app)
		}
		s.refresh()
		s.notice = s.words.Removed(p)
	}})
}

func (s *peopleScreen) actions() []action {
	actions := []action{
		s.shortcut("↑↓", "key.choose", nil), s.shortcut("enter", "key.play_as", s.choose),
		s.shortcut("a", "key.add", func() { s.open(newPersonScreen(s.menu, library.Person{})) }),
		s.shortcut("e", "key.edit_names", func() { s.open(newPersonScreen(s.menu, s.people[s.at])) }),
	}
	if s.people[s.at].ID != library.FirstPerson {
		actions = append(actions, s.shortcut("d", "key.remove", s.askRemove))
	}
	return append(actions, s.shortcut("esc", "key.back", s.back))
}

func (s *peopleScreen) key(k key) {
	if s.confirm.isOpen() {
		s.confirm.key(k.name)
	} else if !pressed(s.actions(), k.name) {
		s.list.key(k.name, len(s.people))
	}
}

func (s *peopleScreen) leave() {}

func (s *peopleScreen) draw(f *frame) {
	if !f.requireSize(leastWidth, leastHeight) {
		return
	}
	box := f.Inset(1, 0, 1, 1).Centred(60, len(s.people)+7)
	f.centre(box.Row(0), s.words.Text("screen.who_plays", nil), f.title)
	s.list.draw(f, box.Inset(0, 2, 0, 5), len(s.people), func(i int, row canvas.Box, chosen bool) {
		if s.people[i].ID == s.current.ID {
			f.Text(row, " *", f.or(chosen, f.key))
		}
		f.Text(row.Inset(3, 0, 0, 0), s.words.Person(s.people[i]), f.or(chosen, f.text))
	}, s.choose)
	if below := box.Inset(1, box.H-4, 0, 0); s.notice != "" {
		f.Paragraph(below, s.notice, f.text)
	} else {
		f.Paragraph(below, s.words.Text("people.about", nil), f.dim)
	}
	f.help(s.actions()...)
	s.confirm.draw(f)
}

// personScreen edits a person's names, or adds a person.
type personScreen struct {
	*Terminal
	form
	menu    *menu
	person  library.Person // without an ID if they are new
	name    field
	aliases []*field
	saving  bool
}

func newPersonScreen(m *menu, p library.Person) *personScreen {
	s := &personScreen{Terminal: m.Terminal, menu: m, person: p, name: newField(p.Name)}
	for _, alias := range append(slices.Clone(p.Aliases), "") {
		s.aliases = append(s.aliases, new(newField(alias)))
	}
	return s
}

func (s *personScreen) rows() []setting {
	rows := []setting{{label: s.words.Text("form.name", nil), field: &s.name, help: s.words.Text("people.about", nil)}}
	if s.person.ID != "" {
		for _, alias := range s.aliases {
			rows = append(rows, setting{label: s.words.Text("form.alias", nil), field: alias, help: s.words.Text("people.about_aliases", nil)})
		}
	}
	return rows
}

// save works in the background, since a new name asks the library about the old one.
func (s *personScreen) save() {
	if s.saving {
		return
	}
	s.saving = true
	a, person, name := s.app, s.person, s.name.Value()
	var aliases []string
	for _, alias := range s.aliases {
		aliases = append(aliases, alias.Value())
	}
	s.inBackground(s.ctx, func() func() {
		next, err := savePerson(a, person, name, aliases)
		return func() {
			if s.saving = false; err != nil {
				s.notice = s.words.Sentence(err)
				return
			}
			if next != a {
				s.menu.switchTo(next)
			}
			s.back()
		}
	})
}

// savePerson returns the app to go on with. Somebody who is new, or who has just given their name, means to play under it.
func savePerson(a *app.App, p library.Person, name string, aliases []string) (*app.App, error) {
	if p.ID == "" {
		return a.Join(name)
	}
	if err := a.As(p).SetNames(name, aliases); err != nil || p.ID != a.Person().ID || name == p.Name {
		return a, err
	}
	return a.Choose(p)
}

func (s *personScreen) actions() []action {
	return []action{s.shortcut("enter", "key.save", s.save), s.shortcut("↑↓", "key.choose", nil), s.shortcut("esc", "key.back", s.back)}
}

func (s *personScreen) key(k key) {
	if s.saving {
		return
	}
	s.form.key(k, s.rows(), s.actions())
	if !s.aliases[len(s.aliases)-1].isEmpty() {
		s.aliases = append(s.aliases, new(newField("")))
	}
}

func (s *personScreen) isWaiting() bool { return s.saving }

func (s *personScreen) leave() {}

func (s *personScreen) draw(f *frame) {
	title := s.words.Text("form.add_person", nil)
	if s.person.ID != "" {
		title = s.words.PersonName(s.person)
	}
	s.form.draw(f, title, s.rows(), s.words.Text("form.save", nil), s.actions())
}
