package web

import (
	"cmp"
	"math/rand/v2"
	"mime"
	"net/http"
	"time"

	"github.com/plywood-games/plywood/internal/play"
	"github.com/plywood-games/plywood/internal/record"
	"github.com/plywood-games/plywood/internal/ui/words"
	"github.com/plywood-games/plywood/internal/usertext"
)

func (s *Server) start(w http.ResponseWriter, options play.Options) error {
	options.Manner = manner
	return s.tables.useOr("", func() (*play.Session, error) { return s.lobby.New(options) }, func(t *table) error { return answer(w, s.describe(t, t.State())) })
}

func (s *Server) newGame(w http.ResponseWriter, r *http.Request) (err error) {
	var request struct {
		Game, Side, Clock, Position, Moves, Name string
		Level                                    int
		Seed                                     uint64
	}
	request.Seed = rand.Uint64()
	if err := readJSON(w, r, &request); err != nil {
		return err
	}
	options := play.Options{Setup: request.Position, Moves: request.Moves, Side: cmp.Or(request.Side, "first"), Level: request.Level, Seed: request.Seed, Name: request.Name}
	if options.Game, err = s.lobby.Catalogue.Find(words.BoardID(request.Game)); err != nil {
		return err
	}
	if options.Control, err = record.ParseControl(request.Clock); err != nil {
		return err
	}
	if options.Level == 0 {
		options.Level = s.lobby.Suggest(options.Game)
	}
	return s.start(w, options)
}

// look finds a game without starting its clock or its computer.
func (s *Server) look(id string) (*table, *play.State, error) {
	if t := s.tables.peek(id); t != nil {
		return t, t.State(), nil
	}
	r, _, err := s.lobby.Store.Load(id)
	if err != nil {
		return nil, nil, err
	}
	return &table{opened: time.UnixMilli(0)}, &play.State{Record: *r, ID: id, Saved: true}, nil
}

func (s *Server) showGame(w http.ResponseWriter, r *http.Request) error {
	t, state, err := s.look(r.PathValue("id"))
	if err != nil {
		return err
	}
	return answer(w, s.describe(t, state))
}

func (s *Server) downloadGame(w http.ResponseWriter, r *http.Request) error {
	_, state, err := s.look(r.PathValue("id"))
	if err == nil {
		w.Header().Set("Content-Type", "text/plain; charset=utf-8")
		w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": state.ID + record.Extension(state.Game)}))
		_, _ = w.Write(state.Encode()) // a client that has gone needs no error
	}
	return err
}

// heartbeat is the longest silence on a game's stream, so that a page notices a connection that has died quietly.
const heartbeat = 5 * time.Second

func (s *Server) watchGame(w http.ResponseWriter, r *http.Request) error {
	return s.watchers.within(r.Context(), func() error {
		return s.tables.use(r.PathValue("id"), func(t *table) error {
			t.watched.Store(true)
			var sent *play.State
			for r.Context().Err() == nil {
				if state := t.State(); state == sent {
					events{w}.send(struct{}{})
				} else {
					events{w}.send(s.describe(t, state))
					sent = state
				}
				select {
				case <-sent.Changed:
				case <-time.After(heartbeat):
				case <-r.Context().Done():
				}
			}
			return nil
		})
	})
}

func (s *Server) act(w http.ResponseWriter, r *http.Request) error {
	var request struct {
		Move, At string
		Level    int
	}
	if err := readJSON(w, r, &request); err != nil {
		return err
	}
	return s.tables.use(r.PathValue("id"), func(t *table) error {
		seen, name := t.State(), r.PathValue("action")
		act := map[string]func() error{
			"move": func() error {
				if request.At != "" && request.At != positionMark(&seen.Record) {
					return play.ErrStale
				}
				return t.Play(seen.Revision, request.Move)
			},
			"open":  func() error { return nil },
			"level": func() error { return t.SetLevel(request.Level) },
			"undo":  t.Undo, "redo": t.Redo, "hint": t.AskHint, "draw": t.OfferDraw, "resign": t.Resign,
		}[name]
		if name == "rematch" {
			return s.start(w, seen.Rematch(cmp.Or(request.Level, seen.Level)))
		} else if act == nil {
			return refuse(http.StatusNotFound, "a game has no action %s", usertext.Quote(name))
		} else if err := act(); err != nil {
			return err
		}
		return answer(w, s.describe(t, t.State()))
	})
}
