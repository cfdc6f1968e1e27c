package search

import (
	"math"
	"sync/atomic"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/chess/nnue"
)

// frame is one ply of the search stack.
type frame struct {
	position        chess.Position
	threats         chess.Threats // set only once the node looks at its moves
	staticEval      int           // with correction history; noScore in check
	correction      int           // the part of staticEval that comes from correction history
	reversiblePlies int           // how many plies back a repetition could lie
	reduction       int           // by how many plies the move in progress was reduced
	moveCount       int           // of the move in progress, from 1
	ttPV            bool          // the position is, or once was, a PV node
	cutoffCount     int           // beta cutoffs at this ply since the grandparent was entered
	move            chess.Move    // the move in progress; NoMove for a null move
	pieceTo         pieceTo       // of move, for continuation history
	correctionKeys  correctionKeys
	killer          chess.Move // the killer move: the last quiet move to cause a beta cutoff in a sibling node
}

// framesBeforeRoot pads the search stack, so that looking back a few plies needs no bounds test.
const framesBeforeRoot = 4

const (
	frames   = 256 // a power of two above framesBeforeRoot + MaxDepth
	pastKeys = chess.FiftyMovePlies
)

// pvLine is a principal variation (PV): the moves that the search expects from both sides.
type pvLine struct {
	length int
	moves  [MaxDepth + 1]chess.Move
}

func (l *pvLine) set(first chess.Move, rest *pvLine) {
	l.moves[0] = first
	l.length = 1 + copy(l.moves[1:], rest.moves[:rest.length])
}

// worker is one thread's search. It allocates nothing after it is made.
type worker struct {
	tt           *transpositionTable
	accumulators *nnue.AccumulatorStack
	job          *job
	isMain       bool

	nodes          uint64
	nextPoll       uint64
	stopped        bool
	careful        bool    // prunes less, so as to find mates
	hunting        [2]bool // by the parity of the ply: the side leads so far at the root that it hunts for mates
	selDepth       int
	rootDepth      int
	completedDepth int // of the last finished iteration
	nullMoveMinPly int // during a verification search, no null move is tried before this ply
	roots          []rootMove

	frames    [frames]frame
	keys      [pastKeys + MaxDepth + 1]uint64 // Zobrist keys for finding repetitions; the root's is at pastKeys
	pvs       [MaxDepth + 2]pvLine            // the triangular PV table
	generated chess.MoveList
	// The second picker of a ply serves the singular search, which runs while the first is in use.
	pickers   [2][MaxDepth + 1]movePicker
	histories *histories

	sharedNodes atomic.Uint64 // nodes, for other threads to read
	tableHits   atomic.Uint64
}

func (w *worker) at(ply int) *frame { return &w.frames[(ply+framesBeforeRoot)&(frames-1)] }

// prepare sets the worker up at the root of a job.
func (w *worker) prepare(j *job) {
	w.job, w.nodes, w.nextPoll, w.stopped, w.completedDepth, w.nullMoveMinPly = j, 0, 0, false, 0, 0
	w.sharedNodes.Store(0)
	w.tableHits.Store(0)
	for ply := -framesBeforeRoot; ply <= 2; ply++ {
		*w.at(ply) = frame{staticEval: noScore}
	}
	root, past := w.at(0), j.game.RepetitionKeys()
	root.position, root.reversiblePlies = j.game.Position, len(past)
	copy(w.keys[pastKeys-len(past):], past)
	w.keys[pastKeys] = root.position.Key()
	w.accumulators.Reset(&root.position)
	w.roots = append(w.roots[:0], j.roots...)
}

// makeMove plays a move into the next frame (copy-make). To unmake it, the caller pops the accumulator stack.
func (w *worker) makeMove(ply int, m chess.Move) {
	f, next := w.at(ply), w.at(ply+1)
	w.nodes++
	f.move, f.pieceTo = m, pieceToOf(&f.position, m)
	w.accumulators.Push(&f.position, m)
	f.position.PlayUnchecked(m, &next.position)
	next.reversiblePlies = min(f.reversiblePlies+1, next.position.HalfmoveClock(), pastKeys)
	w.keys[pastKeys+ply+1] = next.position.Key()
}

// makeNullMove passes the turn into the next frame. The accumulators do not change, so there is nothing to unmake.
func (w *worker) makeNullMove(ply int) {
	f, next := w.at(ply), w.at(ply+1)
	f.move, f.pieceTo, f.moveCount = chess.NoMove, 0, 0
	f.position.PlayNullMove(&next.position)
	w.tt.prefetch(next.position.Key())
	next.reversiblePlies = 0
	w.keys[pastKeys+ply+1] = next.position.Key()
}

// mustStop is called at every node, and looks at the clock and the other limits now and then.
func (w *worker) mustStop() bool {
	if w.nodes >= w.nextPoll {
		w.poll()
	}
	return w.stopped
}

// pollNodes is about a third of a millisecond of search.
const pollNodes = 1024

func (w *worker) poll() {
	w.sharedNodes.Store(w.nodes)
	untilNext := uint64(pollNodes)
	if w.isMain {
		untilNext = min(untilNext, w.job.enforceLimits(w.completedDepth > 0))
	}
	w.nextPoll = w.nodes + untilNext
	if w.job.stop.Load() {
		w.stopped, w.nextPoll = true, math.MaxUint64
	}
}

// isDraw detects the fifty-move rule, repetition and insufficient material. One repetition is enough inside the
// search, since what was best once will be best again; a position from before the root must have occurred twice.
func (w *worker) isDraw(f *frame, ply int) bool {
	p := &f.position
	if p.HalfmoveClock() >= chess.FiftyMovePlies {
		return !p.InCheck() || p.CountMoves() > 0
	}
	seen := false
	for back := 4; back <= f.reversiblePlies; back += 2 {
		if w.keys[pastKeys+ply-back] == p.Key() {
			if seen || back < ply {
				return true
			}
			seen = true
		}
	}
	return p.InsufficientMaterial()
}

// hasUpcomingRepetition reports whether one legal move would repeat a position that lies after the root.
func (w *worker) hasUpcomingRepetition(f *frame, ply int) bool {
	p := &f.position
	ours, theirs := p.Side(p.Turn()), p.Side(p.Turn().Other())
	for back := 3; back <= f.reversiblePlies && back < ply; back += 2 {
		earlier := &w.at(ply - back).position
		if moved := ours ^ earlier.Side(p.Turn()); theirs == earlier.Side(p.Turn().Other()) && moved.Count() == 2 {
			if m := p.MoveBetween((moved & ours).First(), (moved &^ ours).First(), chess.NoKind); p.KeyAfter(m) == earlier.Key() && p.IsLegal(m) {
				return true
			}
		}
	}
	return false
}
