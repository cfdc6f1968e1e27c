package line

import (
	"context"
	"strconv"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/usertext"
)

// people lets somebody say who they are.
func (m *menu) people(context.Context) error {
	for {
		people, problems := m.app.People.All()
		m.sayIfAny(m.words.Problems(problems))
		for i, p := range people {
			m.say("%3d  %s", i+1, m.words.Person(p))
		}
		m.say("%s\n%s", m.words.NowPlaying(m.app.Person()), m.words.Text("people.help", nil))
		line := m.askUntil(m.words.Text("line.person_prompt", nil), nil)
		text, err := line.text, line.err
		if err != nil || text == "" || text == "0" {
			return err
		}
		if p, found := numbered(people, text); found {
			m.switchTo(m.app.Choose(p))
			return nil
		}
		m.changePeople(people, line.asTyped)
	}
}

func numbered(people []library.Person, text string) (p library.Person, found bool) {
	number, _ := strconv.Atoi(usertext.Plain(text))
	if number < 1 || number > len(people) {
		return p, false
	}
	return people[number-1], true
}

func (m *menu) switchTo(a *app.App, err error) {
	m.succeeded(err)
	m.app, m.learner, m.last, m.numbered = a, app.Learner{}, nil, m.live && a.ShowsNumbers()
	m.next.SwitchTo(a)
	if m.LanguageOf != nil {
		m.words = m.words.In(m.LanguageOf(a))
	}
}

func (m *menu) changePeople(people []library.Person, text string) {
	switch word, argument := app.SplitCommand(text); word {
	case "add":
		if a, err := m.app.Join(argument); m.succeeded(err) {
			m.switchTo(a, nil)
		}
	case "rename":
		if m.succeeded(m.app.Rename(argument)) {
			m.switchTo(m.app.Choose(m.app.Person()))
		}
	case "alias":
		m.succeeded(m.app.AddAliases(argument))
	case "unalias":
		m.succeeded(m.app.RemoveAliases(argument))
	case "remove":
		p, found := numbered(people, argument)
		var err error
		if !found {
			p, err = m.app.FindPerson(argument)
		}
		current := m.app.Person()
		if m.succeeded(err) && m.succeeded(m.app.People.Remove(p.ID)) {
			m.say("%s", m.words.Removed(p))
			if p.ID == current.ID {
				m.switchTo(m.app, nil)
			}
		}
	default:
		m.sayText("line.number_how", args{"Least": 1, "Most": len(people)})
	}
}
