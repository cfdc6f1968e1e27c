package search

import (
	"github.com/plywood-games/plywood/internal/chess"
)

// nodeType is the expected type of a node: PV, cut or all.
type nodeType uint8

const (
	allNode nodeType = iota // expected to fail low
	cutNode                 // expected to fail high
	pvNode                  // searched with an open window
)

// zeroWindowChild returns the expected type of a child that is searched with a zero window.
func (t nodeType) zeroWindowChild() nodeType { return nodeType(b2i(t != cutNode)) }

// node is the state that the steps of one call to search share.
type node struct {
	*frame
	ply, depth  int
	alpha, beta int
	expect      nodeType
	excluded    chess.Move // the move that a singular search leaves out

	entry   ttEntry
	ttMove  chess.Move
	ttScore int

	rawEval     int  // before correction history
	refinedEval int  // the static evaluation, or the TT score where its bound makes it the better guess
	improving   bool // the static evaluation is higher than on this side's last turn, or well above beta

	best     int
	ceiling  int // the most that the endgame tables allow
	bestMove chess.Move
}

// search is a fail-soft principal variation search (PVS) below the root. Its steps are numbered through this file.
// Once the worker is stopped, the scores returned mean nothing and must not be stored.
func (w *worker) search(ply, depth, alpha, beta int, expect nodeType, excluded chess.Move) int {
	f := w.at(ply)

	// Step 1. One-reply extension: the only way out of check adds no branches, so it costs no depth.
	if f.position.InCheck() && excluded == chess.NoMove && ply < extensionPlyFactor*w.rootDepth && f.position.CountMoves() <= 1 {
		depth++
	}

	// Step 2. Quiescence search: at the horizon, resolve the captures before trusting the evaluation.
	if depth <= 0 {
		return w.quiescence(ply, alpha, beta, expect == pvNode)
	}

	// Step 3. Limits and draws: return if the search is stopped, the game is drawn or the stack is full.
	if score, over := w.enterNode(f, ply, expect == pvNode); over {
		return score
	}

	// Step 4. Upcoming repetition: a side that can repeat a position scores at least a draw.
	if alpha < drawScore && w.hasUpcomingRepetition(f, ply) {
		alpha = drawScore
	}

	// Step 5. Mate distance pruning: no mate from here can beat a shorter one that is already known.
	alpha, beta = max(alpha, matedAt(ply)), min(beta, -matedAt(ply+1))
	if alpha >= beta {
		return alpha
	}

	n := &node{frame: f, ply: ply, depth: min(depth, MaxDepth), alpha: alpha, beta: beta, expect: expect, excluded: excluded, best: -infinity, ceiling: infinity}
	if excluded == chess.NoMove {
		w.setCorrectionKeys(ply)
	}

	// Step 6. Transposition table (TT) cutoff: reuse the result of an earlier search that was deep enough.
	// Failing that, probe the endgame tables.
	w.probeTT(n)
	if n.ttCutoff() {
		w.learnFromTTCutoff(n)
		return n.ttScore
	}
	if w.job.tables != nil && excluded == chess.NoMove {
		if score, cutoff := w.probeTables(n); cutoff {
			return score
		}
	}

	// The move loop could prune a mate in one, so look for it where the table knows nothing.
	if expect != pvNode && excluded == chess.NoMove && n.entry.depth() < 0 && w.mateInOne(ply) != chess.NoMove {
		return -matedAt(ply + 1)
	}

	// Step 7. Static evaluation, with correction history and the improving flag.
	w.evaluateNode(n)

	// Steps 8 to 11, in pruneNode, try to settle the node without searching its moves.
	if expect != pvNode && excluded == chess.NoMove {
		if score, pruned := w.pruneNode(n); pruned {
			return score
		}
	}

	// Step 12. Internal iterative reduction (IIR): without a TT move the ordering is poor,
	// so search less deep, which supplies one for the next visit. A side that hunts for mates needs the depth.
	if expect != allNode && n.ttMove == chess.NoMove && n.depth >= iirDepth && !w.hunting[ply&1] {
		n.depth--
	}
	return w.searchMoves(n)
}

// enterNode resets the PV, and returns a score if the search is stopped, the position is drawn or the stack is full.
func (w *worker) enterNode(f *frame, ply int, onPV bool) (score int, over bool) {
	if onPV {
		w.pvs[ply].length = 0
		w.selDepth = max(w.selDepth, ply)
	}
	if w.mustStop() || w.isDraw(f, ply) {
		return drawScore, true
	}
	// A PV node searches on, so that the line shows how the draw is held.
	if !onPV && hasBareKing(&f.position) && isProvenDraw(&f.position) {
		return drawScore, true
	}
	if ply >= MaxDepth {
		return correctedEval(&f.position, w.evaluate(&f.position), 0), true
	}
	return 0, false
}

func (w *worker) probeTT(n *node) {
	n.entry = ttMiss
	if n.excluded == chess.NoMove {
		n.entry = w.tt.probe(n.position.Key())
		n.ttPV = n.expect == pvNode || n.entry.ttPV()
	}
	n.ttMove, n.ttScore = n.entry.move(), n.entry.score(n.ply, n.position.HalfmoveClock())
}

// ttCutoff reports whether the TT score can replace a search. A shallow result that goes against the node's type is
// searched again. So is any near the fifty-move rule, because the Zobrist key leaves out the halfmove clock.
func (n *node) ttCutoff() bool {
	failsHigh := n.ttScore >= n.beta
	return n.expect != pvNode && n.entry.depth() >= n.depth && n.entry.bound().isConclusive(n.ttScore, n.beta) &&
		(failsHigh == (n.expect == cutNode) || n.depth > ttSurpriseDepth) && n.position.HalfmoveClock() < chess.FiftyMovePlies-10
}

// evaluateNode sets the node's evaluations and improving flag. It also drops an illegal TT move,
// and resets the killer move and cutoff count of the plies below.
func (w *worker) evaluateNode(n *node) {
	p, parent := &n.position, w.at(n.ply-1)
	w.at(n.ply + 1).killer = chess.NoMove
	w.at(n.ply + 2).cutoffCount = 0
	if n.ttMove != chess.NoMove && !p.IsLegal(n.ttMove) {
		n.ttMove = chess.NoMove
	}
	if p.InCheck() {
		n.rawEval, n.staticEval, n.correction = noScore, noScore, 0
		return
	}
	if n.excluded == chess.NoMove {
		n.rawEval = n.entry.eval()
		if n.rawEval == noScore {
			n.rawEval = w.evaluate(p)
			w.tt.store(p.Key(), newTTEntry(chess.NoMove, noScore, n.rawEval, -1, n.ply, noBound, n.ttPV))
		}
		n.correction = w.histories.correctionFor(&n.correctionKeys)
		n.staticEval = correctedEval(p, n.rawEval, n.correction)
		if parent.staticEval != noScore {
			w.applyEvalGain(n, parent, -n.staticEval-parent.staticEval)
		}
	}
	n.refinedEval = n.staticEval
	if n.entry.bound().isConclusive(n.ttScore, n.staticEval) && !isDecisive(n.ttScore) {
		n.refinedEval = n.ttScore
	}
	before := w.at(n.ply - 2).staticEval
	if before == noScore {
		before = w.at(n.ply - 4).staticEval
	}
	n.improving = before == noScore || n.staticEval > before || n.staticEval >= n.beta+improvingMargin
}

// applyEvalGain adjusts depth and history by how much the parent's move raised the static evaluation for its side.
func (w *worker) applyEvalGain(n *node, parent *frame, gained int) {
	// Hindsight extension and reduction: give a ply back to a much reduced move that held the evaluation,
	// and take another from a reduced move that lost much of it.
	if parent.reduction >= hindsightReduction && gained >= 0 {
		n.depth++
	} else if parent.reduction > 0 && gained < -hindsightLoss && n.depth > 1 {
		n.depth--
	}
	// Static evaluation history bonus: a quiet move that raises the evaluation is likely to be good elsewhere too.
	if parent.move != chess.NoMove && !parent.move.IsNoisy() && n.entry == ttMiss {
		bonus := min(max(gainBonusSlope*gained, -gainBonusLimit), gainBonusLimit) + gainBonusOffset
		w.histories.quietEntry(parent, parent.move).update(bonus, historyLimit)
	}
}

// pruneNode does the forward pruning of a whole node, which must be non-PV.
func (w *worker) pruneNode(n *node) (score int, pruned bool) {
	if isDecisive(n.beta) {
		return 0, false
	}
	// TT ProbCut: a search that was nearly deep enough has beaten beta by a wide margin.
	if raised := n.beta + ttProbCutMargin; n.entry.bound()&LowerBound != 0 && n.entry.depth() >= n.depth-probCutReduction && n.ttScore >= raised && !isDecisive(n.ttScore) {
		return raised, true
	}
	if n.position.InCheck() {
		return 0, false
	}

	// Step 8. Razoring: the evaluation is so far below alpha that only a capture could help.
	if n.refinedEval < n.alpha-razoringBase-razoringMargin*n.depth*n.depth && n.alpha < -lostScore && !w.careful {
		return w.quiescence(n.ply, n.alpha, n.beta, false), true
	}
	// The static evaluation is unreliable when the game is so lost that only a mate matters, and when the king is
	// under attack, as after a sacrifice. Pruning there would hide mates.
	if n.refinedEval < n.beta && n.depth < probCutDepth || n.depth > 1 && n.beta < lostScore {
		return 0, false
	}
	inDanger := n.depth > 1 && kingInDanger(&n.position)
	if inDanger && w.careful {
		return 0, false
	}

	// Step 9. Reverse futility pruning (RFP): the evaluation is so far above beta
	// that the opponent is unlikely to catch up in the depth left.
	margin := reverseFutilityBase + reverseFutilityMargin*n.depth + reverseFutilityGrowth*n.depth*n.depth/4 - reverseFutilityImproving*b2i(n.improving) +
		reverseFutilityCorrection*abs(n.correction)/64 + reverseFutilityDanger*b2i(inDanger)*n.depth + carefulFutility*b2i(w.careful)*n.depth*n.depth
	if !n.ttPV && n.depth <= reverseFutilityDepth && n.refinedEval-max(margin, 0) >= n.beta {
		return towardBeta(n.refinedEval, n.beta, 1), true
	}

	// Step 10. Null move pruning (NMP): if passing still fails high, a real move almost surely would.
	if score, pruned := w.nullMovePruning(n); pruned {
		return score, true
	}

	// Step 11. ProbCut: a capture that beats beta by a margin in a shallow search would probably beat beta in a full one.
	return w.probCut(n)
}

// maxTried is how many of the moves tried before a beta cutoff get a history malus.
const maxTried = 32

// searchMoves is the move loop. It returns the node's score.
func (w *worker) searchMoves(n *node) int {
	prefetchHalf(w.histories.continuations(w.at(n.ply-1)), n.position.Turn())
	var tried [maxTried]chess.Move
	triedCount, moveCount, alpha := 0, 0, n.alpha
	n.threats = n.position.Threats()
	picker := &w.pickers[b2i(n.excluded != chess.NoMove)][n.ply]
	picker.start(n.ttMove, n.killer)

	// Step 13. Move ordering: the move picker gives the likeliest cutoffs first.
	for m := w.nextMove(picker, n.ply); m != chess.NoMove; m = w.nextMove(picker, n.ply) {
		if m == n.excluded {
			continue
		}
		moveCount++
		n.moveCount = moveCount
		w.tt.prefetch(n.position.KeyAfter(m))
		history := w.moveHistory(n, m)

		// Step 14. Move pruning: late move, futility, history and SEE pruning skip moves that are unlikely to raise alpha.
		// Nothing is pruned until some move avoids mate, so a mate score is always proven.
		if n.moveCount > 1 && n.best > -decisiveBound && n.pruneMove(picker, m, history) {
			continue
		}

		// Step 15. Singular extension: if the TT move is much better than the rest, the score depends on it,
		// so search it deeper. Multi-cut: if another move beats beta as well, fail high at once.
		extension := 0
		if m == n.ttMove {
			var multiCut bool
			if extension, multiCut = w.singularExtension(n); multiCut {
				return n.beta
			}
			n.moveCount = moveCount // the singular search shares the frame
		}

		// Steps 16 to 18, in searchMove, search the move.
		score := w.searchMove(n, m, n.depth-1+extension, history)
		if w.stopped {
			return drawScore
		}

		// Step 19. New best move: raise alpha and update the PV. On a beta cutoff, update the killer move and the histories.
		n.best = max(n.best, score)
		if score > n.alpha {
			n.bestMove, n.alpha = m, score
			if n.expect == pvNode {
				w.pvs[n.ply].set(m, &w.pvs[n.ply+1])
			}
			if score >= n.beta {
				n.cutoffCount++
				w.updateHistories(n, m, tried[:triedCount])
				break
			}
			// Alpha-raise reduction: once one move has raised alpha the rest are less likely to, so search them less deep.
			n.depth -= b2i(n.depth > 2 && n.depth < raisedAlphaDepth && !isDecisive(score))
		}
		if triedCount < maxTried {
			tried[triedCount] = m
			triedCount++
		}
	}

	// Step 20. Checkmate and stalemate. A singular search has left out a move, so it claims neither and stores nothing.
	switch {
	case n.excluded != chess.NoMove && moveCount == 0:
		return alpha
	case n.excluded != chess.NoMove:
		return n.best
	case moveCount == 0 && n.position.InCheck():
		return matedAt(n.ply)
	case moveCount == 0:
		return drawScore
	}

	// Step 21. Store the result in the transposition table and correction history, with a fail high damped toward beta.
	n.best = min(n.best, n.ceiling)
	if n.best > n.beta && n.expect != pvNode {
		n.best = towardBeta(n.best, n.beta, n.depth)
	}
	w.storeResult(n, boundOf(n.best, alpha, n.beta))
	return n.best
}

// searchMove makes a move, searches it as cheaply as will show whether it raises alpha, and unmakes it.
func (w *worker) searchMove(n *node, m chess.Move, depth, history int) (score int) {
	w.makeMove(n.ply, m)
	child, alpha := n.ply+1, n.alpha
	switch {
	case n.moveCount > 1 && n.depth > 1:
		// Step 16. Late move reductions (LMR): moves ordered late rarely raise alpha, so search them less deep.
		reduced := max(1, min(depth-w.lateMoveReduction(n, m, history), depth+b2i(n.expect == pvNode)))
		n.reduction = depth - reduced
		score = -w.search(child, reduced, -alpha-1, -alpha, cutNode, chess.NoMove)
		n.reduction = 0
		if score > alpha && reduced < depth {
			// LMR re-search: the move raised alpha after all. Go a ply deeper if it is far ahead of the best, or a ply less if barely.
			if n.ply > 0 {
				depth += b2i(score > n.best+lmrDeeperMargin+2*depth) - b2i(score < n.best+lmrShallowerMargin)
			}
			if reduced < depth {
				score = -w.search(child, depth, -alpha-1, -alpha, n.expect.zeroWindowChild(), chess.NoMove)
			}
			// Continuation history learns whether the move held up.
			if !m.IsNoisy() && score <= alpha {
				w.updateContinuationHistory(n.ply, m, historyMalus(n.depth))
			} else if !m.IsNoisy() {
				w.updateContinuationHistory(n.ply, m, historyBonus(n.depth))
			}
		}
	case n.moveCount > 1 || n.expect != pvNode:
		// Step 17. Zero-window search: showing that a move does not raise alpha is cheaper than finding its score.
		score = -w.search(child, depth, -alpha-1, -alpha, n.expect.zeroWindowChild(), chess.NoMove)
	}

	// Step 18. Full-window search: a PV node needs the exact score of its first move, and of any that raises alpha.
	if n.expect == pvNode && (n.moveCount == 1 || score > alpha) {
		score = -w.search(child, depth, -n.beta, -alpha, pvNode, chess.NoMove)
	}
	w.accumulators.Pop()
	return score
}

// storeResult writes a node's result to the transposition table, and updates the histories that depend on it.
func (w *worker) storeResult(n *node, bound Bound) {
	p, parent := &n.position, w.at(n.ply-1)
	// A fail low means that the move before was good, so the position may soon be on the PV if its parent was.
	n.ttPV = n.ttPV || bound == UpperBound && parent.ttPV && n.depth > 3
	w.tt.store(p.Key(), newTTEntry(n.bestMove, n.best, n.rawEval, n.depth, n.ply, bound, n.ttPV))
	// Prior move bonus: that move gets more, the less its success was expected.
	if bound == UpperBound && parent.move != chess.NoMove && !parent.move.IsNoisy() {
		weight := priorUnexpected*b2i(n.expect != allNode) + priorLate*b2i(parent.moveCount > 8) + priorDeep*b2i(n.depth > 5) +
			priorBelowEval*b2i(!p.InCheck() && n.best <= n.staticEval-priorMargin) +
			priorAboveParentEval*b2i(parent.staticEval != noScore && n.best <= -parent.staticEval-priorMargin)
		if weight > 0 {
			w.updateQuietHistory(n.ply-1, parent.move, historyBonus(n.depth)*weight/128)
		}
	}
	// Correction history learns only where the bound shows the evaluation's error, and no capture explains it.
	if !p.InCheck() && !n.bestMove.IsNoisy() && bound.isConclusive(n.best, n.staticEval) {
		w.histories.updateCorrectionHistory(&n.correctionKeys, n.best-n.staticEval, n.depth)
	}
}
