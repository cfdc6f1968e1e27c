// Package search finds good moves in k in a row: an alpha-beta search on several threads over the
// shapes of the pattern package, with a search for continuous fours at its leaves.
//
// It looks only near the stones, so a win that it reports is all but certain, not proven. The threat
// and solve packages give proofs.
package search

import (
	"context"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/mnk/pattern"
	"github.com/plywood-games/plywood/internal/offheap"
	"github.com/plywood-games/plywood/internal/threads"
)

// MaxThreads bounds Options.Threads.
const MaxThreads = 256

// Options sizes an engine.
type Options struct {
	Hash    int // megabytes
	Threads int
	Weights *Weights // nil for the shipped ones
}

// Position is what a search starts from. A point that both sides have is of use to neither.
type Position struct {
	Stones mnk.Stones
	Turn   mnk.Side
}

// Limits says when a search ends: at the first limit reached, but not before its first iteration.
type Limits struct {
	Depth    int
	Nodes    uint64
	Deadline time.Time
	MultiPV  int // how many best moves to find; 0 means 1
	// SensibleOnly leaves out moves that lose at once, even if that gives fewer lines, and answers
	// without thought when only one move is left.
	SensibleOnly bool
}

// Line is a move with the play that the search expects after it.
type Line struct {
	Moves []mnk.Point
	Score Score
}

// Info is the state of a search. Its lines come best first, and there are none when no move is legal.
type Info struct {
	Lines []Line
	Depth int
	Nodes uint64
}

// Engine holds what lasts from one search to the next. It plays by one set of rules, one search at a time.
type Engine struct {
	table   table
	workers []*worker
}

// New returns an engine, which must be closed.
func New(rules mnk.Rules, options Options) (e *Engine, err error) {
	if err := rules.Check(); err != nil {
		return nil, err
	}
	if options.Hash < 1 || options.Threads < 1 || options.Threads > MaxThreads {
		return nil, fmt.Errorf("an engine takes at least 1 MB of hash and 1 to %d threads, not %d and %d", MaxThreads, options.Hash, options.Threads)
	}
	if options.Weights == nil {
		if options.Weights, err = ShippedWeights(rules.Variant); err != nil {
			return nil, err
		}
	}
	e = new(Engine)
	if e.table.memory, err = offheap.New(options.Hash); err != nil {
		return nil, err
	}
	for range options.Threads {
		e.workers = append(e.workers, newWorker(rules, options.Weights, &e.table))
	}
	e.workers[0].isMain = true
	return e, nil
}

// Close frees the table.
func (e *Engine) Close() error { return e.table.memory.Free() }

// NewGame forgets all that earlier searches learnt.
func (e *Engine) NewGame() {
	clear(e.table.memory.Words)
	e.table.age = 0
	for _, w := range e.workers {
		w.history, w.counters = [2][pattern.CellSlots]int16{}, [2][pattern.CellSlots]pattern.Cell{}
	}
}

// Search looks for the best moves in a position that nobody has won, until a limit is reached or ctx ends.
// If report is set it is called after each iteration, with lines that are valid only during the call.
func (e *Engine) Search(ctx context.Context, position Position, limits Limits, report func(Info)) Info {
	j := &job{position: position, limits: limits, maxDepth: MaxDepth, ctx: ctx, workers: e.workers, report: report}
	if limits.Depth > 0 {
		j.maxDepth = min(limits.Depth, MaxDepth)
	}
	e.table.age = (e.table.age + 1) % ageCycle
	for _, w := range e.workers {
		w.prepare(j)
	}
	main := e.workers[0]
	j.lines = make([]Line, min(max(limits.MultiPV, 1), len(main.roots)))
	if len(j.lines) == 0 {
		return Info{}
	}
	for i := range j.lines {
		j.lines[i].Moves = make([]mnk.Point, 0, maxPly+1)
	}
	threads.Run(e.workers, (*worker).deepen, func() { j.stop.Store(true) })
	return j.info(main)
}

// job is one search, shared by the workers. Only the main worker changes it.
type job struct {
	stop     atomic.Bool
	position Position
	limits   Limits
	maxDepth int
	ctx      context.Context
	workers  []*worker
	report   func(Info)
	lines    []Line
	decided  int // iterations in a row with every line won or lost
}

func (j *job) nodes() (total uint64) {
	for _, w := range j.workers {
		total += w.published.Load()
	}
	return total
}

// isDue reports whether a limit has been reached. The search polls, because timers fire late when every processor is busy.
func (j *job) isDue() bool {
	l := &j.limits
	return j.ctx.Err() != nil || l.Nodes > 0 && j.nodes() >= l.Nodes || !l.Deadline.IsZero() && time.Until(l.Deadline) <= 0
}

// confirmations is how many iterations go on after the result is known, in search of a shorter win or a longer defence.
const confirmations = 6

// iterationDone reports an iteration, and decides whether it was the last.
func (j *job) iterationDone(w *worker) bool {
	info := j.info(w)
	if j.report != nil {
		j.report(info)
	}
	j.decided++
	if slices.ContainsFunc(info.Lines, func(l Line) bool { return l.Score.Plies() == 0 }) {
		j.decided = 0
	}
	// Past the number of empty cells, more depth only undoes reductions.
	return j.isDue() || j.decided > confirmations || w.completed > 2*w.board.Empty() || j.limits.SensibleOnly && len(w.roots) == 1
}

func (j *job) info(w *worker) Info {
	w.published.Store(w.nodes())
	for i := range j.lines {
		j.lines[i] = w.lineOf(&w.roots[i], j.lines[i].Moves[:0])
	}
	return Info{j.lines, w.completed, j.nodes()}
}
