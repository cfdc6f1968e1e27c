package web

import (
	"context"
	"net/http"

	"golang.org/x/text/language"

	"github.com/plywood-games/plywood/internal/i18n"
	"github.com/plywood-games/plywood/internal/ui/api"
)

type writerKey struct{}

// inLanguage settles the language of a request. A route goes only by its query and by --lang, so that scripts see no change.
func (s *Server) inLanguage(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		write := s.writer(r)
		if r.URL.Path == "/" { // so that a person whom the guard turns away can read why
			write = s.writer(r, browserLanguage(r))
		}
		next.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), writerKey{}, write)))
	})
}

// writer takes the first language that Plywood has: the query's, that of --lang, or one of some others.
func (s *Server) writer(r *http.Request, others ...string) api.Writer {
	return api.Writer{Printer: i18n.English.In(append([]string{r.URL.Query().Get("lang"), s.language}, others...)...)}
}

// writerFor returns the writer of a request's language.
func writerFor(r *http.Request) api.Writer {
	if write, settled := r.Context().Value(writerKey{}).(api.Writer); settled {
		return write
	}
	return api.Writer{Printer: i18n.English}
}

// browserLanguage returns the code of the language that suits a browser best.
func browserLanguage(r *http.Request) string {
	tags, _, _ := language.ParseAcceptLanguage(r.Header.Get("Accept-Language")) // a malformed header names none
	names := make([]string, len(tags))
	for i, tag := range tags {
		names[i] = tag.String()
	}
	return i18n.English.In(names...).Code
}

func showWords(w http.ResponseWriter, r *http.Request) error {
	return writeJSON(w, writerFor(r).Words())
}
