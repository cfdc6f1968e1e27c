package format_test

import (
	"strings"
	"testing"
	"time"

	"github.com/plywood-games/plywood/internal/format"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/game/registry"
)

func TestRecordsKeepSwapsOffersAndPasses(t *testing.T) {
	for _, c := range []struct{ id, rule, moves string }{
		{"gomoku:19", "swap2", "a1 b5 c9 add d4 e5 white f6"},
		{"caro", "swap2", "a1 b5 c9 black"},
		{"renju", "rif", "h8 h9 j10 black a1 i9 g7 i9 pass b2 pass"},
		{"renju", "rif", "h8 h9 j10 black a1 i9"},
		{"renju", "taraguchi10", "h8 black h9 white j10 black k11 offer a1 a2 a3 a4 a5 a6 a7 a8 a9 a10 a7 b1 pass pass"},
		{"renju", "", "pass h8"},
	} {
		g, _ := registry.Games().Find(c.id)
		start, _ := g.Start(c.rule)
		steps, err := game.PlayList(g, start, c.moves)
		if err != nil {
			t.Fatal(err)
		}
		// A comment makes PGN write the next move's number again.
		tree := game.TreeOf(g, start, steps).Edit(func(_ int, n *game.Node) { n.Clock = new(time.Minute) })
		for _, name := range []string{"pgn", "sgf"} {
			file, _ := format.Encoders[name](tree)
			if again := readOne(t, string(file)); !again.HasMovesOf(tree) || again.Outcome() != tree.Outcome() || again.IsSetUp() {
				t.Errorf("%s comes back as %s from\n%s", c.moves, labels(again), file)
			}
		}
		file, err := format.Encoders["psq"](tree)
		if strings.Contains(c.moves, "pass") != (err != nil) || err == nil && !strings.HasPrefix(lastSetup(tree), lastSetup(readOne(t, string(file)))) {
			t.Errorf("%s: %v\n%s", c.moves, err, file)
		}
	}
}
