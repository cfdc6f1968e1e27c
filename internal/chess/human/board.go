package human

import "github.com/plywood-games/plywood/internal/chess"

// What a person sees of a board at a glance: it ignores pins, and captures beyond the first.

// worth is in pawns. The king is worth more than any trade.
func worth(k chess.Kind) int {
	const king = 20
	if k == chess.King {
		return king
	}
	return k.Worth()
}

func attackers(p *chess.Position, s chess.Square, side chess.Color) chess.Bitboard {
	return p.AttackersOf(s, p.Occupied()) & p.Side(side)
}

// cheapest returns the kind of the least valuable of some pieces, or NoKind.
func cheapest(p *chess.Position, pieces chess.Bitboard) chess.Kind {
	for k := chess.Pawn; k <= chess.King && pieces != 0; k++ {
		if pieces&p.OfKind(k) != 0 {
			return k
		}
	}
	return chess.NoKind
}

// dearest returns the kind of the most valuable of some pieces, or NoKind.
func dearest(p *chess.Position, pieces chess.Bitboard) chess.Kind {
	for k := chess.King; k >= chess.Pawn && pieces != 0; k-- {
		if pieces&p.OfKind(k) != 0 {
			return k
		}
	}
	return chess.NoKind
}

// atRisk returns how many pawns the piece on a square would seem to lose if it were taken.
func atRisk(p *chess.Position, s chess.Square) int {
	victim, all := p.At(s), p.AttackersOf(s, p.Occupied())
	theirs, ours := all&p.Side(victim.Color().Other()), all&p.Side(victim.Color())
	switch loss := worth(victim.Kind()) - worth(cheapest(p, theirs)); {
	case theirs == 0 || victim.Kind() == chess.King:
		return 0
	case ours == 0:
		return worth(victim.Kind())
	case loss == 0 && theirs.Count() > ours.Count():
		return worth(victim.Kind())
	default:
		return max(loss, 0)
	}
}

// hanging returns a side's pieces that are at risk, and the most that one of them would lose.
func hanging(p *chess.Position, side chess.Color) (pieces chess.Bitboard, most int) {
	for rest := p.Side(side); rest != 0; rest = rest.Rest() {
		if risk := atRisk(p, rest.First()); risk > 0 {
			pieces, most = pieces|rest.First().Bit(), max(most, risk)
		}
	}
	return pieces, most
}

func attacksFrom(p *chess.Position, s chess.Square) chess.Bitboard {
	return chess.Attacks(p.At(s), s, p.Occupied())
}

const fileA chess.Bitboard = 0x0101010101010101

func fileOf(s chess.Square) chess.Bitboard { return fileA << s.File() }

// isPassed reports whether no enemy pawn stands before a square, on its file or the next ones.
func isPassed(p *chess.Position, s chess.Square, side chess.Color) bool {
	for rest := p.Pieces(side.Other(), chess.Pawn); rest != 0; rest = rest.Rest() {
		pawn := rest.First()
		if max(pawn.File()-s.File(), s.File()-pawn.File()) <= 1 && pawn.Relative(side).Rank() > s.Relative(side).Rank() {
			return false
		}
	}
	return true
}

func material(p *chess.Position, side chess.Color) (pawns int) {
	for k := chess.Pawn; k < chess.King; k++ {
		pawns += k.Worth() * p.Pieces(side, k).Count()
	}
	return pawns
}
