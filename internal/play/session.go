package play

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/record"
)

// Session is a game in progress. It makes the computer's moves and watches the clocks by itself,
// and saves each change before anybody can see it. It is safe for concurrent use.
type Session struct {
	lobby  *Lobby
	manner Manner
	first  *State

	mutex   sync.Mutex
	state   *State
	changed chan struct{}
	slot    *library.Slot
	closed  bool
	// thinking ends with each revision, which drops whatever was being worked out for it.
	thinking     context.Context
	stopThinking context.CancelFunc
	thoughts     sync.WaitGroup
}

func (l *Lobby) start(r *record.Record, slot *library.Slot, manner Manner) *Session {
	s := &Session{lobby: l, manner: manner, slot: slot, changed: make(chan struct{}), stopThinking: func() {}}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.revise(&State{Record: *r}, manner.SaveAtOnce && !slot.Used())
	s.first = s.state
	return s
}

// First returns the state in which the session began. The computer may have moved since.
func (s *Session) First() *State { return s.first }

// State returns the latest state.
func (s *Session) State() *State {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.state
}

// Close stops the clocks and the thinking, and saves the time that was used. The state says whether that failed.
func (s *Session) Close() {
	s.mutex.Lock()
	if !s.closed {
		s.flagIfDue()
		s.closed = true
		s.revise(s.draft(), s.slot.Used() && s.state.Ticking(s.state.Position().Turn()) || s.state.Unsaved != nil)
	}
	s.mutex.Unlock()
	s.thoughts.Wait()
}

// ErrClosed refuses a change to a session that has been closed.
var ErrClosed = errors.New("the game has been put away")

// draft returns a copy of the state to change, with its clock read and stopped.
func (s *Session) draft() *State {
	next := *s.state
	next.Spent, next.clockStarted = next.spentNow(), time.Time{}
	return &next
}

// change applies an edit to the game, unless the edit refuses.
func (s *Session) change(edit func(next *State) error) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.closed {
		return ErrClosed
	}
	s.flagIfDue()
	next := s.draft()
	if err := edit(next); err != nil {
		return err
	}
	s.commit(next)
	return nil
}

// commit is revise for a change, which is saved unless the game never got a move.
func (s *Session) commit(next *State) { s.revise(next, s.slot.Used() || len(next.Turns) > 0) }

// revise makes a changed game the current one, and starts whatever it waits for.
func (s *Session) revise(next *State, save bool) {
	s.stopThinking()
	s.thinking, s.stopThinking = context.WithCancel(context.Background())
	if save {
		next.Unsaved = s.slot.Save(&next.Record)
	}
	next.ID, next.Saved, next.Aside, next.Failure = s.slot.ID(), s.slot.Used(), Aside{}, nil
	next.Revision++
	running := !s.closed && !next.Outcome().Over()
	if running && next.Control.Timed() {
		next.clockStarted = time.Now()
	}
	s.publish(next)
	if !running {
		s.stopThinking()
		return
	}
	if next.Control.Timed() {
		s.watchFlag()
	}
	if next.ComputersTurn() {
		s.startMove()
	}
}

func (s *Session) publish(next *State) {
	close(s.changed)
	s.changed = make(chan struct{})
	next.Serial++
	next.Changed, s.state = s.changed, next
}

// inBackground runs work outside the lock. What it returns runs inside, unless the game has changed meanwhile.
func (s *Session) inBackground(work func(ctx context.Context, at *State) (then func())) {
	ctx, at := s.thinking, s.state
	s.thoughts.Go(func() {
		then := s.guarded(func() func() { return work(ctx, at) })
		s.mutex.Lock()
		defer s.mutex.Unlock()
		s.flagIfDue()
		if ctx.Err() == nil {
			then()
		}
	})
}

// guarded turns a panic into a failure that the front end shows, so that the terminal and the game survive it.
func (s *Session) guarded(work func() (then func())) (then func()) {
	defer func() {
		if cause := recover(); cause != nil {
			then = func() {
				s.remark(func(next *State) { next.Busy, next.Failure = false, fmt.Errorf("this is a bug in Plywood: %v", cause) })
			}
		}
	}()
	return work()
}

func sleep(ctx context.Context, d time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
}

func (s *Session) watchFlag() {
	s.inBackground(func(ctx context.Context, at *State) func() {
		sleep(ctx, at.Left(at.Position().Turn()))
		return func() {} // the flag is looked at after all background work
	})
}

// flagIfDue ends the game if the mover's time is up. It is a draw if the other side could never win.
func (s *Session) flagIfDue() {
	p := s.state.Position()
	if mover := p.Turn(); s.state.Ticking(mover) && s.state.Left(mover) == 0 {
		next, result := s.draft(), game.Draw
		if p.CanWin(mover.Other()) {
			result = game.WinFor(mover.Other())
		}
		next.Spent, next.Ending = next.Banked(mover), record.EndingBy(record.OutOfTime, result)
		s.commit(next)
	}
}

// remark publishes a change that leaves the game as it is.
func (s *Session) remark(edit func(next *State)) {
	next := *s.state
	edit(&next)
	s.publish(&next)
}
