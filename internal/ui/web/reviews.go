package web

import (
	"crypto/rand"
	"net/http"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/ui/api"
)

// recentReviews holds the last few, for the games whose reviews cannot be stored. A page whose review has gone asks for another.
type recentReviews = recent[*app.Review]

func (s *Server) review(w http.ResponseWriter, r *http.Request) error {
	var request api.ReviewRequest
	if err := readJSON(w, r, &request); err != nil {
		return err
	}
	return s.jobs.within(r.Context(), func() error {
		g, state, err := s.loadReadOnly(r.PathValue("id"))
		if err == nil {
			err = app.CheckReviewable(state.Tree)
		}
		if err != nil {
			return err
		}
		stream := events{w, r}
		review, err := s.appFor(r).ReviewSaved(r.Context(), state.SavedID(), state.Tree, app.Learner{Name: request.Name}, func(share float64) { stream.send(api.ReviewEvent{Progress: share}) })
		if err != nil {
			stream.fail(err)
			return nil //nolint:nilerr // the stream has told of it
		}
		id := rand.Text()
		s.reviews.put(id, review)
		stream.send(api.ReviewEvent{Review: new(writerFor(r).Review(id, review, s.describe(r, g, state)))})
		return nil
	})
}
