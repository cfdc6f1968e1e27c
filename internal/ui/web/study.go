package web

import (
	"net/http"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/ui/api"
	"github.com/plywood-games/plywood/internal/usertext"
)

// study keeps nothing for a page but its review, so a second tab and a restart of the server change nothing.
func (s *Server) study(w http.ResponseWriter, r *http.Request) error {
	var request api.StudyRequest
	if err := readJSON(w, r, &request); err != nil {
		return err
	}
	return s.wholeGames.writeJSON(w, r, func() (any, error) { return s.studyAfter(r.PathValue("id"), request) })
}

func (s *Server) studyAfter(id string, request api.StudyRequest) (described api.Study, err error) {
	open, state, err := s.loadReadOnly(id)
	if err != nil {
		return described, err
	}
	study := app.NewStudy(state.Tree, app.ReviewPanel)
	kept, reviewed := s.reviews.find(request.Review)
	if reviewed {
		study = app.NewStudy(kept.review.Tree, app.ReviewPanel)
		study.Review = kept.review
	}
	if request.Cursor != nil {
		study = study.At(*request.Cursor)
	}
	if study, err = apply(study, request.StudyAction); err != nil {
		return described, err
	}
	described = s.write.Study(study)
	switch {
	case request.At == api.PositionID(study.Tree):
	case reviewed:
		described.State = &kept.state
	default:
		described.State = new(s.describe(open, state))
	}
	return described, nil
}

func apply(s app.Study, a api.StudyAction) (app.Study, error) {
	switch a.Action {
	case "":
		return s, nil
	case "goto":
		return s.GoTo(a.Number), nil
	case "depth":
		return s.GoToDepth(a.Number), nil
	case "step":
		return s.Step(a.Number), nil
	case "back":
		return s.BackToGame(), nil
	case "panel":
		return s.ShowPanel(a.Panel), nil
	case "move":
		return s.Try(a.Move)
	case "variation":
		return s.EnterVariation(a.Number), nil
	case "branch":
		return s.PickBranch(a.Path), nil
	case "reviewed":
		return s.WithReview(s.Review), nil
	case "why":
		return s.ShowFault(), nil
	case "fault":
		return s.NextFault(a.Number), nil
	default:
		return s, refuse(http.StatusNotFound, "a study has no action %s", usertext.Quote(a.Action))
	}
}

func (s *Server) studyRoutes() map[string]route {
	return map[string]route{
		"POST /api/games/{id}/study": s.study,
		"POST /api/position":         s.showPosition,
		"POST /api/analysis":         s.analyse,
		"POST /api/tree":             s.showMinimax,
	}
}
