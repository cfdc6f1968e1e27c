package web

import (
	"cmp"
	"crypto/sha256"
	"net/http"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/i18n"
	"github.com/plywood-games/plywood/internal/ui/api"
)

// study does one action on the analysis board. The page sends its place each time, so a restart of the server loses only the undo.
func (s *Server) study(w http.ResponseWriter, r *http.Request) error {
	var request api.StudyRequest
	if err := readJSON(w, r, &request); err != nil {
		return err
	}
	return s.wholeGames.writeJSON(w, r, func() (any, error) {
		was, err := s.studyAt(s.appFor(r), request.StudyPlace)
		if err != nil {
			return nil, err
		}
		if request.Action == "move" || request.Action == "typed" {
			request.Text = writerFor(r).TypedOnBoard(was, request.Text)
		}
		study, imported, err := was.DoOrPaste(r.Context(), request.StudyAction, i18n.AsExported)
		id, another := cmp.Or(study.ID, request.ID), study.IsAnother(was)
		if another {
			id = study.ID
		}
		s.games.studies.put(studyKey(request.Tab, id), study)
		if err != nil {
			return nil, err
		}
		if open := s.games.peek(study.ID); open != nil && study.Tree.Node(0) != was.Tree.Node(0) {
			open.ReadNotes()
		}
		described := writerFor(r).Study(study, request.Outline)
		described.Another, described.Remark = another, writerFor(r).Pasted(imported)
		return described, nil
	})
}

// studyKey is a digest, since a page may send a text of any length.
func studyKey(tab, id string) string {
	key := sha256.Sum256([]byte(tab + "\n" + id))
	return string(key[:])
}

func (s *Server) studyAt(a *app.App, place api.StudyPlace) (study app.Study, err error) {
	kept, found := s.games.studies.find(studyKey(place.Tab, place.ID))
	switch {
	case found && (place.Cursor != nil || place.ID != "" && kept.SaveErr != nil && kept.CanUndo()):
		study, err = kept.Reload()
	case place.ID == "":
		study, err = newAnalysis(a, place)
	default:
		// A page that is loaded again goes on with its undo.
		if study, err = s.openStudy(a, place.ID); found {
			study = study.WithUndoOf(kept)
		}
	}
	if err != nil {
		return study, err
	}
	if review, found := s.reviews.find(place.Review); found && review.HasMovesOf(study.Tree) {
		study.Review = review
	}
	if place.Cursor != nil {
		return study.At(*place.Cursor), nil
	}
	return api.AtAddress(study.ShowPanel(place.Panel), place.Address), nil
}

func (s *Server) openStudy(a *app.App, id string) (app.Study, error) {
	if open := s.games.peek(id); open != nil {
		return a.StudyOf(open.State(), app.LinesPanel), nil
	}
	return a.OpenStudy(id, app.LinesPanel)
}

func newAnalysis(a *app.App, place api.StudyPlace) (app.Study, error) {
	g, err := a.FindBoard(cmp.Or(place.Game, "chess"))
	if err != nil {
		return app.Study{}, err
	}
	return a.AnalysePosition(g, place.Position)
}

func (s *Server) playOn(w http.ResponseWriter, r *http.Request) error {
	var request api.PlayOnRequest
	if err := readJSON(w, r, &request); err != nil {
		return err
	}
	a := s.appFor(r)
	return s.wholeGames.pass(r.Context(), func() error {
		study, err := s.studyAt(a, request.StudyPlace)
		if err != nil {
			return err
		}
		strength, err := game.StrengthOf(request.Level, request.Rating)
		if err != nil {
			return err
		}
		return s.start(w, r, func() (*app.Play, error) { return a.PlayOn(study, request.Side, strength, playConfig) })
	})
}

func (s *Server) studyRoutes() map[string]route {
	return map[string]route{
		"POST /api/study":      s.study,
		"POST /api/study/play": s.playOn,
		"POST /api/explorer":   s.explore,
		"POST /api/editor":     s.editPosition,
		"POST /api/position":   s.showPosition,
		"POST /api/analysis":   s.analyse,
		"POST /api/tree":       s.showMinimax,
	}
}
