package search

import (
	"slices"
	"testing"

	"github.com/plywood-games/plywood/internal/chess"
)

func TestThreadsVote(t *testing.T) {
	type result struct{ move, score, depth int }
	for name, c := range map[string]struct {
		threads []result
		want    int
	}{
		"agreement leaves the main thread":    {[]result{{1, 10, 9}, {1, 30, 10}}, 0},
		"two outvote one":                     {[]result{{1, 10, 10}, {2, 10, 9}, {2, 10, 9}}, 1},
		"a deeper and better move wins":       {[]result{{1, 10, 9}, {2, 40, 10}}, 1},
		"the fastest mate needs no votes":     {[]result{{1, mateScore - 9, 20}, {1, mateScore - 9, 20}, {2, mateScore - 5, 6}}, 2},
		"a move that is mated is not chosen":  {[]result{{1, 8 - mateScore, 20}, {2, -900, 6}}, 1},
		"a thread without a result is silent": {[]result{{1, -50, 1}, {2, 900, 0}}, 0},
	} {
		var workers []*worker
		for _, o := range c.threads {
			root := rootMove{reportedScore: o.score}
			root.pv.set(chess.Move(o.move), &pvLine{})
			workers = append(workers, &worker{completedDepth: o.depth, roots: []rootMove{root}})
		}
		if got := slices.Index(workers, bestThread(workers)); got != c.want {
			t.Errorf("%s: thread %d, want %d", name, got, c.want)
		}
	}
}
