package web

import (
	"encoding/json"
	"html"
	"io"
	"net/http"
	"strings"
)

// servePage writes the people and the theme into the page, so that its first paint has the right colours.
func (s *Server) servePage(w http.ResponseWriter, r *http.Request) error {
	page, err := embedded.ReadFile("page/index.html")
	if err != nil {
		return err
	}
	people := s.write.People(s.appAs(r.URL.Query().Get("person")))
	data, err := json.Marshal(people)
	if err != nil {
		return err
	}
	filled := `data-theme="` + html.EscapeString(people.Current.Preferences["theme"]) + `" data-people="` + html.EscapeString(string(data)) + `"`
	w.Header().Set("Content-Type", contentTypes[".html"])
	_, _ = io.WriteString(w, strings.Replace(string(page), `data-theme="" data-people=""`, filled, 1)) // a client that has gone needs no error
	return nil
}
