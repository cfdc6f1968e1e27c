package search

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/mnk/mnktest"
)

func newEngine(t testing.TB, rules mnk.Rules, threads int) *Engine {
	e, err := New(rules, Options{Hash: 2, Threads: threads})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = e.Close() })
	return e
}

func positionOf(b *mnk.Board) Position { return Position{b.Stones(), b.Turn()} }

const opening = "k7 k6 j6 k8 n5 j7"

func TestNodesAllocateNothing(t *testing.T) {
	for _, rules := range []mnk.Rules{mnktest.Gomoku, mnktest.Renju} {
		e, b := newEngine(t, rules, 1), mnktest.Board(t, rules, opening)
		allocations := func(nodes uint64) float64 {
			return testing.AllocsPerRun(1, func() { e.Search(t.Context(), positionOf(&b), Limits{Nodes: nodes}, nil) })
		}
		if short, long := allocations(100), allocations(100_000); long > short {
			t.Errorf("%v allocations in a long search, %v in a short one", long, short)
		}
	}
}

func TestLinesAreLegalAndSortedOnSeveralThreads(t *testing.T) {
	for _, rules := range []mnk.Rules{mnktest.Gomoku, mnktest.Exact, mnktest.Renju} {
		start := mnktest.Board(t, rules, opening)
		info := newEngine(t, rules, 3).Search(t.Context(), positionOf(&start), Limits{Depth: 7, MultiPV: 4}, nil)
		firsts := map[mnk.Point]bool{}
		for i, line := range info.Lines {
			firsts[line.Moves[0]] = true
			if i > 0 && line.Score > info.Lines[i-1].Score {
				t.Errorf("line %d is better than the one before", i+1)
			}
			b := start
			for _, p := range line.Moves {
				b = mnktest.After(t, &b, p)
			}
		}
		if len(firsts) != 4 || info.Depth != 7 {
			t.Errorf("%d different moves at depth %d", len(firsts), info.Depth)
		}
	}
}

func TestLinesAreInOrderWhereverTheSearchStops(t *testing.T) {
	e, b := newEngine(t, mnktest.Renju, 1), mnktest.Board(t, mnktest.Renju, "h8 i9 f6 j9")
	for nodes := uint64(1000); nodes < 20_000; nodes += 500 {
		e.NewGame()
		lines := e.Search(t.Context(), positionOf(&b), Limits{Nodes: nodes, MultiPV: 3}, nil).Lines
		if len(lines) != 3 || !slices.IsSortedFunc(lines, func(a, b Line) int { return int(b.Score - a.Score) }) {
			t.Fatalf("%d nodes: %v", nodes, lines)
		}
	}
}

func TestReportedWinsAndLossesAreReal(t *testing.T) {
	random, decided := rand.New(rand.NewPCG(5, 5)), 0
	for _, rules := range []mnk.Rules{{Width: 4, Height: 3, K: 3}, {Width: 6, Height: 5, K: 4}, {Width: 7, Height: 7, K: 5, Variant: mnk.Renju}, {Width: 8, Height: 7, K: 5, Variant: mnk.Caro}} {
		e := newEngine(t, rules, 1)
		for range 60 {
			b, minimax := mnktest.Random(t, rules, 8, false, random), mnktest.Minimax{}
			if b.Empty() > 9 {
				continue
			}
			line := e.Search(t.Context(), positionOf(&b), Limits{Depth: 8}, nil).Lines[0]
			if plies := line.Score.PliesToWin(); plies != 0 {
				decided++
				if plies*minimax.ValueOf(&b, line.Moves[0]) <= 0 || plies*minimax.Value(&b) <= 0 {
					t.Errorf("%s: %d plies by %s, but minimax says %d", b.Diagram(), plies, line.Moves[0], minimax.Value(&b))
				}
			}
		}
	}
	if decided < 20 {
		t.Errorf("only %d positions were decided", decided)
	}
}
