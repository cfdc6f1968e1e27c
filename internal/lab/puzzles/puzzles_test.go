package puzzles

import (
	"math"
	"slices"
	"testing"

	"github.com/plywood-games/plywood/internal/finding"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/game/registry"
	"github.com/plywood-games/plywood/internal/puzzle"
)

func newMiner(t *testing.T, id string) *Miner {
	g, _ := registry.Games().Find(id)
	m, err := NewMiner(t.Context(), g, trialNodes, 1, nil)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = m.Close() })
	return m
}

func TestASolutionHasOneClearlyBestMove(t *testing.T) {
	m := newMiner(t, "chess")
	solve := func(fen string) solution {
		p, _ := m.game.Start(fen)
		return m.solve(p, 20_000)
	}
	if fork := solve("2q3k1/5ppp/8/3N4/8/8/5PPP/6K1 w - - 0 1"); len(fork.steps) != 3 || fork.steps[0].Label != "Ne7+" || !slices.Contains(fork.motifs, finding.Fork) {
		t.Errorf("%+v", fork)
	}
	// Either the knight or the pawn takes the queen.
	if two := solve("6k1/5ppp/8/3q4/4P3/2N5/5PPP/6K1 w - - 0 1"); two.steps != nil {
		t.Errorf("%+v", two)
	}
}

func TestMinedPuzzlesCanBePlayed(t *testing.T) {
	for _, id := range []string{"chess", "gomoku"} {
		m := newMiner(t, id)
		var found []puzzle.Puzzle
		for games := 0; len(found) == 0 && games < 20; games++ {
			found, _ = m.Game()
		}
		if _, err := found[0].Steps(m.game); err != nil || len(found[0].Themes) == 0 {
			t.Errorf("%+v: %v", found[0], err)
		}
	}
}

func TestTheLowestLevelRatesAPuzzle(t *testing.T) {
	m := newMiner(t, "gomoku:9")
	rate := func(setup string, moves ...game.Move) int {
		rating, err := RateByLevels(t.Context(), m.game, m.engine, &puzzle.Puzzle{Setup: setup, Moves: moves})
		if err != nil {
			t.Fatal(err)
		}
		return rating
	}
	// The first completes a five, and the second makes a four and an open three.
	if five, fourThree := rate("9/9/9/9/oxxxx4/9/9/9/ooo6 o", "i9", "f5"), rate("9/7o1/1o7/9/oxxx5/4x4/4x4/2o6/9 o", "i1", "e5"); five >= fourThree || five <= game.MinRating {
		t.Errorf("%d and %d", five, fourThree)
	}
}

func TestTheFitFindsAKnownLine(t *testing.T) {
	var features [][]float64
	var ratings []float64
	for i := range 2000 {
		x, y := float64(i%17), float64(i%5)
		features, ratings = append(features, []float64{1, x, y}), append(ratings, 500+80*x-30*y)
	}
	weights := Fit(features, ratings)
	if correlation, _ := weights.Compare(features, ratings); correlation < 0.999 || math.Abs(weights.Rating([]float64{1, 10, 2})-1240) > 2 {
		t.Errorf("%v: %v", weights, correlation)
	}
}
