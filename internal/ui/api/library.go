package api

import (
	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/library"
)

// GameFilter picks saved games. Its fields are also the query of the list's route, and of the page's address.
type GameFilter struct {
	Text     string `json:"text,omitempty"`
	Player   string `json:"player,omitempty"`
	Game     string `json:"game,omitempty"`
	Opening  string `json:"opening,omitempty"`
	Result   string `json:"result,omitempty"`
	Color    string `json:"color,omitempty"`
	Since    string `json:"since,omitempty"`
	Until    string `json:"until,omitempty"`
	Position string `json:"position,omitempty"`
	Source   string `json:"source,omitempty"`
	Mine     string `json:"mine,omitempty"` // "yes"
	Bin      string `json:"bin,omitempty"`  // "yes"
}

// For checks the filter, and settles whose games it means.
func (f GameFilter) For(a *app.App) (library.Filter, error) { return a.Filter(app.Search(f)) }

// GameList is one page of the saved games.
type GameList struct {
	Games    []ListedGame `json:"games"`
	Total    int          `json:"total"` // on all pages
	Offset   int          `json:"offset"`
	Limit    int          `json:"limit"`
	Summary  string       `json:"summary"`
	InBin    int          `json:"inBin"`
	Titles   []GameTitle  `json:"titles"`  // to filter by
	Unsaved  []Saved      `json:"unsaved"` // open games that could not be written
	Problems []string     `json:"problems"`
}

// GameTitle names a game on offer.
type GameTitle struct {
	ID    string `json:"id"`
	Title string `json:"title"`
}

func (w Writer) gameTitle(g game.Game) GameTitle { return GameTitle{g.About().ID, w.Title(g.About())} }

// ListedGame is a row of a GameList.
type ListedGame struct {
	Saved
	Date     string `json:"date"` // 2024-05-17, 2024-05, 2024 or nothing
	Opening  string `json:"opening"`
	Accuracy string `json:"accuracy"` // empty until the game is reviewed
	Source   string `json:"source" oneof:"played imported analysis"`
}

// GameList describes a page of games.
func (w Writer) GameList(a *app.App, l app.Listing, limit int, unsaved []*app.PlayState) GameList {
	row := func(g library.Summary) ListedGame {
		saved := w.saved(g, nil)
		saved.Players, saved.Progress = w.SummaryFor(l.Person, g)
		return ListedGame{saved, g.Date.String(), w.ListedOpening(g), w.ListedAccuracy(l.Person, g), string(g.Source)}
	}
	return GameList{
		Games: each(l.Games, row), Total: l.Total, Offset: l.Offset, Limit: limit, Summary: w.Listing(l), InBin: l.InBin,
		Titles:  each(a.Games.Menu, w.gameTitle),
		Unsaved: each(unsaved, w.unsaved), Problems: w.problemTexts(a.Library.Problems()),
	}
}
