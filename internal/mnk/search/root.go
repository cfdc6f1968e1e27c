package search

import (
	"slices"

	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/mnk/pattern"
)

// rootMove is a move at the root, with what the search has found out about it.
type rootMove struct {
	score     int // orders the moves in this pass; -infinity unless the move raised alpha
	settled   int // the latest score that was worth reporting
	shortfall int
	length    int
	line      [maxPly + 1]pattern.Cell
}

// prepare sets the worker up at the root of a job, with its moves in a first order.
func (w *worker) prepare(j *job) {
	b := w.board
	b.Load(j.position.Stones, j.position.Turn)
	w.job, w.played, w.vcf.Nodes, w.nextPoll, w.stopped, w.completed = j, 0, 0, 0, false, 0
	w.published.Store(0)
	for i := range w.frames {
		w.frames[i].move, w.frames[i].killer = pattern.NoCell, pattern.NoCell
	}
	w.roots = w.roots[:0]
	for moves, top := w.rank(0, w.rootCells(j.limits.MultiPV)), 0; len(moves) > 0; {
		var next ranked
		next, moves = takeBest(moves)
		if len(w.roots) == 0 {
			top = next.score()
		}
		w.roots = append(w.roots, rootMove{shortfall: top - next.score(), length: 1, line: [maxPly + 1]pattern.Cell{next.cell()}})
	}
	w.ranked = w.ranked[:0]
}

// rootCells returns the legal moves worth searching, and all of them if that gives fewer than the lines wanted.
func (w *worker) rootCells(lines int) []pattern.Cell {
	b, cells := w.board, w.cells[:0]
	switch us := b.Turn(); {
	case b.Empty() == int(b.Size()) && w.job.limits.SensibleOnly && lines <= 1:
		// No search sees far enough to tell first moves apart.
		cells = append(cells, b.Cell(b.Rules().Centre()))
	case b.StaticResult() == 1:
		cells = b.AppendThreats(cells, us, pattern.MakesFive)
	case b.MustBlock():
		cells = b.AppendThreats(cells, us.Other(), pattern.MakesFive)
	default:
		cells = Candidates(b, cells)
	}
	cells = slices.DeleteFunc(cells, b.Forbidden)
	if len(cells) == 0 && b.MustDefend() && !b.MustBlock() {
		// All is lost, but a player would still stand in the way.
		cells = slices.DeleteFunc(b.AppendThreats(cells, b.Turn().Other(), pattern.MakesOpenFour), b.Forbidden)
	}
	if len(cells) < max(lines, 1) && !w.job.limits.SensibleOnly || len(cells) == 0 {
		cells = slices.DeleteFunc(b.AppendEmpty(cells[:0]), b.Forbidden)
	}
	return cells
}

// deepen is iterative deepening. Every thread runs it, and they help each other only through the table.
func (w *worker) deepen() {
	j := w.job
	for w.rootDepth = 1; w.rootDepth <= j.maxDepth; w.rootDepth++ {
		for first := range min(max(j.limits.MultiPV, 1), len(w.roots)) {
			w.aspirate(w.roots[first:])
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

// aspirate brings the best of the moves to the front. It tries a narrow window around the last score first.
func (w *worker) aspirate(roots []rootMove) {
	guess, alpha, beta := roots[0].settled, -infinity, infinity
	if w.rootDepth >= 4 && !isDecided(guess) {
		alpha, beta = guess-aspirationWindow, guess+aspirationWindow
	}
	for width := aspirationWindow; ; width *= 2 {
		score := w.searchRoot(roots, alpha, beta)
		sortRoots(roots)
		switch {
		case w.stopped:
			// A loss is proven only when every move has been tried.
			if roots[0].settled <= -winBound {
				roots[0].settled = guess
			}
			return
		case score <= alpha:
			alpha = max(score-width, -infinity)
		case score >= beta:
			beta = min(score+width, infinity)
		default:
			return
		}
	}
}

func (w *worker) searchRoot(roots []rootMove, alpha, beta int) int {
	b := w.board
	n := &node{depth: w.rootDepth * onePly, alpha: alpha, beta: beta, onPV: true, defending: b.MustDefend(), best: -infinity}
	for i := range roots {
		roots[i].score = -infinity
	}
	for i := 0; i < len(roots) && n.best < beta && !w.stopped; i++ {
		root, before := &roots[i], n.alpha
		if c := root.line[0]; b.Threat(b.Turn(), c) == pattern.MakesFive {
			root.score, root.settled, n.best = win-1, win-1, win-1
			n.alpha, n.moveCount = max(n.alpha, n.best), n.moveCount+1
		} else if score := w.consider(n, c, 0, root.shortfall); !w.stopped && score > before {
			root.score, root.settled, root.length = score, score, copy(root.line[:], w.at(0).line)
		}
	}
	return n.best
}

// sortRoots is stable, so moves without a score keep the order of earlier passes.
// Few moves have one, so inserting them does the least copying.
func sortRoots(roots []rootMove) {
	for i := 1; i < len(roots); i++ {
		for j := i; j > 0 && roots[j].score > roots[j-1].score; j-- {
			roots[j], roots[j-1] = roots[j-1], roots[j]
		}
	}
}

func (w *worker) lineOf(root *rootMove, points []mnk.Point) Line {
	for _, c := range root.line[:root.length] {
		points = append(points, w.board.Point(c))
	}
	return Line{points, Score(root.settled)}
}
