package coach

import (
	"context"
	"time"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/library"
)

// Drills returns a drill for each mistake and blunder of the sides given.
func (r *Review) Drills(sides game.Seats, due time.Time) (drills []library.Drill) {
	for ply, m := range r.Moves {
		if m.Judgement >= Mistake && sides[m.Side] {
			drills = append(drills, library.Drill{Game: r.Game.About().ID, Position: r.After(ply).Setup(), Played: r.Turns[ply].Move, Best: m.Best.Move, Due: due})
		}
	}
	return drills
}

// waits is the time until a drill comes back, by the number of right answers in a row.
var waits = [...]time.Duration{10 * time.Minute, day, 3 * day, 7 * day, 21 * day, 60 * day}

const day = 24 * time.Hour

// Rescheduled returns a drill after its first answer of a sitting.
func Rescheduled(d library.Drill, right bool, now time.Time) library.Drill {
	d.Streak = max(d.Streak, 0) + 1
	if !right {
		d.Streak = 0
	}
	d.Due = now.Add(waits[min(max(d.Streak, 0), len(waits)-1)]).Truncate(time.Second)
	return d
}

// Mark is the verdict on an answer to a drill.
type Mark struct {
	Right bool
	// Why is what goes wrong after a wrong answer, and never names a better move.
	Why string
}

// Solution returns the drill's answer.
func (c *Coach) Solution(ctx context.Context, g game.Game, p game.Position, d library.Drill) (Hint, error) {
	best, err := c.lineAfter(ctx, g, p, d.Best)
	if err != nil {
		return Hint{}, err
	}
	return c.hintFor(ctx, g, p, best)
}

func (c *Coach) lineAfter(ctx context.Context, g game.Game, p game.Position, m game.Move) (game.Line, error) {
	next, err := p.Play(m)
	if err != nil {
		return game.Line{}, err
	}
	after, err := c.appraise(ctx, g, next, secondLook)
	return through(m, after), err
}

// Check accepts any move that a review would not fault, other than the one that it did.
func (c *Coach) Check(ctx context.Context, g game.Game, p game.Position, d library.Drill, answer game.Move) (Mark, error) {
	if answer == d.Best {
		return Mark{Right: true}, nil
	}
	played, err := c.lineAfter(ctx, g, p, answer)
	if err != nil {
		return Mark{}, err
	}
	best, err := c.lineAfter(ctx, g, p, d.Best)
	if err != nil {
		return Mark{}, err
	}
	if Judge(best.Score, played.Score) == OK && answer != d.Played {
		return Mark{Right: true}, nil
	}
	if played, err = c.playedOut(ctx, g, p, played); err != nil {
		return Mark{}, err
	}
	if lesson := g.Fault(p, played, best); len(lesson.Line) > 0 && lesson.Line[0] == answer {
		return Mark{Why: lesson.Sentence}, nil
	}
	return Mark{}, nil
}
