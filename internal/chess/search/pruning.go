package search

import "github.com/plywood-games/plywood/internal/chess"

// kingInDanger reports whether several enemy pieces attack the squares around the king of the side to move.
func kingInDanger(p *chess.Position) bool {
	kingRing, theirs := chess.KingAttacks(p.King(p.Turn())), p.Side(p.Turn().Other())
	var attackers chess.Bitboard
	for b := theirs & p.OfKind(chess.Knight); b != 0; b = b.Rest() {
		attackers |= chess.Bitboard(b2i(chess.KnightAttacks(b.First())&kingRing != 0)) << b.First()
	}
	for b := theirs & p.DiagonalSliders(); b != 0; b = b.Rest() {
		attackers |= chess.Bitboard(b2i(chess.BishopAttacks(b.First(), p.Occupied())&kingRing != 0)) << b.First()
	}
	for b := theirs & p.StraightSliders(); b != 0; b = b.Rest() {
		attackers |= chess.Bitboard(b2i(chess.RookAttacks(b.First(), p.Occupied())&kingRing != 0)) << b.First()
	}
	return attackers.Count() >= kingDangerAttackers
}

// hasNonPawnMaterial reports whether the side to move has more than king and pawns, which makes zugzwang rare.
func hasNonPawnMaterial(p *chess.Position) bool {
	return (p.Side(p.Turn()) &^ p.OfKind(chess.Pawn)).MoreThanOne()
}

// nullMovePruning fails high if a reduced search still reaches beta after the side to move passes.
func (w *worker) nullMovePruning(n *node) (score int, pruned bool) {
	if n.expect != cutNode || n.depth < nullMoveDepth || n.refinedEval < n.beta || n.staticEval < n.beta+nullMoveMargin-nullMoveMarginSlope*n.depth ||
		n.ply < w.nullMoveMinPly || w.at(n.ply-1).move == chess.NoMove || !hasNonPawnMaterial(&n.position) || n.position.CountMoves() < nullMoveMobility {
		return 0, false
	}
	depth := n.depth - nullMoveReduction - n.depth/nullMoveDepthDivisor - min((n.refinedEval-n.beta)/nullMoveEvalDivisor, 4)
	w.makeNullMove(n.ply)
	score = -w.search(n.ply+1, depth, -n.beta, -n.alpha, allNode, chess.NoMove)
	if score < n.beta {
		return 0, false
	}
	if isDecisive(score) {
		score = n.beta
	}
	if n.depth < nullMoveVerifyDepth || w.nullMoveMinPly > 0 {
		return score, true
	}
	// Verification search: at high depth the cutoff must also hold without null moves, in case of zugzwang.
	w.nullMoveMinPly = n.ply + 1 + 3*depth/4
	verified := w.search(n.ply, depth, n.alpha, n.beta, allNode, chess.NoMove)
	w.nullMoveMinPly = 0
	return score, verified >= n.beta
}

// probCut fails high if a capture or promotion beats a raised beta, first in quiescence and then in a reduced search.
func (w *worker) probCut(n *node) (score int, pruned bool) {
	probCutBeta, depth := n.beta+probCutMargin-probCutImproving*b2i(n.improving), n.depth-probCutReduction
	if n.depth < probCutDepth || isDecisive(probCutBeta) || n.entry.depth() > depth && n.ttScore < probCutBeta {
		return 0, false
	}
	picker := &w.pickers[0][n.ply]
	picker.startNoisy(n.ttMove)
	for m := w.nextMove(picker, n.ply); m != chess.NoMove; m = w.nextMove(picker, n.ply) {
		if !seeAtLeast(&n.position, m, probCutBeta-n.staticEval) {
			continue
		}
		w.tt.prefetch(n.position.KeyAfter(m))
		w.makeMove(n.ply, m)
		score = -w.quiescence(n.ply+1, -probCutBeta, 1-probCutBeta, false)
		if score >= probCutBeta {
			score = -w.search(n.ply+1, depth, -probCutBeta, 1-probCutBeta, n.expect.zeroWindowChild(), chess.NoMove)
		}
		w.accumulators.Pop()
		if score >= probCutBeta && !w.stopped {
			w.tt.store(n.position.Key(), newTTEntry(m, score, n.rawEval, depth+1, n.ply, LowerBound, n.ttPV))
			return score, true
		}
	}
	return 0, false
}

// pruneMove reports whether to skip a move. It may also tell the move picker to skip the remaining quiet moves.
func (n *node) pruneMove(picker *movePicker, m chess.Move, history int) bool {
	p := &n.position
	if !hasNonPawnMaterial(p) {
		return false
	}
	// Late move pruning (LMP): after enough moves, the remaining quiet ones are unlikely to matter.
	if n.moveCount >= (lmpBase+lmpGrowth*n.depth*n.depth)/16>>b2i(!n.improving) {
		picker.skipQuiets = true
	}
	if m.IsNoisy() {
		// Futility pruning of bad captures: one that loses material will not make up a large gap to alpha.
		if n.depth <= noisyFutilityDepth && picker.stage == stageBadNoisy && n.staticEval+noisyFutilityMargin*n.depth <= n.alpha && !givesDirectCheck(p, m) {
			return true
		}
		// SEE pruning of captures: skip one that loses more than the depth left is likely to win back.
		return picker.stage == stageBadNoisy && !seeAtLeast(p, m, -seeNoisyMargin*n.depth-history/goodCaptureDivisor)
	}
	// History pruning: near the leaves, skip a quiet move that has often failed.
	if n.depth <= historyPruningDepth && history < -historyPruningMargin*n.depth {
		return true
	}
	// The margins below use about the depth that LMR would leave the move.
	depth := max(0, n.depth-lmrBaseReduction(n.depth, n.moveCount)/onePly+history/historyPerPly)
	// Futility pruning: a quiet move will not make up a large gap between the evaluation and alpha.
	if depth <= futilityDepth && n.staticEval+futilityBase+futilityMargin*depth <= n.alpha && !givesDirectCheck(p, m) {
		picker.skipQuiets = true
		return true
	}
	// SEE pruning of quiet moves: skip one that hangs material. SEE is not needed if neither square
	// is attacked, since then nothing can take the piece, even along the line that it opens.
	return n.threats.ByAny&(m.From().Bit()|m.To().Bit()) != 0 && !seeAtLeast(p, m, -seeQuietMargin*depth*depth)
}

// givesDirectCheck reports whether the moved piece itself gives check.
func givesDirectCheck(p *chess.Position, m chess.Move) bool {
	return chess.Attacks(p.At(m.From()), m.To(), p.Occupied())&p.Pieces(p.Turn().Other(), chess.King) != 0
}
