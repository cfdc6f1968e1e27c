package chess

import "fmt"

// whyNot explains why no legal move fits a reading.
func (p *Position) whyNot(r reading) string {
	if kingside, castles := p.castles(r); castles {
		return p.whyNotCastle(kingside)
	}
	movers, to := p.movers(r), r.to.First()
	switch {
	case r.promotion == Pawn || r.promotion == King:
		return "a pawn can only become a queen, rook, bishop or knight"
	case movers == 0:
		return p.whyNoMover(r)
	case r.to.Several():
		return fmt.Sprintf("no pawn on the %c-file can capture on the %c-file", 'a'+r.from.First().File(), 'a'+to.File())
	case p.Side(p.turn).Has(to):
		return fmt.Sprintf("your own %s is on %s", p.At(to).Kind(), to)
	}
	for b := movers; b != 0; b = b.Rest() {
		from := b.First()
		if isPawn := p.At(from).Kind() == Pawn; p.reach(from).Has(to) || isPawn && to == p.enPassant && PawnAttacks(p.turn, from).Has(to) {
			if r.promotion != NoKind && (!isPawn || !backRanks.Has(to)) {
				return "only a pawn that reaches the last rank is promoted"
			}
			return p.whyUnsafe(p.MoveBetween(from, to, NoKind))
		}
	}
	for b := movers; b != 0; b = b.Rest() {
		if reason := p.whyStopped(b.First(), to); reason != "" {
			return reason
		}
	}
	return p.whyOutOfReach(r, movers, to)
}

func (p *Position) whyNoMover(r reading) string {
	from, to := r.from.First(), r.to.First()
	switch {
	case !r.from.Several() && p.At(from) == NoPiece:
		return fmt.Sprintf("there is no piece on %s", from)
	case !r.from.Several() && p.At(from).Color() != p.turn:
		return fmt.Sprintf("%s is %s's, and it is %s's turn", p.describe(r.from), p.turn.Other(), p.turn)
	case !r.from.Several():
		return fmt.Sprintf("the piece on %s is a %s, not a %s", from, p.At(from).Kind(), r.kind)
	case p.Pieces(p.turn, r.kind) == 0:
		return fmt.Sprintf("you have no %s", r.kind)
	case r.from == allSquares:
		return fmt.Sprintf("no pawn can reach %s%s", to, p.captureHint(to))
	case r.from == fileSquares(from.File()):
		return fmt.Sprintf("you have no %s on the %c-file", r.kind, 'a'+from.File())
	default:
		return fmt.Sprintf("you have no %s on rank %d", r.kind, from.Rank()+1)
	}
}

// captureHint helps someone who typed only the target of a pawn's capture.
func (p *Position) captureHint(to Square) string {
	for _, m := range p.LegalMoves() {
		if m.To() == to && m.IsCapture() && p.isPawnMove(m) {
			return " (to capture there, type " + p.bareSAN(m) + ")"
		}
	}
	return ""
}

// whyUnsafe explains a move that the piece could make, but for check.
func (p *Position) whyUnsafe(m Move) string {
	king := p.King(p.turn)
	if m.From() == king {
		king = m.To()
	}
	gone := m.From().Bit() | m.VictimSquare().Bit()
	attackers := p.AttackersOf(king, p.Occupied()&^gone|m.To().Bit()) & p.Side(p.turn.Other()) &^ gone
	if attackers&^p.checkers == 0 {
		return "your king would still be in check from " + p.describe(attackers)
	}
	return "your king would be in check from " + p.describe(attackers)
}

// whyStopped explains a move that has the right shape for the piece. It returns "" for any other.
func (p *Position) whyStopped(from, to Square) string {
	piece := p.At(from)
	path, open := Between(from, to), Attacks(piece, from, 0)
	if piece.Kind() == Pawn {
		steps := to.SeenBy(p.turn).Rank() - from.SeenBy(p.turn).Rank()
		switch ahead := from.File() == to.File(); {
		case open.Has(to):
			return p.whyNoPawnCapture(from, to)
		case ahead && steps == 2 && from.SeenBy(p.turn).Rank() != 1:
			return "a pawn moves two squares only on its first move"
		case !ahead || steps < 1 || steps > 2:
			return ""
		case path&p.Occupied() == 0:
			return fmt.Sprintf("%s is in the way: a pawn captures only diagonally%s", p.describe(to.Bit()), p.captureHint(to))
		}
	} else if !open.Has(to) {
		return ""
	}
	blocker := (path & p.Occupied()).First()
	if to < from {
		blocker = (path & p.Occupied()).Last()
	}
	return fmt.Sprintf("%s is in the way of %s", p.describe(blocker.Bit()), p.describe(from.Bit()))
}

func (p *Position) whyNoPawnCapture(from, to Square) string {
	if to.SeenBy(p.turn).Rank() != 5 || !p.Pieces(p.turn.Other(), Pawn).Has(to^8) {
		return fmt.Sprintf("a pawn moves diagonally only to capture, and %s is empty", to)
	}
	// The position keeps no record of a double step that cannot legally be taken.
	if !p.enPassantTakers(to).Has(from) {
		return p.whyUnsafe(newMove(from, to, flagEnPassant))
	}
	return "a pawn can be taken en passant only right after it has moved two squares"
}

func (p *Position) whyOutOfReach(r reading, movers Bitboard, to Square) string {
	kind := p.At(movers.First()).Kind()
	rule := [...]string{
		Pawn:   "a pawn moves one square forward, or two on its first move, and captures diagonally",
		Knight: "a knight moves two squares one way and one to the side",
		Bishop: "a bishop moves along diagonals",
		Rook:   "a rook moves along ranks and files",
		Queen:  "a queen moves along ranks, files and diagonals",
		King:   "a king moves one square at a time",
	}[kind]
	if king := movers.First(); r.kind == King && king.Rank() == to.Rank() && king.Distance(to) == 2 && p.castleRooks&p.Side(p.turn) != 0 {
		rule += " (to castle, type O-O or O-O-O)"
	}
	if kind == Pawn {
		rule += p.captureHint(to)
	}
	if movers.Several() {
		return fmt.Sprintf("no %s can reach %s: %s", kind, to, rule)
	}
	return fmt.Sprintf("%s cannot reach %s: %s", p.describe(movers), to, rule)
}

func (p *Position) whyNotCastle(kingside bool) string {
	king := p.King(p.turn)
	rook := p.castleRooks & p.Side(p.turn) & wing(king, kingside)
	if rook == 0 {
		return "you cannot castle on that side: the king or the rook has already moved, or the rook is gone"
	}
	m := newMove(king, rook.First(), flagCastle)
	vacant, safe, others := p.castleSquares(m)
	if p.InCheck() {
		return "you cannot castle while in check from " + p.describe(p.checkers)
	}
	if vacant&others != 0 {
		return "you cannot castle with " + p.describe(vacant&others) + " in the way"
	}
	for !p.attacked(safe.First(), others) {
		safe = safe.Rest()
	}
	attackers := p.describe(p.AttackersOf(safe.First(), others) & p.Side(p.turn.Other()))
	if kingTo, _ := m.CastleTargets(); kingTo == safe.First() {
		return "your king would be in check from " + attackers
	}
	return fmt.Sprintf("you cannot castle across %s, which is attacked by %s", safe.First(), attackers)
}
