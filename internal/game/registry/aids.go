package registry

import (
	"context"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/game/chessgame"
)

// OpenBook opens an opening book. Only chess has any.
func OpenBook(path string) (game.Book, error) { return chessgame.OpenBook(path) }

// CheckTables refuses folders that hold no endgame tables.
func CheckTables(folders string) error { return chessgame.CheckTables(folders) }

// CheckProgram refuses a program that is not an engine.
func CheckProgram(ctx context.Context, program string) error {
	return chessgame.CheckProgram(ctx, program)
}
