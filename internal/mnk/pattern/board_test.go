package pattern

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/plywood-games/plywood/internal/fixtures"
	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/mnk/mnktest"
)

var testRules = []mnk.Rules{
	mnktest.TicTacToe, {Width: 5, Height: 4, K: 2}, {Width: 7, Height: 5, K: 4}, {Width: 9, Height: 9, K: 5},
	{Width: 9, Height: 9, K: 5, Variant: mnk.Exact}, {Width: 9, Height: 9, K: 5, Variant: mnk.Renju},
	{Width: 9, Height: 9, K: 5, Variant: mnk.Caro},
	{Width: 26, Height: 3, K: 6}, {Width: 3, Height: 26, K: 4}, {Width: 10, Height: 10, K: 8},
}

// eachPosition plays random games on this package's board and the rules' board together.
func eachPosition(t *testing.T, games int, check func(pb *Board, b *mnk.Board)) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, rules := range testRules {
		pb := NewBoard(rules)
		for range games {
			b := mnktest.Board(t, rules, "")
			pb.Load(b.Stones(), b.Turn())
			for !b.Over() {
				check(pb, &b)
				moves := b.Moves()
				p := moves[random.IntN(len(moves))]
				b = mnktest.After(t, &b, p)
				pb.Play(pb.Cell(p))
			}
		}
	}
}

func TestFivesAndFoulsAgreeWithTheRules(t *testing.T) {
	eachPosition(t, 15, func(pb *Board, b *mnk.Board) {
		for _, c := range pb.AppendEmpty(nil) {
			p := pb.Point(c)
			for side := range mnk.Side(2) {
				if (pb.Threat(side, c) == MakesFive) != b.Wins(side, p) {
					t.Fatalf("%s: side %d threatens %d on %s", b.Diagram(), side, pb.Threat(side, c), p)
				}
			}
			if pb.Forbidden(c) != (b.Foul(p) != mnk.NoFoul) {
				t.Fatalf("%s: %s is %q", b.Diagram(), p, b.Foul(p))
			}
		}
	})
}

func TestForbiddenPointsMatchRapfiAndPiskvork(t *testing.T) {
	pb := NewBoard(mnktest.Renju)
	for _, row := range fixtures.Table(t, "../testdata/renju-forbidden.tsv") {
		b := mnktest.Board(t, mnktest.Renju, row[0])
		pb.Load(b.Stones(), b.Turn())
		if allowed := slices.DeleteFunc(pb.AppendEmpty(nil), pb.Forbidden); len(allowed) != len(b.Moves()) {
			t.Errorf("after %s: %d moves, want all but %s", row[0], len(allowed), row[1])
		}
	}
}

func TestIncrementalUpdatesMatchLoad(t *testing.T) {
	fresh := map[mnk.Rules]*Board{}
	eachPosition(t, 3, func(pb *Board, b *mnk.Board) {
		if fresh[b.Rules()] == nil {
			fresh[b.Rules()] = NewBoard(b.Rules())
		}
		want := fresh[b.Rules()]
		want.Load(b.Stones(), b.Turn())
		pb.Play(pb.Cell(b.Moves()[0]))
		pb.Undo()
		if pb.cells != want.cells || pb.patterns != want.patterns || pb.Key() != want.Key() || pb.state.threats != want.state.threats || pb.Empty() != b.Empty() {
			t.Fatalf("the incremental state differs from Load's in %s", b.Diagram())
		}
	})
}

func TestThreatAndDefenceGenerationIsComplete(t *testing.T) {
	defended := 0
	eachPosition(t, 25, func(pb *Board, b *mnk.Board) {
		all, them := pb.AppendEmpty(nil), pb.Turn().Other()
		threats := pb.AppendThreats(nil, them, MakesThree)
		for _, c := range all {
			if slices.Contains(threats, c) != (pb.Threat(them, c) >= MakesThree) {
				t.Fatalf("%s: the threat on %s is missing", b.Diagram(), pb.Point(c))
			}
		}
		if pb.StaticResult() != 0 || pb.MustBlock() || !pb.MustDefend() {
			return
		}
		defended++
		defences := pb.AppendDefences(nil)
		for _, c := range all {
			pb.Play(c)
			result := pb.StaticResult()
			pb.Undo()
			if result <= 0 && !slices.Contains(defences, c) && !pb.Forbidden(c) {
				t.Fatalf("%s: the defence %s is missing", b.Diagram(), pb.Point(c))
			}
		}
	})
	if defended < 100 {
		t.Errorf("only %d positions needed a defence", defended)
	}
}

func TestBlocksAreTheMovesThatLeaveNoFive(t *testing.T) {
	closings := 0
	eachPosition(t, 25, func(pb *Board, b *mnk.Board) {
		if !pb.MustBlock() || pb.StaticResult() == 1 {
			return
		}
		var want, got []Cell
		for _, p := range b.Moves() {
			if next := mnktest.After(t, b, p); !mnktest.CanWin(&next, next.Turn()) {
				want = append(want, pb.Cell(p))
			}
		}
		if pb.StaticResult() == 0 {
			got = slices.Sorted(slices.Values(pb.AppendBlocks(nil)))
		}
		if !slices.Equal(got, want) || len(got) > MaxBlocks {
			t.Fatalf("%s: blocks %v, want %v", b.Diagram(), got, want)
		}
		closings += len(got) / 2
	})
	if closings < 10 {
		t.Errorf("only %d fives could be closed", closings)
	}
}

func TestTheLineTableAgreesWithTheClassifier(t *testing.T) {
	plain := map[mnk.Rules]*classifiers{}
	eachPosition(t, 3, func(pb *Board, b *mnk.Board) {
		if plain[b.Rules()] == nil {
			plain[b.Rules()] = newClassifiers(b.Rules())
		}
		for _, c := range pb.AppendEmpty(nil) {
			for d, at := range pb.positions[c] {
				shapes := [2]Shape{pb.Shape(mnk.Black, c, d), pb.Shape(mnk.White, c, d)}
				line, want := pb.LinesAt(c).At(d), plain[b.Rules()].shapesAt(&pb.lines[d][at.line], int(at.at))
				if uint8(shapes[0]|shapes[1]<<4) != want || line != BareLine && LineInfos(b.Rules())[line].Shapes != shapes {
					t.Fatalf("%s: %s has the shapes %v in direction %d, want %x", b.Diagram(), pb.Point(c), shapes, d, want)
				}
			}
		}
	})
}
