package search

import "github.com/plywood-games/plywood/internal/chess"

// maxEval keeps evaluations well clear of mate scores.
const maxEval = 20000

// evaluate returns the raw evaluation, which depends on the position alone and so can be stored.
func (w *worker) evaluate(p *chess.Position) int {
	if hasBareKing(p) {
		if score, known := evaluateBareKing(p); known {
			return score
		}
	}
	return min(max(w.network.Evaluate(p), -maxEval), maxEval)
}

func hasBareKing(p *chess.Position) bool {
	return !p.Side(chess.White).Several() || !p.Side(chess.Black).Several()
}

// corrected adjusts a raw evaluation for the approach of the fifty-move rule, and by past errors.
func corrected(p *chess.Position, raw, correction int) int {
	if hasBareKing(p) && abs(raw) >= bareKingBase {
		return raw // either adjustment would drown the small steps toward mate
	}
	faded := raw * (fadePlies - min(p.HalfmoveClock(), chess.FiftyMovePlies)) / fadePlies
	return faded + correction
}

// evaluateBareKing scores a lone king against pieces that can force mate. The teacher calls all of
// these won, so the network cannot learn what progress is: the king driven to the edge, and with
// bishop and knight to a corner of the bishop's colour.
func evaluateBareKing(p *chess.Position) (score int, known bool) {
	strong := chess.Color(one(p.Side(chess.Black).Several()))
	bishops := p.OfKind(chess.Bishop)
	hasDark, hasLight := bishops&chess.DarkSquares != 0, bishops&^chess.DarkSquares != 0
	easy := p.StraightSliders() != 0 || hasDark && hasLight
	if !easy && (bishops == 0 || p.OfKind(chess.Knight) == 0) {
		return drawn, p.OfKind(chess.Pawn) == 0 && p.Occupied().Count() <= 4 // two knights cannot force it
	}
	if p.Turn() != strong && p.CountMoves() == 0 {
		return drawn, true
	}

	prey, hunter := p.King(strong.Other()), p.King(strong)
	file, rank := prey.File(), prey.Rank()
	score = bareKingBase + bareKingNear*(14-abs(file-hunter.File())-abs(rank-hunter.Rank()))
	for kind := chess.Pawn; kind < chess.King; kind++ {
		score += bareKingMaterial * pieceValue[kind] * p.OfKind(kind).Count()
	}
	if easy {
		score += bareKingEdge * (abs(2*file-7) + abs(2*rank-7))
	} else {
		if hasDark {
			file = 7 - file
		}
		score += bareKingCorner*abs(file-rank) + bareKingRim*max(abs(2*file-7), abs(2*rank-7)) - bareKingKnight*prey.Distance(p.OfKind(chess.Knight).First())
	}
	return min(score, maxEval) * (2*one(p.Turn() == strong) - 1), true
}
