// Package search finds good chess moves: an alpha-beta search on several threads, guided by the nnue package.
//
// To read it, start at iterativeDeepening in root.go, then follow the numbered steps in search.go
// and quiescence.go. The parameters are all in tunables.go.
package search

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/chess/nnue"
	"github.com/plywood-games/plywood/internal/chess/syzygy"
	"github.com/plywood-games/plywood/internal/offheap"
	"github.com/plywood-games/plywood/internal/threads"
)

// The range of Options.
const (
	DefaultHash = 16
	MaxHash     = 1 << 17
	MaxThreads  = 256
)

// Options sizes an engine.
type Options struct {
	Hash    int // megabytes
	Threads int
	Network *nnue.Network // nil for the shipped one
}

// Engine holds what lasts from one search to the next. It runs one search at a time.
type Engine struct {
	tt      *transpositionTable
	workers []*worker
	tables  *syzygy.Tables
}

// New returns an engine, which must be closed.
func New(options Options) (*Engine, error) {
	if options.Hash < 1 || options.Hash > MaxHash || options.Threads < 1 || options.Threads > MaxThreads {
		return nil, fmt.Errorf("an engine takes 1 to %d MB of hash and 1 to %d threads, not %d and %d", MaxHash, MaxThreads, options.Hash, options.Threads)
	}
	shipped, err := nnue.Shipped()
	if err != nil {
		return nil, err
	}
	e := new(Engine)
	if e.tt, err = newTranspositionTable(options.Hash); err != nil {
		return nil, err
	}
	for i := range options.Threads {
		e.workers = append(e.workers, &worker{tt: e.tt, accumulators: nnue.NewAccumulatorStack(cmp.Or(options.Network, shipped)), histories: offheap.Large[histories](), isMain: i == 0})
	}
	return e, nil
}

// UseTables has later searches use some endgame tables, or with nil none. The caller closes them.
func (e *Engine) UseTables(tables *syzygy.Tables) {
	if tables != e.tables {
		e.tables = tables
		e.tt.clear() // its scores may rest on other tables
	}
}

// Close frees the transposition table.
func (e *Engine) Close() error {
	e.tt.buckets = nil
	return e.tt.memory.Free()
}

// NewGame clears the transposition table and the histories.
func (e *Engine) NewGame() {
	e.tt.clear()
	for _, w := range e.workers {
		*w.histories = histories{}
	}
}

// Search looks for the best moves until a limit is reached or ctx ends, and returns the best so far.
// If report is set it is called after each iteration, with lines that are valid only during the call.
// On one thread and without a time limit, the result is the same on every machine.
func (e *Engine) Search(ctx context.Context, game *chess.Game, limits Limits, report func(Info)) Info {
	j := newJob(ctx, game, limits, e.tables)
	if len(j.roots) == 0 {
		return Info{}
	}
	j.workers, j.report = e.workers, report
	e.tt.age = (e.tt.age + 1) % ageCycle
	for _, w := range e.workers {
		w.prepare(j)
	}
	threads.Run(e.workers, (*worker).iterativeDeepening, func() { j.stop.Store(true) })

	for _, w := range e.workers {
		w.sharedNodes.Store(w.nodes)
	}
	best := e.workers[0]
	if j.multiPV == 1 && limits.Depth == 0 {
		best = bestThread(e.workers)
	}
	info := j.orderedInfo(best)
	for i := range info.Lines {
		info.Lines[i].Moves = slices.Clone(info.Lines[i].Moves)
	}
	return info
}
