package pattern

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/plywood-games/plywood/internal/fixtures"
	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/mnk/mnktest"
)

var family = []mnk.Rules{
	mnktest.TicTacToe, {Width: 5, Height: 4, K: 2}, {Width: 7, Height: 5, K: 4}, {Width: 9, Height: 9, K: 5},
	{Width: 9, Height: 9, K: 5, Variant: mnk.Exact}, {Width: 9, Height: 9, K: 5, Variant: mnk.Renju},
	{Width: 26, Height: 3, K: 6}, {Width: 3, Height: 26, K: 4}, {Width: 10, Height: 10, K: 8},
}

// eachPosition plays random games on a field and a board together.
func eachPosition(t *testing.T, games int, check func(f *Field, b *mnk.Board)) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, rules := range family {
		f := NewField(rules)
		for range games {
			b := mnktest.Board(t, rules, "")
			for f.Load(b.Stones(), b.Turn()); !b.Over(); {
				check(f, &b)
				moves := b.Moves()
				p := moves[random.IntN(len(moves))]
				b = mnktest.After(t, &b, p)
				f.Play(f.Cell(p))
			}
		}
	}
}

func TestFivesAndFoulsAgreeWithTheRules(t *testing.T) {
	eachPosition(t, 15, func(f *Field, b *mnk.Board) {
		for _, c := range f.AppendAll(nil) {
			p := f.Point(c)
			for side := range mnk.Side(2) {
				if (f.Threat(side, c) == MakesFive) != b.Wins(side, p) {
					t.Fatalf("%s: side %d threatens %d on %s", b.Diagram(), side, f.Threat(side, c), p)
				}
			}
			if f.Forbidden(c) != (b.Foul(p) != mnk.NoFoul) {
				t.Fatalf("%s: %s is %q", b.Diagram(), p, b.Foul(p))
			}
		}
	})
}

func TestForbiddenPointsMatchRapfiAndPiskvork(t *testing.T) {
	f := NewField(mnktest.Renju)
	for _, row := range fixtures.Table(t, "../testdata/renju-forbidden.tsv") {
		b := mnktest.Board(t, mnktest.Renju, row[0])
		f.Load(b.Stones(), b.Turn())
		if allowed := slices.DeleteFunc(f.AppendAll(nil), f.Forbidden); len(allowed) != len(b.Moves()) {
			t.Errorf("after %s: %d moves, want all but %s", row[0], len(allowed), row[1])
		}
	}
}

func TestPlayAndUndoKeepTheFieldAsLoadWouldMakeIt(t *testing.T) {
	fresh := map[mnk.Rules]*Field{}
	eachPosition(t, 3, func(f *Field, b *mnk.Board) {
		if fresh[b.Rules()] == nil {
			fresh[b.Rules()] = NewField(b.Rules())
		}
		want := fresh[b.Rules()]
		want.Load(b.Stones(), b.Turn())
		f.Play(f.Cell(b.Moves()[0]))
		f.Undo()
		if f.cells != want.cells || f.Key() != want.Key() || f.now.sums != want.now.sums || f.Empty() != b.Empty() {
			t.Fatalf("the field has drifted in %s", b.Diagram())
		}
	})
}

func TestNoThreatAndNoDefenceIsLeftOut(t *testing.T) {
	defended := 0
	eachPosition(t, 25, func(f *Field, b *mnk.Board) {
		all, them, kinds := f.AppendAll(nil), f.Turn().Other(), 0
		threats := f.AppendThreats(nil, them, MakesThree)
		for _, c := range all {
			kinds |= 1 << f.Threat(them, c) >> 1
			if slices.Contains(threats, c) != (f.Threat(them, c) >= MakesThree) {
				t.Fatalf("%s: the threat on %s is missing", b.Diagram(), f.Point(c))
			}
		}
		if f.Tally(them).Kinds() != kinds {
			t.Fatalf("%s: kinds %b, want %b", b.Diagram(), f.Tally(them).Kinds(), kinds)
		}
		if f.Verdict() != 0 || f.MustBlock() || !f.MustDefend() {
			return
		}
		defended++
		defences := f.AppendDefences(nil)
		for _, c := range all {
			f.Play(c)
			verdict := f.Verdict()
			f.Undo()
			if verdict <= 0 && !slices.Contains(defences, c) && !f.Forbidden(c) {
				t.Fatalf("%s: the defence %s is missing", b.Diagram(), f.Point(c))
			}
		}
	})
	if defended < 100 {
		t.Errorf("only %d positions needed a defence", defended)
	}
}
