package web

import (
	"cmp"
	"net/http"
	"time"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/ui/api"
)

// readPlace returns the last step of the moves that a request names.
func (s *Server) readPlace(w http.ResponseWriter, r *http.Request) (g game.Game, last game.Step, err error) {
	var place api.Place
	if err := readJSON(w, r, &place); err != nil {
		return nil, last, err
	}
	return s.reach(r, place)
}

func (s *Server) reach(r *http.Request, place api.Place) (g game.Game, last game.Step, err error) {
	if g, err = s.app.Games.Find(place.Game); err != nil {
		return nil, last, err
	}
	if last.Position, err = g.Start(place.Position); err != nil {
		return nil, last, err
	}
	steps, err := game.ReplayAll(g, last.Position, place.Moves)
	if len(steps) > 0 {
		last = steps[len(steps)-1]
	}
	if err == nil && place.Move != "" {
		last, err = game.PlayText(g, last.Position, writerFor(r).At(g, last.Position).TypedMove(place.Move))
	}
	return g, last, err
}

func (s *Server) showPosition(w http.ResponseWriter, r *http.Request) error {
	g, last, err := s.readPlace(w, r)
	if err != nil {
		return err
	}
	return writeJSON(w, writerFor(r).Position(g, last))
}

// boundedAnalysis ends a search that was not asked to be endless.
const boundedAnalysis = 10 * time.Second

func (s *Server) analyse(w http.ResponseWriter, r *http.Request) error {
	var request api.AnalysisRequest
	if err := readJSON(w, r, &request); err != nil {
		return err
	}
	g, last, err := s.reach(r, request.Place)
	if err != nil {
		return err
	}
	var limits game.Limits
	if limits.MultiPV, err = app.CheckLines(request.Lines); err != nil {
		return err
	}
	if !request.Endless {
		limits.Time = boundedAnalysis
	}
	return s.analyses.within(r.Context(), func() error {
		stream, p := events{w, r}, last.Position
		if info, err := s.app.Coach.Analyse(r.Context(), g, p, limits, func(info game.Info) { stream.send(writerFor(r).Analysis(g, p, info, false)) }); err != nil {
			stream.fail(err)
		} else {
			stream.send(writerFor(r).Analysis(g, p, info, true))
		}
		return nil
	})
}

func (s *Server) showMinimax(w http.ResponseWriter, r *http.Request) error {
	g, last, err := s.readPlace(w, r)
	if err != nil {
		return err
	}
	return s.jobs.within(r.Context(), func() error {
		branches, err := s.app.Coach.Minimax(r.Context(), g, last.Position)
		if err != nil {
			return err
		}
		return writeJSON(w, writerFor(r).Minimax(g, last.Position, branches))
	})
}

func (s *Server) explore(w http.ResponseWriter, r *http.Request) error {
	var request api.ExplorerRequest
	if err := readJSON(w, r, &request); err != nil {
		return err
	}
	g, last, err := s.reach(r, request.Place)
	if err != nil {
		return err
	}
	return s.wholeGames.writeJSON(w, r, func() (any, error) {
		found, err := s.appFor(r).Explore(g, last.Position, cmp.Or(request.Scope, app.AllGames))
		return writerFor(r).Explorer(g, last.Position, found), err
	})
}

func (s *Server) editPosition(w http.ResponseWriter, r *http.Request) error {
	var request api.EditorRequest
	if err := readJSON(w, r, &request); err != nil {
		return err
	}
	editor, err := request.Editor(s.app)
	if err != nil {
		return err
	}
	return writeJSON(w, writerFor(r).Editor(s.app, editor))
}
