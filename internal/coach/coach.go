// Package coach judges moves and finds out why: reviews, hints and the minimax tree, for any game. All that
// it returns is data. The searching is the engines', and the patterns are each game's Explainer's.
package coach

import (
	"context"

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

// Analyse searches at full strength for an analysis board, until a limit, a proof or the end of ctx. It reports the last as an error.
func (c *Coach) Analyse(ctx context.Context, g game.Game, p game.Position, limits game.Limits, progress func(game.Info)) (game.Info, error) {
	return c.engines.Analysis.Search(ctx, g, p, limits, progress)
}
