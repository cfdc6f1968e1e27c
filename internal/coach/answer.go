package coach

import (
	"context"

	"github.com/plywood-games/plywood/internal/game"
)

// Verdict is the judgement of an answer to a drill.
type Verdict struct {
	Right bool
	// Why is what goes wrong after a wrong answer, if a pattern shows it. It never names a better move.
	Why game.Explanation
}

func (c *Coach) lineAfter(ctx context.Context, g game.Game, p game.Position, m game.Move) (game.Line, error) {
	step, err := game.PlayText(g, p, string(m))
	if err != nil {
		return game.Line{}, err
	}
	after, err := c.bestLine(ctx, g, step.Position, secondPassNodes)
	return prepend(p, step, after), err
}

// JudgeAnswer accepts any move that a review would not fault, except the mistake that was played.
func (c *Coach) JudgeAnswer(ctx context.Context, g game.Game, p game.Position, answer, mistake, bestMove game.Move) (Verdict, error) {
	if answer == bestMove {
		return Verdict{Right: true}, nil
	}
	played, err := c.lineAfter(ctx, g, p, answer)
	if err != nil {
		return Verdict{}, err
	}
	best, err := c.lineAfter(ctx, g, p, bestMove)
	if err != nil {
		return Verdict{}, err
	}
	if Judge(best.Score, played.Score) == OK && answer != mistake {
		return Verdict{Right: true}, nil
	}
	if played, err = c.extended(ctx, g, p, played); err != nil {
		return Verdict{}, err
	}
	if why := g.Fault(p, played, best); len(why.Line) > 0 && why.Line[0] == answer {
		return Verdict{Why: why}, nil
	}
	return Verdict{}, nil
}
