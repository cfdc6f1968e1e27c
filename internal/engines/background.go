package engines

import (
	"context"
	"time"

	"github.com/plywood-games/plywood/internal/game"
)

// Background returns a set of its own, for that many searches at once, which stand still while any engine of this set is in use.
func (s Set) Background(size int) Set {
	background := Set{Quick: NewPool(size, s.Quick.options), Deep: NewPool(0, s.Deep.options)}
	background.Analysis = background.Deep
	background.Quick.lend = func(engine game.Engine) game.Engine { return yielding{engine, s} }
	return background
}

// yielding is an engine that waits for a set to be idle, before each search and after each of its iterations.
// Waiting changes no result of a search that counts nodes.
type yielding struct {
	game.Engine
	to Set
}

func (y yielding) Search(ctx context.Context, p game.Position, limits game.Limits, progress func(game.Info)) (game.Info, error) {
	y.wait(ctx)
	return y.Engine.Search(ctx, p, limits, func(info game.Info) {
		if progress != nil {
			progress(info)
		}
		y.wait(ctx)
	})
}

func (y yielding) wait(ctx context.Context) {
	const poll = 25 * time.Millisecond
	for len(y.to.Quick.slots)+len(y.to.Deep.slots)+len(y.to.Analysis.slots) > 0 && ctx.Err() == nil {
		time.Sleep(poll)
	}
}
