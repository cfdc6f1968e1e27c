package cli

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"github.com/plywood-games/plywood/internal/format"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/game/registry"
	"github.com/plywood-games/plywood/internal/ui/line"
)

func (c *cli) showCommand() *cobra.Command {
	var flags positionFlags
	var file fileFlags
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "show GAME|FILE",
		Short:   "Show a position, or the final position of each game in a file",
		Example: "  plywood show chess --moves \"e4 e5 Nf3\" --json\n  plywood show games.pgn",
		Args:    oneArgument("a file or a game: " + registry.Names),
		RunE: work(func(_ *cobra.Command, args []string) error {
			name := args[0]
			if namesFile(name) {
				if err := flags.checkUnused(); err != nil {
					return err
				}
				return c.buffered(func() error { return c.showFile(name, file, asJSON) })
			}
			g, p, err := flags.reach(name)
			if err != nil {
				return err
			}
			return c.show(1, game.TreeOf(g, p, nil), asJSON)
		}),
	}
	flags.addTo(cmd)
	file.addTo(cmd)
	addJSONFlag(cmd, &asJSON)
	return cmd
}

// namesFile tells a file from a game, for a command that takes either.
func namesFile(name string) bool {
	g, err := registry.Games().Lookup(name)
	return g == nil && err == nil && (isFile(name) || strings.ContainsAny(name, `./\`))
}

func (c *cli) showFile(name string, file fileFlags, asJSON bool) error {
	return c.eachGame(name, file, func(found format.Found) error {
		if asJSON {
			return c.show(found.Number, found.Tree, true)
		}
		players := found.Tree.Players()
		return errors.Join(c.printf("Game %d: %s v %s\n\n", found.Number, players[0], players[1]), c.show(found.Number, found.Tree, false), c.printf("\n"))
	})
}

func (c *cli) show(number int, tree game.Tree, asJSON bool) error {
	if asJSON {
		return c.printJSON(c.describe().ShowOutput(number, tree))
	}
	g, p := tree.Game, tree.Position()
	return c.printf("%s\n%s\nPosition: %s\n", line.Draw(g.View(p)), c.words.At(g, p).Status(tree.Outcome()), g.Setup(p))
}
