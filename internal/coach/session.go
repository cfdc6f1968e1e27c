package coach

import (
	"context"
	"slices"

	"github.com/plywood-games/plywood/internal/game"
)

// session is a run of searches on one engine, which starts with empty tables. The searches count nodes on one thread,
// so their results depend only on their order, and not on the machine or on what else it does.
type session struct {
	Curve
	ctx    context.Context
	game   game.Game
	engine game.Engine
	err    error // the first; every search after it finds nothing
}

func (c *Coach) inSession(ctx context.Context, g game.Game, work func(s *session)) error {
	return c.engines.Quick.Use(ctx, g, func(engine game.Engine) error {
		engine.Clear()
		s := &session{Curve: CurveOf(g), ctx: ctx, game: g, engine: engine}
		work(s)
		return s.err
	})
}

// bestLines returns no lines if the game is over or the session has failed.
func (s *session) bestLines(p game.Position, nodes uint64, count int) []game.Line {
	var info game.Info
	if s.err == nil {
		info, s.err = s.engine.Search(s.ctx, p, game.Limits{Nodes: nodes, MultiPV: count}, nil)
	}
	if s.err == nil {
		s.err = s.ctx.Err()
	}
	if s.err != nil {
		return nil
	}
	return info.Lines
}

// bestLine has no moves if the game is over or the session has failed.
func (s *session) bestLine(p game.Position, nodes uint64) game.Line {
	if lines := s.bestLines(p, nodes, 1); len(lines) > 0 {
		return lines[0]
	}
	return game.Line{Score: finalScore(p)}
}

// lineAfter returns the best line that starts with a legal move.
func (s *session) lineAfter(p game.Position, m game.Move, nodes uint64) game.Line {
	step, err := game.PlayText(s.game, p, string(m))
	if err != nil {
		s.err = err
		return game.Line{Moves: []game.Move{m}}
	}
	return prepend(p, step, s.bestLine(step.Position, nodes))
}

// finalScore is that of a finished game, for the player who would move next.
func finalScore(p game.Position) game.Score {
	switch winner, won := p.Outcome().Result.Winner(); {
	case !won:
		return game.Score{Proven: game.Drawn}
	case p.Turn().PlayerOf(winner) == p.Turn().Player:
		return game.Score{Proven: game.Won}
	default:
		return game.Score{Proven: game.Lost}
	}
}

// prepend returns the line that starts with a step from a position, given the best line after it.
func prepend(from game.Position, step game.Step, after game.Line) game.Line {
	line := game.Line{Moves: slices.Concat([]game.Move{step.Move}, after.Moves), Score: after.Score.BackedUp(from.Turn().Player, step.Position.Turn())}
	if len(after.Moves) == 0 && line.Score.Proven == game.Won {
		line.Score.MateIn = 1
	}
	return line
}

// A principal variation is often cut short. These bound the work of extending it.
const extensionNodes, shortestForcedLine, longestForcedLine, longestOtherLine = 20_000, 4, 31, 12

// extended lengthens a line until it shows its point: a forced one to the end of the game, as far as that stays easy to find.
func (s *session) extended(p game.Position, line game.Line) game.Line {
	for {
		steps := game.Follow(s.game, p, line.Moves)
		line.Moves = slices.Clip(line.Moves[:len(steps)])
		if len(steps) == 0 || len(steps) >= longestForcedLine || line.Score.Forced() == 0 && len(steps) >= longestOtherLine {
			return line
		}
		end := steps[len(steps)-1].Position
		agrees := func(rest game.Line) bool {
			return line.Score.Forced() == 0 || rest.Score.For(p.Turn().Player, end.Turn()).Forced() == line.Score.Forced()
		}
		rest := s.bestLine(end, extensionNodes)
		if !agrees(rest) && len(steps) < shortestForcedLine {
			rest = s.bestLine(end, secondPassNodes)
		}
		if len(rest.Moves) == 0 || !agrees(rest) {
			return line
		}
		line.Moves = append(line.Moves, rest.Moves...)
	}
}
