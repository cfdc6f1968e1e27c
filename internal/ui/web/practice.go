package web

import (
	"context"
	"net/http"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/ui/api"
	"github.com/plywood-games/plywood/internal/usertext"
)

func (s *Server) showDrills(w http.ResponseWriter, r *http.Request) error {
	return writeJSON(w, s.write.Drills(s.appFor(r).Schedule()))
}

// answerDrill acts on one drill by its ID, for a client that keeps its own list of them.
func (s *Server) answerDrill(w http.ResponseWriter, r *http.Request) error {
	var request struct{ Move string }
	if err := readJSON(w, r, &request); err != nil {
		return err
	}
	practice, err := s.appFor(r).PracticeAt(app.Topic{}, []string{r.PathValue("id")}, 0, api.MostDrills)
	if err != nil {
		return err
	}
	if practice, err = s.inExercise(r.Context(), practice, r.PathValue("action"), request.Move); err != nil {
		return err
	}
	return writeJSON(w, s.write.Verdict(practice))
}

func (s *Server) practise(w http.ResponseWriter, r *http.Request) error {
	var request api.PracticeRequest
	if err := readJSON(w, r, &request); err != nil {
		return err
	}
	topic, err := s.app.Topic(request.Round.Game, string(request.Round.Motif))
	if err != nil {
		return err
	}
	practice, err := s.appFor(r).PracticeAt(topic, request.Round.Queue, request.Round.At, api.MostDrills)
	switch {
	case request.Action == "next": // even if this drill has been deleted
		practice, err = practice.Next(), nil
	case err == nil && request.Action != "" && !practice.IsEmpty():
		practice, err = s.inExercise(r.Context(), practice, request.Action, request.Move)
	}
	if err != nil {
		return err
	}
	return writeJSON(w, s.write.Practice(practice))
}

func (s *Server) inExercise(ctx context.Context, p app.Practice, action, move string) (next app.Practice, err error) {
	err = s.studies.within(ctx, func() (err error) {
		switch action {
		case "move":
			next, err = p.Try(ctx, move)
		case "hint":
			next, err = p.Hint(ctx)
		case "answer":
			next, err = p.Reveal(ctx)
		default:
			err = refuse(http.StatusNotFound, "a drill has no action %s", usertext.Quote(action))
		}
		return err
	})
	return next, err
}

func (s *Server) practiceRoutes() map[string]route {
	return map[string]route{
		"GET /api/drills":                s.showDrills,
		"POST /api/drills/{id}/{action}": s.answerDrill,
		"GET /api/insights":              s.showInsights,
		"POST /api/reviews":              s.reviewAll,
		"POST /api/practice":             s.practise,
	}
}
