package web

import (
	"net/http"
	"net/url"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/ui/api"
	"github.com/plywood-games/plywood/internal/usertext"
)

// personHeader holds the ID of the person for whom a page asks, so that two devices can be two people. It is escaped as in a path.
const personHeader = "Plywood-Person"

// appFor returns the app as the request's person uses it.
func (s *Server) appFor(r *http.Request) *app.App {
	id, _ := url.PathUnescape(r.Header.Get(personHeader)) // one that is malformed is nobody's
	return s.appAs(id)
}

func (s *Server) appAs(id string) *app.App {
	if p, found := s.app.People.WithID(id); found {
		return s.app.As(p)
	}
	return s.app
}

func (s *Server) showPeople(w http.ResponseWriter, r *http.Request) error {
	return writeJSON(w, writerFor(r).People(s.appFor(r)))
}

// addPerson also chooses them.
func (s *Server) addPerson(w http.ResponseWriter, r *http.Request) error {
	var request api.PersonRequest
	if err := readJSON(w, r, &request); err != nil {
		return err
	}
	a, err := s.app.Join(request.Name)
	if err != nil {
		return err
	}
	return writeJSON(w, writerFor(r).People(a))
}

func (s *Server) changePerson(w http.ResponseWriter, r *http.Request) (err error) {
	var request api.PersonRequest
	if err := readJSON(w, r, &request); err != nil {
		return err
	}
	p, found := s.app.People.WithID(r.PathValue("id"))
	if !found {
		return statusError{http.StatusNotFound, refusal.NoSuchPerson.With(refusal.Facts{"Name": r.PathValue("id")})}
	}
	asker, a := s.appFor(r), s.app.As(p)
	switch action := r.PathValue("action"); action {
	case "choose":
		asker, err = a.Choose(p)
	case "introduce":
		asker, err = a.Introduce(request.Name)
	case "names":
		err = a.SetNames(request.Name, request.Names)
	case "claim":
		err = a.AddAliases(request.Names...)
	case "disown":
		err = a.Disown(request.Names)
	case "prefer":
		err = a.Prefer(request.Preferences)
	case "remove":
		err = a.People.Remove(p.ID)
	default:
		err = misusef(http.StatusNotFound, "a person has no action %s", usertext.Quote(action))
	}
	if err != nil {
		return err
	}
	return writeJSON(w, writerFor(r).People(asker))
}

func (s *Server) peopleRoutes() map[string]route {
	return map[string]route{
		"GET /api/people":                s.showPeople,
		"POST /api/people":               s.addPerson,
		"POST /api/people/{id}/{action}": s.changePerson,
	}
}
