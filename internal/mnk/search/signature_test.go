package search

import (
	"fmt"
	"testing"

	"github.com/plywood-games/plywood/internal/fixtures"
	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/mnk/mnktest"
)

// The counts pin the search, as the bench does in chess. Change them only with a change that a match supports.
func TestSearchSignature(t *testing.T) {
	if testing.Short() {
		t.Skip("a long search")
	}
	const openings, depth = 6, 10
	for rules, signature := range map[mnk.Rules]uint64{mnktest.Gomoku: 133570, mnktest.Exact: 131455, mnktest.Renju: 228124} {
		engine, nodes := newEngine(t, rules, 1), uint64(0)
		for _, row := range fixtures.Table(t, "../testdata/gomoku-openings.txt")[:openings] {
			board := mnktest.Board(t, rules, row[0])
			nodes += engine.Search(t.Context(), positionOf(&board), Limits{Depth: depth}, nil).Nodes
		}
		if nodes != signature {
			t.Errorf("%+v: %d nodes, not %d", rules, nodes, signature)
		}
	}
}

// BenchmarkSearch is the stones' part of the compiler's profile.
func BenchmarkSearch(b *testing.B) {
	openings := fixtures.Table(b, "../testdata/gomoku-openings.txt")[:10]
	for _, rules := range []mnk.Rules{mnktest.Gomoku, mnktest.Renju} {
		b.Run(fmt.Sprint(rules.Variant), func(b *testing.B) {
			engine := newEngine(b, rules, 1)
			for b.Loop() {
				engine.NewGame()
				for _, row := range openings {
					board := mnktest.Board(b, rules, row[0])
					engine.Search(b.Context(), positionOf(&board), Limits{Nodes: 100_000}, nil)
				}
			}
		})
	}
}
