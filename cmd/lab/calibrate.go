package main

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"github.com/plywood-games/plywood/internal/chess/level"
	"github.com/plywood-games/plywood/internal/chess/uciclient"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/lab/calibrate"
	"github.com/plywood-games/plywood/internal/lab/movetrain"
)

type calibration struct {
	ratings      []int
	moves, nodes int
	tuning       bool
	seed         uint64
	out          string
}

func moveCalibrateCommand() *cobra.Command {
	var c calibration
	cmd := &cobra.Command{
		Use:   "move-calibrate GAMES.tsv.gz ENGINE",
		Short: "Compare the errors of the rated opponents with those of people, by a UCI engine",
		Args:  cobra.ExactArgs(2),
		RunE: func(cmd *cobra.Command, args []string) error {
			if min(c.moves, c.nodes) < 1 {
				return errors.New("--moves and --nodes must be at least 1")
			}
			for _, rating := range c.ratings {
				if err := game.CheckRating(rating); err != nil {
					return err
				}
			}
			games, err := readHumanGames(args[0])
			if err != nil {
				return err
			}
			var half []movetrain.Game
			for number, g := range games {
				if c.tuning == (number%2 == 1) {
					half = append(half, g)
				}
			}
			return withEngine(cmd, args[1], func(engine *uciclient.Engine) error {
				return c.run(cmd, half, calibrate.EngineReferee(engine, c.nodes))
			})
		},
	}
	flags := cmd.Flags()
	flags.IntSliceVar(&c.ratings, "ratings", []int{1100, 1300, 1500, 1700, 1900}, "to measure")
	flags.IntVar(&c.moves, "moves", 4000, "at each rating, for people and for the opponent")
	flags.IntVar(&c.nodes, "nodes", 10_000, "for the engine, in each position")
	flags.BoolVar(&c.tuning, "tuning", false, "take the half of the people's games that is for tuning, and not the one that is for reports")
	flags.Uint64Var(&c.seed, "seed", 1, "for the opponents")
	flags.StringVar(&c.out, "out", "", "write the opponents' games to this file, in the columns of GAMES")
	return cmd
}

func (c *calibration) run(cmd *cobra.Command, games []movetrain.Game, referee calibrate.Referee) (err error) {
	opponent, err := level.NewPlayer()
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, opponent.Close()) }()
	var played []movetrain.Game
	for _, rating := range c.ratings {
		people, err := calibrate.People(referee, games, rating, c.moves)
		if err != nil {
			return err
		}
		ours, err := calibrate.Opponent(cmd.Context(), referee, opponent, rating, c.moves, rand.New(rand.NewPCG(c.seed, uint64(rating))))
		if err != nil {
			return err
		}
		if _, err := fmt.Printf("%d\n  people:   %s\n  opponent: %s\n", rating, people, ours); err != nil {
			return err
		}
		played = append(played, ours.Games...)
	}
	if c.out == "" {
		return nil
	}
	return replaceFile(c.out, movetrain.FormatGames(played))
}
