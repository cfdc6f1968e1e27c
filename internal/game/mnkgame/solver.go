package mnkgame

import (
	"context"
	"errors"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/mnk/solve"
)

var values = [...]game.Value{solve.Unknown: game.Unknown, solve.Loss: game.Lost, solve.Draw: game.Drawn, solve.Win: game.Won}

func (g *rules) Solve(ctx context.Context, at game.Position, limits game.SolveLimits, progress func(nodes uint64, stage string)) (solution game.Solution, err error) {
	solver, err := solve.New(g.Rules, limits.Megabytes)
	if err != nil {
		return solution, err
	}
	defer func() { err = errors.Join(err, solver.Close()) }()
	result := solver.Solve(ctx, &g.own(at).board, solve.Limits{Deadline: deadlineAfter(limits.Time)}, func(p solve.Progress) { progress(p.Nodes, p.Stage) })
	solution = (game.Solution{Value: values[result.Value], Nodes: result.Nodes})
	if result.Best != nil {
		solution.Best = game.Move(result.Best.String())
	}
	return solution, nil
}
