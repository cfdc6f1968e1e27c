package play

import (
	"context"
	"math/rand/v2"
	"time"

	"github.com/plywood-games/plywood/internal/game"
)

// The least time that a paced move takes, against a person and when people only watch.
const playPace, watchPace = 350 * time.Millisecond, 700 * time.Millisecond

// budget is the most time that the computer gives a move.
func (s *State) budget() time.Duration {
	const plannedMoves = 30
	if !s.Control.Timed() {
		return time.Hour
	}
	left := s.Left(s.Position().Turn())
	return min(left/plannedMoves+s.Control.Increment*3/4, left/3)
}

func (s *Session) startMove() {
	s.inBackground(func(ctx context.Context, at *State) func() {
		began, pool, p := time.Now(), s.lobby.engines.Quick, at.Position()
		if at.Level == game.MaxLevel {
			pool = s.lobby.engines.Deep
		}
		var m game.Move
		err := pool.Use(ctx, at.Game, func(engine game.Engine) (err error) {
			ctx, cancel := context.WithTimeout(ctx, at.budget())
			defer cancel()
			// Each ply has its own random numbers, so a seed repeats a game across undo and resume.
			m, err = engine.Choose(ctx, p, at.Level, rand.New(rand.NewPCG(at.Seed, uint64(len(at.Turns))+1)))
			return err
		})
		if pace := playPace; s.manner.Paced {
			if at.Seats.Watching() {
				pace = watchPace
			}
			sleep(ctx, min(pace, at.budget())-time.Since(began))
		}
		return func() {
			next := s.draft()
			if err == nil {
				err = next.advance(string(m))
			}
			if err != nil {
				s.remark(func(next *State) { next.Failure = err })
			} else {
				s.commit(next)
			}
		}
	})
}
