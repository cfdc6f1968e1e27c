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

type showFlags struct{ asJSON, numbered bool }

func (c *cli) showCommand() *cobra.Command {
	var flags positionFlags
	var file fileFlags
	var style showFlags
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
				return c.buffered(func() error { return c.showFile(name, file, style) })
			}
			tree, err := flags.tree(c.scripted(), name)
			if err != nil {
				return err
			}
			return c.show(1, tree, style)
		}),
	}
	flags.addTo(cmd)
	file.addTo(cmd)
	addJSONFlag(cmd, &style.asJSON)
	cmd.Flags().BoolVar(&style.numbered, "numbers", false, "number the stones of gomoku, renju and caro")
	return cmd
}

// namesFile tells a file from a game, for a command that takes either.
func namesFile(name string) bool {
	g, err := registry.Games().Lookup(name)
	return g == nil && err == nil && (isFile(name) || strings.ContainsAny(name, `./\`))
}

func (c *cli) showFile(name string, file fileFlags, style showFlags) error {
	return c.eachGame(name, file, func(found format.Found) error {
		if style.asJSON {
			return c.show(found.Number, found.Tree, style)
		}
		return errors.Join(c.printf("%s\n\n", c.gameHeading(found)), c.show(found.Number, found.Tree, style), c.printf("\n"))
	})
}

func (c *cli) gameHeading(found format.Found) string {
	return c.words.Text("cli.game", facts{"Number": found.Number, "Players": c.words.Versus(found.Tree.Players())})
}

func (c *cli) show(number int, tree game.Tree, style showFlags) error {
	if style.asJSON {
		return c.printJSON(c.describe().ShowOutput(number, tree))
	}
	g, p := tree.Game, tree.Position()
	at := c.words.At(g, p)
	status := at.Status(tree.Outcome())
	if task := at.TypedTask(); task != "" && !tree.Outcome().Over() {
		status = at.Sentences(status, task)
	}
	return c.printf("%s\n%s\n%s\n", line.Draw(c.words, tree, style.numbered), status, at.Text("line.position", g.Setup(p)))
}
