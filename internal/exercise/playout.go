package exercise

import (
	"context"
	"math/rand/v2"

	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/game"
)

// PlayOut is the goal of a result against the best defence. A move that throws it away is stopped.
type PlayOut struct {
	// Hold, if set, is for how many moves to keep a draw. Otherwise the goal is to win.
	Hold int
	// Promote takes a new queen for a win, if the position is still won.
	Promote bool
	// Method is the play that is being taught. Hints and replies follow it for as long as the person does.
	Method Lines
}

// winningScore is the estimate from which a chess ending counts as won. The other games need a proof.
const winningScore = 180

func wins(g game.Game, s game.Score) bool {
	return s.Forced() > 0 || g.About().InARow == 0 && s.Centipawns >= winningScore
}

// Keeps reports whether a score for the person is good enough.
func (p PlayOut) Keeps(g game.Game, s game.Score) bool {
	if p.Hold > 0 {
		return !wins(g, s.Reversed())
	}
	return wins(g, s)
}

// Rule is Goal.Rule.
func (p PlayOut) Rule(ctx context.Context, c *coach.Coach, e Exercise, move game.Step) (Ruling, error) {
	person := e.Start.Position.Turn().Player
	outlook, err := c.Outlook(ctx, e.Game, move.Position)
	switch {
	case err != nil:
		return Ruling{}, err
	case !p.Keeps(e.Game, outlook.Score.For(person, move.Position.Turn())):
		return p.stopped(ctx, c, e, move, outlook)
	case len(outlook.Moves) == 0 || p.Promote && move.Becomes.Kind != "" || p.Hold > 0 && len(e.Line)/2+1 >= p.Hold:
		return Ruling{Verdict: Solved}, nil
	case move.Position.Turn().Player == person:
		return Ruling{Verdict: Right}, nil
	}
	if taught, _ := p.Method.after(append(e.Moves(), move.Move)); len(taught) > 0 {
		outlook.Moves = taught
	}
	ruling := Ruling{Verdict: Right, Then: game.Follow(e.Game, move.Position, outlook.Moves[:1])}
	// A mate can survive the loss of a piece, but that is not the mate being taught.
	if p.Hold == 0 && !p.Promote && ruling.Then[0].Captures.Worth > move.Captures.Worth {
		if best, err := p.Best(ctx, c, e); err != nil || best != move.Move {
			return Ruling{Verdict: Wrong, Then: ruling.Then}, err
		}
	}
	if end := ruling.Then[0].Position; end.Outcome().Over() && p.Keeps(e.Game, game.Score{Proven: e.value(end)}) {
		ruling.Verdict = Solved
	} else if end.Outcome().Over() {
		ruling.Verdict = Failed
	}
	return ruling, nil
}

// stopped explains a move after which the result is gone. If no move would have kept it, it was lost by slow play or beyond the search's sight.
func (p PlayOut) stopped(ctx context.Context, c *coach.Coach, e Exercise, move game.Step, outlook game.Line) (Ruling, error) {
	best, err := p.Best(ctx, c, e)
	if err != nil {
		return Ruling{}, err
	}
	judged, err := c.JudgeAnswer(ctx, e.Game, e.Position(), move.Move, best)
	if err != nil || best == move.Move || !p.Keeps(e.Game, judged.Best.Score) {
		return Ruling{Verdict: Failed}, err
	}
	ruling := e.refutation(LosesWin, move, judged)
	if p.Hold > 0 {
		ruling.Verdict = LosesDraw
	}
	// Without a pattern, the defence itself has to show the point.
	if replies := outlook.Moves; judged.Why.Kind == "" {
		const shownPlies = 5
		if move.Position.Turn() == e.Position().Turn() {
			replies = nil
		}
		ruling.Then = game.Follow(e.Game, move.Position, replies[:min(len(replies), shownPlies)])
	}
	return ruling, nil
}

// Best is Goal.Best.
func (p PlayOut) Best(ctx context.Context, c *coach.Coach, e Exercise) (game.Move, error) {
	for _, m := range e.Game.LegalMoves(e.Position()) {
		// The search may prefer a move that mates sooner.
		if p.Promote && m.Becomes.Kind == "queen" {
			next, _ := e.Position().Play(m.Move) // it is legal
			if outlook, err := c.Outlook(ctx, e.Game, next); err != nil || wins(e.Game, outlook.Score.Reversed()) {
				return m.Move, err
			}
		}
	}
	return p.Method.Best(ctx, c, e)
}

// Beat is the goal of winning a small game against a level. No move is stopped.
type Beat struct{ Level int }

// Rule is Goal.Rule.
func (b Beat) Rule(ctx context.Context, c *coach.Coach, e Exercise, move game.Step) (Ruling, error) {
	ruling, end := Ruling{Verdict: Right}, move.Position
	if !end.Outcome().Over() {
		reply, err := c.Choose(ctx, e.Game, end, game.AtLevel(b.Level), rand.New(rand.NewPCG(end.Key(), 0)))
		if err != nil {
			return ruling, err
		}
		ruling.Then = game.Follow(e.Game, end, []game.Move{reply.Move})
		end = ruling.Then[0].Position
	}
	if e.value(end) == game.Won {
		ruling.Verdict = Solved
	} else if end.Outcome().Over() {
		ruling.Verdict = Failed
	}
	return ruling, nil
}

// Best is Goal.Best.
func (Beat) Best(ctx context.Context, c *coach.Coach, e Exercise) (game.Move, error) {
	return e.engineMove(ctx, c)
}
