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
	if len(p.Names()) == 0 && a.hasPlayedOnlyAs(p, name) {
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
	for g, err := range a.Library.All(library.Filter{Source: library.Played}) {
		if err != nil || p.Owns(g.Name) && usertext.Fold(g.Name) != usertext.Fold(name) {
			return false
		}
	}
	return true
}

// FindPerson returns the person with a name, an alias or an ID. A first person without a name goes by "Player".
func (a *App) FindPerson(name string) (library.Person, error) {
	p, found := a.People.Called(name)
	if !found {
		p, found = a.People.WithID(name)
	}
	if !found && (p.Name != "" || usertext.Fold(name) != "player") {
		return p, refusal.NoSuchPerson.With(refusal.Facts{"Name": name})
	}
	return p, nil
}

// Choose makes a person the one whom later runs mean, and returns the app as they use it, even if that cannot be kept.
func (a *App) Choose(p library.Person) (*App, error) { return a.As(p), a.People.Choose(p) }

// Join chooses the person with a name, who is new unless somebody has it.
func (a *App) Join(name string) (*App, error) {
	p, err := a.People.Add(name)
	if err != nil {
		return a, err
	}
	return a.Choose(p)
}

// Introduce is Join, except that a person without a name takes one that is free, and so keeps all that they have.
func (a *App) Introduce(name string) (*App, error) {
	if _, taken := a.People.Called(name); !taken && a.Person().Name == "" {
		if err := a.Rename(name); err != nil {
			return a, err
		}
	}
	return a.Join(name)
}

// Rename changes the person's name. The old one stays as an alias if there are games under it, so that they stay theirs.
func (a *App) Rename(name string) error {
	if usertext.OneLine(name) == "" {
		return refusal.NoName
	}
	return a.SetNames(name, a.Person().Aliases)
}

// SetNames is Rename, and replaces the person's names on other sites.
func (a *App) SetNames(name string, aliases []string) error {
	p := a.Person()
	if p.Name != "" && usertext.OneLine(name) == "" {
		return refusal.NoName
	}
	if p.Name != "" && p.Name != name && a.HasPlayer(p.Name) {
		aliases = append(slices.Clip(aliases), p.Name)
	}
	return a.People.Update(p.ID, func(p *library.Person) error {
		p.Name, p.Aliases = name, aliases
		return nil
	})
}

// HasPlayer reports whether any game has a player of exactly this name, even in the bin. In doubt it says yes.
func (a *App) HasPlayer(name string) bool {
	return slices.ContainsFunc([]bool{false, true}, func(binned bool) bool {
		page, err := a.Library.Find(library.Filter{Person: &library.Person{Name: name}, Binned: binned}, 0, 0)
		return err != nil || page.Total > 0
	})
}

// AddAliases makes the games of some players the person's.
func (a *App) AddAliases(names ...string) error {
	return a.People.Update(a.Person().ID, func(p *library.Person) error {
		p.Aliases = append(p.Aliases, names...)
		return nil
	})
}

// RemoveAliases undoes AddAliases.
func (a *App) RemoveAliases(names ...string) error {
	return a.People.Update(a.Person().ID, func(p *library.Person) error {
		for _, name := range names {
			at := slices.IndexFunc(p.Aliases, func(alias string) bool { return usertext.Fold(alias) == usertext.Fold(name) })
			if at < 0 {
				return refusal.NoSuchAlias.With(refusal.Facts{"Name": name})
			}
			p.Aliases = slices.Delete(p.Aliases, at, at+1)
		}
		return nil
	})
}
