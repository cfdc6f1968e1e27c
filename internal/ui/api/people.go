package api

import (
	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/library"
)

// People is those who use the data folder.
type People struct {
	Current  Person   `json:"current"`
	People   []Person `json:"people"`
	Problems []string `json:"problems"`
}

// Person is one of them, for the page and for the people command.
type Person struct {
	ID          string            `json:"id"`
	Name        string            `json:"name"`  // empty until the first person gives one
	Label       string            `json:"label"` // never empty
	Aliases     []string          `json:"aliases"`
	Preferences map[string]string `json:"preferences"`
	Current     bool              `json:"current"`
	First       bool              `json:"first"`
}

// PersonRequest is the body of a change to a person.
type PersonRequest struct {
	Name        string            `json:"name,omitempty"`
	Names       []string          `json:"names,omitempty"`
	Preferences map[string]string `json:"preferences,omitempty"`
}

// People lists everybody, with the app's person as the current one.
func (w Writer) People(a *app.App) People {
	current := a.Person()
	people, problems := a.People.All()
	describe := func(p library.Person) Person { return w.Person(p, current) }
	return People{describe(current), each(people, describe), w.problemTexts(problems)}
}

// Person describes one person.
func (w Writer) Person(p, current library.Person) Person {
	if p.Preferences == nil {
		p.Preferences = map[string]string{}
	}
	return Person{p.ID, p.Name, w.PersonName(p), append([]string{}, p.Aliases...), p.Preferences, p.ID == current.ID, p.ID == library.FirstPerson}
}
