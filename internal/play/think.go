package play

import (
	"context"
	"errors"
	"math/rand/v2"

	"github.com/plywood-games/plywood/internal/game"
)

// Thought is the computer working on a move in the background.
type Thought struct {
	// Ready is closed when the thought has ended.
	Ready  <-chan struct{}
	cancel context.CancelFunc
	move   game.Move
	err    error
}

// ErrStale says that the game has changed since a thought began.
var ErrStale = errors.New("the game has moved on")

// Think starts the computer on its move, or returns the thought that is already under way.
// It must be the computer's turn. Any change to the game ends the thought.
func (s *Session) Think(ctx context.Context) *Thought {
	if s.thought != nil {
		return s.thought
	}
	ctx, cancel := context.WithCancel(ctx)
	ready, position, level := make(chan struct{}), s.Position(), s.level
	random := rand.New(rand.NewPCG(s.random.Uint64(), 0))
	t := &Thought{Ready: ready, cancel: cancel}
	go func() {
		defer close(ready)
		defer cancel()
		t.move, t.err = s.engine.Choose(ctx, position, level, random)
	}()
	s.thought = t
	return t
}

// PlayThought waits for a thought and makes its move.
func (s *Session) PlayThought(t *Thought) (game.MoveInfo, error) {
	if t != s.thought {
		return game.MoveInfo{}, ErrStale
	}
	<-t.Ready
	if s.thought = nil; t.err != nil {
		return game.MoveInfo{}, t.err
	}
	return s.advance(t.move)
}

// dropThought waits for the search to stop, since the engine does one thing at a time.
func (s *Session) dropThought() {
	if t := s.thought; t != nil {
		t.cancel()
		<-t.Ready
		s.thought = nil
	}
}

// Hint returns the full-strength engine's move for the person to move. It leaves the course of a seeded game alone.
func (s *Session) Hint(ctx context.Context) (game.MoveInfo, error) {
	if s.ComputersTurn() {
		return game.MoveInfo{}, errComputersTurn
	}
	m, err := s.engine.Choose(ctx, s.Position(), game.MaxLevel, rand.New(rand.NewPCG(0, 0)))
	if err != nil {
		return game.MoveInfo{}, err
	}
	return s.Position().Parse(string(m))
}
