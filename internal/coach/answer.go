package coach

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/plywood-games/plywood/internal/finding"
	"github.com/plywood-games/plywood/internal/game"
)

// Verdict is the judgement of an answer to an exercise.
type Verdict struct {
	Judgement Judgement
	// Played is the answer with the best play after it, and Best the same for the best move.
	Played, Best game.Line
	// Merit is what the answer achieves, if a pattern shows it.
	Merit game.Explanation
	// Why is what goes wrong after an answer that is worse than the best, if a pattern shows it. It never names a better move.
	Why game.Explanation
}

// JudgeAnswer compares a legal move with the best one, which it finds itself if it is given "".
func (c *Coach) JudgeAnswer(ctx context.Context, g game.Game, p game.Position, answer, bestMove game.Move) (v Verdict, err error) {
	err = c.inSession(ctx, g, func(s *session) {
		if bestMove == "" {
			v.Best = s.bestLine(p, secondPassNodes)
		} else {
			v.Best = s.lineAfter(p, bestMove, secondPassNodes)
		}
		v.Played = v.Best
		if s.err == nil && answer != v.Best.Moves[0] {
			v.Played = s.lineAfter(p, answer, secondPassNodes)
		}
		v.Judgement, v.Played = s.Judge(v.Best.Score, v.Played.Score), s.extended(p, v.Played)
		if s.err != nil {
			return
		} else if v.Judgement == OK {
			v.Merit = g.Merit(p, v.Played)
			return
		}
		best := s.extended(p, v.Best)
		why := drawInstead(g, p, v.Played, best)
		why.Better = ""
		if !why.Found() {
			why = g.Fault(p, v.Played, best, s.bestLine)
		}
		if len(why.Line) > 0 && why.Line[0] == answer && why.Kind != finding.WorseSquare && why.Kind != finding.IgnoresOpenTwo {
			why.Purpose = nil
			v.Why = why
		} else {
			v.Why = allowedBy(g, p, v.Played)
		}
	})
	return v, err
}

// allowedBy returns the chance that a line's first move gives the opponent, if it gives one.
func allowedBy(g game.Game, p game.Position, played game.Line) game.Explanation {
	move := game.Follow(g, p, played.Moves[:1])[0]
	reply := game.Line{Moves: played.Moves[1:], Score: played.Score.Reversed()}
	if reply.Score.MateIn < 0 {
		reply.Score.MateIn++
	}
	found := g.Merit(move.Position, reply)
	if found.Frame != finding.Available {
		return game.Explanation{}
	}
	found.Frame, found.Move, found.Line = finding.Allows, move.Label, slices.Concat(played.Moves[:1], found.Line)
	return found
}

// FaultOf explains why one legal move is worse than another. It always has a finding.
func (c *Coach) FaultOf(ctx context.Context, g game.Game, p game.Position, played, better game.Move) (fault game.Explanation, err error) {
	err = c.inSession(ctx, g, func(s *session) {
		if worse, best := s.lineAfter(p, played, secondPassNodes), s.lineAfter(p, better, secondPassNodes); s.err == nil {
			fault = s.fault(p, worse, best)
		}
	})
	return fault, err
}

// Outlook returns the best line from a position by a deep search that counts nodes, so it is the same on any machine.
// It has no moves if the game is over.
func (c *Coach) Outlook(ctx context.Context, g game.Game, p game.Position) (line game.Line, err error) {
	err = c.inSession(ctx, g, func(s *session) { line = s.bestLine(p, secondPassNodes) })
	return line, err
}

// Choose picks a move as an opponent of some strength does.
func (c *Coach) Choose(ctx context.Context, g game.Game, p game.Position, strength game.Strength, random *rand.Rand) (decision game.Decision, err error) {
	err = c.inSession(ctx, g, func(s *session) { decision, s.err = s.engine.Choose(ctx, p, strength, game.Clock{}, random) })
	return decision, err
}
