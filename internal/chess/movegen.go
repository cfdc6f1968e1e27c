package chess

// LegalMoves returns the legal moves in a new slice.
func (p *Position) LegalMoves() []Move {
	var list MoveList
	p.generateAll(&list)
	return append([]Move(nil), list.Moves()...)
}

func (p *Position) generateAll(list *MoveList) {
	p.GenerateNoisy(list)
	p.GenerateQuiet(list, p.Threats().ByAny)
}

// GenerateNoisy appends the legal captures and promotions to the list.
func (p *Position) GenerateNoisy(list *MoveList) {
	remedies, king, theirs := p.checkMask(), p.King(p.turn), p.Side(p.turn.Other())
	pawns, step := p.pawnTargets(remedies), forward(p.turn)
	list.addPawnMoves(pawns.west&^backRanks, step-1, flagCapture)
	list.addPawnMoves(pawns.east&^backRanks, step+1, flagCapture)
	if (pawns.west|pawns.east|pawns.single)&backRanks != 0 {
		list.addPromotions(pawns.west&backRanks, step-1, flagCapture)
		list.addPromotions(pawns.east&backRanks, step+1, flagCapture)
		list.addPromotions(pawns.single&backRanks, step, flagQuiet)
	}
	if p.enPassant != NoSquare {
		for b := p.enPassantTakers(p.enPassant); b != 0; b = b.Rest() {
			list.add(newMove(b.First(), p.enPassant, flagEnPassant))
		}
	}
	p.generatePieceMoves(list, theirs&remedies, flagCapture)
	list.addMoves(king, p.kingTargets(king, theirs), flagCapture)
}

// GenerateQuiet appends the other legal moves. It takes Threats().ByAny, which a search has at hand.
func (p *Position) GenerateQuiet(list *MoveList, attacked Bitboard) {
	remedies, king, empty := p.checkMask(), p.King(p.turn), ^p.Occupied()
	pawns, step := p.pawnTargets(remedies), forward(p.turn)
	list.addPawnMoves(pawns.single&^backRanks, step, flagQuiet)
	list.addPawnMoves(pawns.double, 2*step, flagQuiet)
	p.generatePieceMoves(list, empty&remedies, flagQuiet)
	safe := KingAttacks(king) & empty &^ attacked
	if p.InCheck() {
		safe = p.kingTargets(king, safe) // a slider also attacks the square behind the king
	}
	list.addMoves(king, safe, flagQuiet)
	list.addMoves(king, p.castleTargets(), flagCastle)
}

func (p *Position) generatePieceMoves(list *MoveList, allowed Bitboard, flags Move) {
	free, occupied := p.Side(p.turn)&^p.pinned, p.Occupied()
	for b := free & p.byKind[Knight]; b != 0; b = b.Rest() {
		list.addMoves(b.First(), KnightAttacks(b.First())&allowed, flags)
	}
	for b := free & p.DiagonalSliders(); b != 0; b = b.Rest() {
		list.addMoves(b.First(), BishopAttacks(b.First(), occupied)&allowed, flags)
	}
	for b := free & p.StraightSliders(); b != 0; b = b.Rest() {
		list.addMoves(b.First(), RookAttacks(b.First(), occupied)&allowed, flags)
	}
	for b := p.pinned &^ p.byKind[Pawn]; b != 0; b = b.Rest() {
		list.addMoves(b.First(), p.alongPin(b.First())&allowed, flags)
	}
}

// CountMoves returns the number of legal moves without listing them.
func (p *Position) CountMoves() int {
	king, ours, occupied := p.King(p.turn), p.Side(p.turn), p.Occupied()
	remedies := p.checkMask()
	pawns := p.pawnTargets(remedies)
	count := (pawns.single | pawns.double | pawns.west).Count() + pawns.east.Count()
	if (pawns.west|pawns.east|pawns.single)&backRanks != 0 {
		count += 3 * (((pawns.single | pawns.west) & backRanks).Count() + (pawns.east & backRanks).Count())
	}
	if p.enPassant != NoSquare {
		count += p.enPassantTakers(p.enPassant).Count()
	}
	allowed, free := remedies&^ours, ours&^p.pinned
	for b := free & p.byKind[Knight]; b != 0; b = b.Rest() {
		count += (KnightAttacks(b.First()) & allowed).Count()
	}
	for b := free & p.DiagonalSliders(); b != 0; b = b.Rest() {
		count += (BishopAttacks(b.First(), occupied) & allowed).Count()
	}
	for b := free & p.StraightSliders(); b != 0; b = b.Rest() {
		count += (RookAttacks(b.First(), occupied) & allowed).Count()
	}
	for b := p.pinned &^ p.byKind[Pawn]; b != 0; b = b.Rest() {
		count += (p.alongPin(b.First()) & allowed).Count()
	}
	return count + (p.kingTargets(king, ^ours) | p.castleTargets()).Count()
}

// alongPin returns the squares that a pinned piece attacks on the line of its pin.
func (p *Position) alongPin(s Square) Bitboard {
	return Attacks(p.At(s), s, p.Occupied()) & line(p.King(p.turn), s)
}

// pawnSets holds the legal targets of all the mover's pawns, by the direction of the move.
type pawnSets struct {
	single, double, west, east Bitboard
}

func (p *Position) pawnTargets(remedies Bitboard) pawnSets {
	pawns, step := p.Pieces(p.turn, Pawn), forward(p.turn)
	pushers, westward, eastward := pawns, pawns&^fileA, pawns&^fileH
	for b := pawns & p.pinned; b != 0; b = b.Rest() {
		pawn, pin := b&-b, line(p.King(p.turn), b.First())
		pushers &^= pawn &^ pin.shifted(-step)
		westward &^= pawn &^ pin.shifted(1-step)
		eastward &^= pawn &^ pin.shifted(-1-step)
	}
	single, double := p.pawnPushes(pushers)
	victims := p.Side(p.turn.Other()) & remedies
	return pawnSets{single & remedies, double & remedies, westward.shifted(step-1) & victims, eastward.shifted(step+1) & victims}
}

// kingTargets returns those of the targets that the king can safely step to.
func (p *Position) kingTargets(king Square, targets Bitboard) (safe Bitboard) {
	for b := KingAttacks(king) & targets; b != 0; b = b.Rest() {
		if !p.attacked(b.First(), p.Occupied()^king.Bit()) {
			safe |= b & -b
		}
	}
	return safe
}

// castleTargets returns the rooks with which the mover can castle now.
func (p *Position) castleTargets() (rooks Bitboard) {
	for b := p.castleRooks & p.Side(p.turn); b != 0; b = b.Rest() {
		king, rook := p.King(p.turn), b.First()
		if Between(king, rook)&p.Occupied() == 0 && p.canCastle(newMove(king, rook, flagCastle)) {
			rooks |= b & -b
		}
	}
	return rooks
}

func (l *MoveList) addMoves(from Square, targets Bitboard, flags Move) {
	for base := Move(from) | flags; targets != 0; targets = targets.Rest() {
		l.add(base | Move(targets.First())<<6)
	}
}

func (l *MoveList) addPawnMoves(targets Bitboard, step int, flags Move) {
	for ; targets != 0; targets = targets.Rest() {
		to := targets.First()
		l.add(newMove(to-Square(step), to, flags))
	}
}

func (l *MoveList) addPromotions(targets Bitboard, step int, flags Move) {
	for k := Queen; k >= Knight; k-- {
		l.addPawnMoves(targets, step, flags|promotionFlags(k))
	}
}
