package cli

import (
	"github.com/spf13/cobra"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/ui/line"
)

func (c *cli) insightsCommand() *cobra.Command {
	var name, gameName string
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "insights",
		Short:   "Tell what you keep getting wrong, from your reviewed games",
		Example: "  plywood games import mine.pgn\n  plywood games review\n  plywood insights --name ann99",
		Args:    cobra.NoArgs,
		RunE: work(func(cmd *cobra.Command, _ []string) (err error) {
			var g game.Game
			if gameName != "" {
				if g, err = findGame(gameName); err != nil {
					return err
				}
			}
			return c.withApp(func(a *app.App) error {
				insights, err := a.Insights(cmd.Context(), name, g)
				if err != nil {
					return err
				} else if asJSON {
					return c.printJSON(c.describe().InsightsOutput(insights))
				}
				return c.printf("%s", line.InsightsForScript(c.words, insights))
			})
		}),
	}
	cmd.Flags().StringVar(&name, "name", "", "a person, or any player in the saved games, in any letter case (default: you)")
	cmd.Flags().StringVar(&gameName, "game", "", "the game, such as chess or gomoku (default: the one with the most reviews)")
	addJSONFlag(cmd, &asJSON)
	return cmd
}
