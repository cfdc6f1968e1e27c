package main

import (
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/game/mnkgame"
	"github.com/plywood-games/plywood/internal/lab/exam"
	"github.com/plywood-games/plywood/internal/lab/peer"
)

const examTime = 100 * time.Millisecond

var errNoTime = errors.New("--time must be at least 1ms")

func takeExam(cmd *cobra.Command, path, name string, ask exam.Question) error {
	suite, err := os.Open(path)
	if err != nil {
		return err
	}
	right, asked, err := exam.Take(suite, ask, func(number int, miss string) { cmd.PrintErrf("line %d: %s\n", number, miss) })
	if err = errors.Join(err, suite.Close()); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	_, err = fmt.Printf("%d of %d for %s\n", right, asked, name)
	return err
}

func epdCommand() *cobra.Command {
	var limit time.Duration
	cmd := &cobra.Command{
		Use:   "epd SUITE ENGINE",
		Short: "Count the positions of an EPD file in which a UCI engine finds the best move",
		Args:  cobra.ExactArgs(2),
		RunE: func(cmd *cobra.Command, args []string) error {
			if limit < time.Millisecond {
				return errNoTime
			}
			engine, err := peer.Start(cmd.Context(), args[1])
			if err != nil {
				return err
			}
			defer engine.Close()
			return takeExam(cmd, args[0], engine.Name, exam.BestMove(engine, limit))
		},
	}
	cmd.Flags().DurationVar(&limit, "time", examTime, "for each position")
	return cmd
}

func gomokuWinsCommand() *cobra.Command {
	var limits game.Limits
	cmd := &cobra.Command{
		Use:   "gomoku-wins SUITE",
		Short: "Count the won gomoku positions that Plywood wins against its own defence",
		Args:  cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			if limits.Time < time.Millisecond {
				return errNoTime
			}
			g, err := mnkgame.Find("gomoku")
			if err != nil {
				return err
			}
			var engines [2]game.Engine
			for i := range engines {
				if engines[i], err = g.NewEngine(game.EngineOptions{Threads: 1, Megabytes: 64}); err != nil {
					return err
				}
				defer func() { err = errors.Join(err, engines[i].Close()) }()
			}
			return takeExam(cmd, args[0], "Plywood", exam.PlayOut(cmd.Context(), g, engines[0], engines[1], limits))
		},
	}
	cmd.Flags().DurationVar(&limits.Time, "time", examTime, "for each move")
	return cmd
}
