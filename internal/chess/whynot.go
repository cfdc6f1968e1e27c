package chess

import (
	"strings"

	"github.com/plywood-games/plywood/internal/finding"
	"github.com/plywood-games/plywood/internal/refusal"
)

// Name returns the colour as findings and refusals hold it.
func (c Color) Name() string { return strings.ToLower(c.String()) }

// Placed returns the piece on a square, as findings and refusals hold it.
func (p *Position) Placed(s Square) finding.Piece {
	return finding.Piece{Kind: p.At(s).Kind().String(), Square: s.String()}
}

func (p *Position) allPlaced(squares Bitboard) (pieces []finding.Piece) {
	for ; squares != 0; squares = squares.Rest() {
		pieces = append(pieces, p.Placed(squares.First()))
	}
	return pieces
}

func fileName(s Square) string { return s.String()[:1] }

// whyNot says why no legal move fits a reading.
func (p *Position) whyNot(r reading) *refusal.Error {
	if kingside, castles := p.castles(r); castles {
		return p.whyNotCastle(kingside)
	}
	movers, to := p.movers(r), r.to.First()
	switch {
	case r.promotion == Pawn || r.promotion == King:
		return refusal.BadPromotionPiece.With(nil)
	case movers == 0:
		return p.whyNoMover(r)
	case r.to.MoreThanOne():
		return refusal.NoPawnCaptures.With(refusal.Facts{"From": fileName(r.from.First()), "To": fileName(to)})
	case p.Side(p.turn).Has(to):
		return refusal.OwnPiece.With(refusal.Facts{"Piece": p.Placed(to)})
	}
	for b := movers; b != 0; b = b.Rest() {
		from := b.First()
		if isPawn := p.At(from).Kind() == Pawn; p.reach(from).Has(to) || isPawn && to == p.enPassant && PawnAttacks(p.turn, from).Has(to) {
			if r.promotion != NoKind && (!isPawn || !backRanks.Has(to)) {
				return refusal.NotAPromotion.With(nil)
			}
			return p.whyUnsafe(p.MoveBetween(from, to, NoKind))
		}
	}
	for b := movers; b != 0; b = b.Rest() {
		if refused := p.whyStopped(b.First(), to); refused != nil {
			return refused
		}
	}
	return p.whyOutOfReach(r, movers, to)
}

func (p *Position) whyNoMover(r reading) *refusal.Error {
	from, to, kind := r.from.First(), r.to.First(), r.kind.String()
	switch {
	case !r.from.MoreThanOne() && p.At(from) == NoPiece:
		return refusal.EmptySquare.With(refusal.Facts{"Square": from.String()})
	case !r.from.MoreThanOne() && p.At(from).Color() != p.turn:
		return refusal.OpponentsPiece.With(refusal.Facts{"Piece": p.Placed(from), "Owner": p.turn.Other().Name(), "Mover": p.turn.Name()})
	case !r.from.MoreThanOne():
		return refusal.WrongPiece.With(refusal.Facts{"Piece": p.Placed(from), "Kind": kind})
	case p.Pieces(p.turn, r.kind) == 0:
		return refusal.NoSuchPiece.With(refusal.Facts{"Kind": kind})
	case r.from == allSquares:
		return refusal.NoPawnReaches.With(refusal.Facts{"Square": to.String(), "Capture": p.pawnCaptureOn(to)})
	case r.from == fileSquares(from.File()):
		return refusal.NoPieceOnFile.With(refusal.Facts{"Kind": kind, "File": fileName(from)})
	default:
		return refusal.NoPieceOnRank.With(refusal.Facts{"Kind": kind, "Rank": from.Rank() + 1})
	}
}

// pawnCaptureOn returns a pawn's capture on a square in SAN, or "". It helps someone who typed only the square.
func (p *Position) pawnCaptureOn(to Square) string {
	for _, m := range p.LegalMoves() {
		if m.To() == to && m.IsCapture() && p.isPawnMove(m) {
			return p.bareSAN(m)
		}
	}
	return ""
}

// whyUnsafe is for a pseudo-legal move that leaves the king in check.
func (p *Position) whyUnsafe(m Move) *refusal.Error {
	king := p.King(p.turn)
	if m.From() == king {
		king = m.To()
	}
	gone := m.From().Bit() | m.VictimSquare().Bit()
	attackers := p.AttackersOf(king, p.Occupied()&^gone|m.To().Bit()) & p.Side(p.turn.Other()) &^ gone
	facts := refusal.Facts{"Pieces": p.allPlaced(attackers)}
	if attackers&^p.checkers == 0 {
		return refusal.StillInCheck.With(facts)
	}
	return refusal.IntoCheck.With(facts)
}

// whyStopped is for a move that has the right shape for the piece. It returns nil for any other.
func (p *Position) whyStopped(from, to Square) *refusal.Error {
	piece := p.At(from)
	path, open := Between(from, to), Attacks(piece, from, 0)
	if piece.Kind() == Pawn {
		steps := to.Relative(p.turn).Rank() - from.Relative(p.turn).Rank()
		switch ahead := from.File() == to.File(); {
		case open.Has(to):
			return p.whyNoPawnCapture(from, to)
		case ahead && steps == 2 && from.Relative(p.turn).Rank() != 1:
			return refusal.LateDoubleStep.With(nil)
		case !ahead || steps < 1 || steps > 2:
			return nil
		case path&p.Occupied() == 0:
			return refusal.PawnBlocked.With(refusal.Facts{"Blocker": p.Placed(to), "Capture": p.pawnCaptureOn(to)})
		}
	} else if !open.Has(to) {
		return nil
	}
	blocker := (path & p.Occupied()).First()
	if to < from {
		blocker = (path & p.Occupied()).Last()
	}
	return refusal.Blocked.With(refusal.Facts{"Blocker": p.Placed(blocker), "Piece": p.Placed(from)})
}

func (p *Position) whyNoPawnCapture(from, to Square) *refusal.Error {
	if to.Relative(p.turn).Rank() != 5 || !p.Pieces(p.turn.Other(), Pawn).Has(to^8) {
		return refusal.NothingToCapture.With(refusal.Facts{"Square": to.String()})
	}
	// The position keeps no en-passant square where the capture would be illegal, so a pin has to be looked for.
	if !p.enPassantTakers(to).Has(from) {
		return p.whyUnsafe(newMove(from, to, flagEnPassant))
	}
	return refusal.LateEnPassant.With(nil)
}

func (p *Position) whyOutOfReach(r reading, movers Bitboard, to Square) *refusal.Error {
	from, capture := movers.First(), ""
	if p.At(from).Kind() == Pawn {
		capture = p.pawnCaptureOn(to)
	}
	return refusal.OutOfReach.With(refusal.Facts{
		"Piece": p.Placed(from), "Several": movers.MoreThanOne(), "Square": to.String(), "Capture": capture,
		"MayCastle": r.kind == King && from.Rank() == to.Rank() && from.Distance(to) == 2 && p.castleRooks&p.Side(p.turn) != 0,
	})
}

func (p *Position) whyNotCastle(kingside bool) *refusal.Error {
	king := p.King(p.turn)
	rook := p.castleRooks & p.Side(p.turn) & wing(king, kingside)
	if rook == 0 {
		return refusal.NoCastlingRight.With(nil)
	}
	m := newMove(king, rook.First(), flagCastle)
	vacant, safe, others := p.castleSquares(m)
	if p.InCheck() {
		return refusal.CastleInCheck.With(refusal.Facts{"Pieces": p.allPlaced(p.checkers)})
	}
	if vacant&others != 0 {
		return refusal.CastleBlocked.With(refusal.Facts{"Pieces": p.allPlaced(vacant & others)})
	}
	for !p.attacked(safe.First(), others) {
		safe = safe.Rest()
	}
	attackers := p.allPlaced(p.AttackersOf(safe.First(), others) & p.Side(p.turn.Other()))
	if kingTo, _ := m.CastleTargets(); kingTo == safe.First() {
		return refusal.IntoCheck.With(refusal.Facts{"Pieces": attackers})
	}
	return refusal.CastleThroughCheck.With(refusal.Facts{"Square": safe.First().String(), "Pieces": attackers})
}
