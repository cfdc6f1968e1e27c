// Package play runs games in progress: turns, clocks, undo, the computer's thinking, and saving.
// Every front end plays through it, and only draws the states that it is given.
package play

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/engines"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/record"
	"github.com/plywood-games/plywood/internal/usertext"
)

// Lobby is what the games of one process share. It is safe for concurrent use.
type Lobby struct {
	Catalogue game.Catalogue
	Store     *library.Store
	Coach     *coach.Coach
	engines   engines.Set
}

// NewLobby opens a data folder, for a machine with that many processors. The lobby must be closed, after its sessions.
func NewLobby(home string, catalogue game.Catalogue, processors int) *Lobby {
	// More threads than this buy little in a second's thought.
	const mostThreads = 8
	set := engines.NewSet(processors, min(processors, mostThreads))
	return &Lobby{catalogue, library.Open(home, catalogue), coach.New(set, processors), set}
}

// Threads returns how many threads the engines can keep busy at once.
func (l *Lobby) Threads() int { return l.engines.Threads() }

// Close frees the engines.
func (l *Lobby) Close() error { return l.engines.Close() }

// Options describes a new game.
type Options struct {
	Game    game.Game
	Setup   string // "" for a new deal
	Moves   string // already played, as game.PlayList reads them
	Side    string // one of game.SideChoices
	Level   int    // 0 for the game's default
	Control record.Control
	Seed    uint64
	Name    string
	Manner
}

// Manner is how a front end wants its games run.
type Manner struct {
	// Paced holds the computer's moves back a moment, so that a person sees them come.
	Paced bool
	// SaveAtOnce saves a game before its first move.
	SaveAtOnce bool
}

// MaxName is the longest name of a player, in characters.
const MaxName = 60

// CheckName refuses a name that is too long.
func CheckName(name string) error {
	if length := utf8.RuneCountInString(name); length > MaxName {
		return fmt.Errorf("a name may have at most %d characters, not %d", MaxName, length)
	}
	return nil
}

// New starts a game. The session must be closed.
func (l *Lobby) New(o Options) (s *Session, err error) {
	random := rand.New(rand.NewPCG(o.Seed, 0))
	r := &record.Record{Game: o.Game, Settings: record.Settings{
		Level: cmp.Or(o.Level, o.Game.About().DefaultLevel), Seed: o.Seed, Name: usertext.OneLine(o.Name), Began: time.Now(), Control: o.Control,
	}}
	if err := errors.Join(game.CheckLevel(r.Level), game.CheckSide(o.Side), CheckName(o.Name)); err != nil {
		return nil, err
	}
	r.Seats = drawSeats(o.Side, random)
	if r.Start, err = o.Game.Start(cmp.Or(o.Setup, o.Game.Deal(random))); err != nil {
		return nil, err
	}
	steps, err := game.PlayList(r.Start, o.Moves)
	if err != nil {
		return nil, err
	}
	for _, step := range steps {
		r.Turns = append(r.Turns, record.Turn{Step: step, Left: o.Control.Base})
	}
	return l.start(r, l.Store.NewSlot(), o.Manner), nil
}

func drawSeats(side string, random *rand.Rand) game.Seats {
	if side == game.RandomSide {
		side = game.Side(random.IntN(2)).String()
	}
	return game.SeatsFor(side)
}

// Open takes a saved game up where it was left, even if it is over. An imported game is left as it
// is: play goes on in a copy, with the person on the move, even if somebody resigned there.
func (l *Lobby) Open(id string, manner Manner) (*Session, error) {
	r, slot, err := l.Store.Load(id)
	if err != nil {
		return nil, err
	}
	if r.Source != nil {
		if outcome := r.Position().Outcome(); outcome.Over() {
			return nil, game.ErrOver(outcome)
		}
		r.Source, r.Ending, slot = nil, game.Outcome{}, l.Store.NewSlot()
		r.Settings = record.Settings{Level: l.Suggest(r.Game), Seed: rand.Uint64(), Began: time.Now()}
		r.Seats[r.Position().Turn()] = true
	}
	return l.start(r, slot, manner), nil
}

// Unfinished picks Plywood's own games that have begun and not ended.
func Unfinished(games []library.Summary) []library.Summary {
	return slices.DeleteFunc(slices.Clone(games), func(g library.Summary) bool { return !g.InProgress() || g.Plies == 0 })
}
