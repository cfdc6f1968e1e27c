package web

import (
	"encoding/json"
	"html"
	"io"
	"net/http"
	"strings"

	"github.com/plywood-games/plywood/internal/ui/api"
)

// servePage writes the people, the theme and the words into the page, so that its first paint has the right colours and language.
func (s *Server) servePage(w http.ResponseWriter, r *http.Request) error {
	page, err := embedded.ReadFile("page/index.html")
	if err != nil {
		return err
	}
	a, browser := s.appAs(r.URL.Query().Get("person")), browserLanguage(r)
	write := s.writer(r, a.Language(), browser)
	people := write.People(a)
	blanks := map[string]string{"lang": write.Code, "data-theme": people.Current.Preferences["theme"]}
	for name, value := range map[string]any{"data-people": people, "data-words": write.Words(), "data-languages": api.LanguagesOf(s.language, browser)} {
		data, err := json.Marshal(value)
		if err != nil {
			return err
		}
		blanks[name] = string(data)
	}
	pairs := []string{"<noscript>", "<noscript>" + html.EscapeString(write.Text("route.needs_javascript", nil))}
	for name, value := range blanks {
		pairs = append(pairs, name+`=""`, name+`="`+html.EscapeString(value)+`"`)
	}
	w.Header().Set("Content-Type", contentTypes[".html"])
	_, _ = io.WriteString(w, strings.NewReplacer(pairs...).Replace(string(page))) // a client that has gone needs no error
	return nil
}
