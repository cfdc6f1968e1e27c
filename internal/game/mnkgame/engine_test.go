package mnkgame

import (
	"testing"

	"github.com/plywood-games/plywood/internal/game"
)

// Tic-tac-toe is a draw, which a search of one ply cannot see.
func TestNoLineIsBetterThanTheProvenValue(t *testing.T) {
	g, err := Find("tictactoe")
	if err != nil {
		t.Fatal(err)
	}
	start, _ := g.Start("")
	e, err := g.NewEngine(game.EngineOptions{Threads: 1, Megabytes: 8})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = e.Close() })
	info, err := e.Search(t.Context(), start, game.Limits{Depth: 1, MultiPV: 9}, nil)
	if err != nil || len(info.Lines) != 9 || info.Lines[0].Score.Proven != game.Drawn {
		t.Fatalf("%+v (%v)", info, err)
	}
	for _, line := range info.Lines {
		if line.Score.Centipawns > 0 {
			t.Errorf("%+v is better than a draw", line)
		}
	}
}
