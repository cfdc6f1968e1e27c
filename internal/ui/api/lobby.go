package api

import (
	"time"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/library"
)

var lobbyTypes = []any{Lobby{}, NewGameRequest{}, ActionRequest{}, State{}, Imported{}, ImportProgress{}, GameFilter{}, GameList{}, People{}, PersonRequest{}, Words{}, Languages{}}

// Lobby is the start page.
type Lobby struct {
	Games      []Offer  `json:"games"`
	Levels     []string `json:"levels"`
	Ratings    []int    `json:"ratings"` // to offer in chess
	Clocks     []string `json:"clocks"`
	Unfinished []Saved  `json:"unfinished"`
	Saved      []Saved  `json:"saved"`
	Unsaved    []Saved  `json:"unsaved"` // open games that could not be written
	Total      int      `json:"total"`
	Due        int      `json:"due"`
	Next       PathStep `json:"next"` // the one to suggest
	Problems   []string `json:"problems"`
}

// Offer is a game that can be started.
type Offer struct {
	Picture
	Level  int      `json:"level"`            // the one to suggest
	Scores []string `json:"scores"`           // against each level; empty where there is no game yet
	Rating int      `json:"rating,omitempty"` // to suggest, if it is not the level's own
	Own    int      `json:"own,omitempty"`    // the person's rating
	// Opponents has the suggested one, then each level, and then each of the lobby's ratings.
	Opponents []Opponent `json:"opponents"`
}

// Opponent is whom a choice of level or rating gives in one game.
type Opponent struct {
	Name   string `json:"name"`
	Level  int    `json:"level"`
	Rating int    `json:"rating,omitempty"`
}

func offeredRatings() (ratings []int) {
	for rating := game.MinRating; rating <= game.MaxRating; rating += 100 {
		ratings = append(ratings, rating)
	}
	return ratings
}

// Saved is a saved game in the page's lists.
type Saved struct {
	ID       string    `json:"id"`
	Title    string    `json:"title"`
	Players  string    `json:"players"`
	Progress string    `json:"progress"`
	Saved    time.Time `json:"saved"`
	Playable bool      `json:"playable"`
	Picture  *Picture  `json:"picture,omitempty"`
}

// Lobby reads the data folder, for the app's person. A light one leaves out Saved and Total, which the start page does not show.
func (w Writer) Lobby(a *app.App, unsaved []*app.PlayState, light bool) Lobby {
	const mostUnfinished, mostSaved = 6, 500
	path := a.Path()
	lobby := Lobby{
		Games:  each(a.Games.Menu, func(g game.Game) Offer { return w.offer(g, a.Scoreboard(g)) }),
		Clocks: each(game.UsualTimeControls, game.TimeControl.String), Unfinished: []Saved{}, Saved: []Saved{}, Unsaved: each(unsaved, w.unsaved),
		Ratings: offeredRatings(), Due: len(path.Schedule.Due), Next: w.pathStep(w.NextStep(path)), Problems: w.problemTexts(a.Library.Problems()),
	}
	for level := game.MinLevel; level <= game.MaxLevel; level++ {
		lobby.Levels = append(lobby.Levels, w.LevelName(level))
	}
	if !light {
		page, _ := a.Library.Find(library.Filter{}, 0, mostSaved) // Problems says why it fails
		lobby.Saved, lobby.Total = each(page.Games, func(g library.Summary) Saved { return w.saved(g, nil) }), page.Total
	}
	unfinished, _ := a.UnfinishedGames(mostUnfinished) // Problems says why it fails
	for _, g := range unfinished {
		if tree, _, err := a.Library.Load(g.ID); err == nil {
			lobby.Unfinished = append(lobby.Unfinished, w.saved(g, new(w.picture(tree.Game, game.Step{Position: tree.Position()}))))
		}
	}
	return lobby
}

func (w Writer) saved(g library.Summary, picture *Picture) Saved {
	players, progress := w.Summary(g)
	return Saved{g.ID, w.Title(g.Game.About()), players, progress, g.Saved, g.InProgress(), picture}
}

func (w Writer) unsaved(s *app.PlayState) Saved {
	summary := library.Summary{ID: s.ID, Saved: s.Began}
	summary.Game, summary.Settings, summary.People = s.Game, s.Settings, s.People()
	summary.Players, summary.Plies, summary.Result = s.Players(), s.Plies(), s.Outcome().Result
	summary.Moves = s.Moves()
	return w.saved(summary, nil)
}

func (w Writer) offer(g game.Game, board app.Scoreboard) Offer {
	start, _ := g.Start("")                               // the usual start is always legal
	steps, _ := game.PlayList(g, start, g.About().Sample) // the conformance test plays these
	scores := each(board.Levels[game.MinLevel:], func(tally app.Tally) string {
		if tally == (app.Tally{}) {
			return ""
		}
		return w.Tally(tally)
	})
	opponent := func(s game.Strength) Opponent { return Opponent{w.Strength(g, s), s.Level, s.Rating} }
	opponents := []Opponent{opponent(board.Next)}
	for level := game.MinLevel; level <= game.MaxLevel; level++ {
		opponents = append(opponents, opponent(game.AtLevel(level)))
	}
	for _, rating := range offeredRatings() {
		opponents = append(opponents, opponent(game.AtRating(rating).In(g)))
	}
	return Offer{w.picture(g, game.TreeOf(g, start, steps).Node(len(steps)).Step), board.Next.Level, scores, board.Next.Rating, board.Rating.Points, opponents}
}
