package web

import (
	"fmt"
	"net/http"

	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/ui/words"
	"github.com/plywood-games/plywood/internal/usertext"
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
			return nil, last, fmt.Errorf("move %d of the list, %s: %w", i+1, usertext.Quote(text), err)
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
