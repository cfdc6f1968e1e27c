package cli

import (
	"context"
	"os"
	"os/signal"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/ui/line"
)

// findAttack is the analyse command with --vcf or --vct.
func (c *cli) findAttack(ctx context.Context, g game.Game, p game.Position, f *analyseFlags) error {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt)
	defer stop()
	kind := game.VCF
	if f.vct {
		kind = game.VCT
	}
	found, err := game.FindAttack(ctx, g, p, kind, f.limits)
	switch {
	case !game.HasAttacks(g):
		return misuse{err}
	case err != nil:
		return err
	case f.asJSON:
		return c.printJSON(c.describe().AttackOutput(found))
	}
	at, steps := c.words.At(g, p), game.Follow(g, p, found.Moves)
	text := at.Attack(found) + "\n"
	if len(steps) > 0 {
		text += "  " + at.Line(at.WithThreats(steps)) + "\n"
	}
	if f.board {
		text = line.Draw(c.words, game.TreeOf(g, p, steps), true) + "\n" + text
	}
	return c.printf("%s%s\n", text, at.Text("cli.nodes", found.Nodes))
}
