package main

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"runtime"
	"slices"

	"github.com/spf13/cobra"

	"github.com/plywood-games/plywood/internal/chess/uciclient"
	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/engines"
	"github.com/plywood-games/plywood/internal/format"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/game/registry"
	"github.com/plywood-games/plywood/internal/lab/audit"
)

func withCoach(path string, use func(c *coach.Coach, file *os.File) error) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	set := engines.NewSet(runtime.NumCPU(), 1, game.Aids{})
	if err := errors.Join(use(coach.New(set, runtime.NumCPU()), file), set.Close(), file.Close()); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

func auditCommand() *cobra.Command {
	var nodes int
	cmd := &cobra.Command{
		Use:   "audit GAMES.pgn ENGINE",
		Short: "Compare the coach's judgements of chess games with a UCI engine's",
		Args:  cobra.ExactArgs(2),
		RunE: func(cmd *cobra.Command, args []string) error {
			if nodes < 1 {
				return errNoNodes
			}
			return withEngine(cmd, args[1], func(referee *uciclient.Engine) error {
				return withCoach(args[0], func(c *coach.Coach, file *os.File) error { return auditGames(cmd, c, file, referee, nodes) })
			})
		},
	}
	cmd.Flags().IntVar(&nodes, "nodes", 300_000, "for the engine, in each position")
	return cmd
}

func auditGames(cmd *cobra.Command, c *coach.Coach, file *os.File, referee *uciclient.Engine, nodes int) error {
	var j audit.Judgements
	for found := range format.Read(file, registry.Games(), nil) {
		if found.Err != nil {
			return found.Err
		} else if err := j.Add(cmd.Context(), c, found.Tree, referee, nodes); err != nil {
			return err
		}
		cmd.PrintErrf("game %d: bad %v, harmless %v\n", found.Number, j.Bad, j.Harmless)
	}
	_, err := fmt.Printf("%d games, %d plies; %.1f s of review for 40 moves\nMarked, of bad moves: %v\nMarked, of harmless moves: %v\n%s's scores over the coach's: %.2f\n",
		j.Games, j.Plies, j.Reviewing.Seconds()*80/float64(j.Plies), j.Bad, j.Harmless, referee.Name, j.Scale())
	return err
}

func claimsCommand() *cobra.Command {
	var nodes int
	cmd := &cobra.Command{
		Use:   "claims GAMES.pgn ENGINE",
		Short: "List the coach's reasons for the faults in chess games, and have a UCI engine check its claims of material",
		Args:  cobra.ExactArgs(2),
		RunE: func(cmd *cobra.Command, args []string) error {
			if nodes < 1 {
				return errNoNodes
			}
			return withEngine(cmd, args[1], func(referee *uciclient.Engine) error {
				return withCoach(args[0], func(c *coach.Coach, file *os.File) error {
					var claims audit.Claims
					for found := range format.Read(file, registry.Games(), nil) {
						if found.Err != nil {
							return found.Err
						} else if err := claims.Add(cmd.Context(), c, found.Tree, referee, nodes, func(row string) { fmt.Println(row) }); err != nil {
							return err
						}
						cmd.PrintErrf("after game %d: no named reason %v; material that holds %v\n", found.Number, claims.Unnamed, claims.Held)
					}
					return nil
				})
			})
		},
	}
	cmd.Flags().IntVar(&nodes, "nodes", 50_000, "for the engine, in each position")
	return cmd
}

func motifsCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "motifs PUZZLES.csv",
		Short: "Count the Lichess puzzles whose theme the coach names",
		Args:  cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			chess, err := registry.Games().Find("chess")
			if err != nil {
				return err
			}
			return withCoach(args[0], func(c *coach.Coach, file *os.File) error {
				shares, err := audit.Motifs(cmd.Context(), c, chess, file, func(report string) { cmd.PrintErrln(report) })
				for _, motif := range slices.Sorted(maps.Keys(shares)) {
					_, err = fmt.Printf("%s: %v\n", motif, shares[motif])
				}
				return err
			})
		},
	}
}
