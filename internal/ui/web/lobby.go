package web

import (
	"net/http"
	"time"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/play"
	"github.com/plywood-games/plywood/internal/record"
	"github.com/plywood-games/plywood/internal/ui/words"
	"github.com/plywood-games/plywood/internal/usertext"
)

type lobbyJSON struct {
	Games      []offerJSON `json:"games"`
	Levels     []string    `json:"levels"`
	Clocks     []string    `json:"clocks"`
	Unfinished []savedJSON `json:"unfinished"`
	Saved      []savedJSON `json:"saved"`
	Total      int         `json:"total"`
	Due        int         `json:"due"`
	Problems   []string    `json:"problems"`
}

// pictureJSON is a board to look at.
type pictureJSON struct {
	About aboutJSON  `json:"about"`
	Frame *frameJSON `json:"frame"`
}

type offerJSON struct {
	pictureJSON
	Level  int      `json:"level"`  // the one to suggest
	Scores []string `json:"scores"` // against each level; empty where there is no game yet
}

type savedJSON struct {
	ID       string       `json:"id"`
	Title    string       `json:"title"`
	Players  string       `json:"players"`
	Progress string       `json:"progress"`
	Saved    time.Time    `json:"saved"`
	Playable bool         `json:"playable"`
	Picture  *pictureJSON `json:"picture,omitempty"`
}

// How many of each the lobby holds.
const shownUnfinished, shownSaved, shownProblems = 6, 500, 20

func atMost[T any](items []T, most int) []T { return items[:min(len(items), most)] }

func sentences(problems []error) []string {
	texts := []string{}
	for _, problem := range atMost(problems, shownProblems) {
		texts = append(texts, usertext.Printable(problem.Error()))
	}
	return texts
}

func describeSaved(g library.Summary) savedJSON {
	players, progress := words.Summary(g)
	return savedJSON{g.ID, g.Game.About().Title, players, progress, g.Saved, g.InProgress(), nil}
}

func describeOffer(g game.Game, standing play.Standing) offerJSON {
	start, _ := g.Start("")                            // the usual start is always legal
	steps, _ := game.PlayList(start, g.About().Sample) // the conformance test plays these
	offer := offerJSON{pictureJSON{describeGame(g), frameOf(append([]game.Step{{After: start}}, steps...)[len(steps)])}, standing.Next, nil}
	for _, tally := range standing.Levels[game.MinLevel:] {
		offer.Scores = append(offer.Scores, map[bool]string{true: words.Tally(tally)}[tally != play.Tally{}])
	}
	return offer
}

func (s *Server) showLobby(w http.ResponseWriter, _ *http.Request) error {
	games, problems := s.lobby.Store.List()
	lobby := lobbyJSON{Unfinished: []savedJSON{}, Saved: []savedJSON{}, Total: len(games), Due: len(s.lobby.Agenda().Due), Problems: sentences(problems)}
	for _, g := range s.lobby.Catalogue.Menu {
		lobby.Games = append(lobby.Games, describeOffer(g, play.StandingIn(games, g)))
	}
	for level := game.MinLevel; level <= game.MaxLevel; level++ {
		lobby.Levels = append(lobby.Levels, words.LevelName(level))
	}
	for _, control := range record.UsualControls {
		lobby.Clocks = append(lobby.Clocks, control.String())
	}
	for _, g := range atMost(games, shownSaved) {
		if g.Plies > 0 || !g.Own {
			lobby.Saved = append(lobby.Saved, describeSaved(g))
		}
	}
	for _, g := range atMost(play.Unfinished(games), shownUnfinished) {
		saved := describeSaved(g)
		if r, _, err := s.lobby.Store.Load(g.ID); err == nil {
			saved.Picture = &pictureJSON{describeGame(r.Game), frameOf(game.Step{After: r.Position()})}
			lobby.Unfinished = append(lobby.Unfinished, saved)
		}
	}
	return answer(w, lobby)
}
