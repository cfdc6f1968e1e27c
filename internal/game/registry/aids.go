package registry

import (
	"context"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/game/chessgame"
)

// OpenBook opens an opening book. Only chess has any.
func OpenBook(path string) (game.Book, error) { return chessgame.OpenBook(path) }

// CheckAids refuses aids that cannot be used, before any engine needs them.
func CheckAids(ctx context.Context, aids game.Aids) error {
	if aids.Tables != "" {
		if err := chessgame.CheckTables(aids.Tables); err != nil {
			return err
		}
	}
	if aids.Program != "" {
		return chessgame.CheckProgram(ctx, aids.Program)
	}
	return nil
}
