package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/plywood-games/plywood/internal/game/registry"
	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/usertext"
)

func openLibrary() *library.Library { return library.Open(library.Home(), registry.Games()) }

func (c *cli) libraryCommands() []*cobra.Command { return []*cobra.Command{c.gamesCommand()} }

func (c *cli) gamesCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "games",
		Short: "List, import and export saved games",
		Args:  cobra.NoArgs,
		RunE:  func(*cobra.Command, []string) error { return errors.New("games needs list, import or export") },
	}
	cmd.AddCommand(c.listCommand(), c.importCommand(), c.exportCommand())
	return cmd
}

func (c *cli) listCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "list",
		Short: "List the saved games, the latest first",
		Args:  cobra.NoArgs,
		RunE: work(func(*cobra.Command, []string) error {
			games, problems := openLibrary().List()
			if len(problems) > 0 && errors.Is(problems[0], library.ErrUnreadableFolder) {
				return problems[0]
			}
			c.report(problems...)
			if len(games)+len(problems) == 0 && !asJSON {
				c.logf("There is no saved game in %s.\n", library.Home())
			}
			return c.buffered(func() (err error) {
				for _, g := range games {
					if asJSON {
						err = c.printJSON(c.describe().ListOutput(g))
					} else {
						players, progress := c.words.Summary(g)
						err = c.printf("%-23s  %-10s %-21s %s\n", usertext.OneLine(g.ID), g.Game.About().ID, progress, players)
					}
				}
				return err
			})
		}),
	}
	addJSONFlag(cmd, &asJSON)
	return cmd
}
