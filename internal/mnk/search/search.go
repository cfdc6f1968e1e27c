package search

import (
	"math"

	"github.com/plywood-games/plywood/internal/mnk/pattern"
)

// node is the state that the steps of one call to search share.
type node struct {
	ply, depth  int
	alpha, beta int
	onPV        bool
	expectCut   bool
	excluded    pattern.Cell // set in a singular search, which looks at all moves but this
	defending   bool         // against an open three, which leaves few moves
	hashed      entry
	moveCount   int
	best        int
	bestMove    pattern.Cell
}

// search is a fail-soft principal-variation search. Once the worker is stopped its results mean nothing.
func (w *worker) search(ply, depth, alpha, beta int, expectCut bool, excluded pattern.Cell) int {
	b, onPV := w.board, beta-alpha > 1
	w.at(ply).line = w.at(ply).line[:0]
	if verdict := b.StaticResult(); verdict != 0 {
		return fartherBy(int(Decided(verdict)), ply)
	}
	if w.mustStop() || b.Empty() == 0 || ply >= maxPly {
		return 0
	}
	if b.MustBlock() {
		block := b.ForcedBlock()
		w.play(ply, block)
		score := -w.search(ply+1, depth, -beta, -alpha, !onPV && !expectCut, pattern.NoCell)
		b.Undo()
		if onPV {
			w.extendLine(ply, block)
		}
		return score
	}
	if depth <= 0 {
		return w.quiesce(ply, beta)
	}
	// With no verdict, nothing is won or lost from here in under four plies.
	alpha, beta = max(alpha, ply+4-win), min(beta, win-ply-3)
	if alpha >= beta {
		return alpha
	}

	n := &node{ply: ply, depth: depth, alpha: alpha, beta: beta, onPV: onPV, expectCut: expectCut, excluded: excluded, defending: b.MustDefend()}
	if excluded == pattern.NoCell {
		if score, settled := w.settle(n); settled {
			return score
		}
	}
	return w.searchMoves(n)
}

// quiesce evaluates a leaf, unless the mover can win it by continuous fours.
func (w *worker) quiesce(ply, beta int) int {
	eval := w.evaluate()
	if eval < beta {
		if plies, _ := w.vcf.Search(foursAtLeaf); plies > 0 {
			return win - ply - plies
		}
	}
	return eval
}

// settle tries to score a node without searching its moves.
func (w *worker) settle(n *node) (score int, settled bool) {
	b := w.board
	n.hashed = w.table.probe(b.Key())
	// A proven win or loss holds at any depth.
	score = n.hashed.score(n.ply)
	if !n.onPV && n.hashed.settles(n.ply, n.beta) &&
		(n.hashed.depth() >= n.depth || isDecided(score) && (score > 0) == (score >= n.beta)) {
		return score, true
	}
	estimate := w.evaluate()
	w.at(n.ply + 2).killer = pattern.NoCell
	if !isDecided(score) && n.hashed.settles(n.ply, estimate) {
		estimate = score
	}
	prunable := !n.onPV && !isDecided(n.beta)
	if prunable && n.depth <= reverseFutilityDepth && estimate-reverseFutilityMargin*n.depth/onePly >= n.beta {
		return (estimate + n.beta) / 2, true
	}
	if n.hashed == 0 {
		if plies, first := w.vcf.Search(foursAtNode); plies > 0 {
			score = win - n.ply - plies
			w.table.store(b.Key(), first, score, n.depth, n.ply, atLeast)
			w.at(n.ply).line = append(w.at(n.ply).line, first)
			return score, true
		}
	}
	if prunable && n.depth <= razorDepth && estimate+razorMargin*(n.depth+onePly)/onePly < n.alpha {
		return estimate, true
	}
	if prunable && !n.defending && n.depth >= nullMoveDepth && estimate >= n.beta && w.at(n.ply-1).move != pattern.NoCell {
		w.at(n.ply).move = pattern.NoCell
		b.Pass()
		score = -w.search(n.ply+1, n.depth-nullMoveReduction-n.depth/nullMoveDepthShare, -n.beta, -n.alpha, false, pattern.NoCell)
		b.Pass()
		if score >= n.beta {
			return min(score, max(estimate, n.beta)), true
		}
	}
	// Without a hash move the ordering is poor, and a shallower search will supply one for next time.
	if (n.onPV || n.expectCut) && n.hashed.move() == pattern.NoCell && n.depth >= 4*onePly {
		n.depth -= onePly
	}
	return 0, false
}

// maxTried is how many of the moves before a cutoff have their history lowered.
const maxTried = 16

func (w *worker) searchMoves(n *node) int {
	b, alpha, stackTop := w.board, n.alpha, len(w.ranked)
	var tried [maxTried]pattern.Cell
	n.best, n.bestMove = n.ply+4-win, pattern.NoCell // what is left if no move defends

	hashMove := n.hashed.move()
	if hashMove >= 0 && hashMove < b.Size() && b.IsEmpty(hashMove) && !b.Forbidden(hashMove) {
		tried[0] = hashMove
		w.consider(n, hashMove, w.extension(n, hashMove), 0)
	}
	if n.best < n.beta {
		w.cells = Candidates(b, w.cells[:0])
		moves, top := w.rank(n.ply, w.cells), math.MinInt32
		for len(moves) > 0 && n.best < n.beta && !w.stopped {
			var next ranked
			next, moves = takeBest(moves)
			top = max(top, next.score())
			c, shortfall := next.cell(), top-next.score()
			if c == hashMove || c == n.excluded || b.Forbidden(c) {
				continue
			}
			// Nothing is pruned until some move avoids a loss.
			if n.best > -winBound && (n.moveCount >= lateMoveBase+lateMoveSlope*n.depth/onePly || shortfall > unlikelyBase+unlikelySlope*n.depth/onePly) {
				break
			}
			tried[min(n.moveCount, maxTried-1)] = c
			w.consider(n, c, 0, shortfall)
		}
		w.ranked = w.ranked[:stackTop]
	}
	if w.stopped || n.excluded != pattern.NoCell {
		return n.best
	}

	kind := exact
	if n.best >= n.beta {
		kind = atLeast
		if n.bestMove != pattern.NoCell {
			w.reward(n, n.bestMove, tried[:min(n.moveCount, maxTried)-1])
		}
	} else if n.best <= alpha {
		kind = atMost
	}
	w.table.store(b.Key(), n.bestMove, n.best, n.depth, n.ply, kind)
	return n.best
}

// extension gives the hash move more depth if no other move comes near its score.
func (w *worker) extension(n *node, hashMove pattern.Cell) int {
	score := n.hashed.score(n.ply)
	if n.depth < singularDepth || n.hashed.depth() < n.depth-3*onePly || n.hashed.bound()&atLeast == 0 || isDecided(score) || n.ply >= 2*w.rootDepth {
		return 0
	}
	bar := score - singularMargin*n.depth/onePly
	if w.search(n.ply, n.depth/2, bar-1, bar, n.expectCut, hashMove) < bar {
		return min(singularExtension, w.cost(n, hashMove))
	}
	return 0
}

func (w *worker) cost(n *node, c pattern.Cell) int {
	switch threat := w.board.Threat(w.board.Turn(), c); {
	case n.defending:
		return defenceCost
	case threat >= pattern.MakesFour:
		return fourCost
	case threat >= pattern.MakesThree:
		return threeCost
	default:
		return onePly
	}
}

// logs holds 32 × ln(i).
var logs = func() (logs [pattern.CellSlots]int) {
	for i := 1; i < len(logs); i++ {
		logs[i] = int(32 * math.Log(float64(i)))
	}
	return logs
}()

func (w *worker) reduction(n *node, c pattern.Cell, shortfall int) int {
	reduction := reductionSlope*logs[n.depth/onePly]*logs[n.moveCount]>>10 + shortfall/reductionUnlikely
	if n.expectCut {
		reduction += reductionCutNode
	}
	if n.onPV {
		reduction += reductionPV
	}
	if n.defending || w.board.Threat(w.board.Turn(), c) != pattern.NoThreat {
		reduction += reductionThreat
	}
	return max(reduction, 0)
}

// consider searches one move: reduced and with a null window first, and in full only if it then looks best.
// The shortfall is how far its ordering score lies below the best move's.
func (w *worker) consider(n *node, c pattern.Cell, extension, shortfall int) (score int) {
	n.moveCount++
	depth, child, alpha := n.depth-w.cost(n, c)+extension, n.ply+1, n.alpha
	reduced := depth
	if n.moveCount > 1 && depth > 0 {
		reduced = max(depth-w.reduction(n, c, shortfall), 1)
	}
	w.play(n.ply, c)
	if reduced < depth {
		score = -w.search(child, reduced, -alpha-1, -alpha, true, pattern.NoCell)
	}
	if (reduced == depth || score > alpha) && (n.moveCount > 1 || !n.onPV) {
		score = -w.search(child, depth, -alpha-1, -alpha, !n.expectCut, pattern.NoCell)
	}
	if n.onPV && (n.moveCount == 1 || score > alpha) {
		score = -w.search(child, depth, -n.beta, -alpha, false, pattern.NoCell)
	}
	w.board.Undo()
	if w.stopped {
		return 0
	}
	n.best = max(n.best, score)
	if score > alpha {
		n.alpha, n.bestMove = score, c
		if n.onPV {
			w.extendLine(n.ply, c)
		}
	}
	return score
}
