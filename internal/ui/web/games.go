package web

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"mime"
	"net/http"
	"time"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/play"
	"github.com/plywood-games/plywood/internal/record"
	"github.com/plywood-games/plywood/internal/typed"
	"github.com/plywood-games/plywood/internal/ui/words"
)

type stateJSON struct {
	ID string `json:"id"`
	// Version orders the states of a game: when it was opened, and then a count.
	Version  [2]int64     `json:"version"`
	At       string       `json:"at"`
	About    aboutJSON    `json:"about"`
	Frames   []*frameJSON `json:"frames"`
	Legal    []*moveJSON  `json:"legal"`
	People   game.Seats   `json:"people"`
	Players  [2]string    `json:"players"`
	Level    int          `json:"level"`
	Clocks   []clockJSON  `json:"clocks,omitempty"`
	Opening  string       `json:"opening"`
	Result   string       `json:"result"`
	Reason   string       `json:"reason"`
	Status   string       `json:"status"`
	Said     string       `json:"said"`
	Aside    string       `json:"aside"`
	Hint     []int        `json:"hint"`
	Warning  string       `json:"warning"`
	Advice   string       `json:"advice"`
	Next     int          `json:"nextLevel"`
	Imported bool         `json:"imported"`
	Busy     bool         `json:"busy"`
	CanUndo  bool         `json:"canUndo"`
	CanRedo  bool         `json:"canRedo"`
}

type clockJSON struct {
	Left    int64 `json:"left"`
	Ticking bool  `json:"ticking"`
}

// positionMark stands for a position in any run of the server, which a revision does not.
func positionMark(r *record.Record) string {
	return fmt.Sprintf("%d-%08x", len(r.Turns), crc32.ChecksumIEEE([]byte(r.Position().Setup())))
}

func (s *Server) describe(t *table, state *play.State) stateJSON {
	r, outcome, plies := &state.Record, state.Outcome(), len(state.Turns)
	scene := words.SceneOf(r, plies).Drawn()
	described := stateJSON{
		ID: state.ID, Version: [2]int64{t.opened.UnixMilli(), int64(state.Serial)}, At: positionMark(r), About: describeGame(r.Game), Frames: t.frames.of(r),
		Legal: []*moveJSON{}, People: r.Seats, Players: [2]string{words.Player(r, game.First), words.Player(r, game.Second)}, Level: r.Level, Next: r.Level,
		Opening: r.Opening(), Result: outcome.Result.String(), Reason: outcome.Reason, Status: scene.Status(outcome), Aside: scene.Aside(state.Aside), Hint: []int{},
		Imported: r.Source != nil, Busy: state.Busy, CanUndo: state.CanUndo(), CanRedo: state.CanRedo(),
	}
	if state.PersonsTurn() {
		described.Legal = legalMoves(r.Position())
	}
	if plies > 0 {
		described.Said = words.SceneOf(r, plies-1).Drawn().Announce(r.Turns[plies-1].MoveInfo)
	}
	for side := game.First; side <= game.Second && r.Control.Timed(); side++ {
		described.Clocks = append(described.Clocks, clockJSON{state.Left(side).Milliseconds(), state.Ticking(side)})
	}
	if state.HintSteps == 2 {
		described.Hint = cellNumbers(new(r.Position().View()), state.Hint.Move.Cells)
	}
	if state.Failure != nil {
		described.Warning = typed.Sentence(state.Failure)
	} else if state.Unsaved != nil {
		described.Warning = words.Unsaved(state.Unsaved)
	}
	if state.Counts() {
		standing := s.lobby.Standing(r.Game)
		described.Advice, described.Next = words.Advice(standing, r.Level), standing.Next
	}
	return described
}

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
			return refuse(http.StatusNotFound, "a game has no action %s", typed.Quote(name))
		} else if err := act(); err != nil {
			return err
		}
		return answer(w, s.describe(t, t.State()))
	})
}
