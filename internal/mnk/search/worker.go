package search

import (
	"math"
	"sync/atomic"

	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/mnk/pattern"
	"github.com/plywood-games/plywood/internal/mnk/threat"
)

// frame is what the search keeps for one ply of the current line.
type frame struct {
	move   pattern.Cell // in progress; NoCell for a null move
	killer pattern.Cell
	line   []pattern.Cell
}

// lookBack is how many frames stand before the root.
const lookBack = 2

// worker is one thread's search. It allocates nothing after it is made.
type worker struct {
	board   *pattern.Board
	vcf     *threat.VCF
	weights *Weights
	table   *table
	job     *job
	isMain  bool

	played    uint64
	nextPoll  uint64
	stopped   bool
	rootDepth int
	completed int
	roots     []rootMove

	frames   [lookBack + maxPly + 2]frame
	cells    []pattern.Cell // where moves are generated
	ranked   []ranked       // a stack of move lists
	history  [2][pattern.CellSlots]int16
	counters [2][pattern.CellSlots]pattern.Cell
	// spots puts the cells on a grid so wide that the difference of two spots tells their distance.
	spots     [pattern.CellSlots]int16
	distances [spotSlots]uint8

	published atomic.Uint64
}

const (
	spotStride = 128
	spotSlots  = 1 << 14
)

func newWorker(rules mnk.Rules, weights *Weights, t *table) *worker {
	b := pattern.NewBoard(rules)
	w := &worker{
		board: b, vcf: threat.NewVCF(b), weights: weights, table: t,
		cells: make([]pattern.Cell, 0, 2*b.Size()), ranked: make([]ranked, 0, 2*maxPly*int(b.Size())),
		roots: make([]rootMove, 0, b.Size()),
	}
	for side := range mnk.Side(2) {
		b.SetWeights(side, &weights[side].ToMove, &weights[side].Waiting)
	}
	for i := range w.frames {
		w.frames[i].line = make([]pattern.Cell, 0, maxPly+1)
	}
	for c := range b.Size() {
		w.spots[c] = int16(b.Point(c).Y*spotStride + b.Point(c).X)
	}
	w.spots[pattern.NoCell.Index()] = -(farthest + 1) * (spotStride + 1)
	for dy := -spotStride / 2; dy < spotStride/2; dy++ {
		for dx := -spotStride / 2; dx < spotStride/2; dx++ {
			w.distances[(dy*spotStride+dx)&(spotSlots-1)] = uint8(distanceOf(dx, dy))
		}
	}
	return w
}

func (w *worker) at(ply int) *frame { return &w.frames[ply+lookBack] }

func (w *worker) nodes() uint64 { return w.played + w.vcf.Nodes }

func (w *worker) play(ply int, c pattern.Cell) {
	w.table.prefetch(w.board.KeyAfter(c))
	w.played++
	w.at(ply).move = c
	w.board.Play(c)
}

// extendLine makes a move and the line after it the principal variation of a ply.
func (w *worker) extendLine(ply int, c pattern.Cell) {
	w.at(ply).line = append(append(w.at(ply).line[:0], c), w.at(ply+1).line...)
}

// pollNodes is about a tenth of a millisecond of search.
const pollNodes = 256

// mustStop is called at every node, and looks at the limits now and then.
func (w *worker) mustStop() bool {
	if w.nodes() >= w.nextPoll {
		w.published.Store(w.nodes())
		w.nextPoll = w.nodes() + pollNodes
		if w.isMain && w.completed > 0 && w.job.isDue() || w.job.stop.Load() {
			w.stopped, w.nextPoll = true, math.MaxUint64
		}
	}
	return w.stopped
}

func (w *worker) evaluate() int {
	b := w.board
	return min(max(b.Eval()+int(w.weights[b.Turn()].Context[Context(b)]), -maxEval), maxEval)
}
