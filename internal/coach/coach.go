// Package coach judges moves and finds out why: reviews, hints and the minimax tree, for any game. All that
// it returns is data. The searching is the engines', and the patterns are each game's Explainer's.
package coach

import (
	"context"
	"math"
	"slices"
	"time"

	"github.com/plywood-games/plywood/internal/engines"
	"github.com/plywood-games/plywood/internal/finding"
	"github.com/plywood-games/plywood/internal/game"
)

// Coach is safe for concurrent use.
type Coach struct {
	engines engines.Set
	workers int
}

// New returns a coach that reviews on that many processors.
func New(set engines.Set, workers int) *Coach { return &Coach{set, workers} }

// bestLine searches a position by nodes, on one thread. The line has no moves if the game is over.
func (c *Coach) bestLine(ctx context.Context, g game.Game, p game.Position, nodes uint64) (game.Line, error) {
	if p.Outcome().Over() {
		return game.Line{Score: finalScore(p)}, nil
	}
	info, err := c.engines.Quick.Search(ctx, g, p, game.Limits{Nodes: nodes}, nil)
	if err != nil {
		return game.Line{}, err
	}
	return info.Lines[0], nil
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
const extensionNodes, longestForcedLine, longestOtherLine = 20_000, 31, 12

// extended lengthens a line until it shows its point: a forced one to the end of the game, as far as that stays easy to find.
func (c *Coach) extended(ctx context.Context, g game.Game, p game.Position, line game.Line) (game.Line, error) {
	for {
		steps := game.Follow(g, p, line.Moves)
		line.Moves = slices.Clip(line.Moves[:len(steps)])
		if len(steps) == 0 || len(steps) >= longestForcedLine || line.Score.Forced() == 0 && len(steps) >= longestOtherLine {
			return line, nil
		}
		end := steps[len(steps)-1].Position
		rest, err := c.bestLine(ctx, g, end, extensionNodes)
		if err != nil || len(rest.Moves) == 0 || line.Score.Forced() != 0 && rest.Score.For(p.Turn().Player, end.Turn()).Forced() != line.Score.Forced() {
			return line, err
		}
		line.Moves = append(line.Moves, rest.Moves...)
	}
}

// fault always has a finding: where the game's explainer proves no pattern, it goes by the scores.
func (c *Coach) fault(ctx context.Context, g game.Game, p game.Position, played, best game.Line) (e game.Explanation, err error) {
	if played, err = c.extended(ctx, g, p, played); err != nil {
		return e, err
	}
	if best, err = c.extended(ctx, g, p, best); err != nil {
		return e, err
	}
	if proven := g.Fault(p, played, best); proven.Found() {
		return proven, nil
	}
	return faultByScores(g, p, played, best), nil
}

func faultByScores(g game.Game, p game.Position, played, best game.Line) game.Explanation {
	const shownPlies = 6 // where no pattern marks the line's end
	steps := game.Follow(g, p, played.Moves)
	e := game.Explanation{Finding: finding.Finding{Move: steps[0].Label, Better: game.Follow(g, p, best.Moves[:1])[0].Label}, Line: played.Moves}
	if len(steps) > 1 {
		e.Moves = []string{steps[1].Label}
	}
	switch outcome := steps[0].Position.Outcome(); {
	case outcome.Result == game.Draw:
		e.Kind, e.Ending = finding.EndsInDraw, string(outcome.Ending)
	case played.Score.Forced() < 0 && len(steps) > 1:
		e.Kind = finding.AllowsForcedWin
	case best.Score.Forced() > 0:
		e.Kind, e.Line = finding.MissesForcedWin, best.Moves
	default:
		e.Kind, e.Line = finding.LowersChances, played.Moves[:min(len(played.Moves), shownPlies)]
		e.Chance, e.ChanceTo = int(math.RoundToEven(WinChance(best.Score))), int(math.RoundToEven(WinChance(played.Score)))
	}
	return e
}

// LiveLines is how many best moves Analyse finds.
const LiveLines = 3

// Analyse searches at full strength for an analysis board. It reports the end of ctx as an error.
func (c *Coach) Analyse(ctx context.Context, g game.Game, p game.Position, progress func(game.Info)) (game.Info, error) {
	const longest = 10 * time.Second // a board that is left open must not keep the machine busy
	return c.engines.Deep.Search(ctx, g, p, game.Limits{Time: longest, MultiPV: LiveLines}, progress)
}
