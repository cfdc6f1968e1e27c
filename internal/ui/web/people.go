package web

import (
	"net/http"

	"github.com/plywood-games/plywood/internal/app"
)

// personHeader holds the ID of the person for whom a page asks, so that two devices can be two people.
const personHeader = "Plywood-Person"

// appFor returns the app as the request's person uses it.
func (s *Server) appFor(r *http.Request) *app.App {
	if p, found := s.app.People.WithID(r.Header.Get(personHeader)); found {
		return s.app.As(p)
	}
	return s.app
}
