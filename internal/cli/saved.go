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
	var flags filterFlags
	cmd := &cobra.Command{
		Use:   "list",
		Short: "List the saved games, the latest first",
		Args:  cobra.NoArgs,
		RunE: work(func(*cobra.Command, []string) error {
			filter, err := flags.filter()
			if err != nil {
				return err
			}
			saved := openLibrary()
			problems, listed := saved.Problems(), 0
			if len(problems) > 0 && errors.Is(problems[0], library.ErrUnreadableFolder) {
				return problems[0]
			}
			c.report(problems...)
			return c.buffered(func() error {
				for g, err := range saved.All(filter) {
					if listed++; err == nil && asJSON {
						err = c.printJSON(c.describe().ListOutput(g))
					} else if err == nil {
						players, progress := c.words.Summary(g)
						err = c.printf("%-23s  %-10s %-21s %s\n", usertext.OneLine(g.ID), g.Game.About().ID, progress, players)
					}
					if err != nil {
						return err
					}
				}
				if listed+len(problems) == 0 && !asJSON {
					c.logf("There is no saved game in %s.\n", library.Home())
				}
				return nil
			})
		}),
	}
	flags.addTo(cmd)
	addJSONFlag(cmd, &asJSON)
	return cmd
}
