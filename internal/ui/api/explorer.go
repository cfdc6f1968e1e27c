package api

import (
	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game"
)

// ExplorerRequest looks a position up in the library.
type ExplorerRequest struct {
	Place
	Scope string `json:"scope,omitempty"`
}

// Explorer is what the library's games did in a position.
type Explorer struct {
	Summary string             `json:"summary"`
	Moves   []ExplorerMove     `json:"moves"`
	Games   []ExplorerGame     `json:"games"` // the latest few
	Total   int                `json:"total"`
	Filter  GameFilter         `json:"filter"` // that lists them all
	Book    []ExplorerBookMove `json:"book"`
}

// ExplorerBookMove is a move of the opening book.
type ExplorerBookMove struct {
	Move  Move   `json:"move"`
	Share string `json:"share"` // of the book's weights, in percent
}

// ExplorerMove is a move with the results of its games.
type ExplorerMove struct {
	Move    Move   `json:"move"`
	Games   int    `json:"games"`
	Results [3]int `json:"results"` // won by the first side, drawn, and won by the second
	Spoken  string `json:"spoken"`
}

// ExplorerGame is a game that reached the position after some plies.
type ExplorerGame struct {
	ID      string `json:"id"`
	Ply     int    `json:"ply"`
	Players string `json:"players"`
	Details string `json:"details"`
	Next    string `json:"next"`
}

// Explorer describes what was found for a position.
func (w Writer) Explorer(g game.Game, p game.Position, found app.Explored) Explorer {
	return Explorer{
		Summary: w.Reached(found), Total: found.Total, Filter: GameFilter(found.Search),
		Book: each(found.Book, func(m game.BookMove) ExplorerBookMove {
			return ExplorerBookMove{w.moveOf(g, m.MoveInfo), w.BookShare(m)}
		}),
		Moves: each(found.Moves, func(m app.ExploredMove) ExplorerMove {
			spoken := w.Labelled(w.Count(m.Games, "game"), w.At(g, p).Results(m))
			return ExplorerMove{w.moveOf(g, m.Info), m.Games, [3]int{m.First, m.Draws, m.Second}, spoken}
		}),
		Games: each(found.Games, func(found app.ExploredGame) ExplorerGame {
			players, details := w.ExploredGame(found)
			return ExplorerGame{found.ID, found.Ply, players, details, w.Move(found.Next)}
		}),
	}
}
