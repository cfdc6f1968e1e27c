package exercise

import (
	"context"
	"slices"

	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/game"
)

// Lines is a goal of known solutions, each with the replies between the person's moves. A move that wins at once does for any.
type Lines [][]game.Move

// after returns the rest of the first line that starts with some moves.
func (lines Lines) after(moves []game.Move) (rest []game.Move, found bool) {
	for _, line := range lines {
		if len(line) >= len(moves) && slices.Equal(line[:len(moves)], moves) {
			return line[len(moves):], true
		}
	}
	return nil, false
}

// Rule is Goal.Rule.
func (lines Lines) Rule(ctx context.Context, c *coach.Coach, e Exercise, move game.Step) (Ruling, error) {
	switch rest, found := lines.after(append(e.Moves(), move.Move)); {
	case found && len(rest) > 1:
		return Ruling{Verdict: Right, Then: game.Follow(e.Game, move.Position, rest[:1])}, nil
	case found || e.value(move.Position) == game.Won:
		return Ruling{Verdict: Solved, Then: game.Follow(e.Game, move.Position, rest)}, nil
	}
	best, err := lines.Best(ctx, c, e)
	if err != nil {
		return Ruling{}, err
	}
	return e.refuted(ctx, c, move, best)
}

// Best is Goal.Best. Off the lines it is the engine's move.
func (lines Lines) Best(ctx context.Context, c *coach.Coach, e Exercise) (game.Move, error) {
	if rest, _ := lines.after(e.Moves()); len(rest) > 0 {
		return rest[0], nil
	}
	return e.engineMove(ctx, c)
}

// Better is a drill's goal: any move that a review would not fault, and so on until the point is made.
type Better struct {
	Mistake, Instead game.Move
	OneMove          bool
}

// mostDrillPlies ends a long mate, or a win that is merely put off.
const mostDrillPlies = 10

// Rule is Goal.Rule.
func (b Better) Rule(ctx context.Context, c *coach.Coach, e Exercise, move game.Step) (Ruling, error) {
	if len(e.Line) > 0 {
		b.Mistake, b.Instead = "", ""
	}
	judged, err := c.JudgeAnswer(ctx, e.Game, e.Position(), move.Move, b.Instead)
	switch {
	case err != nil:
		return Ruling{}, err
	case judged.Best.Score.Forced() < 0 && judged.Played.Score.Forced() < 0:
		return Ruling{Verdict: Hopeless}, nil
	case judged.Judgement != coach.OK || move.Move == b.Mistake:
		return e.refutation(Wrong, move, judged), nil
	case b.OneMove || len(e.Line) >= mostDrillPlies || len(judged.Played.Moves) < 3 || e.makesPoint(move, judged):
		return Ruling{Verdict: Solved}, nil
	default:
		return Ruling{Verdict: Right, Then: game.Follow(e.Game, move.Position, judged.Played.Moves[1:2])}, nil
	}
}

// makesPoint reports whether a good move leaves nothing to play out. Once a tactic has begun, it has to have won something.
func (e Exercise) makesPoint(move game.Step, judged coach.Verdict) bool {
	lead := func(p game.Position) int { return new(e.Game.View(p)).Lead(e.Start.Position.Turn().Color) }
	goesOn := len(judged.Merit.Takes()) > 0 && len(judged.Merit.Point(e.Game, e.Position())) >= 3
	return !goesOn && (len(e.Line) == 0 || lead(move.Position) > lead(e.Start.Position))
}

// Best is Goal.Best.
func (b Better) Best(ctx context.Context, c *coach.Coach, e Exercise) (game.Move, error) {
	if len(e.Line) == 0 {
		return b.Instead, nil
	}
	return e.engineMove(ctx, c)
}

// Reach is the goal of one move that brings something about.
type Reach string

// What a move can reach.
const (
	AnyMove   Reach = "move"
	Check     Reach = "check"
	Mate      Reach = "mate" // or a winning row
	Stalemate Reach = "stalemate"
)

func (r Reach) isMet(e Exercise, p game.Position) bool {
	switch r {
	case Check:
		return len(new(e.Game.View(p)).Marked(game.Check)) > 0
	case Mate:
		return e.value(p) == game.Won
	case Stalemate:
		return p.Outcome().Ending == game.Stalemate
	default:
		return true
	}
}

// Rule is Goal.Rule. After a move that does not end the game, it shows how the opponent goes on.
func (r Reach) Rule(ctx context.Context, c *coach.Coach, e Exercise, move game.Step) (Ruling, error) {
	if r.isMet(e, move.Position) {
		return Ruling{Verdict: Solved}, nil
	} else if r == Check {
		return Ruling{Verdict: Wrong}, nil
	}
	reply, err := c.Outlook(ctx, e.Game, move.Position)
	return Ruling{Verdict: Wrong, Then: game.Follow(e.Game, move.Position, reply.Moves[:min(len(reply.Moves), 1)])}, err
}

// Best is Goal.Best. Where no move meets the goal it is the engine's.
func (r Reach) Best(ctx context.Context, c *coach.Coach, e Exercise) (game.Move, error) {
	for _, m := range e.Position().Moves() {
		if next, err := e.Position().Play(m); err == nil && r.isMet(e, next) {
			return m, nil
		}
	}
	return e.engineMove(ctx, c)
}
