package search

import (
	"context"
	"math"
	"slices"
	"sync/atomic"
	"time"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/chess/syzygy"
)

// Limits says when a search ends: at the first limit reached. With none, it runs to MaxDepth.
type Limits struct {
	Depth int
	Nodes uint64
	Time  time.Duration
	Clock *Clock
	Mate  int // ends once a mate in this many moves is found

	MultiPV int          // how many best moves to find; 0 means 1
	Moves   []chess.Move // the root moves to consider; all of them if none of these is legal

	// Careful prunes less where a sacrifice may lead to mate, as any search does once the game is decided.
	Careful bool

	// PonderHit, if set, holds the time limits off until it is closed. The clock starts then.
	PonderHit <-chan struct{}
}

// Line is a root move's principal variation (PV), with its score.
type Line struct {
	Moves []chess.Move
	Score Score
	Bound Bound
	Depth int
}

// Info is the state of a search. Its lines come best first, and there are none when no move is legal.
type Info struct {
	Lines    []Line
	Depth    int // of the last finished iteration
	SelDepth int
	Nodes    uint64
	Elapsed  time.Duration
	Hashfull int // of the transposition table, in thousandths
	// TableHits counts the positions found in the endgame tables.
	TableHits uint64
	// Proven says that the tables have the root, so that each score is its move's true result.
	Proven bool
}

// firstIterationNodes is how far a search may overrun its limits to finish depth 1, and so have a move.
const firstIterationNodes = 10_000

// job is one search, shared by the workers. Only the main worker changes it.
type job struct {
	stop atomic.Bool

	game     *chess.Game
	roots    []rootMove
	tables   *syzygy.Tables // may be nil
	judged   bool           // the tables have ranked the roots
	multiPV  int
	maxDepth int

	limits      Limits
	cancelled   <-chan struct{}
	started     time.Time
	clockStart  time.Time
	soft, hard  time.Duration
	timeManager timeManager
	workers     []*worker
	report      func(Info)
	reported    []Line
	finished    []rootMove // the best moves of the last finished iteration
}

func newJob(ctx context.Context, game *chess.Game, limits Limits, tables *syzygy.Tables) *job {
	now := time.Now()
	j := &job{game: game, limits: limits, tables: tables, cancelled: ctx.Done(), started: now, clockStart: now, maxDepth: MaxDepth, soft: -1, hard: math.MaxInt64}
	moves := game.Position.LegalMoves()
	if chosen := slices.DeleteFunc(slices.Clone(moves), func(m chess.Move) bool { return !slices.Contains(limits.Moves, m) }); len(chosen) > 0 {
		moves = chosen
	}
	j.roots = make([]rootMove, len(moves))
	for i, m := range moves {
		j.roots[i] = rootMove{score: -infinity, reportedScore: -infinity, pv: pvLine{1, [MaxDepth + 1]chess.Move{m}}}
	}
	j.judgeRoots(moves)
	j.multiPV = min(max(limits.MultiPV, 1), len(j.roots))
	j.reported, j.finished = make([]Line, j.multiPV), make([]rootMove, j.multiPV)
	if limits.Depth > 0 {
		j.maxDepth = min(limits.Depth, MaxDepth)
	}
	if limits.Nodes == 0 {
		j.limits.Nodes = math.MaxUint64
	}
	if limits.Clock != nil {
		j.soft, j.hard = limits.Clock.timeLimits()
	}
	if limits.Time > 0 {
		j.hard = min(j.hard, limits.Time)
	}
	return j
}

func (j *job) nodes() (total uint64) {
	for _, w := range j.workers {
		total += w.sharedNodes.Load()
	}
	return total
}

// elapsed returns the time used on the clock, or a negative value while pondering.
func (j *job) elapsed() time.Duration {
	if j.limits.PonderHit != nil {
		select {
		case <-j.limits.PonderHit:
			j.limits.PonderHit, j.clockStart = nil, time.Now()
		default:
			return -1
		}
	}
	return time.Since(j.clockStart)
}

// enforceLimits stops the job if it is due, and returns how many more nodes it may search.
// The search polls, because timers fire late when every processor is busy.
func (j *job) enforceLimits(hasMove bool) (nodesLeft uint64) {
	nodes := j.nodes()
	if !hasMove && nodes < firstIterationNodes {
		return math.MaxUint64
	}
	select {
	case <-j.cancelled:
		j.stop.Store(true)
	default:
	}
	if j.elapsed() >= j.hard || nodes >= j.limits.Nodes {
		j.stop.Store(true)
	}
	return j.limits.Nodes - min(nodes, j.limits.Nodes)
}

// iterationDone reports an iteration, and decides whether it was the last.
func (j *job) iterationDone(w *worker) bool {
	w.poll()
	copy(j.finished, w.roots)
	if j.report != nil {
		j.report(j.info(w))
	}
	best := &w.roots[0]
	moves, forced := Score(best.reportedScore).Mate()
	if w.stopped || forced && moves > 0 && moves <= j.limits.Mate {
		return true
	}
	elapsed := j.elapsed()
	if elapsed < 0 || j.hard == math.MaxInt64 {
		return false
	}
	// Against a time limit, there is no point in going on long after a mate is certain.
	if forced && j.multiPV == 1 && w.completedDepth >= 4*abs(moves)+8 {
		return true
	}
	return j.soft >= 0 && (len(peersOf(j.roots)) == 1 || elapsed >= j.soft/100*time.Duration(j.timeManager.scale(best, w.nodes)))
}

// info describes the search so far. Its lines point into the worker.
func (j *job) info(w *worker) Info {
	for i := range j.reported {
		root := &w.roots[i]
		j.reported[i] = Line{root.pv.moves[:root.pv.length], Score(root.reportedScore), root.bound, root.depth}
		if root.depth == 0 {
			j.reported[i].Score, j.reported[i].Bound = drawScore, Exact // stopped before this move was looked at
		}
		if j.judged {
			j.reported[i] = judgedLine(j.reported[i], root.verdict)
		}
	}
	hits := uint64(len(j.roots) * b2i(j.judged))
	for _, each := range j.workers {
		hits += each.tableHits.Load()
	}
	return Info{j.reported, w.completedDepth, w.selDepth, j.nodes(), time.Since(j.started), w.tt.hashfull(), hits, j.judged}
}

// orderedInfo is info for a search that has ended. An iteration that was cut short mixes the scores of two depths,
// so if that leaves the lines out of order, the last finished iteration is taken instead.
func (j *job) orderedInfo(w *worker) Info {
	info := j.info(w)
	if slices.IsSortedFunc(info.Lines, func(a, b Line) int { return int(b.Score - a.Score) }) {
		return info
	}
	if w.completedDepth > 0 {
		copy(w.roots, j.finished)
		return j.info(w)
	}
	// In the first iteration, all that is known of a later move is that it did not beat those before it.
	for i := 1; i < len(info.Lines); i++ {
		if line, above := &info.Lines[i], info.Lines[i-1].Score; line.Score > above {
			line.Score, line.Bound = above, UpperBound
		}
	}
	return info
}
