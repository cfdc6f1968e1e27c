package cli

import (
	"cmp"
	"errors"
	"os"
	"os/signal"
	"runtime"
	"time"

	"github.com/spf13/cobra"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/i18n"
	"github.com/plywood-games/plywood/internal/ui/line"
)

const (
	defaultAnalysisTime = 2 * time.Second
	analysisMegabytes   = 64
	maxDepth            = 128
	maxLines            = 1000
	maxThreads          = 256
)

type analyseFlags struct {
	positionFlags
	limits          game.Limits
	threads         int
	asJSON, tree    bool
	vcf, vct, board bool
}

func (c *cli) studyCommands() []*cobra.Command {
	return []*cobra.Command{c.analyseCommand(), c.boardCommand()}
}

func (c *cli) analyseCommand() *cobra.Command {
	var f analyseFlags
	cmd := &cobra.Command{
		Use:     "analyse GAME",
		Aliases: []string{"analyze"},
		Short:   "Find the best move in a position",
		Long:    "Find the best move in a position. Ctrl-C ends the search early with the best so far.",
		Example: `  plywood analyse chess --moves "e4 e5 Qh5 Nc6 Bc4 Nf6" --lines 3`,
		Args:    gameArgument,

		ValidArgsFunction: completeGame,
		RunE: work(func(cmd *cobra.Command, args []string) error {
			if err := f.settle(cmd); err != nil {
				return err
			}
			return c.withAids(cmd.Context(), func(aids app.Aids) error { return c.analyse(cmd, args[0], &f, aids.Aids) })
		}),
	}
	flags := cmd.Flags()
	flags.DurationVar(&f.limits.Time, "time", 0, "how long to search, such as 500ms or 1m (default 2s, if no other limit is given)")
	flags.IntVar(&f.limits.Depth, "depth", 0, "how many plies deep to search")
	flags.Uint64Var(&f.limits.Nodes, "nodes", 0, "how many positions to search")
	flags.IntVar(&f.limits.MultiPV, "lines", 1, "how many best moves to show")
	flags.IntVar(&f.threads, "threads", 1, "threads to search on (default: the processors, up to 8; but 1 for --depth or --nodes, so that results repeat)")
	flags.Lookup("threads").DefValue = "0" // keeps cobra from adding a default of its own
	flags.BoolVar(&f.tree, "tree", false, "show how the move is chosen: the candidates, their replies, and the scores passed back up")
	flags.BoolVar(&f.vcf, "vcf", false, "in gomoku and its kin, search only for a win by fours")
	flags.BoolVar(&f.vct, "vct", false, "in gomoku and its kin, search only for a win by fours and open threes")
	flags.BoolVar(&f.board, "board", false, "in gomoku, renju and caro, draw the board with each line's score, or with the win that --vcf or --vct finds")
	f.addTo(cmd)
	c.aids.addTables(cmd)
	c.aids.addProgram(cmd)
	addJSONFlag(cmd, &f.asJSON)
	return cmd
}

func (f *analyseFlags) settle(cmd *cobra.Command) error {
	if err := cmp.Or(notWith(cmd, "vcf", "vct", "tree", "depth", "lines", "threads"), notWith(cmd, "vct", "tree", "depth", "lines", "threads")); err != nil {
		return err
	}
	given := cmd.Flags().Changed
	if given("time") && f.limits.Time <= 0 || given("nodes") && f.limits.Nodes == 0 {
		return misusef("--time and --nodes must be above 0")
	}
	if given("depth") {
		if err := inRange("--depth", f.limits.Depth, 1, maxDepth); err != nil {
			return err
		}
	} else if !given("nodes") {
		if !given("time") {
			f.limits.Time = defaultAnalysisTime
		}
		if !given("threads") {
			f.threads = min(runtime.NumCPU(), 8)
		}
	}
	return errors.Join(inRange("--lines", f.limits.MultiPV, 1, maxLines), inRange("--threads", f.threads, 1, maxThreads))
}

func (c *cli) analyse(cmd *cobra.Command, name string, f *analyseFlags, aids game.Aids) (err error) {
	g, p, err := f.reach(c.scripted(), name)
	if err != nil {
		return err
	}
	if f.board && g.About().Style != game.Crossings {
		return misusef("--board is for gomoku, renju and caro")
	}
	if aids.Program != "" && g.About().Style != game.Chequered {
		return misusef("--engine is for chess")
	}
	if f.vcf || f.vct {
		return c.findAttack(cmd.Context(), g, p, f)
	}
	reserveThreads(f.threads)
	engine, err := g.NewEngine(game.EngineOptions{Threads: f.threads, Megabytes: analysisMegabytes, Aids: aids})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, engine.Close()) }()
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt)
	defer stop()

	found := analysis{PositionPrinter: c.words.At(g, p)}
	if f.tree {
		err = found.minimax(ctx, engine, f.limits)
	} else {
		found.Info, err = engine.Search(ctx, p, f.limits, c.searchProgress(found.PositionPrinter))
	}
	if err != nil {
		return err
	} else if len(found.Lines) > 0 {
		found.merit = g.Merit(p, found.Lines[0])
	}
	if f.asJSON {
		return c.printJSON(c.describe().AnalyseOutput(found.Info, found.merit, found.tree))
	}
	if f.board && len(found.Candidates(found.Lines)) > 0 {
		return c.printf("%s\n%s", line.Candidates(found.PositionPrinter, found.Lines), found.asText())
	}
	return c.printf("%s", found.asText())
}

// searchProgress reports only on a search that takes longer than usual.
func (c *cli) searchProgress(at i18n.PositionPrinter) func(game.Info) {
	start := time.Now()
	return func(info game.Info) {
		if c.logAtTerminal && time.Since(start) > defaultAnalysisTime {
			c.logf("%s\n", at.Labelled(at.Text("study.depth", info.Depth), at.ScoredLine(info.Lines[0])))
		}
	}
}
