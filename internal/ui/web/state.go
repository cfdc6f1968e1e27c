package web

import (
	"fmt"
	"hash/crc32"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/play"
	"github.com/plywood-games/plywood/internal/record"
	"github.com/plywood-games/plywood/internal/ui/words"
	"github.com/plywood-games/plywood/internal/usertext"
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
		described.Warning = usertext.Sentence(state.Failure)
	} else if state.Unsaved != nil {
		described.Warning = words.Unsaved(state.Unsaved)
	}
	if state.Counts() {
		standing := s.lobby.Standing(r.Game)
		described.Advice, described.Next = words.Advice(standing, r.Level), standing.Next
	}
	return described
}
