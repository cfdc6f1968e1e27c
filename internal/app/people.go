package app

import (
	"slices"

	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/usertext"
)

// As returns the app as one person uses it. It shares all else, and is not closed.
func (a *App) As(p library.Person) *App {
	as := *a
	as.personID = p.ID
	return &as
}

// Named returns the app as the person with a name uses it, or as it is if nobody has that name. It adds nobody.
func (a *App) Named(name string) *App {
	if p, found := a.People.Called(name); found {
		return a.As(p)
	}
	return a
}

// chosenPerson reports whether anybody was asked for, here or on an earlier run. If not, it gives the first person.
func (a *App) chosenPerson() (p library.Person, chosen bool) {
	if a.personID != "" {
		if p, found := a.People.WithID(a.personID); found {
			return p, true
		}
	}
	return a.People.Chosen()
}

// Person returns whose games, scores and drills are meant: the one given to As, or else the one who was chosen last.
func (a *App) Person() library.Person {
	p, _ := a.chosenPerson()
	return p
}

// PlayerName returns the name under which new games are saved. It is empty until somebody has been chosen.
func (a *App) PlayerName() string {
	if p, chosen := a.chosenPerson(); chosen {
		return p.Name
	}
	return ""
}

// SignIn is Named for somebody who gives their own name. A name that nobody has becomes the first person's,
// if they have neither a name nor a game under another one, and otherwise a new person's.
// Where the name cannot be kept, the first person stands in, who owns the games under it.
func (a *App) SignIn(name string) (*App, error) {
	if usertext.OneLine(name) == "" {
		return a, nil
	}
	p, found := a.People.Called(name)
	if found || library.IsPlaceholder(name) {
		return a.As(p), nil
	}
	if p.Name == "" && a.hasPlayedOnlyAs(p, name) {
		err := a.People.Update(p.ID, func(first *library.Person) error {
			if first.Name != "" { // another process was quicker
				return refusal.NameTaken
			}
			first.Name = name
			return nil
		})
		if err == nil {
			return a.As(p), nil
		}
	}
	added, err := a.People.Add(name)
	if err != nil {
		return a.As(p), err
	}
	return a.As(added), nil
}

func (a *App) hasPlayedOnlyAs(p library.Person, name string) bool {
	games, _ := a.Library.List() // damaged files are reported where games are listed
	return !slices.ContainsFunc(games, func(g library.Summary) bool {
		return g.Own && g.Begun() && p.Owns(g.Name) && usertext.Fold(g.Name) != usertext.Fold(name)
	})
}
