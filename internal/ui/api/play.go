package api

import (
	"fmt"
	"hash/crc32"
	"time"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/finding"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/i18n"
)

// NewGameRequest starts a game.
type NewGameRequest struct {
	Game     string `json:"game"`
	Side     string `json:"side,omitempty"`
	Clock    string `json:"clock,omitempty"`
	Position string `json:"position,omitempty"`
	Opening  string `json:"opening,omitempty"` // the rule, in place of a position
	Moves    string `json:"moves,omitempty"`
	Name     string `json:"name,omitempty"`
	Level    int    `json:"level,omitempty"`
	Rating   int    `json:"rating,omitempty"`
	Seed     uint64 `json:"seed,omitempty"`
	// Sparring is a theme, or "weaknesses" for the person's own.
	Sparring finding.Motif `json:"sparring,omitempty"`
}

// ActionRequest is what a game's actions take.
type ActionRequest struct {
	Move   string `json:"move,omitempty"`
	At     string `json:"at,omitempty"`
	Level  int    `json:"level,omitempty"`
	Rating int    `json:"rating,omitempty"`
}

// State is a game as it stands. All that comes in pairs goes by side.
type State struct {
	ID string `json:"id"`
	// Version orders the states of a game: when it was opened, and then a count.
	Version    [2]int64    `json:"version"`
	At         string      `json:"at"`
	About      About       `json:"about"`
	Frames     []Frame     `json:"frames"`
	Legal      []Move      `json:"legal"`
	Premoves   []Gesture   `json:"premoves"`
	People     game.Colors `json:"people"`
	Mover      game.Color  `json:"mover"` // the side of the player to move
	Flipped    bool        `json:"flipped"`
	Players    [2]string   `json:"players"`
	Level      int         `json:"level"`
	Rating     int         `json:"rating,omitempty"` // the computer's, if it is not the level's own
	Rated      bool        `json:"rated"`
	Sparring   string      `json:"sparring,omitempty"` // what the computer steers for, in words
	Clocks     []Clock     `json:"clocks,omitempty"`
	Opening    string      `json:"opening"`
	Result     string      `json:"result"`
	Reason     string      `json:"reason"`
	Status     string      `json:"status"`
	Said       string      `json:"said"`
	Reply      string      `json:"aside"`
	Hint       []int       `json:"hint"`
	Warning    string      `json:"warning"`
	Advice     string      `json:"advice"`
	NextLevel  int         `json:"nextLevel"`
	NextRating int         `json:"nextRating,omitempty"`
	Imported   bool        `json:"imported"`
	Busy       bool        `json:"busy"`
	Paused     bool        `json:"paused"`
	Unsaved    bool        `json:"unsaved"` // the last save failed
	CanPause   bool        `json:"canPause"`
	CanUndo    bool        `json:"canUndo"`
	CanRedo    bool        `json:"canRedo"`
	CanResume  bool        `json:"canResume"`
	Task
	Title string `json:"title"`          // with the opening rule
	Rule  string `json:"rule,omitempty"` // how that goes, while it lasts
	// Stones holds the cell of each move, as the game counts them singly, or -1.
	Stones []int `json:"stones,omitempty"`
}

// Clock is a reading in milliseconds.
type Clock struct {
	Left    int64 `json:"left"`
	Ticking bool  `json:"ticking"`
}

// PositionID is a state's At. It stands for a position in any run of the server, which a revision does not.
func PositionID(tree game.Tree) string {
	return fmt.Sprintf("%d-%08x", tree.Plies(), crc32.ChecksumIEEE([]byte(tree.Game.Setup(tree.Position()))))
}

// State describes a game that was opened at some time.
func (w Writer) State(s *app.PlayState, advice app.Advice, opened time.Time, frames *FrameCache) State {
	g, outcome, at := s.Game, s.Outcome(), w.InGame(s.Tree, s.Plies())
	state := State{
		ID: s.ID, Version: [2]int64{opened.UnixMilli(), int64(s.Serial)}, At: PositionID(s.Tree), About: w.About(g), Frames: w.relabelled(frames.of(s.Tree)),
		Legal:    w.legalMoves(g, s.Position(), s.LegalMoves()),
		Premoves: each(s.Premoves(), func(m game.Gesture) Gesture { return Gesture{cellNumbers(g, m.Cells), m.Becomes.Letter} }),
		People:   s.People(), Mover: s.Position().Turn().Held(), Flipped: s.Flipped(),
		Players: [2]string{w.Player(s.Tree, game.First), w.Player(s.Tree, game.Second)}, Level: s.Level, Rating: s.Rating, Rated: s.Rated, Sparring: w.Sparring(s.Tree), Opening: s.Opening(),
		Result: outcome.Result.String(), Reason: i18n.English.Reason(outcome), Status: w.PlayStatus(s),
		Reply: at.Reply(s.Reply), Hint: cellNumbers(g, s.HintCells()), Advice: w.Advice(advice), NextLevel: advice.Next.Level, NextRating: advice.Next.Rating,
		Imported: !s.Own, Busy: s.Busy(), Paused: s.Paused, Unsaved: s.SaveErr != nil,
		CanPause: s.CanPause(), CanUndo: s.CanUndo(), CanRedo: s.CanRedo(), CanResume: app.CanResume(s.Tree),
	}
	state.Title, state.Rule, state.Stones = w.GameTitle(s.Tree), at.OpeningExplained(), cellNumbers(g, game.StonesInOrder(s.Node(0).MainLine()))
	if s.PersonsTurn() {
		state.Task = taskOf(at)
	}
	if s.Plies() > 0 {
		state.Said = w.InGame(s.Tree, s.Plies()-1).Announce(s.Node(s.Plies()).MoveInfo)
	}
	if s.TimeControl.Timed() {
		state.Clocks = each([]game.Color{game.First, game.Second}, func(c game.Color) Clock { return Clock{s.Clock(c).Milliseconds(), s.Ticking(c)} })
	}
	if s.Failure != nil {
		state.Warning = w.Sentence(s.Failure)
	} else if s.SaveErr != nil {
		state.Warning = w.Unsaved(s.SaveErr)
	}
	return state
}
