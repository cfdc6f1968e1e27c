package main

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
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
		Short: "Train a network on a folder of shards, and write it now and then",
		Long: "Train a network on a folder of shards, and write it after each epoch or 200 million positions.\n" +
			"After a kill, the same command goes on from NETWORK.checkpoint.",
		Args: cobra.ExactArgs(2),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			if err := checkTraining(options); err != nil {
				return err
			}
			if from != "" {
				if options.Start, err = nnue.Load(from); err != nil {
					return err
				}
			}
			return runTraining(cmd, args[0], args[1], options)
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&from, "from", "", "a network file to start from (default: random weights)")
	flags.IntVar(&options.Epochs, "epochs", 8, "passes over the data")
	flags.IntVar(&options.BatchSize, "batch", 2048, "families of positions for each step")
	flags.Float64Var(&options.Rate, "rate", 0.003, "the first learning rate, which falls to zero")
	flags.Float64Var(&options.Decay, "decay", 0.07, "AdamW's weight decay")
	flags.Float64Var(&options.BucketDecay, "bucket-decay", 0.2, "the weight decay of the part that a king bucket or output bucket does not share")
	flags.Float64Var(&options.BucketDecay, "zone-decay", options.BucketDecay, "an alias of --bucket-decay")
	flags.Lookup("zone-decay").Hidden = true
	flags.Float64Var(&options.ResultShare, "result-share", 0, "the share of the game's result in the best line's target")
	flags.Float64Var(&options.CommonShare, "common-share", 0.2, "how much an error counts when a whole family shares it")
	flags.IntVar(&options.Threads, "threads", runtime.NumCPU(), "threads to train on")
	flags.Uint64Var(&options.Seed, "seed", 1, "seeds the first weights and the shuffling")
	return cmd
}

func checkTraining(o train.Options) error {
	if min(o.Epochs, o.BatchSize, o.Threads) < 1 {
		return errors.New("--epochs, --batch and --threads must be at least 1")
	}
	if o.Rate == 0 {
		return errors.New("--rate must be above 0")
	}
	for _, share := range []float64{o.Rate, o.Decay, o.BucketDecay, o.ResultShare, o.CommonShare} {
		if math.IsNaN(share) || share < 0 || share > 1 {
			return fmt.Errorf("the rate, the decays and the shares must be from 0 to 1, not %g", share)
		}
	}
	return nil
}

func runTraining(cmd *cobra.Command, folder, network string, options train.Options) (err error) {
	checkpoint := network + ".checkpoint"
	if options.Checkpoint, err = os.ReadFile(checkpoint); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	data, err := train.Load(folder, func(err error) { cmd.PrintErrln("Warning:", err) })
	if err != nil {
		return err
	}
	cmd.PrintErrln(data)
	err = train.Run(cmd.Context(), data, options, func(e train.Stage) error {
		cmd.PrintErrf("%.2f of %d epochs: loss %.6f, validation %.6f (plain %.6f), %.0f samples a second\n",
			e.Done, options.Epochs, e.TrainingLoss, e.ValidationLoss, e.PlainLoss, e.SamplesPerSecond)
		if err := replaceFile(network, e.Network.Encode()); err != nil {
			return err
		}
		return replaceFile(checkpoint, e.Checkpoint)
	})
	if errors.Is(err, train.ErrCheckpoint) {
		return fmt.Errorf("%w\nRemove %s to start afresh", err, checkpoint)
	} else if err != nil {
		return err
	}
	return os.Remove(checkpoint)
}
