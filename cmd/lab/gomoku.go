package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"runtime"
	"sync"

	"github.com/spf13/cobra"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/game/mnkgame"
	"github.com/plywood-games/plywood/internal/lab/mnktune"
	"github.com/plywood-games/plywood/internal/lab/suite"
	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/mnk/search"
)

// gomokuFlags is what both gomoku commands take.
type gomokuFlags struct {
	renju   bool
	weights string
}

func (f *gomokuFlags) addTo(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.renju, "renju", false, "renju, not freestyle gomoku")
	cmd.Flags().StringVar(&f.weights, "weights", "", `a file of weights to start from, or "guess" for untuned ones (default: the shipped ones)`)
}

func (f *gomokuFlags) read() (mnk.Rules, *search.Weights, error) {
	rules := mnk.Rules{Width: 15, Height: 15, K: 5}
	if f.renju {
		rules.Variant = mnk.Renju
	}
	switch f.weights {
	case "guess":
		return rules, mnktune.InitialWeights(), nil
	case "":
		weights, err := search.DefaultWeights(rules.Variant)
		return rules, weights, err
	default:
		weights, err := decodeFile(f.weights, search.DecodeWeights)
		return rules, weights, err
	}
}

func gomokuGamesCommand() *cobra.Command {
	var flags gomokuFlags
	var nodes uint64
	var workers int
	cmd := &cobra.Command{
		Use:   "gomoku-games",
		Short: "Have the gomoku engine play itself until it is stopped, and print one game a line",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			rules, weights, err := flags.read()
			if err != nil {
				return err
			}
			if nodes < 1 || workers < 1 {
				return errors.New("--nodes and --workers must be at least 1")
			}
			failures := make([]error, workers)
			var group sync.WaitGroup
			for i := range workers {
				group.Go(func() {
					random := rand.New(rand.NewPCG(rand.Uint64(), 0))
					failures[i] = mnktune.SelfPlay(cmd.Context(), rules, weights, nodes, random, func(g *mnktune.Game) error {
						_, err := fmt.Println(g)
						return err
					})
				})
			}
			group.Wait()
			return errors.Join(failures...)
		},
	}
	flags.addTo(cmd)
	cmd.Flags().Uint64Var(&nodes, "nodes", 5000, "nodes to search for each move")
	cmd.Flags().IntVar(&workers, "workers", runtime.NumCPU(), "games to play at once")
	return cmd
}

func gomokuTuneCommand() *cobra.Command {
	var flags gomokuFlags
	var options mnktune.Options
	cmd := &cobra.Command{
		Use:   "gomoku-tune WEIGHTS",
		Short: "Tune the gomoku engine's weights on the games from standard input",
		Args:  cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			if valid := options.Epochs >= 1 && options.ResultShare >= 0 && options.ResultShare <= 1; !valid {
				return errors.New("--epochs must be at least 1, and --result-share from 0 to 1")
			}
			if options.Rules, options.Start, err = flags.read(); err != nil {
				return err
			}
			games, err := mnktune.ReadGames(os.Stdin, options.Rules)
			if err != nil {
				return err
			}
			return mnktune.Tune(cmd.Context(), games, options, func(e mnktune.Epoch) error {
				cmd.PrintErrf("epoch %d of %d, %d games, %d positions: evaluation loss %.5f, move loss %.5f\n",
					e.Number, options.Epochs, len(games), e.Samples, e.EvalLoss, e.PolicyLoss)
				return replaceFile(args[0], e.Weights.Encode())
			})
		},
	}
	flags.addTo(cmd)
	cmd.Flags().IntVar(&options.Epochs, "epochs", 10, "passes over the games")
	cmd.Flags().Float64Var(&options.ResultShare, "result-share", 0.3, "the share of the game's result in the target")
	return cmd
}

func gomokuWinsCommand() *cobra.Command {
	var limits game.Limits
	cmd := &cobra.Command{
		Use:   "gomoku-wins SUITE",
		Short: "Count the won gomoku positions that Plywood wins against its own defence",
		Args:  cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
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
			return runSuite(cmd, args[0], "Plywood", suite.PlayOut(cmd.Context(), g, engines[0], engines[1], limits))
		},
	}
	addTimeFlag(cmd, &limits.Time, defaultSuiteTime, "for each move")
	return cmd
}
