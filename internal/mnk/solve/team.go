package solve

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/plywood-games/plywood/internal/threads"
)

const (
	// soloNodes is how long the main thread works alone. Until then the table stays small and the results repeat.
	soloNodes = 500_000
	// minSplitCells is the fewest live cells at which a subtree is worth keeping another thread out of.
	minSplitCells = 24
)

// team is what the threads of a set search share. As in ABDADA, they all search the same tree with one transposition
// table, and where every move must be tried, each prefers a move that no other is busy with.
type team struct {
	busy  [1 << 12]atomic.Uint64 // the keys of the moves being searched
	nodes atomic.Uint64          // the helpers', since the main thread last collected them
}

func (t *team) slot(n *node, move int) (slot *atomic.Uint64, key uint64) {
	key = (n.key + uint64(move)) * 0x9e3779b97f4a7c15
	return &t.busy[key>>52], key
}

// splits reports whether the threads share a node's moves out.
func (s *setSearch) splits(n *node, stats *cellStats) bool {
	return s.team != nil && s.widths[n.turn] == allMoves && stats.live.count() >= minSplitCells
}

// searchNext searches the heaviest of some moves, or for a team the heaviest that is free. All threads stay with a
// node's first move, because its result may spare them the others.
func (s *setSearch) searchNext(n *node, stats *cellStats, moves cellSet, tried int) result {
	move := stats.heaviest(moves)
	if tried == 0 || !s.splits(n, stats) {
		return s.searchMove(n, move)
	}
	for free := moves; free != 0; free &^= 1 << stats.heaviest(free) {
		if slot, key := s.team.slot(n, stats.heaviest(free)); slot.Swap(key) != key {
			defer slot.CompareAndSwap(key, 0)
			return s.searchMove(n, stats.heaviest(free))
		}
	}
	return s.searchMove(n, move)
}

// searchRoot solves a root on as many threads as the limits allow. Only the main thread's result counts: a helper
// that finishes first has left its proof in the table.
func (s *setSearch) searchRoot(root node) (r result) {
	main := s.control
	if main.limits.Threads <= 1 {
		return s.search(root)
	}
	ctx, cancel := context.WithCancel(main.ctx)
	defer cancel()
	s.team = new(team)
	ready := make(chan struct{})
	release := sync.OnceFunc(func() {
		s.tt.growFully()
		close(ready)
	})
	main.onPoll = func() {
		main.nodes += s.team.nodes.Swap(0)
		if main.nodes >= s.soloNodes {
			release()
		}
	}
	searches := []*setSearch{s}
	for range main.limits.Threads - 1 {
		helper := &setSearch{iteration: s.iteration, tt: s.tt, permutations: s.permutations, team: s.team, control: new(control)}
		helper.control.start(ctx, Limits{}, nil)
		helper.control.onPoll = func() { helper.team.nodes.Add(pollNodes) }
		searches = append(searches, helper)
	}
	threads.Run(searches, func(each *setSearch) {
		own := root
		own.sets[attacker] = slices.Clone(root.sets[attacker]) // a search drops sets in place
		if each == s {
			r = s.search(own)
			return
		}
		select {
		case <-ready:
			each.search(own)
		case <-ctx.Done():
		}
	}, cancel)
	main.nodes += s.team.nodes.Load()
	s.team, main.onPoll = nil, nil
	return r
}
