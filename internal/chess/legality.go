package chess

// IsLegal reports whether any 16 bits are a legal move here. The search relies on that for
// moves from its hash table, which may belong to another position.
func (p *Position) IsLegal(m Move) bool {
	from, to, piece := m.From(), m.To(), p.At(m.From())
	if !p.Side(p.turn).Has(from) || m != p.MoveBetween(from, to, m.Promotion()) {
		return false
	}
	switch {
	case m.IsCastle():
		return p.castleRooks.Has(to) && p.canCastle(m)
	case m.IsEnPassant():
		return p.enPassantTakers(to).Has(from)
	case m.IsPromotion() != (piece.Kind() == Pawn && backRanks.Has(to)), !p.reach(from).Has(to):
		return false
	case piece.Kind() == King:
		return !p.attacked(to, p.Occupied()^from.Bit())
	default:
		return p.checkMask().Has(to) && (!p.pinned.Has(from) || line(p.King(p.turn), from).Has(to))
	}
}

// MoveBetween encodes the move from one square to another, legal or not.
// The promotion is NoKind, or a kind from Knight to Queen.
func (p *Position) MoveBetween(from, to Square, promotion Kind) Move {
	flags := flagQuiet
	switch mover := p.At(from).Kind(); {
	case promotion != NoKind:
		flags = promotionFlags(promotion)
	case mover == King && p.Pieces(p.turn, Rook).Has(to):
		flags = flagCastle
	case mover == Pawn && to == p.enPassant:
		flags = flagEnPassant
	}
	if p.Side(p.turn.Other()).Has(to) {
		flags |= flagCapture
	}
	return newMove(from, to, flags)
}

// reach returns where the mover's piece could go if checks did not matter, castling and en passant aside.
func (p *Position) reach(from Square) Bitboard {
	piece, occupied := p.At(from), p.Occupied()
	if piece.Kind() != Pawn {
		return Attacks(piece, from, occupied) &^ p.Side(p.turn)
	}
	single, double := p.pawnPushes(from.Bit())
	return single | double | PawnAttacks(p.turn, from)&p.Side(p.turn.Other())
}

// pawnPushes returns the targets of the mover's pawns by one step and by two.
func (p *Position) pawnPushes(pawns Bitboard) (single, double Bitboard) {
	empty, step := ^p.Occupied(), forward(p.turn)
	single = pawns.shifted(step) & empty
	return single, (single & thirdRank[p.turn&1]).shifted(step) & empty
}

var thirdRank = [2]Bitboard{rank1 << 16, rank8 >> 16}

// checkMask returns the squares on which a piece other than the king deals with check:
// all of them when there is no check.
func (p *Position) checkMask() Bitboard {
	switch {
	case p.checkers == 0:
		return allSquares
	case p.checkers.MoreThanOne():
		return 0
	default:
		return p.checkers | Between(p.King(p.turn), p.checkers.First())
	}
}

// enPassantTakers returns the pawns that can legally capture on the skipped square.
// Two pawns leave one rank at once, so the pins do not tell; each capture is tried.
func (p *Position) enPassantTakers(skipped Square) (takers Bitboard) {
	for b := PawnAttacks(p.turn.Other(), skipped) & p.Pieces(p.turn, Pawn); b != 0; b = b.Rest() {
		from := b.First().Bit()
		if !p.attacked(p.King(p.turn), p.Occupied()^from^(skipped^8).Bit()|skipped.Bit()) {
			takers |= from
		}
	}
	return takers
}

// castleSquares returns the squares that must be empty for castling, those that must be safe,
// and what is left on the board once king and rook are lifted.
func (p *Position) castleSquares(m Move) (vacant, safe, others Bitboard) {
	kingTo, rookTo := m.CastleTargets()
	safe = Between(m.From(), kingTo) | kingTo.Bit()
	return safe | Between(m.To(), rookTo) | rookTo.Bit(), safe, p.Occupied() ^ m.From().Bit() ^ m.To().Bit()
}

func (p *Position) canCastle(m Move) bool {
	vacant, safe, others := p.castleSquares(m)
	if vacant&others|p.checkers != 0 {
		return false
	}
	for ; safe != 0; safe = safe.Rest() {
		if p.attacked(safe.First(), others) {
			return false
		}
	}
	return true
}
