package web

import (
	"errors"
	"net/http"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/ui/api"
	"github.com/plywood-games/plywood/internal/usertext"
)

func (s *Server) showDrills(w http.ResponseWriter, r *http.Request) error {
	return writeJSON(w, writerFor(r).Drills(s.appFor(r)))
}

func (s *Server) showSchedule(w http.ResponseWriter, r *http.Request) error {
	return writeJSON(w, writerFor(r).Schedule(s.appFor(r)))
}

func (s *Server) showPath(w http.ResponseWriter, r *http.Request) error {
	return writeJSON(w, writerFor(r).LearningPath(s.appFor(r).Path()))
}

func typedIn(r *http.Request, practice app.Practice, move string) string {
	if !practice.Offers(app.Try) {
		return move
	}
	return writerFor(r).InExercise(practice.Exercise).TypedMove(move)
}

// answerDrill acts on one drill by its ID, for a client that keeps its own list of them.
func (s *Server) answerDrill(w http.ResponseWriter, r *http.Request) error {
	var request struct{ Move string }
	if err := readJSON(w, r, &request); err != nil {
		return err
	}
	practice, err := s.appFor(r).OneMoveDrill(r.PathValue("id"))
	act := app.Act(r.PathValue("action"))
	if err != nil {
		return err
	} else if act == app.GoOn || !practice.Offers(act) {
		return misusef(http.StatusNotFound, "a drill has no action %s", usertext.Quote(string(act)))
	}
	return s.jobs.within(r.Context(), func() error {
		if practice, err = practice.Do(r.Context(), act, typedIn(r, practice, request.Move)); err != nil {
			return err
		}
		return writeJSON(w, writerFor(r).Verdict(practice))
	})
}

func (s *Server) practise(w http.ResponseWriter, r *http.Request) error {
	request := api.PracticeRequest{Round: app.Round{Most: api.MostDrills}}
	if err := readJSON(w, r, &request); err != nil {
		return err
	}
	return s.jobs.within(r.Context(), func() error {
		practice, err := s.appFor(r).Practice(request.Round)
		if errors.Is(err, refusal.NoSuchDrill) && request.Action == app.GoOn {
			practice, err = s.appFor(r).DrillAfter(request.Round), nil
		} else if err == nil && request.Action != "" {
			practice, err = practice.Do(r.Context(), request.Action, typedIn(r, practice, request.Move))
		}
		if err != nil {
			return err
		}
		return writeJSON(w, writerFor(r).Practice(practice))
	})
}

func (s *Server) showChances(w http.ResponseWriter, r *http.Request) error {
	return s.jobs.within(r.Context(), func() error {
		_, state, err := s.loadReadOnly(r.PathValue("id"))
		if err != nil {
			return err
		}
		sparred, err := s.appFor(r).Sparred(r.Context(), state.SavedID(), state.Tree)
		if err != nil {
			return err
		}
		return writeJSON(w, writerFor(r).Chances(sparred))
	})
}

func (s *Server) practiceRoutes() map[string]route {
	return map[string]route{
		"GET /api/drills":                s.showDrills,
		"POST /api/drills/{id}/{action}": s.answerDrill,
		"GET /api/schedule":              s.showSchedule,
		"GET /api/path":                  s.showPath,
		"GET /api/insights":              s.showInsights,
		"POST /api/reviews":              s.reviewAll,
		"POST /api/practice":             s.practise,
	}
}
