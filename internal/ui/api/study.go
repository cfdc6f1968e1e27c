package api

import (
	"slices"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game"
)

var studyTypes = []any{Place{}, Position{}, Analysis{}, Minimax{}, ReviewRequest{}, ReviewEvent{}, StudyRequest{}, Study{}}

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
		TurningPoints: plyNumbers(r.TurningPoints()), Opens: r.OpensAt(), Overview: w.Overview(r), Flipped: r.Flipped(), Kept: w.Kept(r), Annotated: string(annotated), State: state, Extension: extension,
	}
	for i, m := range r.Moves {
		line := each(r.FaultLine(i), func(step game.Step) Frame { return frameOf(r.Game, step) })
		review.Moves = append(review.Moves, Judged{m.Judgement.String(), m.Judgement.Symbol(), w.Judged(r, i), w.Comment(r, i), moveOf(r.Game, m.Best), line})
	}
	return review
}

// StudyAction is one thing that a person does on the analysis board.
type StudyAction struct {
	Action string      `json:"action,omitempty" oneof:"goto depth step back panel move variation branch reviewed why fault"`
	Number int         `json:"number,omitempty"` // the ply, the depth, the direction or the variation
	Panel  app.Panel   `json:"panel,omitempty"`
	Move   string      `json:"move,omitempty"`
	Path   []game.Move `json:"path,omitempty"`
}

// StudyRequest is an action at a place. Without a cursor, the place is the game's end.
type StudyRequest struct {
	StudyAction
	Cursor *app.Cursor `json:"cursor,omitempty"`
	Review string      `json:"review,omitempty"` // its ID
	At     string      `json:"at,omitempty"`     // of the state that the page has
}

// Study is the analysis board.
type Study struct {
	Position
	Cursor app.Cursor `json:"cursor"`
	// State is set if it is not the one that the request named.
	State *State `json:"state,omitempty"`
	// AnalysisRoot is what the panel's search is to be run on.
	AnalysisRoot Place    `json:"analysisRoot"`
	Shapes       []Shape  `json:"shapes"`
	SideLine     []string `json:"sideLine"`
	SideFrames   []Frame  `json:"sideFrames"` // of the side line's moves that are on the board
	Numbered     []int    `json:"numbered"`   // the cells of the side line's stones, in the order of play
	Note         string   `json:"note"`
	Variations   []string `json:"variations"`

	Reviewed     bool `json:"reviewed"`
	Judged       int  `json:"judged"` // the index in the review's moves of the one to comment on, or -1
	TurningPoint bool `json:"turningPoint"`
	AtFault      bool `json:"atFault"`
	HasFaults    bool `json:"hasFaults"`
}

// Study describes a study.
func (w Writer) Study(s app.Study) Study {
	g, at := s.Tree.Game, w.At(s.Tree.Game, s.Position())
	study := Study{
		Position: w.Position(g, s.Node().Step), Cursor: s.Cursor(),
		AnalysisRoot: Place{Game: g.About().ID, Position: g.Setup(s.Tree.After(0)), Moves: s.AnalysisRootMoves()},
		Shapes:       shapesOf(g, s.Position(), s.Shapes()), SideLine: w.SideLine(s), Note: s.Node().Note(),
		SideFrames: each(s.SideLine[:s.Depth], func(n *game.Node) Frame { return frameOf(g, n.Step) }),
		Numbered:   cellNumbers(g, s.NumberedStones()),
		Variations: each(s.Variations(), func(n *game.Node) string { return at.Numbered(n.Label) }),
		Reviewed:   s.Review != nil, Judged: -1, AtFault: s.AtFault(), HasFaults: s.HasFaults(),
	}
	if index, ok := s.Judged(); ok {
		study.Judged, study.TurningPoint = index, slices.Contains(s.Review.TurningPoints(), index)
	}
	return study
}
