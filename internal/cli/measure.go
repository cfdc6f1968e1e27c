package cli

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/chess/nnue"
	"github.com/plywood-games/plywood/internal/chess/search"
	"github.com/plywood-games/plywood/internal/i18n"
	"github.com/plywood-games/plywood/internal/ui/api"
	"github.com/plywood-games/plywood/internal/usertext"
)

// maxPerftDepth is about where the count from the start would overflow, centuries into the run.
const maxPerftDepth = 13

// Not translated, since OpenBench reads it.
func (c *cli) printSpeed(nodes uint64, elapsed time.Duration, asJSON bool) error {
	speed := api.SpeedOutput{Nodes: nodes, NPS: search.NPS(nodes, elapsed)}
	if asJSON {
		return c.printJSON(speed)
	}
	return c.printf("%d nodes %d nps\n", speed.Nodes, speed.NPS)
}

func (c *cli) perftCommand() *cobra.Command {
	var flags positionFlags
	var chess960, divide, asJSON bool
	cmd := &cobra.Command{
		Use:   "perft DEPTH",
		Short: "Count chess move paths, on one thread and with no cache",
		Args:  oneArgument("a depth"),
		RunE: work(func(cmd *cobra.Command, args []string) error {
			if err := notWith(cmd, "divide", "json"); err != nil {
				return err
			}
			depth, err := strconv.Atoi(args[0])
			if err != nil || depth < 0 || depth > maxPerftDepth {
				return misusef("the depth must be a number from 0 to %d, not %s", maxPerftDepth, usertext.Quote(args[0]))
			}
			p, err := flags.reachChess(chess960)
			if err != nil {
				return err
			}
			start := time.Now()
			if !divide || depth == 0 {
				return c.printSpeed(p.Perft(depth), time.Since(start), asJSON)
			}
			var rows []string
			var total uint64
			for _, m := range p.LegalMoves() {
				var next chess.Position
				p.PlayUnchecked(m, &next)
				paths := next.Perft(depth - 1)
				rows, total = append(rows, m.UCI(p.Variant())+": "+strconv.FormatUint(paths, 10)+"\n"), total+paths
			}
			slices.Sort(rows)
			return errors.Join(c.printf("%s", strings.Join(rows, "")), c.printSpeed(total, time.Since(start), false))
		}),
	}
	flags.addWithoutOpening(cmd)
	cmd.Flags().BoolVar(&chess960, "chess960", false, "read KQkq by the rules of Chess960 (rights given by file need no flag)")
	cmd.Flags().BoolVar(&divide, "divide", false, "also print the count for each first move")
	addJSONFlag(cmd, &asJSON)
	return cmd
}

// reachChess is reach for commands that need the chess position itself.
func (f *positionFlags) reachChess(chess960 bool) (chess.Position, error) {
	name, variant := "chess", chess.Standard
	if start, _ := chess.ParseFEN(f.position, chess.Standard); chess960 || start.Variant() == chess.Chess960 {
		name, variant = "chess960", chess.Chess960
	}
	g, p, err := f.reach(i18n.English, name)
	if err != nil {
		return chess.Position{}, err
	}
	return chess.ParseFEN(g.Setup(p), variant)
}

func (c *cli) benchCommand() *cobra.Command {
	var depth, threads int
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "bench",
		Short: "Time a fixed chess search, whose node count is the same on every machine",
		Args:  cobra.NoArgs,
		RunE: work(func(cmd *cobra.Command, _ []string) error {
			if err := errors.Join(inRange("--depth", depth, 1, search.MaxDepth), inRange("--threads", threads, 1, search.MaxThreads)); err != nil {
				return err
			}
			reserveThreads(threads)
			// Not translated, as nothing for engine authors is.
			c.logf("Searching to depth %d with the %s kernels.\n", depth, nnue.Kernels())
			nodes, elapsed, err := search.Bench(cmd.Context(), depth, threads, func(fen string, info search.Info) {
				if c.logAtTerminal {
					c.logf("%9d  %s\n", info.Nodes, fen)
				}
			})
			if err != nil {
				return err
			}
			return c.printSpeed(nodes, elapsed, asJSON)
		}),
	}
	cmd.Flags().IntVar(&depth, "depth", search.BenchDepth, "how deep to search each position")
	cmd.Flags().IntVar(&threads, "threads", 1, "threads to search on (with more than one, the node count varies)")
	addJSONFlag(cmd, &asJSON)
	return cmd
}
