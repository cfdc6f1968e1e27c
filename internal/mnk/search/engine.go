// Package search finds good moves in k in a row: a principal variation search (PVS) with Lazy SMP, the nnue package's
// value and policy, and a VCF search at the leaves.
//
// It prunes, and looks only near the stones, so a win that it reports is all but certain, not proven. The threat and
// solve packages give proofs.
package search

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/mnk/nnue"
	"github.com/plywood-games/plywood/internal/mnk/pattern"
	"github.com/plywood-games/plywood/internal/offheap"
	"github.com/plywood-games/plywood/internal/threads"
)

// MaxThreads bounds Options.Threads.
const MaxThreads = 256

// Options sizes an engine.
type Options struct {
	Hash     int // megabytes
	Threads  int
	Model    *nnue.Model // nil for the shipped network
	Tunables *Tunables   // nil for Tuned; the engine keeps the pointer
}

// Position is what a search starts from. A point that both sides have is a wall: it counts for neither.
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
	// SkipLosingMoves is for play rather than analysis. It leaves out root moves that lose at once, even if that gives
	// fewer lines, and stops after one iteration when only one move is left.
	SkipLosingMoves bool
}

// Line is a principal variation with its score.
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
	tt      transpositionTable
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
	if options.Model == nil {
		if options.Model, err = nnue.ShippedModel(rules); err != nil {
			return nil, err
		}
	}
	e = new(Engine)
	if e.tt.memory, err = offheap.New(options.Hash); err != nil {
		return nil, err
	}
	for range options.Threads {
		e.workers = append(e.workers, newWorker(rules, options.Model, cmp.Or(options.Tunables, &Tuned), &e.tt))
	}
	e.workers[0].isMain = true
	return e, nil
}

// Close frees the transposition table.
func (e *Engine) Close() error { return e.tt.memory.Free() }

// NewGame clears the transposition table, the history and the countermoves.
func (e *Engine) NewGame() {
	clear(e.tt.memory.Words)
	e.tt.generation = 0
	for _, w := range e.workers {
		w.history, w.counterMoves = [2][pattern.CellSlots]int16{}, [2][pattern.CellSlots]pattern.Cell{}
	}
}

// Search looks for the best moves in a position that nobody has won, until a limit is reached or ctx ends.
// If report is set it is called after each iteration, with lines that are valid only during the call.
func (e *Engine) Search(ctx context.Context, position Position, limits Limits, report func(Info)) Info {
	j := &job{position: position, limits: limits, maxDepth: MaxDepth, ctx: ctx, workers: e.workers, report: report}
	if limits.Depth > 0 {
		j.maxDepth = min(limits.Depth, MaxDepth)
	}
	e.tt.generation = (e.tt.generation + 1) % generationCycle
	for _, w := range e.workers {
		w.prepare(j)
	}
	main := e.workers[0]
	j.lines = make([]Line, min(max(limits.MultiPV, 1), len(main.rootMoves)))
	if len(j.lines) == 0 {
		return Info{}
	}
	for i := range j.lines {
		j.lines[i].Moves = make([]mnk.Point, 0, maxPly+1)
	}
	j.finished = make([]rootMove, len(j.lines))
	threads.Run(e.workers, (*worker).iterativeDeepening, func() { j.stop.Store(true) })
	// An iteration that was cut short mixes the scores of two depths. If that leaves an analysis out of order, the last
	// finished iteration is taken instead. A weak level only samples the lines, and its rating counts on the deeper scores.
	inOrder := slices.IsSortedFunc(j.info(main).Lines, func(a, b Line) int { return int(b.Score - a.Score) })
	if !inOrder && !limits.SkipLosingMoves {
		copy(main.rootMoves, j.finished)
	}
	return j.info(main)
}

// job is one search, shared by the workers. Only the main worker changes it.
type job struct {
	stop              atomic.Bool
	position          Position
	limits            Limits
	maxDepth          int
	ctx               context.Context
	workers           []*worker
	report            func(Info)
	lines             []Line
	finished          []rootMove // the best moves of the last finished iteration
	decidedIterations int        // iterations in a row with every line won or lost
}

func (j *job) nodes() (total uint64) {
	for _, w := range j.workers {
		total += w.publishedNodes.Load()
	}
	return total
}

// limitReached reports whether the search must end. It is polled, because timers fire late when every processor is
// busy.
func (j *job) limitReached() bool {
	l := &j.limits
	return j.ctx.Err() != nil || l.Nodes > 0 && j.nodes() >= l.Nodes || !l.Deadline.IsZero() && time.Until(l.Deadline) <= 0
}

// extraIterations is how many iterations follow a win or a loss, to find a shorter win or a longer defence.
const extraIterations = 6

// iterationDone reports an iteration, and decides whether it was the last.
func (j *job) iterationDone(w *worker) bool {
	copy(j.finished, w.rootMoves)
	info := j.info(w)
	if j.report != nil {
		j.report(info)
	}
	j.decidedIterations++
	if slices.ContainsFunc(info.Lines, func(l Line) bool { return l.Score.PliesToWin() == 0 }) {
		j.decidedIterations = 0
	}
	// At twice the number of empty cells, more depth would only undo reductions.
	return j.limitReached() || j.decidedIterations > extraIterations || w.completedDepth > 2*w.board.Empty() || j.limits.SkipLosingMoves && len(w.rootMoves) == 1
}

func (j *job) info(w *worker) Info {
	w.publishedNodes.Store(w.nodes())
	for i := range j.lines {
		j.lines[i] = w.lineOf(&w.rootMoves[i], j.lines[i].Moves[:0])
	}
	return Info{j.lines, w.completedDepth, j.nodes()}
}
