package search

import (
	"slices"

	"github.com/plywood-games/plywood/internal/chess"
)

// rootMove is a move at the root, with what the search has found out about it.
type rootMove struct {
	score   int // orders the moves in this pass; -infinity unless the move raised alpha
	settled int // the latest score that was worth reporting, with its bound and depth
	bound   Bound
	depth   int
	nodes   uint64
	line    line
}

// deepen is iterative deepening. Every thread runs it on the same root, and they help each other
// only through the table (Lazy SMP). The main thread alone reports and watches the limits.
func (w *worker) deepen() {
	j := w.job
	for w.rootDepth = 1; w.rootDepth <= j.maxDepth; w.rootDepth++ {
		w.selDepth = 0
		for first := range j.lines {
			w.aspirate(first)
			if w.stopped {
				return
			}
			sortRoots(w.roots[:first+1])
		}
		w.completed = w.rootDepth
		if w.isMain && j.iterationDone(w) {
			return
		}
	}
}

// aspirate finds the best of the root moves from first on. It tries a narrow window around the
// last score, and widens it until the score falls inside.
func (w *worker) aspirate(first int) {
	alpha, beta, depth := -infinity, infinity, w.rootDepth
	guess := w.roots[first].settled
	width := aspirationWindow + guess*guess/aspirationScale
	if depth >= aspirationDepth {
		alpha, beta = max(guess-width, -infinity), min(guess+width, infinity)
	}
	for ; ; width += width / 2 {
		score := w.searchRoot(w.roots[first:], depth, alpha, beta)
		sortRoots(w.roots[first:])
		switch {
		case w.stopped:
			// Being mated is proven only when every move has been tried.
			if best := &w.roots[first]; best.settled <= -mateBound {
				best.settled, best.bound, best.depth = guess, Exact, w.completed
			}
			return
		case score <= alpha:
			alpha, beta, depth = max(score-width, -infinity), (alpha+beta)/2, w.rootDepth
		case score >= beta:
			beta = min(score+width, infinity)
			if !isMate(score) {
				depth = max(depth-1, w.rootDepth-3, aspirationDepth-1) // a move that fails high is cheap to confirm
			}
		default:
			return
		}
	}
}

func (w *worker) searchRoot(roots []rootMove, depth, alpha, beta int) int {
	n := &node{frame: w.at(0), depth: depth, alpha: alpha, beta: beta, expect: pvNode, wasPV: true, hashed: noEntry, best: -infinity}
	w.classify(0)
	w.assess(n)
	n.threats = n.position.Threats()
	for i := range roots {
		roots[i].score = -infinity
	}
	for i := range roots {
		root, before := &roots[i], w.nodes
		m := root.line.moves[0]
		n.moveCount++
		score := w.searchMove(n, m, depth-1, w.moveHistory(n, m))
		root.nodes += w.nodes - before
		if w.stopped {
			break
		}
		if i == 0 || score > n.alpha {
			root.score, root.settled, root.bound, root.depth = score, score, boundOf(score, n.alpha, beta), w.rootDepth
		}
		n.best = max(n.best, score)
		if score > n.alpha {
			// A fail high has hardly any line, and the search may stop on one, so the best move keeps its old line.
			if i > 0 || score < beta || isMate(score) {
				root.line.set(m, &w.lines[1])
			}
			n.alpha = score
			if score >= beta {
				break
			}
		}
	}
	if n.best <= alpha && !w.stopped {
		roots[0].settled = n.best // after a fail low, the bound must hold for all the moves
	}
	return n.best
}

// sortRoots is stable, so moves without a score keep the order of earlier passes.
func sortRoots(roots []rootMove) {
	slices.SortStableFunc(roots, func(a, b rootMove) int { return b.score - a.score })
}

func (r *rootMove) move() chess.Move { return r.line.moves[0] }
