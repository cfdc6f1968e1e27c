package cli

import (
	"context"
	"os"
	"os/signal"
	"time"

	"github.com/spf13/cobra"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/ui/words"
)

const (
	defaultSolveTime   = time.Minute
	defaultSolveMemory = 512
	maxSolveMemory     = 1 << 16
)

type solutionJSON struct {
	Value string     `json:"value"`
	Best  *game.Move `json:"best"`
	Nodes uint64     `json:"nodes"`
}

type solveFlags struct {
	positionFlags
	limits game.SolveLimits
	asJSON bool
}

func (a *app) solveCommand() *cobra.Command {
	var f solveFlags
	cmd := &cobra.Command{
		Use:     "solve GAME",
		Short:   "Prove who wins a k-in-a-row position",
		Long:    "Prove who wins a k-in-a-row position with best play.\nIf the time runs out, or after Ctrl-C, the answer is unknown.",
		Example: "  plywood solve mnk:6,5,4\n  plywood solve tictactoe --moves \"b2 b1\"",
		Args:    gameArgument,

		ValidArgsFunction: completeGame,
		RunE: work(func(cmd *cobra.Command, args []string) error {
			if f.limits.Time <= 0 {
				return misusef("--time must be above 0")
			}
			if err := inRange("--memory", f.limits.Megabytes, 2, maxSolveMemory); err != nil {
				return err
			}
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt)
			defer stop()
			return a.solve(ctx, args[0], &f)
		}),
	}
	cmd.Flags().DurationVar(&f.limits.Time, "time", defaultSolveTime, "how long to try, such as 10s or 2h")
	cmd.Flags().IntVar(&f.limits.Megabytes, "memory", defaultSolveMemory, "the most megabytes for the solver's tables; the rest of Plywood takes under 30 more")
	f.addTo(cmd)
	addJSONFlag(cmd, &f.asJSON)
	return cmd
}

func (a *app) solve(ctx context.Context, name string, f *solveFlags) error {
	g, p, err := f.reach(name)
	if err != nil {
		return err
	}
	solver, solvable := g.(game.Solver)
	if !solvable {
		return misusef("only k-in-a-row games can be solved; for %s, use analyse", g.About().ID)
	}
	start := time.Now()
	solution, err := solver.Solve(ctx, p, f.limits, func(nodes uint64, stage string) {
		a.logf("%s, %d nodes; %s\n", time.Since(start).Round(time.Second), nodes, stage)
	})
	switch scene := (words.Scene{About: g.About(), Position: p}); {
	case err != nil:
		return err
	case f.asJSON && solution.Best == "":
		return a.printJSON(solutionJSON{solution.Value.String(), nil, solution.Nodes})
	case f.asJSON:
		return a.printJSON(solutionJSON{solution.Value.String(), &solution.Best, solution.Nodes})
	case p.Outcome().Over():
		return a.printf("The game is over. %s\n", scene.Status(p.Outcome()))
	case solution.Value == game.Unknown:
		return a.printf("Value: unknown. No proof was found in %d nodes; a longer --time may find one.\n", solution.Nodes)
	default:
		return a.printf("Value: %s (%s).\nBest move: %s\n%d nodes.\n", solution.Value, scene.Verdict(game.Score{Proven: solution.Value}), solution.Best, solution.Nodes)
	}
}
