package search

import (
	"math"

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
		return w.quiesce(ply, beta)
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
func (w *worker) quiesce(ply, beta int) int {
	eval := w.evaluate()
	if eval < beta {
		if plies, _ := w.vcf.Search(vcfBudgetLeaf); plies > 0 {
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

	// Step 7. Reverse futility pruning: near the leaves, an evaluation far above beta rarely falls below it.
	prunable := !n.pvNode && !isDecided(n.beta)
	if prunable && n.depth <= reverseFutilityDepth && eval-reverseFutilityMargin*n.depth/onePly >= n.beta {
		return (eval + n.beta) / 2, true
	}

	// Step 8. VCF search: a win by fours is much cheaper to find this way. A node in the table has had this search.
	if n.ttEntry == 0 {
		if plies, first := w.vcf.Search(vcfBudgetNode); plies > 0 {
			score = win - n.ply - plies
			w.tt.store(b.Key(), first, score, n.depth, n.ply, lowerBound)
			w.at(n.ply).pv = append(w.at(n.ply).pv, first)
			return score, true
		}
	}

	// Step 9. Razoring: near the leaves, an evaluation far below alpha rarely recovers without a VCF.
	if prunable && n.depth <= razorDepth && eval+razorMargin*(n.depth+onePly)/onePly < n.alpha {
		return eval, true
	}

	// Step 10. Null move pruning: if a reduced search fails high even after a pass, a real move should too. The score
	// is capped, because a win found after a pass is not proven.
	if prunable && !n.defending && n.depth >= nullMoveDepth && eval >= n.beta && w.at(n.ply-1).move != pattern.NoCell {
		w.at(n.ply).move = pattern.NoCell
		b.Pass()
		score = -w.search(n.ply+1, n.depth-nullMoveReduction-n.depth/nullMoveDepthDivisor, -n.beta, -n.alpha, false, pattern.NoCell)
		b.Pass()
		if score >= n.beta {
			return min(score, max(eval, n.beta)), true
		}
	}

	// Step 11. Internal iterative reduction: without a table move the ordering is poor, so search less deep. That
	// supplies a move for the next visit.
	if (n.pvNode || n.cutNode) && n.ttEntry.move() == pattern.NoCell && n.depth >= 4*onePly {
		n.depth -= onePly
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

	// Step 12. Search the table move before generating any other, because it often cuts off. It may come from a key
	// collision, so check that it is legal.
	ttMove := n.ttEntry.move()
	if ttMove >= 0 && ttMove < b.Size() && b.IsEmpty(ttMove) && !b.Forbidden(ttMove) {
		tried[0] = ttMove
		w.searchMove(n, ttMove, w.singularExtension(n, ttMove), 0)
	}

	// Step 13. Generate the other moves, and pick them best first. Steps 15 to 17 are in searchMove.
	if n.bestScore < n.beta {
		w.cells = GenerateMoves(b, w.cells[:0])
		moves, bestPolicy := w.scoreMoves(n.ply, w.cells), math.MinInt32
		for len(moves) > 0 && n.bestScore < n.beta && !w.stopped {
			var next scoredMove
			next, moves = pickBest(moves)
			bestPolicy = max(bestPolicy, next.score())
			c, policyGap := next.cell(), bestPolicy-next.score()
			if c == ttMove || c == n.excluded || b.Forbidden(c) {
				continue
			}

			// Step 14. Late move pruning and policy pruning: moves that come late, or score far below the first,
			// rarely raise alpha. Nothing is pruned until some move avoids a loss.
			if n.bestScore > -winBound && (n.moveCount >= lateMoveBase+lateMoveSlope*n.depth/onePly || policyGap > policyPruningBase+policyPruningSlope*n.depth/onePly) {
				break
			}
			tried[min(n.moveCount, maxTried-1)] = c
			w.searchMove(n, c, 0, policyGap)
		}
		w.moveStack = w.moveStack[:stackTop]
	}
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

// singularExtension returns the extra depth for the table move. Singular extensions: if a reduced search of all other
// moves falls well short of its score, the node depends on that one move, so search it deeper.
func (w *worker) singularExtension(n *node, ttMove pattern.Cell) int {
	score := n.ttEntry.score(n.ply)
	if n.depth < singularDepth || n.ttEntry.depth() < n.depth-3*onePly || n.ttEntry.bound()&lowerBound == 0 || isDecided(score) || n.ply >= 2*w.rootDepth {
		return 0
	}
	singularBeta := score - singularMargin*n.depth/onePly
	if w.search(n.ply, n.depth/2, singularBeta-1, singularBeta, n.cutNode, ttMove) < singularBeta {
		return min(singularExtensionSize, w.depthCost(n, ttMove))
	}
	return 0
}

// depthCost returns the depth that a move uses up. Fractional plies: fours and forced defences branch little, so they
// cost less than a whole ply.
func (w *worker) depthCost(n *node, c pattern.Cell) int {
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

// logTable holds 32 × ln(i).
var logTable = func() (logTable [pattern.CellSlots]int) {
	for i := 1; i < len(logTable); i++ {
		logTable[i] = int(32 * math.Log(float64(i)))
	}
	return logTable
}()

// lateMoveReduction grows with the depth, the move count and the policy gap. It is larger at cut nodes, and smaller in
// the PV and for threats and defences.
func (w *worker) lateMoveReduction(n *node, c pattern.Cell, policyGap int) int {
	reduction := reductionSlope*logTable[n.depth/onePly]*logTable[n.moveCount]>>10 + policyGap/reductionPolicyDivisor
	if n.cutNode {
		reduction += reductionCutNode
	}
	if n.pvNode {
		reduction += reductionPV
	}
	if n.defending || w.board.Threat(w.board.Turn(), c) != pattern.NoThreat {
		reduction += reductionThreat
	}
	return max(reduction, 0)
}

// searchMove searches one move, and updates the node with its score. policyGap is how far the move's ordering score
// lies below the best one's.
func (w *worker) searchMove(n *node, c pattern.Cell, extension, policyGap int) (score int) {
	n.moveCount++
	depth, childPly, alpha := n.depth-w.depthCost(n, c)+extension, n.ply+1, n.alpha

	// Step 15. Late move reductions (LMR): moves ordered late rarely raise alpha, so search them less deep.
	reduced := depth
	if n.moveCount > 1 && depth > 0 {
		reduced = max(depth-w.lateMoveReduction(n, c, policyGap), 1)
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
