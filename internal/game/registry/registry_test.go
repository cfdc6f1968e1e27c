package registry

import (
	"slices"
	"testing"

	"github.com/plywood-games/plywood/internal/game/gametest"
)

func TestEveryGameConforms(t *testing.T) {
	for _, id := range slices.Concat(menuIDs, []string{"mnk:26,3,3", "mnk:4,7,7", "mnk:3,3,2", "gomoku:7", "gomoku-exact:6"}) {
		t.Run(id, func(t *testing.T) {
			g, err := Games().Find(id)
			if err != nil || g.About().ID != id {
				t.Fatalf("%v, %v", g, err)
			}
			gametest.Conform(t, g)
		})
	}
}
