package search

import "github.com/plywood-games/plywood/internal/chess"

// pruneNode tries to settle a null-window node, which is not in check, without searching its moves in full.
func (w *worker) pruneNode(n *node) (score int, pruned bool) {
	if n.estimate < n.beta && n.depth < probCutDepth {
		return 0, false
	}
	// A good evaluation says little when the king is under siege, which is what a sacrifice buys,
	// or when the game is so far gone that the question is whether there is a mate.
	if isMate(n.beta) || n.depth > 1 && (n.beta < hopelessScore || isBesieged(&n.position)) {
		return 0, false
	}
	// Reverse futility: so far ahead that the opponent is unlikely to catch up in the depth left.
	margin := reverseFutilityMargin*max(n.depth-one(n.improving), 0) + reverseFutilityGrowth*n.depth*n.depth + reverseFutilityMargin/4
	if n.depth <= reverseFutilityDepth && n.estimate-margin >= n.beta {
		return towardBeta(n.estimate, n.beta, 1), true
	}
	if score, pruned := w.tryNullMove(n); pruned {
		return score, true
	}
	return w.tryProbCut(n)
}

// isBesieged reports whether several enemy pieces bear on the squares around the mover's king.
func isBesieged(p *chess.Position) bool {
	ring, theirs := chess.KingAttacks(p.King(p.Turn())), p.Side(p.Turn().Other())
	var attackers chess.Bitboard
	for b := theirs & p.OfKind(chess.Knight); b != 0; b = b.Rest() {
		attackers |= chess.Bitboard(one(chess.KnightAttacks(b.First())&ring != 0)) << b.First()
	}
	for b := theirs & p.DiagonalSliders(); b != 0; b = b.Rest() {
		attackers |= chess.Bitboard(one(chess.BishopAttacks(b.First(), p.Occupied())&ring != 0)) << b.First()
	}
	for b := theirs & p.StraightSliders(); b != 0; b = b.Rest() {
		attackers |= chess.Bitboard(one(chess.RookAttacks(b.First(), p.Occupied())&ring != 0)) << b.First()
	}
	return attackers.Count() >= siegeAttackers
}

// hasPieces reports whether the mover has more than pawns, which makes zugzwang rare.
func hasPieces(p *chess.Position) bool {
	return (p.Side(p.Turn()) &^ p.OfKind(chess.Pawn)).Several()
}

// tryNullMove cuts the node if it stays above beta even when the opponent moves twice.
func (w *worker) tryNullMove(n *node) (score int, pruned bool) {
	if n.depth < nullMoveDepth || n.estimate < n.beta || n.eval < n.beta+nullMoveMargin-nullMoveMarginSlope*n.depth ||
		n.ply < w.nullFrom || w.at(n.ply-1).move == chess.NoMove || !hasPieces(&n.position) || n.position.CountMoves() < nullMoveMobility {
		return 0, false
	}
	depth := n.depth - nullMoveReduction - n.depth/nullMoveDepthShare - min((n.estimate-n.beta)/nullMoveEvalShare, 3)
	w.pass(n.ply)
	score = -w.search(n.ply+1, depth, -n.beta, -n.alpha, allNode, chess.NoMove)
	if score < n.beta {
		return 0, false
	}
	if isMate(score) {
		score = n.beta
	}
	if n.depth < nullMoveVerifyDepth || w.nullFrom > 0 {
		return score, true
	}
	// A deep cut must also hold without null moves, in case this is zugzwang.
	w.nullFrom = n.ply + 1 + 3*depth/4
	verified := w.search(n.ply, depth, n.alpha, n.beta, allNode, chess.NoMove)
	w.nullFrom = 0
	return score, verified >= n.beta
}

// tryProbCut cuts the node if a capture clears beta by a wide margin in a shallower search.
func (w *worker) tryProbCut(n *node) (score int, pruned bool) {
	bar, depth := n.beta+probCutMargin-probCutImproving*one(n.improving), n.depth-probCutReduction
	if n.depth < probCutDepth || isMate(bar) || n.hashed.depth() > depth && n.hashScore < bar {
		return 0, false
	}
	picker := &w.pickers[0][n.ply]
	picker.startNoisy(n.hashMove)
	for m := w.nextMove(picker, n.ply); m != chess.NoMove; m = w.nextMove(picker, n.ply) {
		if !winsAtLeast(&n.position, m, bar-n.eval) {
			continue
		}
		w.table.prefetch(n.position.KeyAfter(m))
		w.play(n.ply, m)
		score = -w.quiesce(n.ply+1, -bar, 1-bar, false)
		if score >= bar {
			score = -w.search(n.ply+1, depth, -bar, 1-bar, n.expect.scout(), chess.NoMove)
		}
		w.network.Pop()
		if score >= bar && !w.stopped {
			w.table.store(n.position.Key(), newEntry(m, score, n.rawEval, depth+1, n.ply, LowerBound, n.wasPV))
			return score, true
		}
	}
	return 0, false
}

// pruneMove reports whether a move is too unpromising to search. It may also end the picker's quiet moves.
func (n *node) pruneMove(picker *picker, m chess.Move, history int) bool {
	p := &n.position
	if !hasPieces(p) {
		return false
	}
	if n.moveCount >= (lateMoveBase+n.depth*n.depth)>>one(!n.improving) {
		picker.skipQuiets = true
	}
	if m.IsNoisy() {
		if n.depth <= noisyFutilityDepth && picker.stage == stageBadNoisy && n.eval+noisyFutilityMargin*n.depth <= n.alpha && !checksDirectly(p, m) {
			return true
		}
		return picker.stage == stageBadNoisy && !winsAtLeast(p, m, -noisyExchangeMargin*n.depth-history/goodCaptureShare)
	}
	if n.depth <= historyPruningDepth && history < -historyPruningMargin*n.depth {
		return true
	}
	// The depth to which the move would be searched after its reduction.
	depth := max(0, n.depth-baseReduction(n.depth, n.moveCount)/onePly+history/historyPerPly)
	if depth <= futilityDepth && n.eval+futilityBase+futilityMargin*depth <= n.alpha && !checksDirectly(p, m) {
		picker.skipQuiets = true
		return true
	}
	// If neither square is attacked, nothing can take the piece, even along the line that it opens.
	return n.threats.ByAny&(m.From().Bit()|m.To().Bit()) != 0 && !winsAtLeast(p, m, -quietExchangeMargin*depth*depth)
}

// checksDirectly reports whether the moved piece itself gives check.
func checksDirectly(p *chess.Position, m chess.Move) bool {
	return chess.Attacks(p.At(m.From()), m.To(), p.Occupied())&p.Pieces(p.Turn().Other(), chess.King) != 0
}
