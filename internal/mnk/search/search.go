package search

import (
	"slices"

	"github.com/plywood-games/plywood/internal/mnk/pattern"
)

// node is the state that the steps of one call to search share.
type node struct {
	ply, depth  int
	alpha, beta int
	pvNode      bool
	cutNode     bool         // expected to fail high
	excluded    pattern.Cell // set in a singular search, which looks at all moves but this
	defending   bool         // against an open three, which leaves few moves
	doubt       int          // the likeliest move's surprise
	deficit     int          // what the evaluation lacks to alpha; negative if it is above
	ttEntry     ttEntry
	moveCount   int
	bestScore   int
	bestMove    pattern.Cell
}

// search is a fail-soft principal variation search (PVS). Its steps go on in pruneNode, searchMoves and searchMove.
// Once the worker is stopped, its results are meaningless.
func (w *worker) search(ply, depth, alpha, beta int, cutNode bool, excluded pattern.Cell) int {
	b, pvNode := w.board, beta-alpha > 1
	w.at(ply).pv = w.at(ply).pv[:0]

	// Step 1. Terminal positions: a static win or loss, a full board, or a limit reached.
	if result := b.StaticResult(); result != 0 {
		return addPlies(int(WinIn(result)), ply)
	}
	if w.shouldStop() || b.Empty() == 0 || ply >= maxPly {
		return 0
	}

	// Step 2. Forced block: a four leaves one move, or two in caro, so it costs no depth.
	if b.MustBlock() {
		return w.searchBlocks(ply, depth, alpha, beta, cutNode)
	}

	// Step 3. Quiescence search at the horizon.
	if depth <= 0 {
		return w.quiesce(ply, alpha, beta)
	}

	// Step 4. Mate distance pruning: with no static result, a win takes at least three plies and a loss four, so
	// narrow the window to what is still possible.
	alpha, beta = max(alpha, ply+4-win), min(beta, win-ply-3)
	if alpha >= beta {
		return alpha
	}

	n := &node{ply: ply, depth: depth, alpha: alpha, beta: beta, pvNode: pvNode, cutNode: cutNode, excluded: excluded, defending: b.MustDefend()}
	if excluded == pattern.NoCell {
		if score, pruned := w.pruneNode(n); pruned {
			return score
		}
	}
	return w.searchMoves(n)
}

func (w *worker) searchBlocks(ply, depth, alpha, beta int, cutNode bool) int {
	var buffer [pattern.MaxBlocks]pattern.Cell
	best, pvNode := -infinity, beta-alpha > 1
	for _, block := range w.board.AppendBlocks(buffer[:0]) {
		w.play(ply, block)
		score := -w.search(ply+1, depth, -beta, -max(alpha, best), !pvNode && !cutNode, pattern.NoCell)
		w.board.Undo()
		if pvNode && score > best {
			w.updatePV(ply, block)
		}
		best = max(best, score)
		if best >= beta {
			break
		}
	}
	return best
}

// quiesce is the quiescence search: it stands pat on the static evaluation, unless that is below beta and a VCF wins.
// Where the network gives the mover little hope, a VCF is too rare to look for.
func (w *worker) quiesce(ply, alpha, beta int) int {
	if entry := w.tt.probe(w.board.Key()); entry.cutsOff(ply, beta) && beta-alpha == 1 {
		return entry.score(ply)
	}
	eval := w.evaluate()
	if eval < beta && eval > w.VCFFloor {
		if plies, _ := w.vcf.Search(w.VCFBudgetLeaf); plies > 0 {
			return win - ply - plies
		}
	}
	return eval
}

// pruneNode holds the steps before the move loop. It returns a score and true if one of them ends the node.
func (w *worker) pruneNode(n *node) (score int, pruned bool) {
	b := w.board

	// Step 5. Transposition table lookup: outside the PV, cut off on a bound that is deep enough. A win or a loss
	// holds at any depth.
	n.ttEntry = w.tt.probe(b.Key())
	score = n.ttEntry.score(n.ply)
	if !n.pvNode && n.ttEntry.cutsOff(n.ply, n.beta) &&
		(n.ttEntry.depth() >= n.depth || isDecided(score) && (score > 0) == (score >= n.beta)) {
		return score, true
	}

	// Step 6. Static evaluation. A stored bound that lies beyond it is the better estimate.
	eval := w.evaluate()
	w.at(n.ply + 2).killer = pattern.NoCell
	if !isDecided(score) && n.ttEntry.cutsOff(n.ply, eval) {
		eval = score
	}
	n.deficit = min(max(n.alpha-eval, -maxDeficit), maxDeficit)

	// Step 7. Reverse futility pruning: near the leaves, an evaluation far above beta rarely falls below it.
	prunable := !n.pvNode && max(n.beta, -n.beta) <= maxEval
	if prunable && n.depth <= reverseFutilityDepth && eval-w.ReverseFutilityBase-perPly(w.ReverseFutilitySlope, n.depth) >= n.beta {
		return (eval + n.beta) / 2, true
	}

	// Step 8. VCF search: a win by fours is much cheaper to find this way. A node in the table has had this search.
	if n.ttEntry == 0 && eval > w.VCFFloor-perPly(w.VCFFloorSlope, n.depth) {
		if plies, first := w.vcf.Search(w.VCFBudgetNode); plies > 0 {
			score = win - n.ply - plies
			w.tt.store(b.Key(), first, score, n.depth, n.ply, lowerBound)
			w.at(n.ply).pv = append(w.at(n.ply).pv, first)
			return score, true
		}
	}

	// Step 9. Razoring: near the leaves, an evaluation far below alpha rarely recovers without a VCF.
	if prunable && n.depth <= razorDepth && eval+w.RazorBase+perPly(w.RazorSlope, n.depth) < n.alpha {
		return eval, true
	}

	// Step 10. Null move pruning: if a reduced search fails high even after a pass, a real move should too. The score
	// is capped, because a win found after a pass is not proven.
	if prunable && !n.defending && n.depth >= nullMoveDepth && eval >= n.beta+w.NullMoveMargin && w.at(n.ply-1).move != pattern.NoCell {
		w.at(n.ply).move = pattern.NoCell
		b.Pass()
		score = -w.search(n.ply+1, n.depth-w.NullMoveReduction-n.depth/4, -n.beta, -n.alpha, false, pattern.NoCell)
		b.Pass()
		if score >= n.beta {
			return min(score, max(eval, n.beta)), true
		}
	}

	// Step 11. Internal iterative reduction: without a table move the ordering is poor, so search less deep. That
	// supplies a move for the next visit.
	if (n.pvNode || n.cutNode) && n.ttEntry.move() == pattern.NoCell && n.depth >= internalDepth {
		n.depth -= w.InternalReduction
	}
	return 0, false
}

// maxTried is how many of the moves before a cutoff have their history lowered.
const maxTried = 16

// searchMoves is the move loop.
func (w *worker) searchMoves(n *node) int {
	b, oldAlpha, stackTop := w.board, n.alpha, len(w.moveStack)
	var tried [maxTried]pattern.Cell
	n.bestScore, n.bestMove = n.ply+4-win, pattern.NoCell // the loss to an open four, if no move defends

	// Step 12. Score the moves, and search the table move first. Looking it up among them also shows that it is legal,
	// which one from a key collision may not be.
	w.cells = GenerateMoves(b, w.cells[:0])
	moves, total := w.scoreMoves(n.ply, w.cells)
	if len(moves) > 0 {
		n.doubt = total - slices.Max(moves).score()
	}
	ttMove := n.ttEntry.move()
	if slices.Contains(w.cells, ttMove) && !b.Forbidden(ttMove) {
		tried[0] = ttMove
		w.searchMove(n, ttMove, w.singularExtension(n, ttMove), n.doubt)
	}

	// Step 13. Pick the other moves best first. Steps 15 to 17 are in searchMove.
	for len(moves) > 0 && n.bestScore < n.beta && !w.stopped {
		var next scoredMove
		next, moves = pickBest(moves)
		c, surprise := next.cell(), total-next.score()
		if c == ttMove || c == n.excluded || b.Forbidden(c) {
			continue
		}
		if w.prunesRest(n, surprise) {
			n.bestScore = max(n.bestScore, nearlyLost+n.ply)
			break
		}
		tried[min(n.moveCount, maxTried-1)] = c
		w.searchMove(n, c, 0, surprise)
	}
	w.moveStack = w.moveStack[:stackTop]
	if w.stopped || n.excluded != pattern.NoCell {
		return n.bestScore
	}

	// Step 18. On a beta cutoff, update the killer, the countermove and the history.
	bound := exactBound
	if n.bestScore >= n.beta {
		bound = lowerBound
		if n.bestMove != pattern.NoCell {
			w.updateHistory(n, n.bestMove, tried[:min(n.moveCount, maxTried)-1])
		}
	} else if n.bestScore <= oldAlpha {
		bound = upperBound
	}

	// Step 19. Transposition table store.
	w.tt.store(b.Key(), n.bestMove, n.bestScore, n.depth, n.ply, bound)
	return n.bestScore
}

// prunesRest is step 14, late move pruning and policy pruning: moves that come late, or that the policy finds unlikely,
// rarely raise alpha. While every move loses it prunes less, and not at all if the loss itself is in question.
func (w *worker) prunesRest(n *node, surprise int) bool {
	limit := w.SurpriseBase + perPly(w.SurpriseSlope, n.depth) - share(n.deficit, w.SurpriseDeficitShare)
	if n.bestScore > -maxEval {
		return surprise > limit || n.moveCount*onePly >= w.LateMoveBase+perPly(w.LateMoveSlope, n.depth)
	}
	return n.moveCount > 0 && !n.defending && n.alpha >= -maxEval && surprise > limit+w.SurpriseWhenLost
}

// singularExtension returns the extra depth for the table move. Singular extensions: if a reduced search of all other
// moves falls well short of its score, the node depends on that one move, so search it deeper.
func (w *worker) singularExtension(n *node, ttMove pattern.Cell) int {
	score := n.ttEntry.score(n.ply)
	if n.depth < singularDepth || n.ttEntry.depth() < n.depth-3*onePly || n.ttEntry.bound()&lowerBound == 0 || isDecided(score) || n.ply >= 2*w.rootDepth {
		return 0
	}
	singularBeta := score - perPly(w.SingularMargin, n.depth)
	if w.search(n.ply, n.depth/2, singularBeta-1, singularBeta, n.cutNode, ttMove) < singularBeta {
		return min(w.SingularExtension, w.moveCost(n, ttMove).depth)
	}
	return 0
}

// moveCost is the depth that a move uses up, and what its kind adds to a late move reduction.
type moveCost struct{ depth, reduction int }

// moveCost uses fractional plies: fours, forced defences and nodes with one clear move branch little, so they cost less.
func (w *worker) moveCost(n *node, c pattern.Cell) (cost moveCost) {
	switch threat := w.board.Threat(w.board.Turn(), c); {
	case threat >= pattern.MakesFour:
		cost = moveCost{w.FourCost, w.ReductionFour}
	case n.defending:
		cost = moveCost{w.DefenceCost, w.ReductionDefence}
	case threat >= pattern.MakesThree:
		cost = moveCost{w.ThreeCost, w.ReductionThree}
	default:
		cost = moveCost{w.QuietCost, 0}
	}
	cost.depth = max(cost.depth+share(n.doubt, w.DoubtShare), onePly/8)
	return cost
}

// lateMoveReduction grows with the depth, the move count, the move's surprise and the evaluation's deficit. It is
// larger at cut nodes, and smaller in the PV.
func (w *worker) lateMoveReduction(n *node, surprise int) int {
	reduction := w.ReductionBase + w.ReductionSlope*int(logTable[n.depth/onePly])*int(logTable[n.moveCount])/(PointsPerLogit*PointsPerLogit) +
		share(surprise-n.doubt, w.ReductionGapShare) + share(n.deficit, w.ReductionDeficitShare)
	if n.cutNode {
		reduction += w.ReductionCutNode
	}
	if n.pvNode {
		reduction += w.ReductionPV
	}
	return reduction
}

// searchMove searches one move, and updates the node with its score.
func (w *worker) searchMove(n *node, c pattern.Cell, extension, surprise int) (score int) {
	n.moveCount++
	cost := w.moveCost(n, c)
	depth, childPly, alpha := n.depth-cost.depth+extension, n.ply+1, n.alpha

	// Step 15. Late move reductions (LMR): moves ordered late rarely raise alpha, so search them less deep.
	reduced := depth
	if n.moveCount > 1 && depth > 0 {
		reduced = max(depth-max(w.lateMoveReduction(n, surprise)+cost.reduction, 0), 1)
	}
	w.play(n.ply, c)
	if reduced < depth {
		score = -w.search(childPly, reduced, -alpha-1, -alpha, true, pattern.NoCell)
	}

	// Step 16. Principal variation search: a null window at full depth shows cheaply whether a move beats alpha. Only
	// in the PV do the first move, and any that beats alpha, get the full window.
	if (reduced == depth || score > alpha) && (n.moveCount > 1 || !n.pvNode) {
		score = -w.search(childPly, depth, -alpha-1, -alpha, !n.cutNode, pattern.NoCell)
	}
	if n.pvNode && (n.moveCount == 1 || score > alpha) {
		score = -w.search(childPly, depth, -n.beta, -alpha, false, pattern.NoCell)
	}
	w.board.Undo()
	if w.stopped {
		return 0
	}

	// Step 17. Update the best score, alpha and the PV.
	n.bestScore = max(n.bestScore, score)
	if score > alpha {
		n.alpha, n.bestMove = score, c
		if n.pvNode {
			w.updatePV(n.ply, c)
		}
	}
	return score
}
