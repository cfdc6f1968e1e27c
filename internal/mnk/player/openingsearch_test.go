package player

import (
	"context"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/mnk/mnktest"
	"github.com/plywood-games/plywood/internal/mnk/opening"
	"github.com/plywood-games/plywood/internal/mnk/search"
)

func TestAnOpeningSearchThatIsOverComparesNoMoreStones(t *testing.T) {
	s := opening.Start(mnktest.Board(t, mnk.Rules{Width: 15, Height: 15, K: 5}, ""), opening.Swap2)
	for _, p := range []mnk.Point{{X: 3, Y: 3}, {X: 4, Y: 4}} {
		s, _ = s.Play(opening.Move{Point: p})
	}
	for name, c := range map[string]struct {
		limits search.Limits
		err    error
	}{"late": {search.Limits{Deadline: time.Unix(1, 0)}, nil}, "cancelled": {search.Limits{Nodes: 1000}, context.Canceled}} {
		searches := 0
		o := openingSearch{random: rand.New(rand.NewPCG(1, 1)), cancelled: func() error { return c.err }}
		o.search = func(b *mnk.Board, _ search.Limits) search.Info {
			searches++
			return search.Info{Lines: []search.Line{{Moves: b.Moves()[:1]}}}
		}
		if lines := o.lines(&s, c.limits); len(lines) != 1 || searches != 1 {
			t.Errorf("%s: %d lines from %d searches", name, len(lines), searches)
		}
	}
}
