package web

import (
	"fmt"
	"net/http"

	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/play"
	"github.com/plywood-games/plywood/internal/record"
	"github.com/plywood-games/plywood/internal/typed"
	"github.com/plywood-games/plywood/internal/ui/words"
)

// readPosition returns the last step of the moves that a request names.
func (s *Server) readPosition(w http.ResponseWriter, r *http.Request) (g game.Game, last game.Step, err error) {
	var request struct {
		Game, Position, Move string
		Moves                []string
	}
	if err := readJSON(w, r, &request); err != nil {
		return nil, last, err
	}
	if g, err = s.lobby.Catalogue.Find(request.Game); err != nil {
		return nil, last, err
	}
	if last.After, err = g.Start(request.Position); err != nil {
		return nil, last, err
	}
	for i, text := range request.Moves {
		if last, err = last.After.Replay(text); err != nil {
			return nil, last, fmt.Errorf("move %d of the list, %s: %w", i+1, typed.Quote(text), err)
		}
	}
	if request.Move != "" {
		last, err = game.StepFrom(last.After, request.Move)
	}
	return g, last, err
}

func (s *Server) showPosition(w http.ResponseWriter, r *http.Request) error {
	g, last, err := s.readPosition(w, r)
	if err != nil {
		return err
	}
	p := last.After
	return answer(w, map[string]any{"about": describeGame(g), "frame": frameOf(last), "legal": legalMoves(p), "status": sceneAt(g, p).Status(p.Outcome())})
}

type analysisJSON struct {
	Depth int        `json:"depth"`
	Lines []lineJSON `json:"lines"`
	Done  bool       `json:"done"`
}

type lineJSON struct {
	Verdict string    `json:"verdict"`
	Text    string    `json:"text"`
	First   *moveJSON `json:"first"`
}

func describeAnalysis(scene words.Scene, info game.Info, done bool) analysisJSON {
	const shownPlies = 12
	view, analysis := scene.Position.View(), analysisJSON{info.Depth, []lineJSON{}, done}
	for _, line := range info.Lines {
		steps := game.Follow(scene.Position, atMost(line.Moves, shownPlies))
		analysis.Lines = append(analysis.Lines, lineJSON{scene.Verdict(line.Score), words.Line(scene.Position, steps), describeMove(&view, steps[0].MoveInfo)})
	}
	return analysis
}

func (s *Server) analyse(w http.ResponseWriter, r *http.Request) error {
	g, last, err := s.readPosition(w, r)
	if err != nil {
		return err
	}
	return s.analyses.within(r.Context(), func() error {
		scene := sceneAt(g, last.After)
		info, err := s.lobby.Coach.Analyse(r.Context(), g, last.After, func(info game.Info) { events{w}.send(describeAnalysis(scene, info, false)) })
		events{w}.finish(describeAnalysis(scene, info, true), err)
		return nil
	})
}

type branchJSON struct {
	Frame   *frameJSON   `json:"frame"`
	Side    string       `json:"side"`
	Score   string       `json:"score"`
	Reason  string       `json:"reason"`
	Replies []branchJSON `json:"replies"`
}

func describeBranches(scene words.Scene, branches []coach.Branch) []branchJSON {
	described := []branchJSON{}
	for _, b := range branches {
		described = append(described, branchJSON{frameOf(b.Step), scene.SideName(b.Side), words.Score(b.Score), scene.Reason(&b), describeBranches(scene, b.Replies)})
	}
	return described
}

func (s *Server) growTree(w http.ResponseWriter, r *http.Request) error {
	g, last, err := s.readPosition(w, r)
	if err != nil {
		return err
	}
	return s.studies.within(r.Context(), func() error {
		branches, err := s.lobby.Coach.Tree(r.Context(), g, last.After)
		if err != nil {
			return err
		}
		scene := sceneAt(g, last.After)
		return answer(w, map[string]any{"lesson": scene.TreeLesson(), "branches": describeBranches(scene, branches)})
	})
}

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
