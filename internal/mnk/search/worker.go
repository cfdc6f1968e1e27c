package search

import (
	"math"
	"sync/atomic"

	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/mnk/nnue"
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
	*Tunables
	board   *pattern.Board
	vcf     *threat.VCF
	network *nnue.Evaluator
	tt      *transpositionTable
	job     *job
	isMain  bool

	searchNodes    uint64
	nextPoll       uint64
	stopped        bool
	rootDepth      int
	rootDoubt      int // the likeliest root move's surprise
	completedDepth int
	rootMoves      []rootMove

	stack        [stackOffset + maxPly + 2]stackEntry
	cells        []pattern.Cell          // where moves are generated
	logits       [pattern.MaxCells]int32 // the policy's, for those moves
	moveStack    []scoredMove            // a stack of move lists
	history      [2][pattern.CellSlots]int16
	counterMoves [2][pattern.CellSlots]pattern.Cell

	publishedNodes atomic.Uint64 // the node count, for other threads to read
}

func newWorker(rules mnk.Rules, model *nnue.Model, tunables *Tunables, tt *transpositionTable) *worker {
	b := pattern.NewBoard(rules)
	w := &worker{
		board: b, vcf: threat.NewVCF(b), network: nnue.NewEvaluator(model, b), tt: tt, Tunables: tunables,
		cells: make([]pattern.Cell, 0, 2*b.Size()), moveStack: make([]scoredMove, 0, 2*maxPly*int(b.Size())),
		rootMoves: make([]rootMove, 0, b.Size()),
	}
	for i := range w.stack {
		w.stack[i].pv = make([]pattern.Cell, 0, maxPly+1)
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
	return min(max(w.network.Value(), -maxEval), maxEval)
}
