package search

import "github.com/plywood-games/plywood/internal/chess"

// gain returns the material that a move wins at once.
func gain(p *chess.Position, m chess.Move) int {
	value := pieceValue[p.Victim(m)&7]
	if m.IsPromotion() {
		value += pieceValue[m.Promotion()&7] - pieceValue[chess.Pawn]
	}
	return value
}

// winsAtLeast is the static exchange evaluation: whether a move nets the threshold when both sides
// go on capturing on its square, cheapest piece first, for as long as that pays. It ignores pins.
func winsAtLeast(p *chess.Position, m chess.Move, threshold int) bool {
	surplus := gain(p, m) - threshold
	if surplus < 0 || m.IsCastle() {
		return surplus >= 0
	}
	exposed := p.At(m.From()).Kind()
	if m.IsPromotion() {
		exposed = m.Promotion()
	}
	surplus -= pieceValue[exposed&7]
	if surplus >= 0 {
		return true
	}

	to := m.To()
	occupied := p.Occupied() &^ (m.From().Bit() | m.VictimSquare().Bit())
	attackers := p.AttackersOf(to, occupied)
	// The side whose turn it is to capture loses the exchange unless it does.
	for side := p.Turn().Other(); ; side = side.Other() {
		attackers &= occupied
		own := attackers & p.Side(side)
		if own == 0 {
			return side != p.Turn()
		}
		kind := chess.Pawn
		for own&p.OfKind(kind) == 0 {
			kind++
		}
		if kind == chess.King {
			return (side == p.Turn()) == (attackers == own)
		}
		surplus = -surplus - 1 - pieceValue[kind&7]
		if surplus >= 0 {
			return side == p.Turn()
		}
		occupied ^= (own & p.OfKind(kind)).First().Bit()
		if kind != chess.Knight && kind != chess.Rook {
			attackers |= chess.BishopAttacks(to, occupied) & p.DiagonalSliders()
		}
		if kind >= chess.Rook {
			attackers |= chess.RookAttacks(to, occupied) & p.StraightSliders()
		}
	}
}
