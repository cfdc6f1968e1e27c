package main

import (
	"errors"
	"os/exec"
	"runtime"
	"time"

	"github.com/spf13/cobra"

	"github.com/plywood-games/plywood/internal/lab/datagen"
)

func datagenCommand() *cobra.Command {
	var options datagen.Options
	cmd := &cobra.Command{
		Use:   "datagen FOLDER",
		Short: "Play quick games, and have a teacher score side lines as training data",
		Long:  "Play quick games, and have a UCI engine or its network score side lines as training data.\nIt runs until it is stopped. A kill loses only the games in progress.",
		Args:  cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if min(options.Depth, options.Lines, options.Every, options.Workers) < 1 || options.Games < 0 {
				return errors.New("--depth, --lines, --every and --workers must be at least 1, and --games at least 0")
			}
			options.Folder = args[0]
			if !cmd.Flags().Changed("seed") {
				options.Seed = uint64(time.Now().UnixMicro())
			}
			return datagen.Run(cmd.Context(), options, func(p datagen.Progress) {
				cmd.PrintErrf("%s: %d games, %d positions, %.0f a second\n",
					p.Elapsed.Round(time.Second), p.Games, p.Positions, float64(p.Positions)/p.Elapsed.Seconds())
			})
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&options.Teacher, "teacher", findStockfish(), "the UCI engine that scores")
	flags.StringVar(&options.Network, "network", "", "a network file of Stockfish's, to score in the engine's place and many times as fast")
	flags.IntVar(&options.Depth, "depth", 1, "the teacher's search depth")
	flags.IntVar(&options.Lines, "lines", 24, "lines that the teacher scores from one position (an engine's MultiPV)")
	flags.IntVar(&options.Every, "every", 4, "plies from one such position to the next, on average (1: an engine plays itself)")
	flags.IntVar(&options.Workers, "workers", runtime.NumCPU(), "teachers to run at once")
	flags.IntVar(&options.Games, "games", 0, "games for each worker (0: until stopped)")
	flags.Uint64Var(&options.Seed, "seed", 0, "seeds the games and names the shards (default: from the clock)")
	return cmd
}

// findStockfish also looks where Debian puts it, which is not on every PATH.
func findStockfish() string {
	if path, err := exec.LookPath("/usr/games/stockfish"); err == nil {
		return path
	}
	return "stockfish"
}
