package main

import (
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/plywood-games/plywood/internal/chess/uciclient"
	"github.com/plywood-games/plywood/internal/lab/suite"
)

const defaultSuiteTime = 100 * time.Millisecond

var errNoNodes = errors.New("--nodes must be above 0")

// addTimeFlag gives a command --time, and checks it before the command runs.
func addTimeFlag(cmd *cobra.Command, limit *time.Duration, initial time.Duration, usage string) {
	cmd.Flags().DurationVar(limit, "time", initial, usage)
	cmd.PreRunE = func(*cobra.Command, []string) error {
		if *limit < time.Millisecond {
			return errors.New("--time must be at least 1ms")
		}
		return nil
	}
}

func runSuite(cmd *cobra.Command, path, name string, check suite.Check) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	solved, total, err := suite.Run(file, check, func(number int, failure string) { cmd.PrintErrf("line %d: %s\n", number, failure) })
	if err = errors.Join(err, file.Close()); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	_, err = fmt.Printf("%d of %d for %s\n", solved, total, name)
	return err
}

// withEngine runs a UCI engine for a piece of work.
func withEngine(cmd *cobra.Command, path string, use func(*uciclient.Engine) error) error {
	engine, err := uciclient.Start(cmd.Context(), path)
	if err != nil {
		return err
	}
	defer engine.Close()
	return use(engine)
}

func epdCommand() *cobra.Command {
	var limit time.Duration
	cmd := &cobra.Command{
		Use:   "epd SUITE ENGINE",
		Short: "Count the positions of an EPD file in which a UCI engine finds the best move",
		Args:  cobra.ExactArgs(2),
		RunE: func(cmd *cobra.Command, args []string) error {
			return withEngine(cmd, args[1], func(engine *uciclient.Engine) error {
				return runSuite(cmd, args[0], engine.Name, suite.BestMove(engine, limit))
			})
		},
	}
	addTimeFlag(cmd, &limit, defaultSuiteTime, "for each position")
	return cmd
}

func matesCommand() *cobra.Command {
	var nodes int
	cmd := &cobra.Command{
		Use:   "mates SUITE ENGINE",
		Short: "Count the mates of an EPD file that a UCI engine finds, and its false ones",
		Args:  cobra.ExactArgs(2),
		RunE: func(cmd *cobra.Command, args []string) error {
			if nodes < 1 {
				return errNoNodes
			}
			return withEngine(cmd, args[1], func(engine *uciclient.Engine) error {
				var mates suite.Mates
				if err := runSuite(cmd, args[0], engine.Name, mates.Check(engine, nodes)); err != nil {
					return err
				}
				_, err := fmt.Printf("%d as fast as the suite's, and %d false\n", mates.Fastest, mates.False)
				return err
			})
		},
	}
	cmd.Flags().IntVar(&nodes, "nodes", 100_000, "for each position")
	return cmd
}

func speedCommand() *cobra.Command {
	var limit time.Duration
	cmd := &cobra.Command{
		Use:   "speed POSITIONS ENGINE...",
		Short: "Compare the nodes a second of UCI engines on the same positions",
		Args:  cobra.MinimumNArgs(2),
		RunE: func(cmd *cobra.Command, args []string) error {
			var test suite.SpeedTest
			for _, path := range args[1:] {
				engine, err := uciclient.Start(cmd.Context(), path)
				if err != nil {
					return err
				}
				defer engine.Close()
				test.Engines = append(test.Engines, engine)
			}
			if err := runSuite(cmd, args[0], "each", test.Check(limit)); err != nil {
				return err
			}
			for _, engine := range test.Engines {
				speed := test.NodesPerSecond(engine)
				if _, err := fmt.Printf("%s: %.0f nodes a second; the first has %.2f times that\n", engine.Name, speed, test.NodesPerSecond(test.Engines[0])/speed); err != nil {
					return err
				}
			}
			return nil
		},
	}
	addTimeFlag(cmd, &limit, 3*defaultSuiteTime, "for each position")
	return cmd
}
