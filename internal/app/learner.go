package app

import (
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/library"
)

// Learner is the person for whom a game is reviewed.
type Learner struct {
	Name string // may be empty
	// NameMustMatch keeps no drills from a game that has no player of that name.
	NameMustMatch bool
	// Colors, if set, are those that the person has asked for.
	Colors *game.Colors
}

// colorsCalled returns the colours whose players have one of a person's names.
func colorsCalled(p library.Person, tree game.Tree) game.Colors {
	players := tree.Players()
	return game.Colors{p.IsCalled(players[game.First]), p.IsCalled(players[game.Second])}
}

// asLearner returns whose deck a learner means, and that person with the learner's name among theirs.
func (a *App) asLearner(l Learner) library.Person {
	person, known := a.People.Called(l.Name)
	if known {
		return person
	}
	person = a.Person()
	if l.Name != "" && l.NameMustMatch {
		person.Name, person.Aliases = l.Name, nil
	} else if l.Name != "" {
		person.Aliases = append(person.Aliases, l.Name)
	}
	return person
}

// IsMissing reports whether the learner's name had to match a player's, and does not.
func (a *App) IsMissing(l Learner, tree game.Tree) bool {
	return l.Colors == nil && l.NameMustMatch && l.Name != "" && colorsCalled(a.asLearner(l), tree) == game.Colors{}
}

// learnerIn decides whose mistakes become whose drills. The learner's own choice comes first. Moves that were tried
// on the analysis board are nobody's mistakes, and a game that was played in Plywood is its owner's.
// In any other the learner's names pick the colour; it is both only where a lack of names leaves that open.
func (a *App) learnerIn(tree game.Tree, l Learner) (library.Person, game.Colors) {
	person := a.asLearner(l)
	named := colorsCalled(person, tree)
	switch {
	case l.Colors != nil:
		return person, *l.Colors
	case a.IsMissing(l, tree) || library.IsAnalysis(tree):
		return person, game.Colors{}
	case tree.Own && !tree.Scored.Void:
		owner, _ := a.People.Called(tree.Name)
		if !owner.Played(tree.Settings) && !a.couldBeTheirs(tree.Players()) {
			return person, named
		}
		return owner, tree.People()
	case named == game.Colors{} && (tree.Own || a.couldBeTheirs(tree.Players())):
		return person, game.Colors{true, true}
	default:
		return person, named
	}
}

// couldBeTheirs reports whether a game has no names, or the person has never said who they are or are not.
func (a *App) couldBeTheirs(players [2]string) bool {
	person := a.Person()
	return library.IsPlaceholder(players[game.First]) && library.IsPlaceholder(players[game.Second]) || len(person.Names())+len(person.Strangers) == 0
}
