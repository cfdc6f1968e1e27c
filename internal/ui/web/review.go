package web

import (
	"net/http"

	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/play"
	"github.com/plywood-games/plywood/internal/record"
	"github.com/plywood-games/plywood/internal/ui/words"
)

type reviewJSON struct {
	Accuracy      [2]float64   `json:"accuracy"`
	Faults        [2]string    `json:"faults"`
	Chances       []float64    `json:"chances"`
	Moves         []judgedJSON `json:"moves"`
	TurningPoints []int        `json:"turningPoints"`
	Opens         int          `json:"opens"`
	Kept          string       `json:"kept"`
	Annotated     string       `json:"annotated"`
	State         stateJSON    `json:"state"` // that was reviewed
	Extension     string       `json:"extension"`
}

type judgedJSON struct {
	Judgement string       `json:"judgement"`
	Symbol    string       `json:"symbol"`
	Heading   string       `json:"heading"`
	Comment   string       `json:"comment"`
	Best      *moveJSON    `json:"best"`
	Line      []*frameJSON `json:"line"`
}

func describeReview(r *coach.Review) *reviewJSON {
	view := r.Start.View()
	described := &reviewJSON{
		Accuracy: r.Accuracy, Faults: [2]string{words.Faults(r, game.First), words.Faults(r, game.Second)}, Chances: r.Chances,
		TurningPoints: []int{}, Annotated: string(r.Annotated()), Extension: record.Extension(r.Game),
	}
	for _, ply := range r.TurningPoints() {
		described.TurningPoints = append(described.TurningPoints, ply+1)
	}
	for ply, m := range r.Moves {
		described.Moves = append(described.Moves, judgedJSON{
			m.Judgement.String(), m.Judgement.Symbol(), words.Judged(r, ply), words.Comment(r, ply), describeMove(&view, m.Best), framesOf(r.Shown(ply)),
		})
	}
	return described
}

func (s *Server) review(w http.ResponseWriter, r *http.Request) error {
	var request struct{ Name string }
	if err := readJSON(w, r, &request); err != nil {
		return err
	}
	t, state, err := s.look(r.PathValue("id"))
	if err != nil {
		return err
	} else if len(state.Turns) == 0 {
		return play.ErrNoMoves
	}
	return s.studies.within(r.Context(), func() error {
		var described *reviewJSON
		review, err := s.lobby.Coach.Review(r.Context(), &state.Record, func(share float64) { events{w}.send(map[string]any{"progress": share}) })
		if learners := play.Learners(&state.Record, request.Name); err == nil {
			described = describeReview(review)
			described.State = s.describe(t, state)
			described.Opens, described.Kept = review.FirstLesson(learners), words.Kept(s.lobby.KeepDrills(review, learners))
		}
		events{w}.finish(map[string]any{"review": described}, err)
		return nil
	})
}
