package web

import (
	"net/http"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/ui/api"
	"github.com/plywood-games/plywood/internal/usertext"
)

// askedGame returns nil if the query names none.
func (s *Server) askedGame(r *http.Request) (game.Game, error) {
	if name := r.URL.Query().Get("game"); name != "" {
		return s.app.FindBoard(name)
	}
	return nil, nil
}

func (s *Server) showScores(w http.ResponseWriter, r *http.Request) error {
	g, err := s.askedGame(r)
	if err != nil {
		return err
	}
	return writeJSON(w, writerFor(r).Scores(s.appFor(r).Scoreboards(g)))
}

func (s *Server) showInsights(w http.ResponseWriter, r *http.Request) error {
	g, err := s.askedGame(r)
	if err != nil {
		return err
	}
	return s.jobs.within(r.Context(), func() error {
		insights, err := s.appFor(r).Insights(r.Context(), r.URL.Query().Get("name"), g)
		if err != nil {
			return err
		}
		return writeJSON(w, writerFor(r).Insights(insights))
	})
}

func (s *Server) reviewAll(w http.ResponseWriter, r *http.Request) error {
	var request api.ReviewAllRequest
	if err := readJSON(w, r, &request); err != nil {
		return err
	}
	a := s.appFor(r)
	filter, err := request.Filter.For(a)
	switch {
	case err != nil || request.Action == "":
	case request.Action == "start":
		err = a.ReviewInBackground(filter)
	case request.Action == "stop":
		err = a.StopBackgroundReview()
	default:
		err = misusef(http.StatusNotFound, "the reviews have no action %s", usertext.Quote(request.Action))
	}
	if err != nil {
		return err
	}
	unreviewed, err := a.Unreviewed(filter)
	if err != nil {
		return err
	}
	return writeJSON(w, writerFor(r).ReviewAll(a.BackgroundReview(), unreviewed))
}
