package mnkgame

import (
	"context"
	"errors"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/mnk/solve"
	"github.com/plywood-games/plywood/internal/refusal"
)

var values = [...]game.Value{solve.Unknown: game.Unknown, solve.Loss: game.Lost, solve.Draw: game.Drawn, solve.Win: game.Won}

func (g *rules) Solve(ctx context.Context, at game.Position, limits game.SolveLimits, progress func(nodes uint64, stage string)) (solution game.Solution, err error) {
	switch p := g.own(at); {
	case p.inOpening():
		return solution, refusal.OpeningNotOver
	case p.Outcome().Ending == game.TwoPasses:
		return game.Solution{Value: game.Drawn}, nil
	case !p.Outcome().Over() && p.mustPass():
		return solution, nil // the solver knows no passes
	}
	solver, err := solve.New(g.Rules, limits.Megabytes)
	if err != nil {
		return solution, err
	}
	defer func() { err = errors.Join(err, solver.Close()) }()
	result := solver.Solve(ctx, &g.own(at).Board, solve.Limits{Deadline: deadlineAfter(limits.Time), Threads: limits.Threads}, func(p solve.Progress) { progress(p.Nodes, p.Stage) })
	solution = (game.Solution{Value: values[result.Value], Nodes: result.Nodes})
	if result.Best != nil {
		solution.Best = game.Move(result.Best.String())
	}
	return solution, nil
}
