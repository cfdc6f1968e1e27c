// Package play runs one game in progress: whose turn it is, who plays each side, taking moves back,
// and the computer's thinking. Every front end plays through it.
package play

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/typed"
)

// Seats says, for each side, whether a person plays it.
type Seats [2]bool

// sideNames are the ways to say which sides people play.
var sideNames = []string{"first", "second", "random", "both", "none"}

// CheckSide refuses a name that does not say which sides people play.
func CheckSide(name string) error {
	if !slices.Contains(sideNames, name) {
		return fmt.Errorf("the side must be %s, not %s", typed.List(sideNames, "or"), typed.Quote(name))
	}
	return nil
}

// Solo returns the person's side, if one person plays the computer.
func (s Seats) Solo() (side game.Side, solo bool) {
	if s[game.Second] {
		side = game.Second
	}
	return side, s[game.First] != s[game.Second]
}

// Options describes a new game.
type Options struct {
	Game    game.Game
	Setup   string // "" for a new deal
	Moves   string // already played, as game.PlayList reads them
	Side    string // first, second, random, both or none
	Level   int    // 0 for the game's default
	Seed    uint64
	Threads int
}

// Session is a game in progress. One goroutine owns it.
type Session struct {
	about    game.About
	engine   game.Engine
	start    game.Position
	steps    []game.Step
	resigned game.Outcome
	seats    Seats
	level    int
	random   *rand.Rand
	thought  *Thought // the search in progress, if any
}

// New starts a game. The session must be closed.
func New(options Options) (s *Session, err error) {
	s = &Session{about: options.Game.About(), random: rand.New(rand.NewPCG(options.Seed, 0))}
	if options.Level == 0 {
		options.Level = s.about.DefaultLevel
	}
	if options.Setup == "" {
		options.Setup = options.Game.Deal(s.random)
	}
	if err = errors.Join(s.SetLevel(options.Level), s.SetSide(options.Side)); err != nil {
		return nil, err
	}
	if s.start, err = options.Game.Start(options.Setup); err != nil {
		return nil, err
	}
	if s.steps, err = game.PlayList(s.start, options.Moves); err != nil {
		return nil, err
	}
	if s.engine, err = options.Game.NewEngine(game.EngineOptions{Threads: options.Threads}); err != nil {
		return nil, err
	}
	return s, nil
}

// Close ends any thinking and frees the engine.
func (s *Session) Close() error {
	s.dropThought()
	return s.engine.Close()
}

// About describes the game being played.
func (s *Session) About() game.About { return s.about }

// Seats says who plays each side.
func (s *Session) Seats() Seats { return s.seats }

// Level returns the computer's level.
func (s *Session) Level() int { return s.level }

// Position returns the position on the board.
func (s *Session) Position() game.Position { return s.positionAfter(len(s.steps)) }

func (s *Session) positionAfter(plies int) game.Position {
	if plies == 0 {
		return s.start
	}
	return s.steps[plies-1].After
}

// Outcome is the position's, unless somebody has resigned.
func (s *Session) Outcome() game.Outcome {
	if s.resigned.Over() {
		return s.resigned
	}
	return s.Position().Outcome()
}

// ComputersTurn reports whether the game waits for the computer.
func (s *Session) ComputersTurn() bool { return !s.seats[s.Position().Turn()] && !s.Outcome().Over() }

// SetLevel changes the computer's level from its next move on.
func (s *Session) SetLevel(level int) error {
	if err := game.CheckLevel(level); err != nil {
		return err
	}
	s.level = level
	return nil
}

// SetSide changes which sides people play.
func (s *Session) SetSide(name string) error {
	if err := CheckSide(name); err != nil {
		return err
	}
	if name == "random" {
		name = sideNames[s.random.IntN(2)]
	}
	s.dropThought()
	s.seats = Seats{name == "first" || name == "both", name == "second" || name == "both"}
	return nil
}

var errComputersTurn = errors.New("it is the computer's turn")

// Play makes a person's move.
func (s *Session) Play(m game.Move) error {
	if s.ComputersTurn() {
		return errComputersTurn
	}
	_, err := s.advance(m)
	return err
}

func (s *Session) advance(m game.Move) (game.MoveInfo, error) {
	if s.resigned.Over() {
		return game.MoveInfo{}, game.ErrOver(s.resigned)
	}
	step, err := game.StepFrom(s.Position(), string(m))
	if err == nil {
		s.dropThought()
		s.steps = append(s.steps, step)
	}
	return step.MoveInfo, err
}

// Undo goes back to the last turn of a person, and returns the moves taken back, oldest first.
func (s *Session) Undo() ([]game.MoveInfo, error) {
	plies := len(s.steps) - 1
	for plies >= 0 && !s.seats[s.positionAfter(plies).Turn()] {
		plies--
	}
	if plies < 0 {
		return nil, errors.New("you have no move to take back")
	}
	s.dropThought()
	var undone []game.MoveInfo
	for _, step := range s.steps[plies:] {
		undone = append(undone, step.MoveInfo)
	}
	s.steps, s.resigned = s.steps[:plies], game.Outcome{}
	return undone, nil
}

// Resign gives the game up for the person; with two people, for the one to move.
func (s *Session) Resign() error {
	if outcome := s.Outcome(); outcome.Over() {
		return game.ErrOver(outcome)
	}
	loser := s.Position().Turn()
	if !s.seats[loser] {
		loser = loser.Other()
	}
	if !s.seats[loser] {
		return errors.New("you are only watching, so you cannot resign")
	}
	s.dropThought()
	s.resigned = game.Outcome{Result: game.WinFor(loser.Other()), Reason: "resignation"}
	return nil
}
