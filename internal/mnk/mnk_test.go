package mnk_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/plywood-games/plywood/internal/fixtures"
	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/mnk/mnktest"
)

func TestTicTacToeHasThePublishedCounts(t *testing.T) {
	positions := map[mnk.Stones]bool{}
	var games [3]int // Black's wins, White's, draws
	var walk func(b mnk.Board)
	walk = func(b mnk.Board) {
		positions[b.Stones()] = true
		if b.WinningRow() != nil {
			games[b.Turn().Other()]++
		} else if b.Over() {
			games[2]++
		}
		for _, p := range b.Moves() {
			next, _ := b.Play(p)
			walk(next)
		}
	}
	walk(mnktest.Board(t, mnktest.TicTacToe, ""))
	if len(positions) != 5478 || games != [3]int{131184, 77904, 46080} {
		t.Errorf("%d positions, and games %v", len(positions), games)
	}
}

func TestForbiddenPointsMatchRapfiAndPiskvork(t *testing.T) {
	for _, row := range fixtures.Table(t, "testdata/renju-forbidden.tsv") {
		b := mnktest.Board(t, mnktest.Renju, row[0])
		var got []string
		for p := range b.Points() {
			if _, taken := b.At(p); !taken && b.Foul(p) != mnk.NoFoul {
				got = append(got, p.String())
			}
		}
		if want := slices.Sorted(strings.FieldsSeq(row[1])); !slices.Equal(slices.Sorted(slices.Values(got)), want) {
			t.Errorf("after %s: forbidden %v, want %v", row[0], got, want)
		}
	}
}

// withStones gives the side to move some stones, and the other side none.
func withStones(t *testing.T, rules mnk.Rules, side mnk.Side, names string) mnk.Board {
	var stones mnk.Stones
	for name := range strings.FieldsSeq(names) {
		p, _ := mnk.ParsePoint(name)
		stones.Toggle(side, p)
	}
	b, err := mnk.Arrange(rules, stones, side)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

var h8 = mnk.Point{X: 7, Y: 7}

func TestARefusalNamesTheRenjuRule(t *testing.T) {
	for stones, want := range map[string]string{
		"e8 f8 g8 i8 j8":    "overline",
		"e8 f8 g8 h5 h6 h7": "double four",
		"e8 g8 i8 k8":       "double four",
		"f8 g8 h6 h7":       "double three",
	} {
		b := withStones(t, mnktest.Renju, mnk.Black, stones)
		if _, err := b.Play(h8); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("h8 beside %s: %v, want %s", stones, err, want)
		}
	}
}

func TestWhichRowsWin(t *testing.T) {
	const six, fiveAndSix = "e8 f8 g8 i8 j8", "e8 f8 g8 i8 j8 h4 h5 h6 h7"
	for _, c := range []struct {
		rules  mnk.Rules
		side   mnk.Side
		stones string
		wins   bool
	}{
		{mnktest.Gomoku, mnk.Black, six, true},
		{mnktest.Exact, mnk.Black, six, false},
		{mnktest.Exact, mnk.White, six, false},
		{mnktest.Exact, mnk.White, fiveAndSix, true},
		{mnktest.Renju, mnk.White, six, true},
		{mnktest.Renju, mnk.Black, fiveAndSix, true},
		{mnktest.Gomoku, mnk.Black, "e8 f8 g8", false},
	} {
		b := withStones(t, c.rules, c.side, c.stones)
		if next := mnktest.After(t, &b, h8); (next.WinningRow() != nil) != c.wins {
			t.Errorf("%+v: the winning row is %v", c, next.WinningRow())
		}
	}
}

func TestEveryWinningRowIsFound(t *testing.T) {
	const fiveFiveAndSix = "d8 e8 f8 g8  h6 h7 h9 h10  e5 f6 g7 i9 j10"
	for rules, want := range map[mnk.Rules]int{mnktest.Gomoku: 3, mnktest.Exact: 2} {
		b := withStones(t, rules, mnk.Black, fiveFiveAndSix)
		next := mnktest.After(t, &b, mnk.Point{X: 7, Y: 7})
		if rows := next.WinningRows(); len(rows) != want || b.WinningRows() != nil {
			t.Errorf("%+v: %v", rules, rows)
		}
	}
}

func TestSenselessRulesAreRefusedWithTheLimits(t *testing.T) {
	for rules, want := range map[mnk.Rules]string{
		{Width: 2, Height: 3, K: 3}: "3 to 26", {Width: 3, Height: 27, K: 3}: "3 to 26",
		{Width: 3, Height: 4, K: 5}: "2 to 4", {Width: 3, Height: 3, K: -1}: "2 to 3",
	} {
		if _, err := mnk.NewBoard(rules); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: %v, want %q", rules, err, want)
		}
	}
}

func TestPointsAreReadAsTyped(t *testing.T) {
	for _, text := range []string{"c2", "C2", " c 2 ", "2 3", "2,3", "(2, 3)", "２ ３"} {
		if p, ok := mnk.ParsePoint(text); !ok || p != (mnk.Point{X: 2, Y: 1}) {
			t.Errorf("%q: %v, %t", text, p, ok)
		}
	}
	for _, text := range []string{"", "c", "2", "cc2", "1 2 3", "1.5 2"} {
		if p, ok := mnk.ParsePoint(text); ok {
			t.Errorf("%q was read as %v", text, p)
		}
	}
}

func TestDiagramsReadBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	rules := mnk.Rules{Width: 26, Height: 7, K: 6}
	for range 50 {
		b := mnktest.Random(t, rules, 100+random.IntN(83), true, random)
		if read, err := mnk.ParseDiagram(rules, b.Diagram()); err != nil || read.Stones() != b.Stones() || read.Turn() != b.Turn() {
			t.Fatalf("%s came back as %s, %v", b.Diagram(), read.Diagram(), err)
		}
	}
	for text, want := range map[string]string{
		"3/3": "3 rows", "3/xxxx/3": "row 2", "3/3/99999999999999999999": "row 3", "x?x/3/3": "'?'",
		"xx1/3/3": "side to move", "xxx/oo1/3 x": "already has a winning row",
	} {
		if _, err := mnk.ParseDiagram(mnktest.TicTacToe, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %q", text, err, want)
		}
	}
}

// The cases follow the Gomocup protocol's caro: exactly five, and not between two opposing stones.
func TestCaroNeedsAFiveWithAnOpenEnd(t *testing.T) {
	for row, wins := range map[string]bool{
		".xxxx....": true, "oxxxx....": true, ".xxxx.o..": true, "oxxxx.o..": false, "oxx.xxo..": false,
		"xxxx.o...": true, "...oxxxx.": true, "o.xxxx.o.": true, "oxxxx.x..": false,
	} {
		rules := mnk.Rules{Width: 9, Height: 3, K: 5, Variant: mnk.Caro}
		b, err := mnk.ParseDiagram(rules, row+"/9/9 x")
		if err != nil {
			t.Fatal(err)
		}
		if got := mnktest.CanWin(&b, mnk.Black); got != wins {
			t.Errorf("%s: Black can win: %v", row, got)
		}
	}
}
