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

// JudgeAnswer accepts any move that a review would not fault, except the mistake that was played.
func (c *Coach) JudgeAnswer(ctx context.Context, g game.Game, p game.Position, answer, mistake, bestMove game.Move) (verdict Verdict, err error) {
	if answer == bestMove {
		return Verdict{Right: true}, nil
	}
	err = c.inSession(ctx, g, func(s *session) {
		played, best := s.lineAfter(p, answer, secondPassNodes), s.lineAfter(p, bestMove, secondPassNodes)
		verdict.Right = Judge(best.Score, played.Score) == OK && answer != mistake
		if verdict.Right || s.err != nil {
			return
		}
		if why := g.Fault(p, s.extended(p, played), s.extended(p, best), s.bestLine); len(why.Line) > 0 && why.Line[0] == answer {
			why.Purpose = nil
			verdict.Why = why
		}
	})
	return verdict, err
}
