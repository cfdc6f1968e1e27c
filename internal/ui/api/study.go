package api

import (
	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game"
)

var studyTypes = []any{
	Place{}, Position{}, AnalysisRequest{}, Analysis{}, Minimax{}, ReviewRequest{}, ReviewEvent{}, StudyRequest{}, Study{}, PlayOnRequest{},
	ExplorerRequest{}, Explorer{}, EditorRequest{}, Editor{},
}

// ReviewRequest starts a review.
type ReviewRequest struct {
	Name string `json:"name,omitempty"`
}

// ReviewEvent is the share of a review that is done, or at last the review.
type ReviewEvent struct {
	Progress float64 `json:"progress,omitempty"`
	Review   *Review `json:"review,omitempty"`
}

// Review is a review as the page shows it.
type Review struct {
	ID            string     `json:"id"` // for a StudyRequest
	Accuracy      [2]float64 `json:"accuracy"`
	Faults        [2]string  `json:"faults"`
	Estimates     [2]string  `json:"estimates"` // of the ratings; "" where there is none
	Chances       []float64  `json:"chances"`
	Moves         []Judged   `json:"moves"`
	TurningPoints []int      `json:"turningPoints"`
	Opens         int        `json:"opens"`
	Overview      string     `json:"overview"`
	Flipped       bool       `json:"flipped"`
	Kept          string     `json:"kept"`
	Annotated     string     `json:"annotated"`
	State         State      `json:"state"` // that was reviewed
	Extension     string     `json:"extension"`
}

// Judged is a reviewed move as the page shows it.
type Judged struct {
	Judgement string  `json:"judgement"`
	Symbol    string  `json:"symbol"`
	Heading   string  `json:"heading"`
	Comment   string  `json:"comment"`
	Best      Move    `json:"best"`
	Line      []Frame `json:"line"`
}

// Review describes the review of a state.
func (w Writer) Review(id string, r *app.Review, state State) Review {
	annotated, extension := app.Export(w.Annotated(r))
	review := Review{
		ID: id, Accuracy: r.Accuracy, Faults: [2]string{w.Faults(r, game.First), w.Faults(r, game.Second)}, Chances: r.Chances,
		Estimates:     [2]string{w.Estimate(r, game.First), w.Estimate(r, game.Second)},
		TurningPoints: plyNumbers(r.TurningPoints()), Opens: r.OpensAt(), Overview: w.Overview(r), Flipped: r.Flipped(), Kept: w.Kept(r), Annotated: string(annotated), State: state, Extension: extension,
	}
	for i, m := range r.Moves {
		line := each(r.FaultLine(i), func(step game.Step) Frame { return w.frameOf(r.Game, step) })
		review.Moves = append(review.Moves, Judged{m.Judgement.String(), m.Judgement.Symbol(), w.Judged(r, i), w.Comment(r, i), w.moveOf(r.Game, m.Best), line})
	}
	return review
}
