package suite

import (
	"context"
	"errors"
	"strings"

	"github.com/plywood-games/plywood/internal/game"
)

// PlayOut has two engines finish the game whose moves stand before a line's first tab. The side to move must win.
func PlayOut(ctx context.Context, g game.Game, attacker, defender game.Engine, limits game.Limits) Check {
	return func(line string) (string, error) {
		moves, _, _ := strings.Cut(line, "\t")
		start, err := g.Start("")
		if err != nil {
			return "", err
		}
		steps, err := game.PlayList(g, start, moves)
		if err != nil || len(steps) == 0 {
			return "", errors.Join(errors.New("it must start with a list of moves"), err)
		}
		p := steps[len(steps)-1].Position
		winner := p.Turn().Color
		for moves += " and then"; !p.Outcome().Over(); {
			engine := defender
			if p.Turn().Color == winner {
				engine = attacker
			}
			info, err := engine.Search(ctx, p, limits, nil)
			if err = errors.Join(err, ctx.Err()); err != nil {
				return "", err
			}
			moves += " " + string(info.Lines[0].Moves[0])
			if p, err = p.Play(info.Lines[0].Moves[0]); err != nil {
				return "", err
			}
		}
		if p.Outcome().Result == game.WinFor(winner) {
			return "", nil
		}
		return "no win after " + moves, nil
	}
}
