package search

import (
	"math"
	"sync/atomic"

	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/mnk/pattern"
	"github.com/plywood-games/plywood/internal/mnk/threat"
)

// stackEntry is the search stack's entry for one ply.
type stackEntry struct {
	move   pattern.Cell // being searched; NoCell for a null move
	killer pattern.Cell
	pv     []pattern.Cell
}

// stackOffset is how many entries come before the root's, so that ply-2 is always a valid index.
const stackOffset = 2

// worker is one thread's search. It allocates nothing after it is made.
type worker struct {
	board   *pattern.Board
	vcf     *threat.VCF
	weights *Weights
	tt      *transpositionTable
	job     *job
	isMain  bool

	searchNodes    uint64
	nextPoll       uint64
	stopped        bool
	rootDepth      int
	completedDepth int
	rootMoves      []rootMove

	stack        [stackOffset + maxPly + 2]stackEntry
	cells        []pattern.Cell // where moves are generated
	moveStack    []scoredMove   // a stack of move lists
	history      [2][pattern.CellSlots]int16
	counterMoves [2][pattern.CellSlots]pattern.Cell
	// gridIndex maps the cells to a grid so wide that the difference of two indices identifies their offset, as on a
	// 0x88 board. The difference indexes distances, which makes Distance one lookup.
	gridIndex [pattern.CellSlots]int16
	distances [gridSlots]uint8

	publishedNodes atomic.Uint64 // the node count, for other threads to read
}

const (
	gridStride = 128
	gridSlots  = 1 << 14
)

func newWorker(rules mnk.Rules, weights *Weights, tt *transpositionTable) *worker {
	b := pattern.NewBoard(rules)
	w := &worker{
		board: b, vcf: threat.NewVCF(b), weights: weights, tt: tt,
		cells: make([]pattern.Cell, 0, 2*b.Size()), moveStack: make([]scoredMove, 0, 2*maxPly*int(b.Size())),
		rootMoves: make([]rootMove, 0, b.Size()),
	}
	for side := range mnk.Side(2) {
		b.SetWeights(side, &weights[side].EvalToMove, &weights[side].EvalWaiting)
	}
	for i := range w.stack {
		w.stack[i].pv = make([]pattern.Cell, 0, maxPly+1)
	}
	for c := range b.Size() {
		w.gridIndex[c] = int16(b.Point(c).Y*gridStride + b.Point(c).X)
	}
	w.gridIndex[pattern.NoCell.Index()] = -(maxDistance + 1) * (gridStride + 1)
	for dy := -gridStride / 2; dy < gridStride/2; dy++ {
		for dx := -gridStride / 2; dx < gridStride/2; dx++ {
			w.distances[(dy*gridStride+dx)&(gridSlots-1)] = uint8(distanceOf(dx, dy))
		}
	}
	return w
}

func (w *worker) at(ply int) *stackEntry { return &w.stack[ply+stackOffset] }

func (w *worker) nodes() uint64 { return w.searchNodes + w.vcf.Nodes }

func (w *worker) play(ply int, c pattern.Cell) {
	w.tt.prefetch(w.board.KeyAfter(c))
	w.searchNodes++
	w.at(ply).move = c
	w.board.Play(c)
}

// updatePV sets a ply's principal variation to a move followed by the next ply's.
func (w *worker) updatePV(ply int, c pattern.Cell) {
	w.at(ply).pv = append(append(w.at(ply).pv[:0], c), w.at(ply+1).pv...)
}

// pollNodes is about a tenth of a millisecond of search.
const pollNodes = 256

// shouldStop is called at every node, and checks the limits once in pollNodes nodes.
func (w *worker) shouldStop() bool {
	if w.nodes() >= w.nextPoll {
		w.publishedNodes.Store(w.nodes())
		w.nextPoll = w.nodes() + pollNodes
		if w.isMain && w.completedDepth > 0 && w.job.limitReached() || w.job.stop.Load() {
			w.stopped, w.nextPoll = true, math.MaxUint64
		}
	}
	return w.stopped
}

func (w *worker) evaluate() int {
	b := w.board
	return min(max(b.Eval()+int(w.weights[b.Turn()].EvalThreats[ThreatState(b)]), -maxEval), maxEval)
}
