package app

import (
	"cmp"
	"context"
	"maps"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/usertext"
)

// Insights reads the moves of the latest games only. Results count all of them.
const mostReviewedRead, mostUnreviewedRead = 1000, 200

// Insights is what a player's games of one kind say about them.
type Insights struct {
	coach.Insights
	coach.Repertoire
	Subject library.Person // has no ID if it is only a name in the games
	Game    game.Game      // nil if the player has no games
	// Kinds holds every game that the player has played, in the order in which to offer them.
	Kinds             []game.Game
	Games, Unreviewed int
}

// CanPractise reports whether the player has drills: whether they are one of the people here.
func (in Insights) CanPractise() bool { return in.Subject.ID != "" }

// Filter picks the games that the insights are about.
func (in Insights) Filter() library.Filter {
	f := library.Filter{Person: &in.Subject, WithoutAnalyses: true}
	if in.Game != nil {
		f.Game = in.Game.About().ID
	}
	return f
}

// history is a player's games of one kind.
type history struct {
	game                 game.Game
	repertoire           coach.Repertoire
	reviewed, unreviewed int
	toRead               []library.Summary
}

func (h *history) add(saved library.Summary, c game.Color) {
	h.repertoire.Add(saved.Opening, c, saved.Result.For(c))
	if saved.Reviewed {
		h.reviewed++
	} else {
		h.unreviewed++
	}
	if saved.Reviewed && h.reviewed <= mostReviewedRead || !saved.Reviewed && h.unreviewed <= mostUnreviewedRead {
		h.toRead = append(h.toRead, saved)
	}
}

// Insights describes the player with a name, who need not be one of the people here, or with "" the person.
// Without a game, it takes the one of which they have the most reviews.
func (a *App) Insights(ctx context.Context, name string, g game.Game) (Insights, error) {
	in := Insights{Subject: a.playerCalled(name), Game: g}
	histories, err := a.historiesOf(in.Subject)
	for _, h := range histories {
		in.Kinds = append(in.Kinds, h.game)
	}
	at := slices.IndexFunc(histories, func(h *history) bool { return g == nil || g.About().ID == h.game.About().ID })
	if err != nil || at < 0 {
		return in, err
	}
	h := histories[at]
	facts, err := a.factsOf(ctx, in.Subject, h.toRead)
	in.Game, in.Repertoire, in.Insights = h.game, h.repertoire, coach.InsightsOf(facts)
	in.Games, in.Unreviewed = h.reviewed+h.unreviewed, h.unreviewed
	return in, err
}

func (a *App) playerCalled(name string) library.Person {
	if usertext.OneLine(name) == "" {
		return a.Person()
	}
	if p, found := a.People.Called(name); found {
		return p
	}
	return library.Person{Name: usertext.OneLine(name)}
}

func colorIn(saved library.Summary, p library.Person) game.Color {
	c, _ := p.ColorIn(saved.Settings, saved.People, saved.Players)
	return c
}

// historiesOf returns the one with the most reviews first.
func (a *App) historiesOf(p library.Person) ([]*history, error) {
	byGame := map[string]*history{}
	for saved, err := range a.Library.All(library.Filter{Person: &p, WithoutAnalyses: true}) {
		if err != nil {
			return nil, err
		}
		id := saved.Game.About().ID
		if byGame[id] == nil {
			byGame[id] = &history{game: saved.Game}
		}
		byGame[id].add(saved, colorIn(saved, p))
	}
	return slices.SortedFunc(maps.Values(byGame), func(a, b *history) int {
		return cmp.Or(b.reviewed-a.reviewed, b.unreviewed-a.unreviewed, strings.Compare(a.game.About().ID, b.game.About().ID))
	}), nil
}

// factsOf reads games on every processor. One that cannot be read says nothing, and the list of games reports it.
func (a *App) factsOf(ctx context.Context, p library.Person, games []library.Summary) ([]coach.GameFacts, error) {
	facts := make([]coach.GameFacts, len(games))
	var group errgroup.Group
	group.SetLimit(runtime.NumCPU())
	for i, saved := range games {
		group.Go(func() error {
			if ctx.Err() == nil {
				facts[i] = a.gameFacts(saved, colorIn(saved, p))
			}
			return ctx.Err()
		})
	}
	return facts, group.Wait()
}

func (a *App) gameFacts(saved library.Summary, c game.Color) coach.GameFacts {
	tree, _, err := a.Library.Load(saved.ID)
	if err != nil {
		return coach.GameFacts{}
	}
	whole := coach.Example{ID: saved.ID, Date: saved.Date.Time, Color: c, Opponent: saved.Players[c.Other()]}
	if accuracy, findings, err := a.Library.LoadReview(saved.ID, tree); err == nil {
		if record, err := coach.DecodeRecord(findings, tree.Plies()); err == nil {
			return coach.FactsOf(whole, tree, &record, accuracy[c])
		}
	}
	return coach.FactsOf(whole, tree, nil, 0)
}
