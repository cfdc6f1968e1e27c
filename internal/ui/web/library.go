package web

import (
	"errors"
	"net/http"
	"net/url"
	"strconv"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/usertext"
)

// readListQuery refuses a field that it does not know, since a filter that is misspelt would find too much.
func readListQuery(query url.Values) (search app.Search, offset, limit int, err error) {
	limit = 50
	for name := range query {
		text := query.Get(name)
		number, notANumber := strconv.Atoi(text)
		switch field := search.Field(name); {
		case field != nil:
			*field = text
		case name == "token" || name == "lang":
		case name == "offset" && notANumber == nil && number >= 0:
			offset = number
		case name == "limit" && number >= 1 && number <= maxListed:
			limit = number
		case name == "offset" || name == "limit":
			err = misusef(http.StatusBadRequest, "the offset must be a number from 0, and the limit one from 1 to %d, not %s", maxListed, usertext.Quote(text))
		default:
			err = misusef(http.StatusBadRequest, "the list of games has no filter %s", usertext.Quote(name))
		}
	}
	return search, offset, limit, err
}

func (s *Server) listGames(w http.ResponseWriter, r *http.Request) error {
	search, offset, limit, err := readListQuery(r.URL.Query())
	if err != nil {
		return err
	}
	a := s.appFor(r)
	listing, err := a.List(search, offset, limit)
	if err != nil && !errors.Is(err, library.ErrUnreadableFolder) { // which is among the list's problems, beside the unsaved games
		return err
	}
	return writeJSON(w, writerFor(r).GameList(a, listing, limit, s.games.unsaved()))
}

// closeNow closes a game even if a page shows it. Its next save would bring back a file that has gone to the bin.
func (gs *openGames) closeNow(id string) {
	gs.mutex.Lock()
	defer gs.mutex.Unlock()
	if g := gs.find(id); g != nil && g.State().SaveErr == nil {
		g.idle.Stop()
		g.Close()
		delete(gs.open, g.First().ID)
	}
}

func (s *Server) deleteGame(w http.ResponseWriter, r *http.Request) error {
	s.games.closeNow(r.PathValue("id"))
	if err := s.app.Library.Delete(r.PathValue("id")); err != nil {
		return err
	}
	return writeJSON(w, struct{}{})
}

func (s *Server) restoreGame(w http.ResponseWriter, r *http.Request) error {
	if err := s.app.Library.Restore(r.PathValue("id")); err != nil {
		return err
	}
	return writeJSON(w, struct{}{})
}

func (s *Server) libraryRoutes() map[string]route {
	return map[string]route{
		"GET /api/games":                s.listGames,
		"POST /api/games/{id}/delete":   s.deleteGame,
		"POST /api/games/{id}/restore":  s.restoreGame,
		"POST /api/import":              s.importWhole,
		"POST /api/imports/{name}":      s.importStream,
		"GET /api/imports/{name}":       s.showImport,
		"POST /api/imports/{name}/stop": s.stopImport,
	}
}
