package app

import (
	"slices"
	"strings"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/usertext"
)

// The explorer's scopes, besides "first" and "second" for the person's games with that colour.
const (
	AllGames = "all"
	MyGames  = "mine"
)

// ExplorerScopes say which games the explorer counts.
var ExplorerScopes = []string{AllGames, MyGames, game.First.String(), game.Second.String()}

// explorerGames is how many games the explorer names.
const explorerGames = 8

// SetScope shows the explorer, for a scope or a colour's name. Without either, it keeps the scope that it has.
func (s Study) SetScope(text string) (Study, error) {
	scope := strings.ToLower(usertext.Plain(text))
	if c, isColor := colorNamed(s.Tree.Game, scope); isColor {
		scope = c.String()
	}
	if slices.Contains(ExplorerScopes, scope) {
		s.Scope = scope
	} else if scope != "" {
		return s, refusal.ExplorerScope.With(refusal.Facts{"Text": text})
	}
	return s.ShowPanel(ExplorerPanel), nil
}

// Explored is what the library's games did in a position, and what the opening book has.
type Explored struct {
	Book   []game.BookMove
	Moves  []ExploredMove
	Games  []ExploredGame // the latest few
	Total  int            // games that reached the position
	Person library.Person
	Search Search // that lists them all
}

// ExploredMove is a move with the results of its games.
type ExploredMove struct {
	library.ExploredMove
	Info game.MoveInfo
}

// ExploredGame is a game that reached the position after some plies.
type ExploredGame struct {
	library.Summary
	Ply  int
	Next string // the move that followed; empty if the game ended there
}

// Explore looks a position up in the library. Analyses do not count.
func (a *App) Explore(g game.Game, p game.Position, scope string) (Explored, error) {
	e := Explored{Person: a.Person(), Search: Search{Game: g.About().ID, Position: g.Setup(p), Source: string(library.PlayedOrImported)}}
	filter := library.Filter{Game: e.Search.Game, Position: e.Search.Position, Source: library.PlayedOrImported}
	switch {
	case scope == AllGames:
	case scope == MyGames:
		filter.Person, e.Search.Mine = &e.Person, Yes
	case slices.Contains(ExplorerScopes, scope):
		filter.Person, filter.Color, e.Search.Mine, e.Search.Color = &e.Person, scope, Yes, scope
	default:
		return e, refusal.ExplorerScope.With(refusal.Facts{"Text": scope})
	}
	moves, err := a.Library.Explore(g, p, filter)
	if err != nil {
		return e, err
	}
	if e.Book, err = a.BookMoves(p); err != nil {
		return e, err
	}
	for _, m := range moves {
		// Two positions may share a key, so the move need not be legal here.
		if step, err := g.Replay(p, string(m.Move)); err == nil {
			e.Moves = append(e.Moves, ExploredMove{m, step.MoveInfo})
		}
	}
	page, err := a.Library.Find(filter, 0, explorerGames)
	e.Total = page.Total
	for _, saved := range page.Games {
		if found, reaches := a.findPosition(saved, p); reaches {
			e.Games = append(e.Games, found)
		}
	}
	return e, err
}

// BookMoves returns the opening book's moves, if there is one.
func (a *App) BookMoves(p game.Position) ([]game.BookMove, error) {
	if a.book == nil {
		return nil, nil
	}
	return a.book.Moves(p)
}

func (a *App) findPosition(saved library.Summary, p game.Position) (found ExploredGame, reaches bool) {
	tree, _, err := a.Library.Load(saved.ID)
	if err != nil {
		return found, false
	}
	found = ExploredGame{Summary: saved, Ply: slices.IndexFunc(tree.Node(0).MainLine(), func(n *game.Node) bool { return n.Position.Key() == p.Key() })}
	if found.Ply >= 0 && found.Ply < tree.Plies() {
		found.Next = tree.Node(found.Ply + 1).Label
	}
	return found, found.Ply >= 0
}

// OpenExplored opens one of the explorer's games at the position.
func (a *App) OpenExplored(found ExploredGame) (Study, error) {
	s, err := a.OpenStudy(found.ID, ExplorerPanel)
	if err != nil {
		return s, err
	}
	return s.GoTo(found.Ply), nil
}
