package app

import (
	"context"
	"math/rand/v2"
	"time"

	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/game"
)

// clockForEngine gives the engine's time manager the mover's clock.
func (s *PlayState) clockForEngine() game.Clock {
	if !s.TimeControl.Timed() {
		return game.Clock{}
	}
	return game.Clock{Remaining: max(s.moversClock(), 1), Increment: s.TimeControl.Increment}
}

// pace is the least time that a paced move takes. A hard one takes longer, as it would a person.
// It shrinks with the clock, so that it never loses a game.
func (s *PlayState) pace(doubt float64) time.Duration {
	const againstAPerson, whenWatched, forHardest, mostOfClock = 350 * time.Millisecond, 700 * time.Millisecond, 1500 * time.Millisecond, 60
	pace := againstAPerson
	if s.Seats.Watching() {
		pace = whenWatched
	}
	pace += time.Duration(doubt * doubt * float64(forHardest))
	if s.TimeControl.Timed() {
		return min(pace, s.moversClock()/mostOfClock)
	}
	return pace
}

func (p *Play) startComputersMove() {
	p.inBackground(func(ctx context.Context, at *PlayState) func() {
		began, pool := time.Now(), p.app.engines.Quick
		if at.Level == game.MaxLevel {
			pool = p.app.engines.Deep
		}
		var decision game.Decision
		// Each ply has its own random numbers, so a seed repeats a game across undo and resume.
		random := rand.New(rand.NewPCG(at.Seed, uint64(at.Plies())+1))
		err := pool.Use(ctx, at.Game, func(engine game.Engine) (err error) {
			decision, err = engine.Choose(ctx, at.Position(), at.Strength, at.clockForEngine(), random)
			return err
		})
		sparring := coach.Sparring{Motif: at.Sparring, Rating: at.Elo(), Debt: at.sparringDebt}
		if err == nil && at.spars() {
			decision.Move, err = p.app.Coach.Spar(ctx, at.Game, at.Position(), decision.Move, &sparring)
		}
		if p.config.Paced {
			sleep(ctx, at.pace(decision.Doubt)-time.Since(began))
		}
		return func() {
			next := p.draft()
			next.sparringDebt = sparring.Debt
			if err == nil {
				err = next.advance(string(decision.Move))
			}
			if err != nil {
				p.fail(err)
				return
			}
			if next.Scored.Level != 0 && next.Scored.Result == game.Unknown {
				next.Scored.Level = min(next.Scored.Level, next.Level)
			}
			if !next.Outcome().Over() {
				next.Declined = p.state.Declined // it came a moment ago, and has yet to be read
			}
			p.commit(next)
		}
	})
}
