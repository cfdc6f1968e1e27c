package search

// isSingularCandidate reports whether the TT entry is a lower bound deep enough to justify a singular search.
func (w *worker) isSingularCandidate(n *node) bool {
	return n.depth >= singularDepth && n.entry.depth() >= n.depth-singularTTDepthMargin &&
		n.entry.bound()&LowerBound != 0 && !isDecisive(n.ttScore) && n.ply < extensionPlyFactor*w.rootDepth
}

// singularExtension searches every move but the TT move, at half depth, against a beta just under the TT score.
// It returns by how many plies to extend the TT move, or that the node fails high.
func (w *worker) singularExtension(n *node) (plies int, multiCut bool) {
	singularBeta := n.ttScore - singularMargin*n.depth/16
	score := w.search(n.ply, (n.depth-1)/2, singularBeta-1, singularBeta, nodeType(b2i(n.expect == cutNode)), n.ttMove)
	switch {
	case score < singularBeta && n.expect == pvNode:
		// Singular extension: no other move comes close.
		return 1, false
	case score < singularBeta:
		// Double and triple extensions: the further the others fall short, the more depends on the TT move.
		return 1 + b2i(score < singularBeta-doubleExtensionMargin) + b2i(score < singularBeta-tripleExtensionMargin && !n.ttMove.IsNoisy()), false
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
