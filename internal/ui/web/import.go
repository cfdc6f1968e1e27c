package web

import (
	"bytes"
	"errors"
	"fmt"
	"net/http"
	"net/url"

	"github.com/plywood-games/plywood/internal/format"
	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/ui/api"
	"github.com/plywood-games/plywood/internal/usertext"
)

// maxExpanded is the most bytes in an imported archive. The request waits until all its games are saved.
const maxExpanded = 64 << 20

func (s *Server) importOptions(query url.Values) (options format.Options, err error) {
	options = format.Options{Games: s.app.Games, MaxExpanded: maxExpanded}
	options.Encoding, err = usertext.FindEncoding(query.Get("encoding"))
	if name := query.Get("game"); name != "" && err == nil {
		options.Named, err = s.app.Games.Find(name)
	}
	return options, err
}

func (s *Server) importGames(w http.ResponseWriter, r *http.Request) error {
	return s.studies.within(r.Context(), func() error {
		data, err := readBody(w, r, maxImport)
		if err != nil {
			return err
		}
		importer := s.app.Library.NewImporter()
		options, err := s.importOptions(r.URL.Query())
		if err != nil {
			return writeJSON(w, s.write.Imported(nil, importer, []error{err}, nil))
		}
		var ids []string
		var problems, warnings []error
		report := func(problem error) { problems = append(problems[:min(len(problems), api.MostProblems)], problem) }
		options.Warn = func(warning error) { warnings = append(warnings[:min(len(warnings), api.MostProblems)], warning) }
		for found := range options.Read(bytes.NewReader(data)) {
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
		return writeJSON(w, s.write.Imported(ids, importer, problems, warnings))
	})
}
