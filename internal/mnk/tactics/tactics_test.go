package tactics

import (
	"fmt"
	"strings"
	"testing"

	"github.com/plywood-games/plywood/internal/finding"
	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/mnk/mnktest"
)

func points(cells string) (line []mnk.Point) {
	for cell := range strings.FieldsSeq(cells) {
		var row int
		_, _ = fmt.Sscan(cell[1:], &row)
		line = append(line, mnk.Point{X: int(cell[0] - 'a'), Y: row - 1})
	}
	return line
}

func boardAfter(t *testing.T, moves string) *mnk.Board {
	b, _ := mnk.NewBoard(mnktest.Gomoku)
	var err error
	for _, p := range points(moves) {
		if b, err = b.Play(p); err != nil {
			t.Fatal(err)
		}
	}
	return &b
}

func TestAFourThreeHasBothItsRows(t *testing.T) {
	b := boardAfter(t, "e8 d8 f8 a1 g8 a3 h9 a5 h11 a7")
	if got := fmt.Sprint(Rows(b, points("h8")[0])); got != "[{[e8 f8 g8 h8] true} {[h8 h9 h11] false}]" {
		t.Error(got)
	}
	if got := Rows(b, points("m2")[0]); got != nil {
		t.Error(got)
	}
}

func TestQuietFaultsAreToldApart(t *testing.T) {
	for want, c := range map[finding.Kind]struct{ moves, played, best string }{
		finding.WastesFour:       {"e8 d8 f8 a1 g8 a3", "h8 i8", "g9 h10"},
		finding.WrongBlock:       {"f8 a1 g8 a3 h8", "e8 i8", "i8 e8"},
		finding.AllowsOpenThree:  {"g8 g9 h8", "h10 i8", "i8 f7"},
		finding.WastesThree:      {"g8 g9 h8 f10", "i8 j8", "h9 i10"},
		finding.MissesInitiative: {"g8 g9 h8 f10", "g7 e9", "i8 j8"},
		finding.FarFromPlay:      {"h8", "m13 i9", "h9 i9"},
		finding.LeavesKeyPoint:   {"g8 e6 h10", "e7 h9", "h9 i8"},
		finding.IgnoresOpenTwo:   {"g8 g9 h8", "h10 i11", "i8 f7"},
	} {
		if got := Fault(boardAfter(t, c.moves), Line{Moves: points(c.played)}, Line{Moves: points(c.best)}); got.Kind != want {
			t.Errorf("want %s, got %+v", want, got.Finding)
		}
	}
}

// Black's four on d8 to g8 has White's stone beyond one end, on b8.
func TestACaroFourIsStoppedAtItsFarEnd(t *testing.T) {
	const three = "d8 b8 e8 a1 f8 a3"
	for _, c := range []struct {
		rules       mnk.Rules
		moves, best string
		forced      int
		want        finding.Kind
	}{
		{mnktest.Exact, three, "g8", 1, finding.StraightFour},
		{mnktest.Caro, three, "g8", 1, finding.VCTByFour},
		{mnktest.Caro, "d8 c8 e8 a1 f8 a3 g8", "i8", 0, finding.ClosesRow},
		{mnktest.Caro, "d8 c8 e8 a1 f8 a3 g8", "h8", 0, finding.Blocks},
	} {
		if got := Merit(new(mnktest.Board(t, c.rules, c.moves)), Line{points(c.best), c.forced}); got.Kind != c.want {
			t.Errorf("%s after %s: want %s, got %+v", c.best, c.moves, c.want, got.Finding)
		}
	}
}
