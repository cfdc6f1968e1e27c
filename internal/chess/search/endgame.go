package search

import "github.com/plywood-games/plywood/internal/chess"

// Endgame knowledge. The scale factors are out of fullScale.
const (
	kpkWinBase    = 800 // the least that a won king and pawn ending scores
	kpkWinPerRank = 40

	fullScale      = 64
	hardToWinScale = 40
	drawishScale   = 12
	fortressScale  = 2

	oppositeBishopsBase    = 16
	oppositeBishopsPerPawn = 16
)

// Endgame knowledge: the network counts material that cannot win, and no search is deep enough to see through
// a fortress. A proven draw ends the search. A drawish ending only scales the evaluation, so its exceptions are still found.

const (
	fileA chess.Bitboard = 0x0101010101010101
	fileH                = fileA << 7
)

// hasFewPieces is the one test that a middlegame pays for: at most four pieces beside the kings and pawns.
func hasFewPieces(p *chess.Position) bool {
	return (p.Occupied() &^ p.OfKind(chess.Pawn)).Count() <= 6
}

// isProvenDraw reports whether a bare king draws by force: by the KPK bitbase, or in the corner against rook's pawns.
func isProvenDraw(p *chess.Position) bool {
	if !hasBareKing(p) {
		return false
	}
	if isKPK(p) {
		return !kpkWins(p)
	}
	e := endingFor(p, chess.Color(b2i(p.Side(chess.Black).MoreThanOne())))
	return e.holdsTheCorner()
}

// endgameEval adjusts an evaluation, for the side to move, by what is known of the ending.
func endgameEval(p *chess.Position, eval int) int {
	if isProvenDraw(p) {
		return drawScore
	}
	if isKPK(p) {
		pawn := p.OfKind(chess.Pawn).First()
		strong := p.At(pawn).Color()
		sign := 2*b2i(p.Turn() == strong) - 1
		return sign * max(sign*eval, kpkWinBase+kpkWinPerRank*pawn.Relative(strong).Rank())
	}
	e := endingFor(p, p.Turn()^chess.Color(b2i(eval < 0)))
	return eval * e.scaleFactor() / fullScale
}

// ending is a position as seen by the strong side, the one that plays for a win. Ranks count from its own first, 0.
type ending struct {
	p                  *chess.Position
	strong             chess.Color
	king, weakKing     chess.Square
	pawns, weakPawns   chess.Bitboard
	pieces, weakPieces chess.Bitboard // without the king and pawns
}

func endingFor(p *chess.Position, strong chess.Color) ending {
	weak, pieces := strong.Other(), ^(p.OfKind(chess.Pawn) | p.OfKind(chess.King))
	return ending{
		p: p, strong: strong,
		king: p.King(strong), weakKing: p.King(weak),
		pawns: p.Pieces(strong, chess.Pawn), weakPawns: p.Pieces(weak, chess.Pawn),
		pieces: p.Side(strong) & pieces, weakPieces: p.Side(weak) & pieces,
	}
}

func (e *ending) rank(s chess.Square) int { return s.Relative(e.strong).Rank() }

// are reports whether the pieces are exactly count of one kind.
func (e *ending) are(pieces chess.Bitboard, count int, kind chess.Kind) bool {
	return pieces&^e.p.OfKind(kind) == 0 && pieces.Count() == count
}

// worth adds up pieces, in pawns.
func (e *ending) worth(pieces chess.Bitboard) (sum int) {
	for ; pieces != 0; pieces = pieces.Rest() {
		sum += e.p.At(pieces.First()).Kind().Worth()
	}
	return sum
}

func isOnEdge(s chess.Square) bool { return s.File()%7 == 0 || s.Rank()%7 == 0 }

// queensideFlip returns what to XOR squares with so that the strong side is White and the pawn on the queenside.
func queensideFlip(pawn chess.Square, strong chess.Color) chess.Square {
	return chess.Square(7 * b2i(pawn.File() > 3)).Relative(strong)
}

// squaresLike returns the squares of the same colour as s.
func squaresLike(s chess.Square) chess.Bitboard {
	if chess.DarkSquares.Has(s) {
		return chess.DarkSquares
	}
	return ^chess.DarkSquares
}

// holdsTheCorner reports whether the weak king is on or beside the promotion square of pawns that are all on one
// rook's file, with at most the wrong bishop to help them. Nothing can attack that square, so the king always returns to it.
func (e *ending) holdsTheCorner() bool {
	if e.pawns == 0 || e.pawns&^fileA != 0 && e.pawns&^fileH != 0 {
		return false
	}
	corner := chess.SquareAt(e.pawns.First().File(), 7).Relative(e.strong)
	wrongBishops := e.p.OfKind(chess.Bishop) &^ squaresLike(corner)
	return e.pieces&^wrongBishops == 0 && e.weakKing.Distance(corner) <= 1
}

// scaleFactor returns how much of the strong side's advantage is real, out of fullScale.
func (e *ending) scaleFactor() int {
	switch {
	case e.pawns == 0:
		return e.pawnlessScale()
	case e.holdsTheCorner():
		// A weak pawn on the knight's file can be forced to offer itself, and the capture leaves the rook's file.
		if knightsFile := fileA << (e.pawns.First().File() ^ 1); e.weakPawns&knightsFile != 0 {
			return hardToWinScale
		}
		return fortressScale
	case e.pawns.MoreThanOne():
		return e.oppositeBishopsScale()
	case e.are(e.pieces, 1, chess.Rook) && e.are(e.weakPieces, 1, chess.Rook):
		return e.rookAndPawnScale()
	case e.are(e.pieces, 1, chess.Bishop) || e.are(e.pieces, 1, chess.Knight):
		return e.minorAndPawnScale()
	default:
		return fullScale
	}
}

// pawnlessScale is for a strong side without pawns. As a rule it must lead by more than a minor piece.
func (e *ending) pawnlessScale() int {
	minor, ours, theirs := chess.Bishop.Worth(), e.worth(e.pieces), e.worth(e.weakPieces)
	switch {
	case ours <= minor:
		return 0 // it mates only a king that its own men shut in, which the search sees
	case e.are(e.pieces, 2, chess.Knight) && e.weakPawns == 0:
		return 0
	case e.are(e.pieces, 2, chess.Knight):
		return drawishScale // a pawn that can move lifts the stalemate
	case e.are(e.pieces, 1, chess.Queen) && theirs <= 2*minor:
		return e.queenScale()
	case e.are(e.pieces, 2, chess.Bishop) && e.are(e.weakPieces, 1, chess.Knight):
		return fullScale // a win, though often a long one
	case ours-theirs > minor:
		return fullScale
	case e.are(e.pieces, 1, chess.Rook) && theirs == minor:
		return e.rookAgainstMinorScale()
	case ours > theirs && (isOnEdge(e.weakKing) || e.pieces.MoreThanOne() && e.weakPieces.MoreThanOne()):
		return hardToWinScale
	default:
		return drawishScale
	}
}

// rookAgainstMinorScale keeps the rook's two chances: a knight that is cut off from its king, and a king on the edge.
func (e *ending) rookAgainstMinorScale() int {
	switch {
	case e.are(e.weakPieces, 1, chess.Knight) && e.weakPieces.First().Distance(e.weakKing) > 2:
		return fullScale
	case isOnEdge(e.weakKing):
		return hardToWinScale
	default:
		return drawishScale
	}
}

// queenScale is for a lone queen against at most two minor pieces' worth. It wins unless there is a fortress.
func (e *ending) queenScale() int {
	switch {
	case e.weakPieces == 0 && e.weakPawns.Count() == 1 && e.pawnHoldsOffQueen():
		return fortressScale
	case e.are(e.weakPieces, 1, chess.Rook) && e.rookHoldsOffQueen():
		return drawishScale
	case e.are(e.weakPieces, 2, chess.Knight):
		return hardToWinScale
	default:
		return fullScale
	}
}

// pawnHoldsOffQueen reports whether a rook's or bishop's pawn on the seventh draws by stalemate in the corner.
// Its king must be at hand, the queen not in front of it, and the strong king too far away to help with a mate.
func (e *ending) pawnHoldsOffQueen() bool {
	const a1, c1, a2, c2, d2, e2, b3 chess.Square = 0, 2, 8, 10, 11, 12, 17
	flip := queensideFlip(e.weakPawns.First(), e.strong)
	pawn, king, weakKing, queen := e.weakPawns.First()^flip, e.king^flip, e.weakKing^flip, e.pieces.First()^flip
	// The strong king wins if it reaches one of two squares in time.
	isLate := func(s, t chess.Square, moves int) bool { return min(king.Distance(s), king.Distance(t)) > moves }
	switch {
	case queen == pawn-8:
		return false
	case pawn == a2 && weakKing.Distance(a1) <= 1:
		return isLate(b3, c2, 2)
	case pawn == c2 && weakKing.Distance(a1) <= 1:
		return isLate(b3, d2, 1)
	case pawn == c2 && weakKing.Distance(c1) <= 1:
		return isLate(b3, e2, 2)
	default:
		return false
	}
}

// rookHoldsOffQueen reports whether the rook bars the strong king from the last three ranks,
// guarded by an unmoved pawn that its own king guards. Behind a rook's pawn the king has too little room.
func (e *ending) rookHoldsOffQueen() bool {
	rook := e.weakPieces.First()
	guards := e.weakPawns & chess.PawnAttacks(e.strong, rook) & chess.KingAttacks(e.weakKing) &^ (fileA | fileH)
	return guards != 0 && e.rank(rook) == 5 && e.rank(e.weakKing) > 5 && e.rank(e.king) < 5
}

// minorAndPawnScale is for a bishop or a knight with one pawn.
func (e *ending) minorAndPawnScale() int {
	pawn, isBishop := e.pawns.First(), e.are(e.pieces, 1, chess.Bishop)
	blockades := e.weakKing.File() == pawn.File() && e.rank(e.weakKing) > e.rank(pawn)
	switch {
	case e.weakPieces == 0 && e.isCornerFortress():
		return fortressScale
	case e.weakPieces == 0:
		return fullScale // with no piece to move, the king is driven off by zugzwang
	case blockades && isBishop && e.pieces&squaresLike(e.weakKing) == 0:
		return fortressScale
	case blockades || e.hasOppositeBishops():
		return drawishScale
	default:
		return fullScale
	}
}

// isCornerFortress reports whether a minor piece and a pawn can approach the king only by stalemating it.
func (e *ending) isCornerFortress() bool {
	const a6, b6, a7, b7, a8, b8 chess.Square = 40, 41, 48, 49, 56, 57
	flip := queensideFlip(e.pawns.First(), e.strong)
	pawn, piece, king := e.pawns.First()^flip, e.pieces.First()^flip, e.weakKing^flip
	isBishop := e.are(e.pieces, 1, chess.Bishop)
	switch pawn {
	case a7: // the knight must guard the pawn, so it cannot also check
		return !isBishop && (king == a8 || king == b7)
	case a6:
		return isBishop && e.weakPawns.Has(a7^flip) && king.Distance(b8) <= 1
	case b6: // the pawn is blocked, or shuts in its own bishop
		return isBishop && (e.weakPawns.Has(b7^flip) || piece == a7) && king.Distance(b8) <= 1
	default:
		return false
	}
}

// rookAndPawnScale is for rook and pawn against rook, where a king in front of the pawn usually draws.
func (e *ending) rookAndPawnScale() int {
	pawn, weakRook := e.pawns.First(), e.weakPieces.First()
	if abs(e.weakKing.File()-pawn.File()) > 1 || e.rank(e.weakKing) <= e.rank(pawn) {
		return fullScale
	}
	// Philidor's defence: the rook keeps the king off the sixth rank, and checks from behind once the pawn is there.
	kingKeptOut := e.rank(e.king) < 5 && (e.rank(pawn) < 5 || e.rank(weakRook) < 3)
	// Against a rook's or knight's pawn, it is enough to wait on the back rank.
	fromEdge := min(pawn.File(), 7-pawn.File())
	waits := fromEdge == 0 || fromEdge == 1 && e.rank(weakRook) == 7 && e.rank(e.weakKing) == 7
	if kingKeptOut || waits {
		return drawishScale
	}
	return fullScale
}

func (e *ending) hasOppositeBishops() bool {
	return e.are(e.pieces, 1, chess.Bishop) && e.are(e.weakPieces, 1, chess.Bishop) && e.pieces&squaresLike(e.weakPieces.First()) == 0
}

// oppositeBishopsScale is for bishops of opposite colours and nothing else but pawns, where one extra pawn
// rarely wins and two often do not.
func (e *ending) oppositeBishopsScale() int {
	if !e.hasOppositeBishops() {
		return fullScale
	}
	extraPawns := max(e.pawns.Count()-e.weakPawns.Count(), 1)
	return min(oppositeBishopsBase+oppositeBishopsPerPawn*extraPawns, fullScale)
}
