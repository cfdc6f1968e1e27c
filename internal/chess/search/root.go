package search

import (
	"cmp"
	"slices"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/chess/syzygy"
)

// rootMove is a move at the root, with what the search has found out about it.
type rootMove struct {
	score         int // the sort key in this search of the root; -infinity unless the move raised alpha
	reportedScore int // the last score that the move got; bound and depth belong to it
	bound         Bound
	depth         int
	nodes         uint64 // spent on this move, for the time manager
	pv            pvLine
	verdict       syzygy.Verdict // zero unless the root is in the endgame tables
}

// iterativeDeepening searches the root one ply deeper each time, so that each iteration orders the moves of the next.
// Lazy SMP: every thread runs it on the same root, and they share only the transposition table.
// The main thread alone reports and checks the limits.
func (w *worker) iterativeDeepening() {
	j := w.job
	for w.rootDepth = 1; w.rootDepth <= j.maxDepth; w.rootDepth++ {
		w.selDepth = 0
		lead := w.roots[0].reportedScore * b2i(w.rootDepth > 1)
		w.careful, w.hunting = j.limits.Careful || abs(lead) >= carefulScore, [2]bool{lead >= carefulScore, lead <= -carefulScore}
		for pvIndex := range j.multiPV {
			w.aspirationSearch(pvIndex)
			if w.stopped {
				return
			}
			sortRoots(w.roots[:pvIndex+1])
		}
		w.completedDepth = w.rootDepth
		if w.isMain && j.iterationDone(w) {
			return
		}
	}
}

// aspirationSearch finds the best of the root moves from pvIndex on. Aspiration windows: the score
// rarely moves far between iterations, so try a narrow window around the last one and widen it on a fail.
func (w *worker) aspirationSearch(pvIndex int) {
	alpha, beta, depth := -infinity, infinity, w.rootDepth
	previous := w.roots[pvIndex].reportedScore
	delta := aspirationWindow + previous*previous/aspirationScale
	if depth >= aspirationDepth {
		alpha, beta = max(previous-delta, -infinity), min(previous+delta, infinity)
	}
	for ; ; delta += delta / 2 {
		roots := peersOf(w.roots[pvIndex:])
		score := w.searchRoot(roots, depth, alpha, beta)
		sortRoots(roots)
		switch {
		case w.stopped:
			// An unfinished iteration cannot prove that we are mated, so go back to the previous score.
			if best := &w.roots[pvIndex]; best.reportedScore <= -decisiveBound {
				best.reportedScore, best.bound, best.depth = previous, Exact, w.completedDepth
			}
			return
		case score <= alpha:
			alpha, beta, depth = max(score-delta, -infinity), (alpha+beta)/2, w.rootDepth
		case score >= beta:
			beta = min(score+delta, infinity)
			if !isDecisive(score) {
				depth = max(depth-1, w.rootDepth-3, aspirationDepth-1) // a move that fails high is cheap to confirm
			}
		default:
			return
		}
	}
}

// searchRoot is the move loop of the root. It prunes nothing, and keeps a score and a PV for each move.
func (w *worker) searchRoot(roots []rootMove, depth, alpha, beta int) int {
	n := &node{frame: w.at(0), depth: depth, alpha: alpha, beta: beta, expect: pvNode, entry: ttMiss, best: -infinity}
	n.ttPV, n.moveCount = true, 0
	w.setCorrectionKeys(0)
	w.evaluateNode(n)
	n.threats = n.position.Threats()
	for i := range roots {
		roots[i].score = -infinity
	}
	for i := range roots {
		root, before := &roots[i], w.nodes
		m := root.pv.moves[0]
		n.moveCount++
		score := w.searchMove(n, m, depth-1, w.moveHistory(n, m))
		root.nodes += w.nodes - before
		if w.stopped {
			break
		}
		if i == 0 || score > n.alpha {
			root.score, root.reportedScore, root.bound, root.depth = score, score, boundOf(score, n.alpha, beta), w.rootDepth
		}
		n.best = max(n.best, score)
		if score > n.alpha {
			// A fail high has hardly any PV, and the search may stop on one, so the best move keeps its old PV.
			if i > 0 || score < beta || isDecisive(score) {
				root.pv.set(m, &w.pvs[1])
			}
			n.alpha = score
			if score >= beta {
				break
			}
		}
	}
	if n.best <= alpha && !w.stopped {
		roots[0].reportedScore = n.best // after a fail low, the bound must hold for all the moves
	}
	return n.best
}

// sortRoots is stable, so moves without a score keep their order from earlier searches.
func sortRoots(roots []rootMove) {
	slices.SortStableFunc(roots, func(a, b rootMove) int { return cmp.Or(b.verdict.Rank-a.verdict.Rank, b.score-a.score) })
}

func (r *rootMove) move() chess.Move { return r.pv.moves[0] }
