package web

import (
	"net/http"
	"slices"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/play"
	"github.com/plywood-games/plywood/internal/ui/words"
	"github.com/plywood-games/plywood/internal/usertext"
)

type exerciseJSON struct {
	ID string `json:"id"`
	pictureJSON
	Legal []*moveJSON `json:"legal"`
	Task  string      `json:"task"`
}

type verdictJSON struct {
	Text    string     `json:"text"`
	Solved  bool       `json:"solved"`
	Frame   *frameJSON `json:"frame,omitempty"`
	Answer  []int      `json:"answer,omitempty"`
	Warning string     `json:"warning,omitempty"`
}

func (s *Server) showDrills(w http.ResponseWriter, _ *http.Request) error {
	const sitting = 20
	agenda, due := s.lobby.Agenda(), []exerciseJSON{}
	for _, e := range atMost(agenda.Due, sitting) {
		due = append(due, exerciseJSON{e.ID(), pictureJSON{describeGame(e.Game), frameOf(game.Step{After: e.Position})}, legalMoves(e.Position), sceneAt(e.Game, e.Position).Task(e)})
	}
	return answer(w, map[string]any{"due": due, "rest": words.NothingDue(agenda), "problems": sentences(agenda.Problems)})
}

func (s *Server) practise(w http.ResponseWriter, r *http.Request) error {
	var request struct{ Move string }
	if err := readJSON(w, r, &request); err != nil {
		return err
	}
	agenda := s.lobby.Agenda()
	all := slices.Concat(agenda.Due, agenda.Later)
	at := slices.IndexFunc(all, func(e *play.Exercise) bool { return e.ID() == r.PathValue("id") })
	if at < 0 {
		return refuse(http.StatusNotFound, "there is no drill %s", usertext.Quote(r.PathValue("id")))
	}
	return s.studies.within(r.Context(), func() error {
		verdict, err := s.judge(r, all[at], request.Move)
		if err != nil {
			return err
		} else if all[at].Unsaved != nil {
			verdict.Warning = words.Unscheduled(all[at].Unsaved)
		}
		return answer(w, verdict)
	})
}

func (s *Server) judge(r *http.Request, e *play.Exercise, move string) (verdict verdictJSON, err error) {
	switch action := r.PathValue("action"); action {
	case "move":
		step, err := game.StepFrom(e.Position, move)
		if err != nil {
			return verdict, err
		}
		mark, err := s.lobby.Answer(r.Context(), e, step.Move)
		return verdictJSON{Text: words.Marked(step.MoveInfo, mark), Solved: mark.Right, Frame: frameOf(step)}, err
	case "hint":
		solution, err := s.lobby.Solution(r.Context(), e, false)
		return verdictJSON{Text: "Hint: " + solution.Idea}, err
	case "answer":
		solution, err := s.lobby.Solution(r.Context(), e, true)
		if err != nil {
			return verdict, err
		}
		return verdictJSON{Text: sceneAt(e.Game, e.Position).Answer(solution), Solved: true, Answer: cellNumbers(new(e.Position.View()), solution.Move.Cells)}, nil
	default:
		return verdict, refuse(http.StatusNotFound, "a drill has no action %s", usertext.Quote(action))
	}
}
