package search

import (
	"github.com/plywood-games/plywood/internal/chess"
)

// nodeType is what the search expects of a node.
type nodeType uint8

const (
	allNode nodeType = iota // no move will reach alpha
	cutNode                 // some move will reach beta
	pvNode                  // the score will lie inside the window
)

// scout returns what to expect of a child that is searched with a null window.
func (t nodeType) scout() nodeType { return nodeType(one(t != cutNode)) }

// node is the state that the steps of one call to search share.
type node struct {
	*frame
	ply, depth  int
	alpha, beta int
	expect      nodeType
	excluded    chess.Move // set in a singular search, which looks at all moves but this

	hashed    entry
	hashMove  chess.Move
	hashScore int
	wasPV     bool // the position is, or once was, on a principal variation

	rawEval   int
	estimate  int // the evaluation, sharpened by the table's score
	improving bool

	moveCount int
	best      int
	bestMove  chess.Move
}

// search is a fail-soft principal-variation search below the root.
// Once the worker is stopped its results mean nothing, and nothing is learnt from them.
func (w *worker) search(ply, depth, alpha, beta int, expect nodeType, excluded chess.Move) int {
	f := w.at(ply)
	// The only answer to a check costs no depth.
	if f.position.InCheck() && excluded == chess.NoMove && ply < maxExtensionsOverRun*w.rootDepth && f.position.CountMoves() <= 1 {
		depth++
	}
	if depth <= 0 {
		return w.quiesce(ply, alpha, beta, expect == pvNode)
	}
	if score, over := w.enter(f, ply, expect == pvNode); over {
		return score
	}
	if alpha < drawn && w.canRepeat(f, ply) {
		alpha = drawn
	}
	// No mate from here can beat one that is already known to be nearer.
	alpha, beta = max(alpha, matedAt(ply)), min(beta, -matedAt(ply+1))
	if alpha >= beta {
		return alpha
	}

	n := &node{frame: f, ply: ply, depth: min(depth, MaxDepth), alpha: alpha, beta: beta, expect: expect, excluded: excluded}
	if excluded == chess.NoMove {
		w.classify(ply)
	}
	w.consultTable(n)
	if n.tableSettlesIt() {
		return n.hashScore
	}
	w.assess(n)
	if expect != pvNode && excluded == chess.NoMove && !f.position.InCheck() {
		if score, pruned := w.pruneNode(n); pruned {
			return score
		}
	}
	// Without a hash move the ordering is poor, and a shallower search will supply one for next time.
	if expect != allNode && n.hashMove == chess.NoMove && n.depth >= unhashedReductionDepth {
		n.depth--
	}
	return w.searchMoves(n)
}

// enter does what every node does first, and reports a score if the line ends here.
func (w *worker) enter(f *frame, ply int, onPV bool) (score int, over bool) {
	if onPV {
		w.lines[ply].length = 0
		w.selDepth = max(w.selDepth, ply)
	}
	if w.mustStop() || w.isDraw(f, ply) {
		return drawn, true
	}
	if ply >= MaxDepth {
		return w.evaluate(&f.position), true
	}
	return 0, false
}

func (w *worker) consultTable(n *node) {
	n.hashed = noEntry
	if n.excluded == chess.NoMove {
		n.hashed = w.table.probe(n.position.Key())
	}
	n.hashMove, n.hashScore = n.hashed.move(), n.hashed.score(n.ply)
	n.wasPV = n.expect == pvNode || n.hashed.wasPV()
}

// tableSettlesIt reports whether the stored score can stand for a search.
// Near the fifty-move rule it cannot, because the key does not hold the counter.
func (n *node) tableSettlesIt() bool {
	return n.expect != pvNode && n.hashed.depth() >= n.depth && n.hashed.bound().settles(n.hashScore, n.beta) &&
		n.position.HalfmoveClock() < chess.FiftyMovePlies-10
}

// assess evaluates the node, and compares it with those above.
func (w *worker) assess(n *node) {
	p, parent := &n.position, w.at(n.ply-1)
	w.at(n.ply + 1).killer = chess.NoMove
	w.at(n.ply + 2).cutoffs = 0
	if n.hashMove != chess.NoMove && !p.IsLegal(n.hashMove) {
		n.hashMove = chess.NoMove
	}
	if p.InCheck() {
		n.rawEval, n.eval, n.correction = noScore, noScore, 0
		return
	}
	if n.excluded == chess.NoMove {
		n.rawEval = n.hashed.eval()
		if n.rawEval == noScore {
			n.rawEval = w.evaluate(p)
			w.table.store(p.Key(), newEntry(chess.NoMove, noScore, n.rawEval, -1, n.ply, noBound, n.wasPV))
		}
		n.correction = w.histories.correctionFor(&n.likeness)
		n.eval = corrected(p, n.rawEval, n.correction)
		if parent.eval != noScore {
			w.judgeLastMove(n, parent, -n.eval-parent.eval)
		}
	}
	n.estimate = n.eval
	if n.hashed.bound().settles(n.hashScore, n.eval) && !isMate(n.hashScore) {
		n.estimate = n.hashScore
	}
	before := w.at(n.ply - 2).eval
	if before == noScore {
		before = w.at(n.ply - 4).eval
	}
	n.improving = before == noScore || n.eval > before
}

// judgeLastMove uses what the parent's move gained in the evaluation, for its own side.
func (w *worker) judgeLastMove(n *node, parent *frame, gained int) {
	// In hindsight, the move was reduced too much or too little.
	if parent.reduction >= hindsightReduction && gained >= 0 {
		n.depth++
	} else if parent.reduction > 0 && gained < -hindsightLoss && n.depth > 1 {
		n.depth--
	}
	if parent.move != chess.NoMove && !parent.move.IsNoisy() && n.hashed == noEntry {
		bonus := min(max(gainBonusSlope*gained, -gainBonusLimit), gainBonusLimit) + gainBonusOffset
		w.histories.quietTally(parent, parent.move).add(bonus, historyLimit)
	}
}

// maxTried is how many of the moves before a cutoff have their history lowered.
const maxTried = 32

func (w *worker) searchMoves(n *node) int {
	w.histories.prefetchFollowUps(w.at(n.ply-1), n.position.Turn())
	var tried [maxTried]chess.Move
	triedCount, alpha := 0, n.alpha
	n.threats, n.best = n.position.Threats(), -infinity
	picker := &w.pickers[one(n.excluded != chess.NoMove)][n.ply]
	picker.start(n.hashMove, n.killer)

	for m := w.nextMove(picker, n.ply); m != chess.NoMove; m = w.nextMove(picker, n.ply) {
		if m == n.excluded {
			continue
		}
		n.moveCount++
		w.table.prefetch(n.position.KeyAfter(m))
		history := w.moveHistory(n, m)
		// Nothing is pruned until some move avoids mate, so a mate score is always proven.
		if n.best > -mateBound && n.pruneMove(picker, m, history) {
			continue
		}
		extension := 0
		if m == n.hashMove && w.maybeSingular(n) {
			var multiCut bool
			extension, multiCut = w.singularExtension(n)
			if multiCut {
				return n.beta
			}
		}
		score := w.searchMove(n, m, n.depth-1+extension, history)
		if w.stopped {
			return drawn
		}
		n.best = max(n.best, score)
		if score > n.alpha {
			n.bestMove, n.alpha = m, score
			if n.expect == pvNode {
				w.lines[n.ply].set(m, &w.lines[n.ply+1])
			}
			if score >= n.beta {
				n.cutoffs++
				w.rewardCutoff(n, m, tried[:triedCount])
				break
			}
			// Once one move is good, the rest matter less.
			n.depth -= one(n.depth > 2 && n.depth < raisedAlphaDepth && !isMate(score))
		}
		if triedCount < maxTried {
			tried[triedCount] = m
			triedCount++
		}
	}

	switch {
	case n.excluded != chess.NoMove && n.moveCount == 0:
		return alpha
	case n.excluded != chess.NoMove:
		return n.best
	case n.moveCount == 0 && n.position.InCheck():
		return matedAt(n.ply)
	case n.moveCount == 0:
		return drawn
	}
	if n.best > n.beta && n.expect != pvNode {
		n.best = towardBeta(n.best, n.beta, n.depth)
	}
	w.remember(n, boundOf(n.best, alpha, n.beta))
	return n.best
}

// searchMove searches one move: reduced and with a null window first, and in full only if it then looks best.
func (w *worker) searchMove(n *node, m chess.Move, depth, history int) (score int) {
	w.play(n.ply, m)
	child, alpha := n.ply+1, n.alpha
	switch {
	case n.moveCount > 1 && n.depth > 1:
		reduced := max(1, min(depth-w.reductionFor(n, m, history), depth+one(n.expect == pvNode)))
		n.reduction = depth - reduced
		score = -w.search(child, reduced, -alpha-1, -alpha, cutNode, chess.NoMove)
		n.reduction = 0
		if score > alpha && reduced < depth {
			if n.ply > 0 {
				depth += one(score > n.best+deeperMargin+2*depth) - one(score < n.best+shallowerMargin)
			}
			if reduced < depth {
				score = -w.search(child, depth, -alpha-1, -alpha, n.expect.scout(), chess.NoMove)
			}
			if !m.IsNoisy() && score <= alpha {
				w.rewardFollowUp(n.ply, m, malusAt(n.depth))
			} else if !m.IsNoisy() {
				w.rewardFollowUp(n.ply, m, bonusAt(n.depth))
			}
		}
	case n.moveCount > 1 || n.expect != pvNode:
		score = -w.search(child, depth, -alpha-1, -alpha, n.expect.scout(), chess.NoMove)
	}
	if n.expect == pvNode && (n.moveCount == 1 || score > alpha) {
		score = -w.search(child, depth, -n.beta, -alpha, pvNode, chess.NoMove)
	}
	w.network.Pop()
	return score
}

// remember stores a node's result, and learns from it.
func (w *worker) remember(n *node, bound Bound) {
	p := &n.position
	w.table.store(p.Key(), newEntry(n.bestMove, n.best, n.rawEval, n.depth, n.ply, bound, n.wasPV))
	if last := w.at(n.ply - 1).move; bound == UpperBound && n.expect != allNode && last != chess.NoMove && !last.IsNoisy() {
		w.rewardQuiet(n.ply-1, last, bonusAt(n.depth)/failLowBonusPart)
	}
	if !p.InCheck() && !n.bestMove.IsNoisy() && bound.settles(n.best, n.eval) {
		w.histories.learnCorrection(&n.likeness, n.best-n.eval, n.depth)
	}
}
