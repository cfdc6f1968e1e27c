package search

import (
	"math"
	"sync/atomic"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/chess/nnue"
)

// frame is what the search keeps for one ply of the current line.
type frame struct {
	position   chess.Position
	threats    chess.Threats // set only once the node looks at its moves
	eval       int           // corrected; noScore in check
	correction int           // that eval includes
	reversible int           // how many plies back a repetition could lie
	reduction  int           // by how many plies the move in progress was reduced
	cutoffs    int           // among this ply's nodes since the grandparent began
	move       chess.Move    // the move in progress; NoMove for a null move
	arrival    arrival
	likeness   likeness // not set in check
	killer     chess.Move
}

// lookBack is how many frames stand before the root, so that no step has to test for it.
const lookBack = 4

const (
	frames   = 256 // a power of two above lookBack + MaxDepth
	pastKeys = chess.FiftyMovePlies
)

// line is a principal variation.
type line struct {
	length int
	moves  [MaxDepth + 1]chess.Move
}

func (l *line) set(first chess.Move, rest *line) {
	l.moves[0] = first
	l.length = 1 + copy(l.moves[1:], rest.moves[:rest.length])
}

// worker is one thread's search. It allocates nothing after it is made.
type worker struct {
	table   *table
	network *nnue.Stack
	job     *job
	isMain  bool

	overlooks func(p *chess.Position, m, last chess.Move, ply int) bool // the job's

	nodes     uint64
	nextPoll  uint64
	stopped   bool
	selDepth  int
	rootDepth int
	completed int // the depth of the last finished iteration
	nullFrom  int // no null move is tried before this ply
	roots     []rootMove

	frames    [frames]frame
	keys      [pastKeys + MaxDepth + 1]uint64 // the game's, and from pastKeys on the current line's
	lines     [MaxDepth + 2]line
	generated chess.MoveList
	// The second picker of a ply serves the singular search, which runs while the first is in use.
	pickers   [2][MaxDepth + 1]picker
	histories *histories

	published atomic.Uint64 // nodes, for other threads to read
}

func (w *worker) at(ply int) *frame { return &w.frames[(ply+lookBack)&(frames-1)] }

// prepare sets the worker up at the root of a job.
func (w *worker) prepare(j *job) {
	w.job, w.nodes, w.nextPoll, w.stopped, w.completed, w.nullFrom = j, 0, 0, false, 0, 0
	w.overlooks = j.limits.Overlooks
	w.published.Store(0)
	for ply := -lookBack; ply <= 2; ply++ {
		*w.at(ply) = frame{eval: noScore}
	}
	root, past := w.at(0), j.game.Past()
	root.position, root.reversible = j.game.Position, len(past)
	copy(w.keys[pastKeys-len(past):], past)
	w.keys[pastKeys] = root.position.Key()
	w.network.Reset(&root.position)
	w.roots = w.roots[:0]
	for _, m := range j.rootMoves {
		w.roots = append(w.roots, rootMove{score: -infinity, settled: -infinity, line: line{1, [MaxDepth + 1]chess.Move{m}}})
	}
}

// play goes one ply down. The caller pops the network's stack to come back.
func (w *worker) play(ply int, m chess.Move) {
	f, next := w.at(ply), w.at(ply+1)
	w.nodes++
	f.move, f.arrival = m, arrivalOf(&f.position, m)
	w.network.Push(&f.position, m)
	f.position.PlayUnchecked(m, &next.position)
	next.reversible = min(f.reversible+1, next.position.HalfmoveClock(), pastKeys)
	w.keys[pastKeys+ply+1] = next.position.Key()
}

// pass goes one ply down by a null move.
func (w *worker) pass(ply int) {
	f, next := w.at(ply), w.at(ply+1)
	f.move, f.arrival = chess.NoMove, 0
	f.position.PassUnchecked(&next.position)
	w.table.prefetch(next.position.Key())
	next.reversible = 0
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
	w.published.Store(w.nodes)
	untilNext := uint64(pollNodes)
	if w.isMain {
		untilNext = min(untilNext, w.job.enforceLimits(w.completed > 0))
	}
	w.nextPoll = w.nodes + untilNext
	if w.job.stop.Load() {
		w.stopped, w.nextPoll = true, math.MaxUint64
	}
}

// isDraw applies the drawing rules. One repetition is enough inside the search, since what was
// best once will be best again; a position from before the root must have stood twice.
func (w *worker) isDraw(f *frame, ply int) bool {
	p := &f.position
	if p.HalfmoveClock() >= chess.FiftyMovePlies {
		return !p.InCheck() || p.CountMoves() > 0
	}
	seen := false
	for back := 4; back <= f.reversible; back += 2 {
		if w.keys[pastKeys+ply-back] == p.Key() {
			if seen || back < ply {
				return true
			}
			seen = true
		}
	}
	return p.InsufficientMaterial()
}

// canRepeat reports whether one move would bring back a position of the current line, which makes a draw the least that the mover gets.
func (w *worker) canRepeat(f *frame, ply int) bool {
	p := &f.position
	ours, theirs := p.Side(p.Turn()), p.Side(p.Turn().Other())
	for back := 3; back <= f.reversible && back < ply; back += 2 {
		earlier := &w.at(ply - back).position
		if moved := ours ^ earlier.Side(p.Turn()); theirs == earlier.Side(p.Turn().Other()) && moved.Count() == 2 {
			if m := p.MoveBetween((moved & ours).First(), (moved &^ ours).First(), chess.NoKind); p.KeyAfter(m) == earlier.Key() && p.IsLegal(m) {
				return true
			}
		}
	}
	return false
}
