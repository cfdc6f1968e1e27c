package search

import "github.com/plywood-games/plywood/internal/chess"

// maxEval keeps evaluations well clear of mate scores.
const maxEval = 20000

// The weights of the mop-up evaluation.
const (
	mopUpBase           = 1800
	mopUpMaterial       = 2
	mopUpCentreDistance = 30
	mopUpKingProximity  = 24
	mopUpEdge           = 20
	mopUpKnightDistance = 12
	mopUpCorner         = 90
)

// evaluate returns the raw static evaluation. It depends on the position alone, so the transposition table can keep it.
func (w *worker) evaluate(p *chess.Position) int {
	if hasBareKing(p) {
		if score, known := mopUpEval(p); known {
			return score
		}
	}
	return min(max(w.accumulators.Evaluate(p), -maxEval), maxEval)
}

func hasBareKing(p *chess.Position) bool {
	return !p.Side(chess.White).MoreThanOne() || !p.Side(chess.Black).MoreThanOne()
}

// correctedEval scales a raw evaluation down as the halfmove clock rises, and adds the correction history.
// Endgame knowledge comes last, so that no correction lifts a draw.
func correctedEval(p *chess.Position, raw, correction int) int {
	eval := raw
	// Against a bare king, either adjustment would drown the small steps toward mate.
	if !hasBareKing(p) || abs(raw) < mopUpBase {
		eval = raw*(fiftyMoveScalePlies-min(p.HalfmoveClock(), chess.FiftyMovePlies))/fiftyMoveScalePlies + correction
	}
	if hasFewPieces(p) {
		return endgameEval(p, eval)
	}
	return eval
}

// mopUpEval is the mop-up evaluation: a bare king against pieces that can force mate. The training data scores
// all of these as won, so the network cannot learn to make progress. This rewards driving the king to the edge,
// and with bishop and knight to a corner of the bishop's colour.
func mopUpEval(p *chess.Position) (score int, known bool) {
	strong := chess.Color(b2i(p.Side(chess.Black).MoreThanOne()))
	bishops := p.OfKind(chess.Bishop)
	hasDark, hasLight := bishops&chess.DarkSquares != 0, bishops&^chess.DarkSquares != 0
	easy := p.StraightSliders() != 0 || hasDark && hasLight
	if !easy && (bishops == 0 || p.OfKind(chess.Knight) == 0) {
		return drawScore, p.OfKind(chess.Pawn) == 0 && p.Occupied().Count() <= 4 // two knights cannot force it
	}
	if p.Turn() != strong && p.CountMoves() == 0 {
		return drawScore, true
	}

	weakKing, strongKing := p.King(strong.Other()), p.King(strong)
	file, rank := weakKing.File(), weakKing.Rank()
	score = mopUpBase + mopUpKingProximity*(14-abs(file-strongKing.File())-abs(rank-strongKing.Rank()))
	for kind := chess.Pawn; kind < chess.King; kind++ {
		score += mopUpMaterial * pieceValue[kind] * p.OfKind(kind).Count()
	}
	if easy {
		score += mopUpCentreDistance * (abs(2*file-7) + abs(2*rank-7))
	} else {
		if hasDark {
			file = 7 - file
		}
		score += mopUpCorner*abs(file-rank) + mopUpEdge*max(abs(2*file-7), abs(2*rank-7)) - mopUpKnightDistance*weakKing.Distance(p.OfKind(chess.Knight).First())
	}
	return min(score, maxEval) * (2*b2i(p.Turn() == strong) - 1), true
}
