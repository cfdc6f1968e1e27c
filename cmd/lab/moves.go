package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"runtime"

	"github.com/spf13/cobra"

	"github.com/plywood-games/plywood/internal/chess/human"
	"github.com/plywood-games/plywood/internal/lab/movetrain"
)

// The figures are for club players, past the moves that anybody could guess.
const afterPly, lowestRating, highestRating = 10, 1100, 1900

func moveTrainCommand() *cobra.Command {
	var options movetrain.Options
	var labels, from string
	cmd := &cobra.Command{
		Use:   "move-train GAMES.tsv.gz FOLDER MODEL",
		Short: "Train the model of people's moves",
		Long: "Train the model of people's moves.\n" +
			"The searches' scores are kept in FOLDER, so a second run only trains. Empty it after a change to the search or the network.",
		Args: cobra.ExactArgs(3),
		RunE: func(cmd *cobra.Command, args []string) error {
			if min(options.Epochs, options.Threads, options.Plenty) < 1 || !(options.Rate > 0 && options.Decay >= 0 && options.Dropout >= 0 && options.Dropout < 1) {
				return errors.New("--epochs, --threads and --plenty must be at least 1, --rate above 0, --decay at least 0, and --dropout from 0 to under 1")
			}
			var err error
			if from != "" {
				if options.From, err = decodeFile(from, human.Decode); err != nil {
					return err
				}
			}
			parts, err := readExamples(cmd, args[0], args[1], labels, options.Threads)
			if err != nil {
				return err
			}
			cmd.PrintErrln(len(parts[movetrain.Training]), "positions to train on")
			report := func(epoch int, n *human.Network) {
				cmd.PrintErrf("epoch %d of %d: validation %s\n", epoch, options.Epochs, movetrain.Measure(n, parts[movetrain.Validation], afterPly, lowestRating, highestRating))
			}
			if options.From != nil {
				report(0, options.From)
			}
			network, err := movetrain.Train(cmd.Context(), parts[movetrain.Training], options, report)
			if err != nil {
				return err
			}
			return replaceFile(args[2], network.Encode())
		},
	}
	flags := cmd.Flags()
	flags.IntVar(&options.Plenty, "plenty", 4, "an epoch takes one in so many of the positions under 1000 and over 2200")
	flags.StringVar(&labels, "labels", "", "a teacher's probabilities for the games' positions; docs/training.md has the format")
	flags.StringVar(&from, "from", "", "a model to start from, in place of random weights")
	flags.IntVar(&options.Epochs, "epochs", 8, "passes over the data")
	flags.Float64Var(&options.Rate, "rate", 0.008, "the first learning rate, which falls to zero")
	flags.Float64Var(&options.Decay, "decay", 0.06, "AdamW's weight decay, on the inputs")
	flags.Float64Var(&options.Dropout, "dropout", 0.05, "the share of the position's inputs that each example goes without")
	flags.IntVar(&options.Threads, "threads", runtime.NumCPU(), "threads to search and train on")
	flags.Uint64Var(&options.Seed, "seed", 1, "seeds the first weights and the shuffling")
	return cmd
}

func readHumanGames(path string) ([]movetrain.Game, error) {
	games, err := decodeFile(path, func(file []byte) (*[]movetrain.Game, error) {
		unpacked, err := gzip.NewReader(bytes.NewReader(file))
		if err != nil {
			return nil, err
		}
		games, err := movetrain.ReadGames(unpacked)
		return &games, err
	})
	if err != nil {
		return nil, err
	}
	return *games, nil
}

func readExamples(cmd *cobra.Command, path, folder, labelsPath string, threads int) (parts [movetrain.Test + 1][]movetrain.Example, err error) {
	games, err := readHumanGames(path)
	if err == nil {
		err = movetrain.Score(cmd.Context(), games, folder, threads)
	}
	if err != nil {
		return parts, err
	}
	labels := new(movetrain.Labels)
	if labelsPath != "" {
		labels, err = decodeFile(labelsPath, func(file []byte) (*movetrain.Labels, error) {
			labels, err := movetrain.ReadLabels(bytes.NewReader(file))
			return &labels, err
		})
	}
	if err != nil {
		return parts, err
	}
	return movetrain.Examples(games, folder, *labels)
}

func moveTestCommand() *cobra.Command {
	var validation bool
	cmd := &cobra.Command{
		Use:   "move-test GAMES.tsv.gz",
		Short: "Measure the shipped model of people's moves on the games that training holds out",
		Args:  cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			games, err := readHumanGames(args[0])
			if err != nil {
				return err
			} else if validation {
				return testMoveModel(games, movetrain.Validation)
			}
			return testMoveModel(games, movetrain.Test)
		},
	}
	cmd.Flags().BoolVar(&validation, "validation", false, "take the games that are for tuning, and not those that are for reports")
	return cmd
}

func testMoveModel(games []movetrain.Game, part movetrain.Part) error {
	// Between these, the games are spread about evenly.
	const lowestEstimated, highestEstimated = 950, 2150
	network, err := human.Shipped()
	if err != nil {
		return err
	}
	examples, err := movetrain.HeldOut(games, part, lowestEstimated, highestEstimated)
	if err != nil {
		return err
	}
	var text string
	for _, band := range [][2]int{{1100, 1399}, {1400, 1649}, {1650, 1900}, {lowestRating, highestRating}} {
		text += fmt.Sprintf("%d to %d: %s\n", band[0], band[1], movetrain.Measure(network, examples, afterPly, band[0], band[1]))
	}
	_, err = fmt.Printf("%s%d to %d: %s\n", text, lowestEstimated, highestEstimated, movetrain.MeasureEstimates(network, examples, lowestEstimated, highestEstimated))
	return err
}
