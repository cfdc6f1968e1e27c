package search

import (
	"math"

	"github.com/plywood-games/plywood/internal/chess"
)

// logs holds 32 × ln(i).
var logs = func() (logs [256]int32) {
	for i := 1; i < len(logs); i++ {
		logs[i] = int32(32 * math.Log(float64(i)))
	}
	return logs
}()

func baseReduction(depth, moveCount int) int {
	return reductionBase + reductionSlope*int(logs[uint8(depth)]*logs[uint8(moveCount)])>>10
}

// reductionFor returns by how many plies to reduce a move that has just been played.
func (w *worker) reductionFor(n *node, m chess.Move, history int) int {
	child := w.at(n.ply + 1)
	reduction := baseReduction(n.depth, n.moveCount) - history/reductionHistoryShare - abs(n.correction)*reductionCorrection +
		reductionRoot*one(n.ply == 0) +
		reductionNoisy*one(m.IsNoisy()) +
		reductionCutNode*one(n.expect == cutNode) +
		reductionOffPV*one(n.expect != pvNode) +
		reductionWasPV*one(n.wasPV) +
		reductionDeepHash*one(n.hashed.depth() >= n.depth) +
		reductionNotImproving*one(!n.improving) +
		reductionNoisyHash*one(n.hashMove.IsNoisy()) +
		reductionCheck*one(child.position.InCheck()) +
		reductionKiller*one(m == n.killer) +
		reductionManyCutoffs*one(child.cutoffs > 2)
	return reduction / onePly
}

// maybeSingular reports whether the hash move is trusted enough to ask if it is the only good one.
func (w *worker) maybeSingular(n *node) bool {
	return n.depth >= singularDepth && n.hashed.depth() >= n.depth-singularTableSlack &&
		n.hashed.bound()&LowerBound != 0 && !isMate(n.hashScore) && n.ply < maxExtensionsOverRun*w.rootDepth
}

// singularExtension searches the other moves against a bar just under the hash move's score.
// If all fall short, the hash move is extended. If one even reaches beta, two moves do, and the node is cut.
func (w *worker) singularExtension(n *node) (plies int, multiCut bool) {
	bar := n.hashScore - singularMargin*n.depth/16
	score := w.search(n.ply, (n.depth-1)/2, bar-1, bar, nodeType(one(n.expect == cutNode)), n.hashMove)
	switch {
	case score < bar && n.expect == pvNode:
		return 1, false
	case score < bar:
		return 1 + one(score < bar-doubleExtensionGap) + one(score < bar-tripleExtensionGap && !n.hashMove.IsNoisy()), false
	case score >= n.beta && n.expect != pvNode && !isMate(n.beta):
		return 0, true
	case n.hashScore >= n.beta || n.expect == cutNode:
		return -2, false
	default:
		return 0, false
	}
}
