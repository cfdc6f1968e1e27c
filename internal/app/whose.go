package app

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/usertext"
)

// Whose says which games of an import are the person's, or which of its players they may be.
type Whose struct {
	Yours int
	// Candidates are only ever offered: a collection of one master's games looks just like a person's own.
	Candidates []Candidate
}

// Candidate is a player of an import, with the number of their games in it.
type Candidate struct {
	Name  string
	Games int
}

// CandidateNames returns the candidates' names.
func (w Whose) CandidateNames() (names []string) {
	for _, c := range w.Candidates {
		names = append(names, c.Name)
	}
	return names
}

// As returns what holds if the person is a candidate.
func (w Whose) As(c Candidate) Whose { return Whose{Yours: w.Yours + c.Games} }

// ToReview returns the games that are worth a review after an import: the person's own, if it had any.
func (w Whose) ToReview() Search {
	if w.Yours > 0 {
		return Search{Source: string(library.Imported), Mine: Yes}
	}
	return Search{Source: string(library.Imported)}
}

// ReviewOffer returns the games whose review is offered after an import, and their number. With none, nothing is offered.
func (a *App) ReviewOffer(r ImportResult) (library.Filter, int) {
	filter, _ := a.Filter(r.ToReview()) // nobody typed it
	if r.Games() == 0 {
		return filter, 0
	}
	games, _ := a.Unreviewed(filter) // the list of games tells what is wrong
	return filter, games
}

// playerCount finds the commonest players of an import, in bounded memory.
type playerCount struct {
	person                library.Person
	names                 []string // the person's
	games, yours, claimed int      // claimed by anybody who uses the data folder
	unclaimed             map[string]Candidate
}

func newPlayerCount(p library.Person) playerCount {
	return playerCount{person: p, names: p.Names(), unclaimed: map[string]Candidate{}}
}

func (pc *playerCount) add(tree game.Tree) {
	const mostCounted = 20_000
	players := tree.Players()
	folded := []string{usertext.Fold(players[game.First]), usertext.Fold(players[game.Second])}
	among := func(names []string) bool {
		return slices.Contains(names, folded[0]) || slices.Contains(names, folded[1])
	}
	pc.games++
	tree.Imported = true
	if tree.Own || among(pc.names) || among(pc.person.OthersNames) {
		pc.claimed++
		if _, played := pc.person.ColorIn(tree.Settings, tree.People(), players); played {
			pc.yours++
		}
		return
	}
	for c, name := range slices.Compact(folded) {
		counted := pc.unclaimed[name]
		pc.unclaimed[name] = Candidate{cmp.Or(counted.Name, usertext.OneLine(players[c])), counted.Games + 1}
	}
	if len(pc.unclaimed) > mostCounted {
		for _, name := range pc.commonestFirst()[mostCounted/10:] {
			delete(pc.unclaimed, name)
		}
	}
}

func (pc *playerCount) commonestFirst() []string {
	return slices.SortedFunc(maps.Keys(pc.unclaimed), func(a, b string) int {
		return cmp.Or(pc.unclaimed[b].Games-pc.unclaimed[a].Games, strings.Compare(a, b))
	})
}

// whose offers a player who is in half of the games, as in an export from a site. Where nobody stands out, as in a single game
// or a tournament, it offers the commonest players, but only until the person has answered once.
func (pc *playerCount) whose() Whose {
	const mostOffered, fewestForARegular = 4, 3
	var regulars, others []Candidate
	for _, name := range pc.commonestFirst() {
		switch c := pc.unclaimed[name]; {
		case library.IsPlaceholder(name) || CheckName(c.Name) != nil || slices.Contains(pc.person.Strangers, name):
		case c.Games >= fewestForARegular && 2*c.Games >= pc.games:
			regulars = append(regulars, c)
		case len(others) < mostOffered:
			others = append(others, c)
		}
	}
	if len(regulars) == 0 && pc.claimed == 0 && len(pc.person.Aliases)+len(pc.person.Strangers) == 0 {
		return Whose{pc.yours, others}
	}
	return Whose{pc.yours, regulars}
}

// Disown remembers that the person is none of some players, so that they are not offered again.
func (a *App) Disown(names []string) error {
	const mostRemembered = 200
	return a.People.Update(a.Person().ID, func(p *library.Person) error {
		for _, name := range names {
			if err := CheckName(name); err != nil {
				return err
			}
			if name = usertext.Fold(name); !slices.Contains(p.Strangers, name) {
				p.Strangers = append(p.Strangers, name)
			}
		}
		p.Strangers = p.Strangers[max(len(p.Strangers)-mostRemembered, 0):]
		return nil
	})
}

// Answer remembers which of an import's candidates the person is, counted from 1, or with 0 that they are none of them.
func (a *App) Answer(w Whose, number int) (Whose, error) {
	if number == 0 {
		return Whose{Yours: w.Yours}, a.Disown(w.CandidateNames())
	}
	chosen := w.Candidates[number-1]
	if err := a.AddAliases(chosen.Name); err != nil {
		return w, err
	}
	return w.As(chosen), nil
}
