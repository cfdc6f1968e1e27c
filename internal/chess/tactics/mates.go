package tactics

import (
	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/finding"
)

// mateName returns the well-known pattern of a checkmate, or "".
func mateName(p *chess.Position) finding.Motif {
	loser, winner := p.Turn(), p.Turn().Other()
	king, checker := p.King(loser), checkers(p).First()
	flights, isHeavy := chess.KingAttacks(king)&^p.Side(loser), p.StraightSliders().Has(checker)
	onEdgeFile, onEdgeRank := king.File()%7 == 0, king.Rank()%7 == 0
	switch knights := p.Pieces(winner, chess.Knight); {
	case knights.Has(checker) && flights == 0:
		return finding.SmotheredMate
	case isBackRankMate(p):
		return finding.BackRankMate
	case onEdgeFile && onEdgeRank && p.At(checker).Kind() == chess.Rook && checker.Distance(king) == 1 && chess.KnightAttacks(checker)&knights != 0:
		return finding.ArabianMate
	case onEdgeFile && !onEdgeRank && isHeavy && checker.File() == king.File() && p.Side(loser).Has(king^1) && knights.Has(king^3):
		return finding.AnastasiaMate
	case isBodensMate(p, flights):
		return finding.BodenMate
	default:
		return ""
	}
}

// isBackRankMate reports whether a rook or a queen mates along the home rank, with the king's own pieces in its way out.
func isBackRankMate(p *chess.Position) bool {
	side := p.Turn()
	king, home := p.King(side), rankOf(side, 0)
	exits := chess.KingAttacks(king) &^ home
	return home.Has(king) && checkers(p)&p.StraightSliders()&home != 0 && (exits&p.Side(side)).Count() >= 2
}

// isBodensMate reports whether two bishops, from either side of the king, give the check and cover every flight square.
func isBodensMate(p *chess.Position, flights chess.Bitboard) bool {
	king, bishops := p.King(p.Turn()), p.Pieces(p.Turn().Other(), chess.Bishop)
	if bishops.Count() != 2 || checkers(p)&bishops == 0 || (bishops.First().File() < king.File()) == (bishops.Last().File() < king.File()) {
		return false
	}
	occupied := p.Occupied() ^ king.Bit()
	first, second := chess.BishopAttacks(bishops.First(), occupied), chess.BishopAttacks(bishops.Last(), occupied)
	return flights&^(first|second) == 0 && flights&first != 0 && flights&second != 0
}
