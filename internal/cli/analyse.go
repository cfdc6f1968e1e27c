package cli

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/ui/line"
)

const (
	defaultAnalysisTime = 2 * time.Second
	maxDepth            = 128
	maxLines            = 1000
	maxThreads          = 256
)

type analysisJSON struct {
	Best  *game.Move `json:"best"`
	Score *scoreJSON `json:"score"`
	Lines []lineJSON `json:"lines"`
	Depth int        `json:"depth"`
	Nodes uint64     `json:"nodes"`
}

type lineJSON struct {
	Moves []game.Move `json:"moves"`
	Score *scoreJSON  `json:"score"`
}

// scoreJSON has either cp or mate.
type scoreJSON struct {
	Points *int   `json:"cp,omitempty"`
	WinIn  int    `json:"mate,omitempty"`
	Proven string `json:"proven,omitempty"`
}

type analyseFlags struct {
	positionFlags
	limits  game.Limits
	threads int
	asJSON  bool
}

func (a *app) analyseCommand() *cobra.Command {
	var f analyseFlags
	cmd := &cobra.Command{
		Use:     "analyse GAME",
		Aliases: []string{"analyze"},
		Short:   "Find the best move in a position",
		Long:    "Find the best move in a position. Ctrl-C ends the search early with the best so far.",
		Example: `  plywood analyse chess --moves "e4 e5 Qh5 Nc6 Bc4 Nf6" --lines 3`,
		Args:    gameArgument,
		RunE: work(func(cmd *cobra.Command, args []string) error {
			if err := f.settle(cmd); err != nil {
				return err
			}
			return a.analyse(cmd, args[0], &f)
		}),
	}
	flags := cmd.Flags()
	flags.DurationVar(&f.limits.Time, "time", 0, "how long to search, such as 500ms or 1m (default 2s, if no other limit is given)")
	flags.IntVar(&f.limits.Depth, "depth", 0, "how many plies deep to search")
	flags.Uint64Var(&f.limits.Nodes, "nodes", 0, "how many positions to search")
	flags.IntVar(&f.limits.Lines, "lines", 1, "how many best moves to show")
	flags.IntVar(&f.threads, "threads", 1, "threads to search on (default: the processors, up to 8; but 1 for --depth or --nodes, so that results repeat)")
	flags.Lookup("threads").DefValue = "0" // keeps cobra from adding a default of its own
	f.addTo(cmd)
	addJSONFlag(cmd, &f.asJSON)
	return cmd
}

func (f *analyseFlags) settle(cmd *cobra.Command) error {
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
			f.threads = defaultThreads()
		}
	}
	return errors.Join(inRange("--lines", f.limits.Lines, 1, maxLines), inRange("--threads", f.threads, 1, maxThreads))
}

func (a *app) analyse(cmd *cobra.Command, name string, f *analyseFlags) (err error) {
	g, p, err := f.reach(name)
	if err != nil {
		return err
	}
	engine, err := g.NewEngine(game.EngineOptions{Threads: f.threads})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, engine.Close()) }()
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt)
	defer stop()

	scene := line.Scene{About: g.About(), Position: p}
	var progress func(game.Info)
	if start := time.Now(); a.watching {
		progress = func(info game.Info) {
			if time.Since(start) > defaultAnalysisTime {
				a.logf("depth %d: %s\n", info.Depth, describeLine(scene, info.Lines[0]))
			}
		}
	}
	info, err := engine.Search(ctx, p, f.limits, progress)
	switch {
	case err != nil:
		return err
	case f.asJSON:
		return a.printJSON(describeAnalysis(info))
	case len(info.Lines) == 0:
		return a.printf("The game is over. %s\n", scene.Status(p.Outcome()))
	}
	text := fmt.Sprintf("Best move: %s\n", labelsOf(p, info.Lines[0].Moves)[0])
	for i, l := range info.Lines {
		text += fmt.Sprintf("%2d. %s\n", i+1, describeLine(scene, l))
	}
	return a.printf("%sDepth %d, %d nodes.\n", text, info.Depth, info.Nodes)
}

// labelsOf writes a line as players do, as far as the game lasts.
func labelsOf(p game.Position, moves []game.Move) []string {
	var labels []string
	for _, m := range moves {
		step, err := game.StepFrom(p, string(m))
		if err != nil {
			break
		}
		labels, p = append(labels, step.Label), step.After
	}
	return labels
}

func describeLine(scene line.Scene, l game.Line) string {
	return scene.Verdict(l.Score) + ": " + strings.Join(labelsOf(scene.Position, l.Moves), " ")
}

func describeAnalysis(info game.Info) analysisJSON {
	analysis := analysisJSON{Lines: []lineJSON{}, Depth: info.Depth, Nodes: info.Nodes}
	for _, l := range info.Lines {
		score := &scoreJSON{WinIn: l.Score.WinIn}
		if l.Score.Proven != game.Unknown {
			score.Proven = l.Score.Proven.String()
		}
		if l.Score.WinIn == 0 {
			score.Points = &l.Score.Points
		}
		analysis.Lines = append(analysis.Lines, lineJSON{l.Moves, score})
	}
	if len(info.Lines) > 0 {
		analysis.Best, analysis.Score = &info.Lines[0].Moves[0], analysis.Lines[0].Score
	}
	return analysis
}
