package search

import (
	"slices"

	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/mnk/pattern"
)

// rootMove is a move at the root, with what the search has found out about it.
type rootMove struct {
	score         int // the sort key; -infinity unless the move raised alpha in the latest root search
	reportedScore int // the last score with which it raised alpha
	surprise      int
	pvLength      int
	pv            [maxPly + 1]pattern.Cell
}

// prepare sets the worker up at the root of a job, and orders the root moves by policy.
func (w *worker) prepare(j *job) {
	b := w.board
	b.Load(j.position.Stones, j.position.Turn)
	w.job, w.searchNodes, w.vcf.Nodes, w.nextPoll, w.stopped, w.completedDepth = j, 0, 0, 0, false, 0
	w.publishedNodes.Store(0)
	for i := range w.stack {
		w.stack[i].move, w.stack[i].killer = pattern.NoCell, pattern.NoCell
	}
	w.rootMoves = w.rootMoves[:0]
	moves, total := w.scoreMoves(0, w.generateRootMoves(j.limits.MultiPV))
	for len(moves) > 0 {
		var next scoredMove
		next, moves = pickBest(moves)
		if len(w.rootMoves) == 0 {
			w.rootDoubt = total - next.score()
		}
		w.rootMoves = append(w.rootMoves, rootMove{surprise: total - next.score(), pvLength: 1, pv: [maxPly + 1]pattern.Cell{next.cell()}})
	}
	w.moveStack = w.moveStack[:0]
}

// generateRootMoves returns the legal moves worth searching, or all legal moves if MultiPV needs more.
func (w *worker) generateRootMoves(multiPV int) []pattern.Cell {
	b, cells := w.board, w.cells[:0]
	us := b.Turn()
	switch {
	case b.Empty() == int(b.Size()) && w.job.limits.SkipLosingMoves && multiPV <= 1:
		// On an empty board play the centre: no search sees far enough to tell first moves apart.
		cells = append(cells, b.Cell(b.Rules().Centre()))
	case b.StaticResult() == 1:
		cells = b.AppendThreats(cells, us, pattern.MakesFive)
	case b.MustBlock() && b.StaticResult() == 0:
		cells = b.AppendBlocks(cells)
	case b.MustBlock():
		cells = b.AppendThreats(cells, us.Other(), pattern.MakesFive)
	default:
		cells = GenerateMoves(b, cells)
	}
	cells = slices.DeleteFunc(cells, b.Forbidden)
	if len(cells) == 0 && b.MustDefend() && !b.MustBlock() {
		// Every move loses. Block one of the open fours anyway, as a person would.
		cells = slices.DeleteFunc(b.AppendThreats(cells, b.Turn().Other(), pattern.MakesOpenFour), b.Forbidden)
	}
	if len(cells) < max(multiPV, 1) && !w.job.limits.SkipLosingMoves || len(cells) == 0 {
		cells = slices.DeleteFunc(b.AppendEmpty(cells[:0]), b.Forbidden)
	}
	return cells
}

// iterativeDeepening runs on every thread. Lazy SMP: the threads share their work only through the transposition
// table.
func (w *worker) iterativeDeepening() {
	j := w.job
	for w.rootDepth = 1; w.rootDepth <= j.maxDepth; w.rootDepth++ {
		for pvIndex := range min(max(j.limits.MultiPV, 1), len(w.rootMoves)) {
			w.aspirationSearch(w.rootMoves[pvIndex:])
			if w.stopped {
				return
			}
			sortRootMoves(w.rootMoves[:pvIndex+1])
		}
		w.completedDepth = w.rootDepth
		if w.isMain && j.iterationDone(w) {
			return
		}
	}
}

// aspirationSearch sorts the best of the moves to the front. Aspiration windows: the score seldom moves far between
// iterations, so search a narrow window around the last one, and widen it on a fail high or low.
func (w *worker) aspirationSearch(rootMoves []rootMove) {
	previous, alpha, beta := rootMoves[0].reportedScore, -infinity, infinity
	delta := max(w.AspirationWindow, 1) + max(previous, -previous)/8
	if w.rootDepth >= 4 && !isDecided(previous) {
		alpha, beta = max(previous-delta, -infinity), min(previous+delta, infinity)
	}
	for ; ; delta *= 2 {
		score := w.searchRoot(rootMoves, alpha, beta)
		sortRootMoves(rootMoves)
		switch {
		case w.stopped:
			// An unfinished iteration cannot show a loss, because a move not yet searched may hold.
			if rootMoves[0].reportedScore <= -winBound {
				rootMoves[0].reportedScore = previous
			}
			return
		case score <= alpha:
			alpha = max(score-delta, -infinity)
		case score >= beta:
			beta = min(score+delta, infinity)
		default:
			return
		}
	}
}

// searchRoot searches the root moves in their order, with no pruning, and records the score and PV of each that raises
// alpha.
func (w *worker) searchRoot(rootMoves []rootMove, alpha, beta int) int {
	b := w.board
	n := &node{depth: w.rootDepth * onePly, alpha: alpha, beta: beta, pvNode: true, defending: b.MustDefend(), doubt: w.rootDoubt, bestScore: -infinity}
	for i := range rootMoves {
		rootMoves[i].score = -infinity
	}
	for i := 0; i < len(rootMoves) && n.bestScore < beta && !w.stopped; i++ {
		root, oldAlpha := &rootMoves[i], n.alpha
		if c := root.pv[0]; b.Threat(b.Turn(), c) == pattern.MakesFive {
			root.score, root.reportedScore, n.bestScore = win-1, win-1, win-1
			n.alpha, n.moveCount = max(n.alpha, n.bestScore), n.moveCount+1
		} else if score := w.searchMove(n, c, 0, root.surprise); !w.stopped && score > oldAlpha {
			root.score, root.reportedScore, root.pvLength = score, score, copy(root.pv[:], w.at(0).pv)
		}
	}
	return n.bestScore
}

// sortRootMoves is an insertion sort. It is stable, so moves without a score keep their earlier order, and it copies
// little, because few moves have one.
func sortRootMoves(rootMoves []rootMove) {
	for i := 1; i < len(rootMoves); i++ {
		for j := i; j > 0 && rootMoves[j].score > rootMoves[j-1].score; j-- {
			rootMoves[j], rootMoves[j-1] = rootMoves[j-1], rootMoves[j]
		}
	}
}

func (w *worker) lineOf(root *rootMove, points []mnk.Point) Line {
	for _, c := range root.pv[:root.pvLength] {
		points = append(points, w.board.Point(c))
	}
	return Line{points, Score(root.reportedScore)}
}
