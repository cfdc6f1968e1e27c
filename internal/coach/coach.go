// Package coach judges moves and says why: reviews, hints, the search tree and drills, for any game.
// The searching is the engines', and the patterns are each game's Teacher's.
package coach

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/plywood-games/plywood/internal/engines"
	"github.com/plywood-games/plywood/internal/game"
)

// Coach is safe for concurrent use.
type Coach struct {
	engines engines.Set
	workers int
}

// New returns a coach that reviews on that many processors.
func New(set engines.Set, workers int) *Coach { return &Coach{set, workers} }

// worth is a position's best line. It has no moves if the game is over.
type worth = game.Line

// appraise searches a position by nodes, on one thread.
func (c *Coach) appraise(ctx context.Context, g game.Game, p game.Position, nodes uint64) (worth, error) {
	if outcome := p.Outcome(); outcome.Over() {
		return worth{Score: finalScore(p)}, nil
	}
	info, err := c.engines.Quick.Search(ctx, g, p, game.Limits{Nodes: nodes}, nil)
	if err != nil {
		return worth{}, err
	}
	return info.Lines[0], nil
}

// finalScore is that of a finished game, for the side that would move next.
func finalScore(p game.Position) game.Score {
	switch winner, won := p.Outcome().Result.Winner(); {
	case !won:
		return game.Score{Proven: game.Drawn}
	case winner == p.Turn():
		return game.Score{Proven: game.Won}
	default:
		return game.Score{Proven: game.Lost}
	}
}

// through returns the line that starts with a move, given the worth of the position after it.
func through(m game.Move, after worth) game.Line {
	line := game.Line{Moves: slices.Concat([]game.Move{m}, after.Moves), Score: after.Score.Backed()}
	if len(after.Moves) == 0 && line.Score.Proven == game.Won {
		line.Score.WinIn = 1
	}
	return line
}

// A search may know a score without holding the moves that lead to it. These bound the work of finding them.
const finishNodes, longestForced, longestOther = 20_000, 31, 12

// playedOut lengthens a line until it shows its point: a forced one to the end of the game, as far as that stays easy to find.
func (c *Coach) playedOut(ctx context.Context, g game.Game, p game.Position, line game.Line) (game.Line, error) {
	for {
		steps := game.Follow(p, line.Moves)
		line.Moves = line.Moves[:len(steps):len(steps)]
		if len(steps) == 0 || len(steps) >= longestForced || line.Score.Forced() == 0 && len(steps) >= longestOther {
			return line, nil
		}
		end := steps[len(steps)-1].After
		rest, err := c.appraise(ctx, g, end, finishNodes)
		if end.Turn() != p.Turn() {
			rest.Score = rest.Score.Reversed()
		}
		if err != nil || len(rest.Moves) == 0 || line.Score.Forced() != 0 && rest.Score.Forced() != line.Score.Forced() {
			return line, err
		}
		line.Moves = append(line.Moves, rest.Moves...)
	}
}

// plainPlies is how much of a line is shown where no pattern marks its end.
const plainPlies = 6

// fault always has a sentence: where the game's teacher proves no pattern, it says what the scores say.
func (c *Coach) fault(ctx context.Context, g game.Game, p game.Position, played, best game.Line) (lesson game.Lesson, err error) {
	if played, err = c.playedOut(ctx, g, p, played); err != nil {
		return lesson, err
	}
	if best, err = c.playedOut(ctx, g, p, best); err != nil {
		return lesson, err
	}
	lesson = g.Fault(p, played, best)
	if lesson.Sentence != "" {
		return lesson, nil
	}
	steps, better := game.Follow(p, played.Moves), game.Follow(p, best.Moves[:1])[0].Label
	label, outcome := steps[0].Label, steps[0].After.Outcome()
	lesson.Line = played.Moves
	switch {
	case outcome.Result == game.Draw:
		lesson.Sentence = fmt.Sprintf("%s ends the game in a draw (%s), where %s keeps the upper hand.", label, outcome.Reason, better)
	case played.Score.Forced() < 0 && len(steps) > 1:
		lesson.Sentence = fmt.Sprintf("%s lets the opponent force a win, starting with %s.", label, steps[1].Label)
	case best.Score.Forced() > 0:
		lesson.Sentence, lesson.Line = fmt.Sprintf("%s misses a forced win, which starts with %s.", label, better), best.Moves
	default:
		reply := ""
		if len(steps) > 1 {
			reply = ", once the opponent answers " + steps[1].Label
		}
		lesson.Sentence = fmt.Sprintf("%s lowers the winning chances from %.0f%% to %.0f%%%s.", label, Chance(best.Score), Chance(played.Score), reply)
		lesson.Line = played.Moves[:min(len(played.Moves), plainPlies)]
	}
	return lesson, nil
}

// Merit says what a best line achieves, if a pattern shows it.
func (c *Coach) Merit(ctx context.Context, g game.Game, p game.Position, best game.Line) (game.Lesson, error) {
	best, err := c.playedOut(ctx, g, p, best)
	if err != nil {
		return game.Lesson{}, err
	}
	return g.Merit(p, best), nil
}

// LiveLines is how many best moves Analyse finds.
const LiveLines = 3

// Analyse searches at full strength for an analysis board. It reports the end of ctx as an error.
func (c *Coach) Analyse(ctx context.Context, g game.Game, p game.Position, progress func(game.Info)) (game.Info, error) {
	const longest = 10 * time.Second // a board that is left open must not keep the machine busy
	return c.engines.Deep.Search(ctx, g, p, game.Limits{Time: longest, MultiPV: LiveLines}, progress)
}
