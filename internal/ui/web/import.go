package web

import (
	"bytes"
	"errors"
	"fmt"
	"net/http"

	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/record"
	"github.com/plywood-games/plywood/internal/ui/words"
)

func (s *Server) importGames(w http.ResponseWriter, r *http.Request) error {
	return s.studies.within(r.Context(), func() error {
		data, err := readBody(w, r, maxImport)
		if err != nil {
			return err
		}
		importer, ids, problems := s.lobby.Store.NewImporter(), []string{}, []error(nil)
		for found := range record.ReadFile(bytes.NewReader(data), s.lobby.Catalogue, r.URL.Query().Get("game")) {
			if err := r.Context().Err(); err != nil {
				return err
			} else if found.Err != nil {
				problems = append(atMost(problems, shownProblems), found.Err)
				continue
			}
			id, err := importer.Add(found.Record)
			if errors.Is(err, library.ErrTooLarge) {
				problems = append(atMost(problems, shownProblems), fmt.Errorf("game %d: %w", found.Number, err))
				continue
			} else if err != nil {
				return err
			}
			ids = append(ids, id)
		}
		return answer(w, map[string]any{"ids": ids, "summary": words.Imported(importer.Added, importer.Known), "problems": sentences(problems)})
	})
}
