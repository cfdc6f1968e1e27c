package search

import (
	"math"

	"github.com/plywood-games/plywood/internal/chess"
)

// onePly is the unit of reductions.
const onePly = 1024

// logTable holds 32 × ln(i).
var logTable = func() (logTable [256]int32) {
	for i := 1; i < len(logTable); i++ {
		logTable[i] = int32(32 * math.Log(float64(i)))
	}
	return logTable
}()

// lmrBaseReduction grows with the logarithms of the depth and the move count. It is in units of 1/onePly.
func lmrBaseReduction(depth, moveCount int) int {
	return lmrBase + lmrSlope*int(logTable[uint8(depth)]*logTable[uint8(moveCount)])>>10
}

// lateMoveReduction returns the LMR reduction, in plies, of a move that has just been made. It may be negative.
func (w *worker) lateMoveReduction(n *node, m chess.Move, history int) int {
	child := w.at(n.ply + 1)
	reduction := lmrBaseReduction(n.depth, n.moveCount) - abs(n.correction)*lmrCorrection +
		lmrRoot*b2i(n.ply == 0) +
		lmrCutNode*b2i(n.expect == cutNode) +
		lmrCutNodeNoTTMove*b2i(n.expect == cutNode && n.ttMove == chess.NoMove) +
		lmrNonPV*b2i(n.expect != pvNode) +
		lmrTTPV*b2i(n.ttPV) +
		lmrTTFailLow*b2i(n.ttPV && n.ttScore <= n.alpha) +
		lmrDeepTTEntry*b2i(n.entry.depth() >= n.depth) +
		lmrNotImproving*b2i(!n.improving) +
		lmrNoisyTTMove*b2i(n.ttMove.IsNoisy()) +
		lmrGivesCheck*b2i(child.position.InCheck()) +
		carefulReduction*b2i(w.careful) +
		carefulCheck*b2i(w.careful && child.position.InCheck()) +
		carefulRoot*b2i(w.careful && n.ply == 0) +
		lmrKiller*b2i(m == n.killer) +
		lmrManyCutoffs*b2i(child.cutoffCount > 2)
	if m.IsNoisy() {
		return (reduction + lmrNoisy - history*lmrNoisyHistory>>10) / onePly
	}
	if n.staticEval != noScore && !w.careful {
		reduction += lmrBelowAlpha * min(max(n.alpha-n.refinedEval, -lmrAlphaGap), lmrAlphaGap) >> 4
	}
	return (reduction - history*lmrHistory>>10) / onePly
}
