package search

import "github.com/plywood-games/plywood/internal/chess"

// pieceValue is for SEE, move ordering and the mop-up evaluation. The network does not use it.
var pieceValue = [8]int{chess.Pawn: 130, chess.Knight: 450, chess.Bishop: 460, chess.Rook: 700, chess.Queen: 1350}

// materialGain returns the material that a move wins at once.
func materialGain(p *chess.Position, m chess.Move) int {
	value := pieceValue[p.Victim(m)&7]
	if m.IsPromotion() {
		value += pieceValue[m.Promotion()&7] - pieceValue[chess.Pawn]
	}
	return value
}

// WinsMaterial reports whether a move gains more than an even trade, by static exchange evaluation.
func WinsMaterial(p *chess.Position, m chess.Move) bool {
	return seeAtLeast(p, m, pieceValue[chess.Pawn]/2)
}

// seeAtLeast is the static exchange evaluation (SEE). It reports whether a move gains at least threshold when both
// sides keep capturing on its square, least valuable attacker first, for as long as that pays. It ignores pins.
func seeAtLeast(p *chess.Position, m chess.Move, threshold int) bool {
	balance := materialGain(p, m) - threshold
	if balance < 0 || m.IsCastle() {
		return balance >= 0
	}
	nextVictim := p.At(m.From()).Kind()
	if m.IsPromotion() {
		nextVictim = m.Promotion()
	}
	balance -= pieceValue[nextVictim&7]
	if balance >= 0 {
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
		balance = -balance - 1 - pieceValue[kind&7]
		if balance >= 0 {
			return side == p.Turn()
		}
		occupied ^= (own & p.OfKind(kind)).First().Bit()
		// X-rays: the capture may uncover a slider behind the piece.
		if kind != chess.Knight && kind != chess.Rook {
			attackers |= chess.BishopAttacks(to, occupied) & p.DiagonalSliders()
		}
		if kind >= chess.Rook {
			attackers |= chess.RookAttacks(to, occupied) & p.StraightSliders()
		}
	}
}
