package app

import (
	"context"

	"github.com/plywood-games/plywood/internal/game"
)

// Occupy borrows an engine, as a game in play would, and keeps it until ctx ends. Borrowed is closed once it has one.
func (a *App) Occupy(ctx context.Context, borrowed chan<- struct{}) error {
	return a.engines.Quick.Use(ctx, a.Games.Menu[0], func(game.Engine) error {
		close(borrowed)
		<-ctx.Done()
		return nil
	})
}
