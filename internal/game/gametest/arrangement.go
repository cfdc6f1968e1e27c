package gametest

import (
	"strings"
	"testing"

	"github.com/plywood-games/plywood/internal/game"
)

func (g swapGame) Arrangement(p game.Position) game.Arrangement { return g.Game.Arrangement(inner(p)) }

func (g swapGame) Arrange(a game.Arrangement) (game.Position, error) {
	p, err := g.Game.Arrange(a)
	return &swapPosition{Position: p}, err
}

// CheckArrangement checks that a board editor gives a position back with its pieces, its turn and its castling rights.
func CheckArrangement(t testing.TB, g game.Game, p game.Position) {
	t.Helper()
	a := g.Arrangement(p)
	again, err := g.Arrange(a)
	if err != nil {
		t.Fatalf("%s: %v", g.Setup(p), err)
	}
	head := func(p game.Position) string {
		fields := strings.Fields(strings.TrimSuffix(g.Setup(p), " "+string(game.PassMove))) // an editor has no history
		return strings.Join(fields[:min(len(fields), 3)], " ")
	}
	if head(again) != head(p) || strings.Trim(a.Castling, g.CastlingRights(a)) != "" {
		t.Fatalf("%s is arranged as %s, and its pieces stand right for %q", g.Setup(p), g.Setup(again), g.CastlingRights(a))
	}
}
