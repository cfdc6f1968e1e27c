package cli

import (
	"github.com/spf13/cobra"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/ui/line"
)

func (c *cli) ratingCommand() *cobra.Command {
	var name string
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "rating [GAME]",
		Short: "Show your rating, its history, and your score against each level",
		Args:  cobra.MaximumNArgs(1),

		ValidArgsFunction: completeGame,
		RunE: work(func(_ *cobra.Command, args []string) (err error) {
			var g game.Game
			if len(args) > 0 {
				if g, err = findGame(args[0]); err != nil {
					return err
				}
			}
			return c.withApp(func(a *app.App) error {
				if name != "" {
					person, err := a.FindPerson(name)
					if err != nil {
						return err
					}
					a = a.As(person)
				}
				board, _ := a.Scoreboards(g)
				if asJSON {
					return c.printJSON(c.describe().RatingOutput(board))
				}
				return c.printf("%s", line.Scores(c.words, board))
			})
		}),
	}
	cmd.Flags().StringVar(&name, "name", "", "one of the people here (default: the one chosen last)")
	addJSONFlag(cmd, &asJSON)
	return cmd
}
