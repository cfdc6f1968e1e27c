package main

import (
	"errors"
	"io"
	"math/rand/v2"
	"runtime"
	"sync"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/lab/spsa"
	"github.com/plywood-games/plywood/internal/usertext"
)

func spsaCommand() *cobra.Command {
	var match spsa.Chess
	var workers int
	cmd := &cobra.Command{
		Use:   "spsa ENGINE BOOK.epd PARAMETERS",
		Short: "Tune the chess search's numbers by games of a tuning build against itself",
		Long: "Tune the chess search's numbers by games of a tuning build against itself. It runs until it is stopped.\n" +
			"PARAMETERS has some of the lines that the engine's spsa command prints, and is rewritten after each pair of games.",
		Args: cobra.ExactArgs(3),
		RunE: func(cmd *cobra.Command, args []string) error {
			if min(match.Nodes, workers) < 1 {
				return errors.New("--nodes and --workers must be at least 1")
			}
			openings, bookErr := decodeText(args[1], parseOpenings)
			parameters, err := decodeText(args[2], spsa.Parse)
			if err = errors.Join(bookErr, err); err != nil {
				return err
			}
			match.Engine, match.Openings = args[0], openings
			var saving sync.Mutex
			tuner, games := spsa.New(parameters), 0
			group, ctx := errgroup.WithContext(cmd.Context())
			for range workers {
				group.Go(func() error {
					return match.Play(ctx, tuner, rand.New(rand.NewPCG(rand.Uint64(), 0)), func() error {
						saving.Lock()
						defer saving.Unlock()
						if games += 2; games%100 == 0 {
							cmd.PrintErrln(games, "games")
						}
						return replaceFile(args[2], []byte(spsa.Format(tuner.Parameters())))
					})
				})
			}
			return group.Wait()
		},
	}
	cmd.Flags().IntVar(&match.Nodes, "nodes", 10_000, "nodes to search for each move")
	cmd.Flags().IntVar(&workers, "workers", runtime.NumCPU(), "games to play at once")
	return cmd
}

func parseOpenings(book io.Reader) (openings []chess.Position, err error) {
	err = usertext.EachLine(book, func(_ int, line string) error {
		p, err := chess.ParseFEN(line, chess.Standard)
		openings = append(openings, p)
		return err
	})
	if err == nil && len(openings) == 0 {
		err = errors.New("there are no openings")
	}
	return openings, err
}
