package tactics

import "github.com/plywood-games/plywood/internal/chess"

// The lasting features of a position, which the positional findings compare.

const (
	aFile  chess.Bitboard = 0x0101010101010101
	centre chess.Bitboard = 0x0000001818000000
)

// rankOf returns a rank as a side counts them, from 0.
func rankOf(side chess.Color, rank int) chess.Bitboard {
	return 0xff << chess.SquareAt(0, rank).Relative(side)
}

func fileOf(s chess.Square) chess.Bitboard { return aFile << s.File() }

func adjacentFiles(s chess.Square) chess.Bitboard {
	return fileOf(s)<<1&^aFile | fileOf(s)&^aFile>>1
}

// ahead returns the ranks in front of a square, as a side sees them.
func ahead(side chess.Color, s chess.Square) (squares chess.Bitboard) {
	for rank := s.Relative(side).Rank() + 1; rank < 8; rank++ {
		squares |= rankOf(side, rank)
	}
	return squares
}

// pieces returns a side's men but the king and the pawns.
func pieces(p *chess.Position, side chess.Color) chess.Bitboard {
	return p.Side(side) &^ p.OfKind(chess.Pawn) &^ p.OfKind(chess.King)
}

// isEndgame reports whether the kings can come out.
func isEndgame(p *chess.Position) bool {
	return p.OfKind(chess.Queen) == 0 && pieces(p, chess.White).Count() <= 3 && pieces(p, chess.Black).Count() <= 3
}

func pawnsWhere(p *chess.Position, side chess.Color, holds func(s chess.Square) bool) (found chess.Bitboard) {
	for b := p.Pieces(side, chess.Pawn); b != 0; b = b.Rest() {
		if holds(b.First()) {
			found |= b.First().Bit()
		}
	}
	return found
}

func passedPawns(p *chess.Position, side chess.Color) chess.Bitboard {
	return pawnsWhere(p, side, func(s chess.Square) bool {
		return ahead(side, s)&(fileOf(s)&p.OfKind(chess.Pawn)|adjacentFiles(s)&p.Pieces(side.Other(), chess.Pawn)) == 0
	})
}

func doubledPawns(p *chess.Position, side chess.Color) chess.Bitboard {
	return pawnsWhere(p, side, func(s chess.Square) bool { return (fileOf(s) & p.Pieces(side, chess.Pawn)).MoreThanOne() })
}

func isolatedPawns(p *chess.Position, side chess.Color) chess.Bitboard {
	return pawnsWhere(p, side, func(s chess.Square) bool { return adjacentFiles(s)&p.Pieces(side, chess.Pawn) == 0 })
}

// isShield reports whether a square is one from which a pawn shelters a side's king against a queen.
func isShield(p *chess.Position, side chess.Color, s chess.Square) bool {
	king := p.King(side)
	near := (fileOf(king) | adjacentFiles(king)) & (rankOf(side, 1) | rankOf(side, 2))
	if file := king.File(); file == 3 || file == 4 {
		near &= aFile << 5 // a king in the centre has only its f-pawn to keep
	}
	return near.Has(s) && king.Relative(side).Rank() <= 1 && p.Pieces(side.Other(), chess.Queen) != 0
}

// isOutpost reports whether a square is in the other half, guarded by a pawn, and out of reach of the other side's pawns.
func isOutpost(p *chess.Position, side chess.Color, s chess.Square) bool {
	rank := s.Relative(side).Rank()
	return rank >= 4 && rank <= 5 && s.File()%7 != 0 && chess.PawnAttacks(side.Other(), s)&p.Pieces(side, chess.Pawn) != 0 &&
		ahead(side, s)&adjacentFiles(s)&p.Pieces(side.Other(), chess.Pawn) == 0
}

func hasBishopPair(p *chess.Position, side chess.Color) bool {
	bishops := p.Pieces(side, chess.Bishop)
	return bishops&chess.DarkSquares != 0 && bishops&^chess.DarkSquares != 0
}

// undeveloped returns a side's knights and bishops on its home rank, as long as the game is in its opening.
func undeveloped(p *chess.Position, side chess.Color) chess.Bitboard {
	const lastOpeningMove = 18
	if p.MoveNumber() > lastOpeningMove || isEndgame(p) {
		return 0
	}
	return (p.Pieces(side, chess.Knight) | p.Pieces(side, chess.Bishop)) & rankOf(side, 0)
}

// mobility counts the squares that the piece on one can go to without meeting a pawn's capture.
func mobility(p *chess.Position, s chess.Square) int {
	side := p.At(s).Color()
	squares := chess.Attacks(p.At(s), s, p.Occupied()) &^ p.Side(side)
	for b := p.Pieces(side.Other(), chess.Pawn); b != 0; b = b.Rest() {
		squares &^= chess.PawnAttacks(side.Other(), b.First())
	}
	return squares.Count()
}

// kingAttackers returns a side's pieces that bear on the squares next to the other king.
func kingAttackers(p *chess.Position, side chess.Color) (found chess.Bitboard) {
	for b := pieces(p, side); b != 0; b = b.Rest() {
		if chess.Attacks(p.At(b.First()), b.First(), p.Occupied())&chess.KingAttacks(p.King(side.Other())) != 0 {
			found |= b.First().Bit()
		}
	}
	return found
}

// centreDistance is 2 on the four central squares, and 14 in a corner.
func centreDistance(s chess.Square) int {
	return max(2*s.File()-7, 7-2*s.File()) + max(2*s.Rank()-7, 7-2*s.Rank())
}
