package cli

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/format"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/ui/canvas"
)

// predictCall is one run of the command.
type predictCall struct {
	*cli
	predictors app.Predictors
	rating     int
	asJSON     bool
}

func (c *cli) predictCommand() *cobra.Command {
	var flags positionFlags
	var file fileFlags
	call := predictCall{cli: c}
	cmd := &cobra.Command{
		Use:     "predict chess|FILE",
		Short:   "Tell how likely a player of a rating is to choose each move",
		Example: "  plywood predict chess --moves \"e4 e5\" --rating 1200\n  plywood predict games.pgn --json",
		Args:    oneArgument("chess, or a file of games"),
		RunE: work(func(_ *cobra.Command, args []string) (err error) {
			if !namesFile(args[0]) {
				err = call.position(args[0], flags)
			} else if err = flags.checkUnused(); err == nil {
				err = c.eachGame(args[0], file, call.game)
			}
			if errors.Is(err, refusal.BadRating) {
				err = misuse{err}
			}
			return errors.Join(err, call.predictors.Close())
		}),
	}
	cmd.Flags().IntVar(&call.rating, "rating", 0, fmt.Sprintf("the player's rating on Lichess, from 800 to 2600 (default: the one in the game's tags, or else %d)", coach.UsualRating))
	flags.addTo(cmd)
	file.addTo(cmd)
	addJSONFlag(cmd, &call.asJSON)
	return cmd
}

func (c *predictCall) position(name string, flags positionFlags) error {
	g, p, err := flags.reach(c.scripted(), name)
	if err != nil {
		return err
	}
	predictions, err := c.predictors.Position(g, p, c.rating)
	rating := cmp.Or(c.rating, coach.UsualRating)
	switch {
	case err != nil:
		return err
	case c.asJSON:
		return c.printJSON(c.describe().PredictOutput(rating, predictions))
	case len(predictions) == 0:
		return c.printf("%s\n", c.words.At(g, p).Status(p.Outcome()))
	}
	text := c.words.Text("predict.position", rating) + "\n"
	for _, prediction := range predictions {
		text += fmt.Sprintf("  %s %5.1f%%\n", canvas.PadRight(c.labelOf(g, p, prediction.Move), 8), 100*prediction.Probability)
	}
	return c.printf("%s", text)
}

func (c *predictCall) labelOf(g game.Game, p game.Position, m game.Move) string {
	step, _ := g.Replay(p, string(m)) // a predicted move is legal
	return c.words.Move(step.Label)
}

func (c *predictCall) game(found format.Found) error {
	tree := found.Tree
	moves, err := c.predictors.Game(tree, c.rating)
	if err != nil {
		return err
	} else if c.asJSON {
		return c.printJSON(c.describe().PredictGameOutput(found.Number, moves))
	}
	text := c.gameHeading(found) + "\n"
	for _, m := range moves {
		p := tree.After(m.Ply - 1)
		text += fmt.Sprintf("  %s %5.1f%%", canvas.PadRight(c.words.At(tree.Game, p).Numbered(tree.Node(m.Ply).Label), 14), 100*m.Probability)
		if m.Likeliest.Move != m.Move {
			text += "  " + c.words.Text("predict.likeliest", facts{"Move": c.labelOf(tree.Game, p, m.Likeliest.Move), "Percent": 100 * m.Likeliest.Probability})
		}
		text += "\n"
	}
	return c.printf("%s\n", text)
}
