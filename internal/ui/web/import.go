package web

import (
	"bytes"
	"errors"
	"fmt"
	"net/http"

	"github.com/plywood-games/plywood/internal/format"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/ui/api"
)

func (s *Server) importGames(w http.ResponseWriter, r *http.Request) error {
	return s.studies.within(r.Context(), func() error {
		data, err := readBody(w, r, maxImport)
		if err != nil {
			return err
		}
		importer := s.app.Library.NewImporter()
		var named game.Game
		if name := r.URL.Query().Get("game"); name != "" {
			if named, err = s.app.Games.Find(name); err != nil {
				return writeJSON(w, s.write.Imported(nil, importer, []error{err}))
			}
		}
		var ids []string
		var problems []error
		report := func(problem error) { problems = append(problems[:min(len(problems), api.MostProblems)], problem) }
		for found := range format.Read(bytes.NewReader(data), s.app.Games, named) {
			if err := r.Context().Err(); err != nil {
				return err
			} else if found.Err != nil {
				report(found.Err)
				continue
			}
			switch id, err := importer.Add(found); {
			case errors.Is(err, library.ErrTooLarge):
				report(fmt.Errorf("game %d: %w", found.Number, err))
			case err != nil:
				return err
			default:
				ids = append(ids, id)
			}
		}
		return writeJSON(w, s.write.Imported(ids, importer, problems))
	})
}
