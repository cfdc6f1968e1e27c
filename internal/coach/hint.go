package coach

import (
	"context"

	"github.com/plywood-games/plywood/internal/game"
)

// Hint is the best move. A front end gives its idea first, and then the move with its reason.
type Hint struct {
	Move  game.MoveInfo
	Merit game.Explanation // zero if no pattern shows why
}

// Hint searches an unfinished game at full strength.
func (c *Coach) Hint(ctx context.Context, g game.Game, p game.Position) (Hint, error) {
	const hintTime = game.FullStrengthTime * 2 / 3
	info, err := c.engines.Deep.Search(ctx, g, p, game.Limits{Time: hintTime}, nil)
	if err != nil {
		return Hint{}, err
	}
	return c.hintAlong(ctx, g, p, func(*session) game.Line { return info.Lines[0] })
}

// HintFor is Hint where the best move is known.
func (c *Coach) HintFor(ctx context.Context, g game.Game, p game.Position, best game.Move) (Hint, error) {
	return c.hintAlong(ctx, g, p, func(s *session) game.Line { return s.lineAfter(p, best, secondPassNodes) })
}

// PointOf is Hint for a line that has been played, which the reason then follows.
func (c *Coach) PointOf(ctx context.Context, g game.Game, p game.Position, played []game.Step) (Hint, error) {
	return c.hintAlong(ctx, g, p, func(s *session) game.Line {
		line := s.bestLine(played[len(played)-1].Position, secondPassNodes)
		for i := len(played) - 1; i > 0; i-- {
			line = prepend(played[i-1].Position, played[i], line)
		}
		return prepend(p, played[0], line)
	})
}

func (c *Coach) hintAlong(ctx context.Context, g game.Game, p game.Position, line func(*session) game.Line) (hint Hint, err error) {
	err = c.inSession(ctx, g, func(s *session) {
		if best := s.extended(p, line(s)); s.err == nil {
			hint = Hint{game.Follow(g, p, best.Moves[:1])[0].MoveInfo, g.Merit(p, best)}
		}
	})
	return hint, err
}
