package search

import (
	"testing"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/chess/syzygy"
	"github.com/plywood-games/plywood/internal/fixtures"
)

func engineWithTables(t *testing.T, threads int) *Engine {
	tables, err := syzygy.Open(fixtures.Suite(t, "syzygy"), func(err error) { t.Error(err) })
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = tables.Close() })
	e := newEngine(t, threads)
	e.UseTables(tables)
	return e
}

// In Saavedra's study only the rook promotion wins, because a queen allows a stalemate.
func TestEveryRootMoveGetsTheTablesVerdict(t *testing.T) {
	game := gameAt(t, "8/2P5/8/8/3r4/8/2K5/k7 w")
	info := engineWithTables(t, 2).Search(t.Context(), game, Limits{Depth: 1, MultiPV: 99}, nil)
	if !info.Proven || game.Position.SAN(info.Lines[0].Moves[0]) != "c8=R" || info.Lines[0].Score < decisiveBound {
		t.Fatalf("%+v", info.Lines[0])
	}
	for _, line := range info.Lines[1:] {
		if san := game.Position.SAN(line.Moves[0]); san == "c8=Q" && line.Score != drawScore {
			t.Errorf("%s scores %d", san, line.Score)
		}
	}
}

func TestTheSearchReachesTheTables(t *testing.T) {
	e := engineWithTables(t, 1)
	for fen, want := range map[string]int{
		"8/8/3rk3/8/8/8/n7/KQ6 w":        1, // a queen beats a rook
		"8/8/3bk3/8/8/1n6/8/KR6 w":       0, // a rook does not beat a bishop
		"8/8/3rk3/8/8/8/n7/KQ6 w - - 99": 1, // the capture comes just in time
	} {
		info := e.Search(t.Context(), gameAt(t, fen), Limits{Depth: 5}, nil)
		if score := info.Lines[0].Score; score.TableWin() != want || want == 0 && score != drawScore || info.TableHits == 0 || info.Proven {
			t.Errorf("%s: %+v", fen, info)
		}
	}
	// A mate is worth more than a win by the tables, even after a capture that leads into them.
	if moves, _ := e.Search(t.Context(), gameAt(t, "k7/2n5/1K6/8/8/8/p7/2Q5 w"), Limits{Depth: 8}, nil).Lines[0].Score.Mate(); moves != 2 {
		t.Errorf("mate in %d", moves)
	}
}

func TestWithTablesOnePlyWinsTheHardEndings(t *testing.T) {
	e := engineWithTables(t, 1)
	for _, fen := range []string{"8/8/8/4k3/8/8/8/KBN5 w", "8/8/3rk3/8/8/8/8/KQ6 w"} {
		game := *gameAt(t, fen)
		for game.Ending() == chess.NotOver {
			limits := Limits{Depth: 1 + 5*int(game.Position.Turn())}
			game, _ = game.Play(e.Search(t.Context(), &game, limits, nil).Lines[0].Moves[0])
		}
		if game.Ending() != chess.Checkmate {
			t.Errorf("%s ends in %s", fen, game.Ending())
		}
	}
}
