package web

import (
	"crypto/rand"
	"net/http"
	"slices"
	"sync"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/ui/api"
)

// keptReview is a review that a page may go on studying.
type keptReview struct {
	id     string
	review *app.Review
	state  api.State
}

// recentReviews holds the last few. A page whose review has gone asks for another.
type recentReviews struct {
	mutex sync.Mutex
	kept  []keptReview
}

func (r *recentReviews) add(review *app.Review, state api.State) (id string) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	id = rand.Text()
	r.kept = slices.Insert(r.kept[:min(len(r.kept), maxKeptReviews-1)], 0, keptReview{id, review, state})
	return id
}

func (r *recentReviews) find(id string) (kept keptReview, found bool) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if at := slices.IndexFunc(r.kept, func(k keptReview) bool { return k.id == id }); at >= 0 {
		return r.kept[at], true
	}
	return kept, false
}

func (s *Server) review(w http.ResponseWriter, r *http.Request) error {
	var request api.ReviewRequest
	if err := readJSON(w, r, &request); err != nil {
		return err
	}
	return s.studies.within(r.Context(), func() error {
		g, state, err := s.loadReadOnly(r.PathValue("id"))
		if err == nil {
			err = app.CheckReviewable(state.Tree)
		}
		if err != nil {
			return err
		}
		stream := events{w}
		review, err := s.app.Review(r.Context(), state.Tree, app.Learner{Name: request.Name}, func(share float64) { stream.send(api.ReviewEvent{Progress: share}) })
		if err != nil {
			stream.fail(err)
			return nil //nolint:nilerr // the stream has told of it
		}
		described := s.describe(g, state)
		stream.send(api.ReviewEvent{Review: new(s.write.Review(s.reviews.add(review, described), review, described))})
		return nil
	})
}
