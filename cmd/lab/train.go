package main

import (
	"errors"
	"runtime"

	"github.com/spf13/cobra"

	"github.com/plywood-games/plywood/internal/chess/nnue"
	"github.com/plywood-games/plywood/internal/lab/train"
)

func trainCommand() *cobra.Command {
	var options train.Options
	var from string
	cmd := &cobra.Command{
		Use:   "train FOLDER NETWORK",
		Short: "Train a network on a folder of shards, and write it after each epoch",
		Args:  cobra.ExactArgs(2),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			if options.Epochs < 1 || options.BatchSize < 1 || options.Threads < 1 {
				return errors.New("--epochs, --batch and --threads must be at least 1")
			}
			if valid := options.Rate > 0 && options.Rate <= 1 && options.ResultShare >= 0 && options.ResultShare <= 1 && options.Decay >= 0 && options.Decay <= 1; !valid {
				return errors.New("--rate must be above 0 and at most 1, and --result-share and --decay from 0 to 1")
			}
			if from != "" {
				if options.Start, err = nnue.Load(from); err != nil {
					return err
				}
			}
			data, err := train.Load(args[0], func(err error) { cmd.PrintErrln("Warning:", err) })
			if err != nil {
				return err
			}
			cmd.PrintErrln(data)
			return train.Run(cmd.Context(), data, options, func(e train.Epoch) error {
				cmd.PrintErrf("epoch %d of %d: loss %.6f, validation %.6f, %.0f samples a second\n",
					e.Number, options.Epochs, e.TrainingLoss, e.ValidationLoss, e.SamplesPerSecond)
				return replaceFile(args[1], e.Network.Encode())
			})
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&from, "from", "", "a network file to start from (default: random weights)")
	flags.IntVar(&options.Epochs, "epochs", 12, "passes over the data")
	flags.IntVar(&options.BatchSize, "batch", 8192, "samples for each step")
	flags.Float64Var(&options.Rate, "rate", 0.002, "the first learning rate, which falls to zero")
	flags.Float64Var(&options.Decay, "decay", 0.15, "AdamW's weight decay")
	flags.Float64Var(&options.ResultShare, "result-share", 0.1, "the share of the game's result in the target")
	flags.IntVar(&options.Threads, "threads", runtime.NumCPU(), "threads to train on")
	flags.Uint64Var(&options.Seed, "seed", 1, "seeds the first weights and the shuffling")
	return cmd
}
