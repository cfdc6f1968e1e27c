package cli

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"runtime"
	"time"

	"github.com/spf13/cobra"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/i18n"
)

const (
	defaultSolveTime   = time.Minute
	defaultSolveMemory = 512
	maxSolveMemory     = 1 << 16
)

type solveFlags struct {
	positionFlags
	limits game.SolveLimits
	asJSON bool
}

func (c *cli) solveCommand() *cobra.Command {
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
			if err := errors.Join(inRange("--memory", f.limits.Megabytes, 2, maxSolveMemory), inRange("--threads", f.limits.Threads, 1, maxThreads)); err != nil {
				return err
			}
			reserveThreads(f.limits.Threads)
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt)
			defer stop()
			return c.solve(ctx, args[0], &f)
		}),
	}
	cmd.Flags().DurationVar(&f.limits.Time, "time", defaultSolveTime, "how long to try, such as 10s or 2h")
	cmd.Flags().IntVar(&f.limits.Megabytes, "memory", defaultSolveMemory, "the most megabytes for the solver's tables; the rest of Plywood takes under 30 more")
	cmd.Flags().IntVar(&f.limits.Threads, "threads", min(runtime.NumCPU(), maxThreads), "threads to search on (default: the processors; with more than one, the node count varies)")
	cmd.Flags().Lookup("threads").DefValue = "0" // keeps cobra from adding a default of its own
	f.addTo(cmd)
	addJSONFlag(cmd, &f.asJSON)
	return cmd
}

func (c *cli) solve(ctx context.Context, name string, f *solveFlags) error {
	g, p, err := f.reach(c.scripted(), name)
	if err != nil {
		return err
	}
	solver, solvable := g.(game.Solver)
	if !solvable {
		return misuse{errUnsolvable.With(facts{"Game": g.About().ID})}
	}
	start := time.Now()
	solution, err := solver.Solve(ctx, p, f.limits, func(nodes uint64, stage string) {
		if c.words.Code != i18n.English.Code { // the solver describes its work only in English
			stage = ""
		}
		c.logText("cli.solving", facts{"Time": time.Since(start).Round(time.Second), "Nodes": nodes, "Stage": stage})
	})
	at := c.words.At(g, p)
	switch {
	case err != nil:
		return err
	case f.asJSON:
		return c.printJSON(c.describe().SolveOutput(solution))
	case p.Outcome().Over():
		return c.printText("cli.game_over", at.Status(p.Outcome()))
	case solution.Value == game.Unknown:
		return c.printText("cli.unsolved", solution.Nodes)
	default:
		return c.printText("cli.solved", facts{"Value": at.Score(game.Score{Proven: solution.Value}), "Verdict": at.Verdict(game.Score{Proven: solution.Value}), "Move": solution.Best, "Nodes": solution.Nodes})
	}
}
