package registry

import (
	"strings"
	"testing"

	"github.com/plywood-games/plywood/internal/fixtures"
	"github.com/plywood-games/plywood/internal/game"
)

// The text is a game, a position and a list of moves, a line each.
func FuzzGamePositionAndMoves(f *testing.F) {
	fixtures.Seed(f, 25, "tictactoe\nx2/1o1/3 x\n1 2, c1", "mnk:5,4,3\n\n1. a1 b2 2. 2,1", "renju\n\nf8 a1 g8 a2 h9 a3 h10 a4 h8",
		"gomoku-exact:6\nxxx.x1/6/ooo3/o5/6/6\nd1", "Chess960\n518\n1.e4 e5 2.Nf3 1-0", "chess\n7k/8/6K1/8/8/8/8/R7 w\nRa8# Kh7")
	f.Fuzz(func(t *testing.T, text string) {
		fields := append(strings.SplitN(text, "\n", 3), "", "")
		refused := func(err error) bool {
			if err != nil {
				fixtures.MustBeSafe(t, err.Error())
			}
			return err != nil
		}
		g, err := Games().Find(fields[0])
		if refused(err) {
			return
		}
		p, err := g.Start(fields[1])
		if refused(err) {
			return
		}
		if steps, err := game.PlayList(g, p, fields[2]); !refused(err) && len(steps) > 0 {
			p = steps[len(steps)-1].Position
		}
		if again, err := g.Start(g.Setup(p)); err != nil || g.Setup(again) != g.Setup(p) || (len(p.Moves()) == 0) != p.Outcome().Over() {
			t.Fatalf("%s: %v, with %d moves and %+v", g.Setup(p), err, len(p.Moves()), p.Outcome())
		}
	})
}
