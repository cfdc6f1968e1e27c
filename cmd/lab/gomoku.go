package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"sync"

	"github.com/spf13/cobra"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/game/mnkgame"
	"github.com/plywood-games/plywood/internal/lab/mnktrain"
	"github.com/plywood-games/plywood/internal/lab/suite"
	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/mnk/nnue"
	"github.com/plywood-games/plywood/internal/mnk/search"
)

var standardGomoku = mnk.Rules{Width: 15, Height: 15, K: 5}

// gomokuFlags is what self-play and training both take.
type gomokuFlags struct {
	renju   bool
	weights string
}

func (f *gomokuFlags) addTo(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.renju, "renju", false, "renju, not freestyle gomoku, where no rules are named")
	cmd.Flags().StringVar(&f.weights, "weights", "", `a network to start from, or "guess" for a random one (default: the shipped one)`)
}

func (f *gomokuFlags) read() (mnk.Rules, *nnue.Network, error) {
	rules := standardGomoku
	if f.renju {
		rules.Variant = mnk.Renju
	}
	switch f.weights {
	case "guess":
		return rules, mnktrain.RandomNetwork(rand.New(rand.NewPCG(1, 1))), nil
	case "":
		network, err := nnue.Shipped()
		return rules, network, err
	default:
		network, err := decodeFile(f.weights, nnue.Decode)
		return rules, network, err
	}
}

func gomokuGamesCommand() *cobra.Command {
	var flags gomokuFlags
	var match mnktrain.Match
	var workers int
	var spsaFile string
	var spsaRate float64
	cmd := &cobra.Command{
		Use:     "gomoku-games [RULES...]",
		Short:   "Have the gomoku engine play itself until it is stopped, and print one game a line",
		Example: "lab gomoku-games freestyle:15 freestyle:20 exact:15 renju:15 caro:15",
		RunE: func(cmd *cobra.Command, args []string) error {
			standard, network, err := flags.read()
			if err != nil {
				return err
			}
			match.Network, match.Rules = network, slices.Repeat([]mnk.Rules{standard}, max(len(args), 1))
			for i, arg := range args {
				if match.Rules[i], err = mnktrain.ParseRules(arg); err != nil {
					return err
				}
			}
			if match.Nodes < 1 || workers < 1 || match.Explore < 0 || match.Explore > 0.5 {
				return errors.New("--nodes and --workers must be at least 1, and --explore from 0 to 0.5")
			}
			if spsaFile == "" {
				return playGomoku(cmd.Context(), match, workers)
			}
			start := search.Tuned
			_, err = decodeFile(spsaFile, func(file []byte) (*search.Tunables, error) { return &start, json.Unmarshal(file, &start) })
			if err != nil && !errors.Is(err, fs.ErrNotExist) {
				return err
			}
			match.Tuner = mnktrain.NewTuner(start, spsaRate)
			err = playGomoku(cmd.Context(), match, workers)
			numbers, _ := json.MarshalIndent(mnktrain.TunablesOf(match.Tuner.Values()), "", "\t") // cannot fail on integers
			return errors.Join(err, replaceFile(spsaFile, numbers))
		},
	}
	flags.addTo(cmd)
	cmd.Flags().Uint64Var(&match.Nodes, "nodes", 5000, "nodes to search for each move")
	cmd.Flags().Float64Var(&match.Explore, "explore", 0.025, "the share of moves that are drawn from the policy, and not searched")
	cmd.Flags().IntVar(&workers, "workers", runtime.NumCPU(), "games to play at once")
	cmd.Flags().StringVar(&spsaFile, "spsa", "", "tune the search's numbers as well, from this file if it exists, and write them to it at the end")
	cmd.Flags().Float64Var(&spsaRate, "spsa-rate", 0.005, "how far a game's lead moves a number, as a share of its step")
	return cmd
}

func playGomoku(ctx context.Context, match mnktrain.Match, workers int) error {
	failures := make([]error, workers)
	var group sync.WaitGroup
	for i := range workers {
		group.Go(func() {
			failures[i] = match.Play(ctx, rand.New(rand.NewPCG(rand.Uint64(), 0)), func(g *mnktrain.Game) error {
				_, err := fmt.Println(g)
				return err
			})
		})
	}
	group.Wait()
	return errors.Join(failures...)
}

func gomokuTuneCommand() *cobra.Command {
	var flags gomokuFlags
	var options mnktrain.Options
	cmd := &cobra.Command{
		Use:   "gomoku-tune NETWORK",
		Short: "Train the gomoku engine's network on the games from standard input",
		Args:  cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			isShare := func(x float64) bool { return x >= 0 && x <= 1 }
			if options.Epochs < 1 || !isShare(options.ResultShare) || !isShare(options.Lambda) || !isShare(options.Rate) {
				return errors.New("--epochs must be at least 1, and --result-share, --lambda and --rate from 0 to 1")
			}
			rules, start, err := flags.read()
			if err != nil {
				return err
			}
			games, err := mnktrain.ReadGames(os.Stdin, rules)
			if err != nil {
				return err
			}
			options.Start = start
			return mnktrain.Train(cmd.Context(), games, options, func(e mnktrain.Epoch) error {
				cmd.PrintErrf("epoch %d of %d, %d games, %d positions: value loss %.5f, move loss %.4f; held out %.5f and %.4f, %.1f%% of moves found\n",
					e.Number, options.Epochs, len(games), e.Positions, e.Training.Value, e.Training.Policy, e.HeldOut.Value, e.HeldOut.Policy, 100*e.HeldOut.Found)
				return replaceFile(args[0], nnue.Encode(e.Network))
			})
		},
	}
	flags.addTo(cmd)
	cmd.Flags().IntVar(&options.Epochs, "epochs", 4, "passes over the games")
	cmd.Flags().Float64Var(&options.Rate, "rate", 0.004, "the learning rate, which falls to zero")
	cmd.Flags().Float64Var(&options.Lambda, "lambda", 0.8, "the share of the next position's target in a position's")
	cmd.Flags().Float64Var(&options.ResultShare, "result-share", 0, "the share of the game's result in the target")
	return cmd
}

func gomokuCurveCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "gomoku-curve",
		Short: "Fit the scale of the win chance to the games from standard input",
		Args:  cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			games, err := mnktrain.ReadGames(os.Stdin, standardGomoku)
			if err != nil {
				return err
			}
			scale, scores, err := mnktrain.FitCurve(games)
			if err != nil {
				return err
			}
			_, err = fmt.Printf("%.0f, from %d scores of %d games\n", scale, scores, len(games))
			return err
		},
	}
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
