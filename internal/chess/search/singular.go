package search

// singularExtension returns by how many plies to extend the TT move, or that the node fails high.
// It searches every other move, at half depth, against a beta just under the TT score.
func (w *worker) singularExtension(n *node) (plies int, multiCut bool) {
	if n.entry.bound()&LowerBound == 0 || isDecisive(n.ttScore) || n.ply >= extensionPlyFactor*w.rootDepth {
		return 0, false
	}
	if n.depth < singularDepth {
		// Too shallow to test. A move that has failed high from well below alpha is likely to be the only one.
		return b2i(!w.careful && n.expect == cutNode && n.staticEval <= n.alpha-shallowSingularMargin), false
	}
	if n.entry.depth() < n.depth-singularTTDepthMargin {
		return 0, false
	}
	onPV := b2i(n.expect == pvNode)
	singularBeta := n.ttScore - (singularMargin+singularTTPVMargin*(b2i(n.ttPV)-onPV))*n.depth/16
	score := w.search(n.ply, (n.depth-1)/2, singularBeta-1, singularBeta, nodeType(b2i(n.expect == cutNode)), n.ttMove)
	switch shortfall := singularBeta - score - singularPVMargin*onPV; {
	case score < singularBeta && w.careful:
		// Deeper extensions would starve the other lines, where a mate may be.
		return 1, false
	case score < singularBeta:
		// Singular, double and triple extensions: the further the others fall short, the more depends on the TT move.
		return 1 + b2i(shortfall > doubleExtensionMargin) + b2i(shortfall > tripleExtensionMargin && !n.ttMove.IsNoisy()), false
	case score >= n.beta && n.expect != pvNode && !isDecisive(n.beta):
		// Multi-cut: a second move reaches beta, so one of them will very likely hold at full depth.
		return 0, true
	case n.ttScore >= n.beta || n.expect == cutNode:
		// Negative extension: other moves are about as good, so the TT move needs less depth.
		return -2, false
	default:
		return 0, false
	}
}
