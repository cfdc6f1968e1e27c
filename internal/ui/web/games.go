package web

import (
	"cmp"
	"math/rand/v2"
	"mime"
	"net/http"
	"time"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/ui/api"
	"github.com/plywood-games/plywood/internal/usertext"
)

func (s *Server) showLobby(w http.ResponseWriter, r *http.Request) error {
	return writeJSON(w, writerFor(r).Lobby(s.appFor(r), s.games.unsaved(), r.URL.Query().Has("light")))
}

func (s *Server) describe(r *http.Request, g *openGame, state *app.PlayState) api.State {
	return writerFor(r).State(state, s.app.Advice(state), g.opened, &g.frames)
}

func (s *Server) start(w http.ResponseWriter, r *http.Request, begin func() (*app.Play, error)) error {
	return s.games.useOrOpen("", begin, func(g *openGame) error { return writeJSON(w, s.describe(r, g, g.State())) })
}

func (s *Server) newGame(w http.ResponseWriter, r *http.Request) (err error) {
	request := api.NewGameRequest{Seed: rand.Uint64()}
	if err := readJSON(w, r, &request); err != nil {
		return err
	}
	options := app.Options{
		Moves: request.Moves, Side: cmp.Or(request.Side, "first"), Seed: request.Seed, Name: request.Name, PlayConfig: playConfig,
		Sparring: request.Sparring,
	}
	if options.Game, err = s.app.FindBoard(request.Game); err != nil {
		return err
	}
	if options.Setup, err = game.SetupFor(options.Game, request.Position, request.Opening); err != nil {
		return err
	}
	if start, err := options.Game.Start(options.Setup); err == nil { // Check says why it fails
		options.Moves = writerFor(r).At(options.Game, start).TypedMoves(request.Moves)
	}
	if options.Strength, err = game.StrengthOf(request.Level, request.Rating); err != nil {
		return err
	}
	if options.TimeControl, err = game.ParseTimeControl(request.Clock); err != nil {
		return err
	}
	if err := options.Check(); err != nil { // before the name makes a person
		return err
	}
	a, _ := s.appFor(r).SignIn(request.Name) // the game is played under its name in any case
	if options.Level == 0 && options.Sparring == "" {
		options.Strength = a.Suggested(options.Game)
	}
	return s.start(w, r, func() (*app.Play, error) { return a.NewGame(options) })
}

// loadReadOnly finds a game without starting its clock or its computer.
func (s *Server) loadReadOnly(id string) (*openGame, *app.PlayState, error) {
	if g := s.games.peek(id); g != nil {
		return g, g.State(), nil
	}
	tree, _, err := s.app.Library.Load(id)
	if err != nil {
		return nil, nil, err
	}
	return &s.notOpen, &app.PlayState{Tree: tree, ID: id, Saved: true}, nil
}

func (s *Server) showGame(w http.ResponseWriter, r *http.Request) error {
	id := r.PathValue("id")
	data, err := s.wholeGames.encodeOnce(r.Context(), writerFor(r).Code+"/"+id, func() (any, error) {
		g, state, err := s.loadReadOnly(id)
		if err != nil {
			return nil, err
		}
		return s.describe(r, g, state), nil
	})
	if err == nil {
		writeEncoded(w, data)
	}
	return err
}

func (s *Server) downloadGame(w http.ResponseWriter, r *http.Request) error {
	var file []byte
	var id, extension string
	err := s.wholeGames.pass(r.Context(), func() error {
		_, state, err := s.loadReadOnly(r.PathValue("id"))
		if err == nil {
			file, extension = app.Export(writerFor(r).WithStoredReview(s.app, state.ID, state.Tree))
			id = state.ID
		}
		return err
	})
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": id + extension}))
	_, _ = w.Write(file) // a client that has gone needs no error
	return nil
}

// heartbeat is the longest silence on a game's stream, so that a page notices a connection that has died quietly.
const heartbeat = 5 * time.Second

func (s *Server) watchGame(w http.ResponseWriter, r *http.Request) error {
	return s.watchers.within(r.Context(), func() error {
		return s.games.use(r.PathValue("id"), func(g *openGame) error {
			g.watched.Store(true)
			var sent *app.PlayState
			for r.Context().Err() == nil {
				if state := g.State(); state == sent {
					events{w, r}.send(struct{}{})
				} else {
					events{w, r}.sendEncoded(s.wholeGames.encode(r.Context(), func() (any, error) { return s.describe(r, g, state), nil }))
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
	var request api.ActionRequest
	if err := readJSON(w, r, &request); err != nil {
		return err
	}
	strength, err := game.StrengthOf(request.Level, request.Rating)
	if err != nil {
		return err
	}
	a, id := s.appFor(r), r.PathValue("id")
	return s.games.useOrOpen(id, func() (*app.Play, error) { return a.Resume(id, playConfig) }, func(g *openGame) error {
		seen, name := g.State(), r.PathValue("action")
		act := map[string]func() error{
			"move": func() error {
				if request.At != "" && request.At != api.PositionID(seen.Tree) {
					return refusal.Stale
				}
				return g.Move(seen.Revision, writerFor(r).At(seen.Game, seen.Position()).TypedMove(request.Move))
			},
			"open":    func() error { return nil },
			"level":   func() error { return g.SetStrength(strength) },
			"pause":   func() error { return g.SetPaused(true) },
			"unpause": func() error { return g.SetPaused(false) },
			"undo":    g.Undo, "redo": g.Redo, "hint": g.AskHint, "draw": g.OfferDraw, "resign": g.Resign,
		}[name]
		if name == "rematch" {
			return s.start(w, r, func() (*app.Play, error) { return a.Rematch(seen, strength, playConfig) })
		} else if act == nil {
			return misusef(http.StatusNotFound, "a game has no action %s", usertext.Quote(name))
		} else if err := act(); err != nil {
			return err
		}
		return s.wholeGames.writeJSON(w, r, func() (any, error) { return s.describe(r, g, g.State()), nil })
	})
}

func (s *Server) gameRoutes() map[string]route {
	return map[string]route{
		"GET /api/lobby":                s.showLobby,
		"GET /api/scores":               s.showScores,
		"POST /api/games":               s.newGame,
		"GET /api/games/{id}":           s.showGame,
		"GET /api/games/{id}/events":    s.watchGame,
		"GET /api/games/{id}/file":      s.downloadGame,
		"GET /api/games/{id}/chances":   s.showChances,
		"POST /api/games/{id}/{action}": s.act,
		"POST /api/games/{id}/review":   s.review,
	}
}
