package main

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/plywood-games/plywood/internal/chess/uciclient"
	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/engines"
	"github.com/plywood-games/plywood/internal/finding"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/game/registry"
	"github.com/plywood-games/plywood/internal/lab/sparring"
)

func sparringCommand() *cobra.Command {
	var games, rating, nodes int
	var seed uint64
	cmd := &cobra.Command{
		Use:   "sparring ENGINE MOTIF...",
		Short: "Count the chances that a sparring opponent gives, and its loss, beside ordinary play, by a UCI engine",
		Args:  cobra.MinimumNArgs(2),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			if err := game.CheckRating(rating); err != nil || min(games, nodes) < 1 {
				return cmp.Or(err, errors.New("--games and --nodes must be at least 1"))
			}
			var motifs []finding.Motif
			for _, name := range args[1:] {
				motifs = append(motifs, finding.Motif(name))
			}
			set, g := engines.NewSet(1, 1, game.Aids{}), registry.Games().Default()
			defer func() { err = errors.Join(err, set.Close()) }()
			return withEngine(cmd, args[0], func(engine *uciclient.Engine) error {
				var ordinary sparring.Tally
				for _, motif := range append([]finding.Motif{""}, motifs...) {
					var tally sparring.Tally
					for i := range games {
						colors := game.Colors{motif == "" || i%2 == 0, motif == "" || i%2 == 1}
						tree, err := sparring.Play(cmd.Context(), coach.New(set, 1), g, coach.Sparring{Motif: motif, Rating: rating}, game.Color(i%2), rand.New(rand.NewPCG(seed, uint64(i))))
						if err == nil {
							err = tally.Add(tree, colors, motifs, lineReferee(g, engine, nodes))
						}
						if err != nil {
							return err
						}
					}
					if motif == "" {
						ordinary = tally
					} else if _, err := fmt.Printf("%s: %v chances a game, %v times the ordinary; loss %v, %v times the ordinary\n", motif,
						tally.Chances(motif), tally.Chances(motif).Over(ordinary.Chances(motif)), tally.Loss(), tally.Loss().Over(ordinary.Loss())); err != nil {
						return err
					}
				}
				return nil
			})
		},
	}
	cmd.Flags().IntVar(&games, "games", 50, "for each motif, and of ordinary play, in which both sides count")
	cmd.Flags().IntVar(&rating, "rating", 1300, "of both players")
	cmd.Flags().IntVar(&nodes, "nodes", 6000, "for the engine, in each position")
	cmd.Flags().Uint64Var(&seed, "seed", 1, "for the games")
	return cmd
}

func lineReferee(g game.Game, engine *uciclient.Engine, nodes int) sparring.Referee {
	return func(p game.Position) (line game.Line, err error) {
		analysis, err := engine.Analyse("fen "+g.Setup(p), "nodes "+strconv.Itoa(nodes))
		if err != nil {
			return line, err
		}
		best := analysis.Lines[0]
		line.Score.MateIn = best.Mate
		if best.Mate == 0 {
			line.Score.Centipawns = best.Score
		}
		for m := range strings.FieldsSeq(best.Moves) {
			line.Moves = append(line.Moves, game.Move(m))
		}
		return line, nil
	}
}
