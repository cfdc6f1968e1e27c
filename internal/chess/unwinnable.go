package chess

// helpmatePositions bounds the work of CanMate to a few milliseconds.
const helpmatePositions = 4000

// CanMate reports whether some series of legal moves might end in a mate by that side, which decides whether the other
// side's flag loses (FIDE Laws, article 6.9). False is proven. True is also the answer when no proof is found.
//
// It follows every series of moves until the material or a blockade rules a mate out.
func (p *Position) CanMate(c Color) bool {
	seen := map[uint64]bool{p.key: true}
	for open := []Position{*p}; len(open) > 0; {
		at := open[len(open)-1]
		open = open[:len(open)-1]
		moves := at.LegalMoves()
		if len(moves) == 0 && at.InCheck() && at.turn != c {
			return true
		}
		if !at.hasMatingMaterial(c) || at.blockadeStopsMate(c) {
			continue
		}
		for _, m := range moves {
			var next Position
			at.PlayUnchecked(m, &next)
			if !seen[next.key] {
				seen[next.key], open = true, append(open, next)
			}
		}
		if len(seen) > helpmatePositions {
			return true
		}
	}
	return false
}

// reach holds every square that one side's men could ever stand on or attack, and perhaps more.
type reach struct {
	pawns, pieces, king                    Bitboard // pieces are neither pawns nor the king
	pawnAttacks, pieceAttacks, kingAttacks Bitboard
}

// blockadeStopsMate reports whether the pawns are locked for good, and leave that side no mate.
//
// It supposes that no pawn ever captures or is captured, and works out where each man could then go. If none of those
// squares allows such a capture, there can be no first one, and the supposition holds.
func (p *Position) blockadeStopsMate(c Color) bool {
	if p.enPassant != NoSquare {
		return false
	}
	var sides [2]reach
	var wall Bitboard // the pawns that can never move
	for b := p.byKind[Pawn]; b != 0; b = b.Rest() {
		path, blocked := p.pawnPath(b.First())
		if !blocked {
			return false
		}
		if !path.MoreThanOne() {
			wall |= path
		}
		sides[p.At(b.First()).Color()].pawns |= path
	}
	for side := range Color(2) {
		r, them := &sides[side], side.Other()
		r.pawnAttacks = attacksFromAll(NewPiece(side, Pawn), r.pawns, wall)
		guarded := attacksFromAll(NewPiece(them, Pawn), wall&p.Side(them), wall)
		r.king, r.kingAttacks = floodFill(NewPiece(side, King), p.King(side), wall, guarded)
		for b := p.Side(side) &^ (p.byKind[Pawn] | p.byKind[King]); b != 0; b = b.Rest() {
			squares, attacks := floodFill(p.At(b.First()), b.First(), wall, 0)
			r.pieces, r.pieceAttacks = r.pieces|squares, r.pieceAttacks|attacks
		}
		if (r.pawnAttacks|r.pieceAttacks|r.kingAttacks&^guarded)&sides[them].pawns != 0 {
			return false
		}
	}
	ours, theirs := &sides[c], &sides[c.Other()]
	if ours.pawnAttacks&theirs.pieces != 0 || theirs.pawnAttacks&ours.pieces != 0 {
		return false
	}

	// A mate needs a check, and a man of the king's own on each flight square that cannot be attacked.
	checks, blockers := ours.pawnAttacks|ours.pieceAttacks, (p.Side(c.Other())&^wall).Count()-1
	for b := theirs.king & checks; b != 0; b = b.Rest() {
		flights := KingAttacks(b.First()) &^ (wall | checks | ours.kingAttacks)
		if flights&^(theirs.pawns|theirs.pieces) == 0 && flights.Count() <= blockers {
			return false
		}
	}
	return true
}

// pawnPath returns the squares that a pawn could stand on if no pawn ever left its file,
// and whether an enemy pawn keeps it from promoting.
func (p *Position) pawnPath(s Square) (path Bitboard, blocked bool) {
	c, ownAhead := p.At(s).Color(), 0
	for at := s.Bit(); at&homeRank(c.Other()) == 0; {
		path |= at
		at = at.shifted(forward(c))
		if at&p.Pieces(c, Pawn) != 0 {
			ownAhead++
		} else if at&p.byKind[Pawn] != 0 {
			// The pawns in front take up the last squares.
			for range ownAhead {
				at = at.shifted(-forward(c))
				path &^= at
			}
			return path, true
		}
	}
	return path, false
}

// floodFill returns the squares that a piece can reach without entering the wall or the barred squares, and those that it then attacks.
func floodFill(piece Piece, from Square, wall, barred Bitboard) (squares, attacks Bitboard) {
	for fresh := from.Bit(); fresh != 0; fresh = attacks &^ (squares | wall | barred) {
		squares |= fresh
		attacks |= attacksFromAll(piece, fresh, wall)
	}
	return squares, attacks
}

func attacksFromAll(piece Piece, from, occupied Bitboard) (attacks Bitboard) {
	for ; from != 0; from = from.Rest() {
		attacks |= Attacks(piece, from.First(), occupied)
	}
	return attacks
}
