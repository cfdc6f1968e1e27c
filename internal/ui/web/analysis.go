package web

import (
	"net/http"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/ui/api"
)

// readPlace returns the last step of the moves that a request names.
func (s *Server) readPlace(w http.ResponseWriter, r *http.Request) (g game.Game, last game.Step, err error) {
	var place api.Place
	if err := readJSON(w, r, &place); err != nil {
		return nil, last, err
	}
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
		last, err = game.PlayText(g, last.Position, place.Move)
	}
	return g, last, err
}

func (s *Server) showPosition(w http.ResponseWriter, r *http.Request) error {
	g, last, err := s.readPlace(w, r)
	if err != nil {
		return err
	}
	return writeJSON(w, s.write.Position(g, last))
}

func (s *Server) analyse(w http.ResponseWriter, r *http.Request) error {
	g, last, err := s.readPlace(w, r)
	if err != nil {
		return err
	}
	return s.analyses.within(r.Context(), func() error {
		stream, p := events{w}, last.Position
		if info, err := s.app.Coach.Analyse(r.Context(), g, p, func(info game.Info) { stream.send(s.write.Analysis(g, p, info, false)) }); err != nil {
			stream.fail(err)
		} else {
			stream.send(s.write.Analysis(g, p, info, true))
		}
		return nil
	})
}

func (s *Server) showMinimax(w http.ResponseWriter, r *http.Request) error {
	g, last, err := s.readPlace(w, r)
	if err != nil {
		return err
	}
	return s.studies.within(r.Context(), func() error {
		branches, err := s.app.Coach.Minimax(r.Context(), g, last.Position)
		if err != nil {
			return err
		}
		return writeJSON(w, s.write.Minimax(g, last.Position, branches))
	})
}
