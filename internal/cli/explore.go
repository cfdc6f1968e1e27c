package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/ui/line"
)

func (c *cli) exploreCommand() *cobra.Command {
	var position positionFlags
	var flags filterFlags
	var asJSON bool
	cmd := &cobra.Command{
		Use:               "explore GAME",
		Short:             "Show what was played from a position in the saved games",
		Example:           "  plywood explore chess --moves \"e4 c5\"\n  plywood explore chess --player ann --color second --json",
		Args:              gameArgument,
		ValidArgsFunction: completeGame,
		RunE: work(func(_ *cobra.Command, args []string) error {
			// No opening has the name of a rule, so the one flag serves both.
			if g, err := findGame(args[0]); err == nil {
				if rule, _ := game.SetupFor(g, "", flags.Opening); rule != "" {
					position.opening, flags.Opening = rule, ""
				}
			}
			filter, err := flags.filter()
			if err != nil {
				return err
			}
			g, p, err := position.reach(c.scripted(), args[0])
			if err != nil {
				return err
			}
			return c.withApp(func(a *app.App) error {
				moves, err := a.Library.Explore(g, p, filter)
				book, bookErr := a.BookMoves(p)
				err = errors.Join(err, bookErr)
				switch {
				case err != nil:
					return err
				case asJSON:
					return c.printJSON(c.describe().ExploreOutput(g, p, moves, book))
				default:
					return c.printf("%s", line.ExplorerTable(c.words.At(g, p), moves, book))
				}
			})
		}),
	}
	position.addWithoutOpening(cmd)
	flags.addWithoutPosition(cmd)
	// Not translated, as no help is.
	cmd.Flags().Lookup("opening").Usage += "; or the opening rule from which the moves start, such as rif"
	c.aids.addBook(cmd)
	addJSONFlag(cmd, &asJSON)
	return cmd
}
