package search

import (
	"slices"
	"testing"

	"github.com/plywood-games/plywood/internal/chess"
)

func TestThreadsVote(t *testing.T) {
	type opinion struct{ move, score, depth int }
	for name, c := range map[string]struct {
		threads []opinion
		want    int
	}{
		"agreement leaves the main thread":    {[]opinion{{1, 10, 9}, {1, 30, 10}}, 0},
		"two outvote one":                     {[]opinion{{1, 10, 10}, {2, 10, 9}, {2, 10, 9}}, 1},
		"a deeper and better move wins":       {[]opinion{{1, 10, 9}, {2, 40, 10}}, 1},
		"the fastest mate needs no votes":     {[]opinion{{1, mate - 9, 20}, {1, mate - 9, 20}, {2, mate - 5, 6}}, 2},
		"a move that is mated is not chosen":  {[]opinion{{1, 8 - mate, 20}, {2, -900, 6}}, 1},
		"a thread without a result is silent": {[]opinion{{1, -50, 1}, {2, 900, 0}}, 0},
	} {
		var workers []*worker
		for _, o := range c.threads {
			root := rootMove{settled: o.score}
			root.line.set(chess.Move(o.move), &line{})
			workers = append(workers, &worker{completed: o.depth, roots: []rootMove{root}})
		}
		if got := slices.Index(workers, elect(workers)); got != c.want {
			t.Errorf("%s: thread %d, want %d", name, got, c.want)
		}
	}
}
