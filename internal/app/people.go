package app

import "github.com/plywood-games/plywood/internal/library"

// As returns the app as one person uses it. It shares all else, and is not closed.
func (a *App) As(p library.Person) *App {
	as := *a
	as.personID = p.ID
	return &as
}

// Person returns whose games, scores and drills are meant: the one given to As, or else the one who was chosen last.
func (a *App) Person() library.Person {
	if p, found := a.People.WithID(a.personID); found {
		return p
	}
	return a.People.Current()
}
