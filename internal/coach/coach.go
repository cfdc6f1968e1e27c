// Package coach judges moves and finds out why: reviews, hints and the minimax tree, for any game. All that
// it returns is data. The searching is the engines', and the patterns are each game's Explainer's.
package coach

import (
	"context"
	"time"

	"github.com/plywood-games/plywood/internal/engines"
	"github.com/plywood-games/plywood/internal/game"
)

// Coach is safe for concurrent use.
type Coach struct {
	engines engines.Set
	workers int
}

// New returns a coach that reviews on that many processors.
func New(set engines.Set, workers int) *Coach { return &Coach{set, workers} }

// LiveLines is how many best moves Analyse finds.
const LiveLines = 3

// Analyse searches at full strength for an analysis board. It reports the end of ctx as an error.
func (c *Coach) Analyse(ctx context.Context, g game.Game, p game.Position, progress func(game.Info)) (game.Info, error) {
	const longest = 10 * time.Second // a board that is left open must not keep the machine busy
	return c.engines.Deep.Search(ctx, g, p, game.Limits{Time: longest, MultiPV: LiveLines}, progress)
}
