package tactics

import (
	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/finding"
)

// The motifs in this file take two moves: one prepares, and the winner's next one cashes in.

// payoff returns the reply to the move at a ply and the winner's next move, if that comes before the gain is complete.
func (v *variation) payoff(ply int) (reply, next chess.Move, ok bool) {
	if ply+2 >= v.end {
		return chess.NoMove, chess.NoMove, false
	}
	return v.moves[ply+1], v.moves[ply+2], !v.moves[ply+1].IsCastle() && !v.moves[ply+2].IsCastle()
}

// isForcing reports whether the move at a ply checks, or is taken.
func (v *variation) isForcing(ply int) bool {
	return v.positions[ply+1].InCheck() || v.moves[ply+1].To() == v.moves[ply].To()
}

// needsNoGuard reports whether the move at a ply wins something, or checks on the way to mate, on a square where one guard would stop it.
func (v *variation) needsNoGuard(ply int) bool {
	p, m := v.positions[ply], v.moves[ply]
	switch {
	case v.endsInMate() && v.positions[ply+1].InCheck():
		return true
	case m.IsPromotion():
		return see(p, m) > 0
	default:
		return m.IsCapture() && !m.IsEnPassant() && (v.matters(p, m.To()) || v.positions[ply+1].InCheck()) && see(p, m) > 0 && (valueAt(p, m.To()) <= valueAt(p, m.From())+2 || defenders(p, m.To()) == 0)
	}
}

// guarded returns the pattern for a guard of a square: one form names the piece there, and the other the empty square.
func guarded(p *chess.Position, guard, target chess.Square, ofPiece, ofSquare finding.Pattern) (finding.Pattern, []chess.Square) {
	if p.At(target) != chess.NoPiece && p.At(target).Color() == p.At(guard).Color() {
		return ofPiece, []chess.Square{guard, target}
	}
	return ofSquare, []chess.Square{guard, target}
}

// deflection finds a guard that is forced away from the square where the winner's next move lands.
func (v *variation) deflection(ply int) (finding.Pattern, []chess.Square) {
	reply, next, ok := v.payoff(ply)
	if !ok || !v.isForcing(ply) || next.To() == reply.To() || next.To() == reply.From() || !v.needsNoGuard(ply+2) {
		return "", nil
	}
	before, later := v.positions[ply+1], v.positions[ply+3]
	stopsPawn := next.IsPromotion() && reply.From().File() == next.To().File() && guards(before, reply.From(), next.From())
	if !guards(before, reply.From(), next.To()) && !stopsPawn || guards(later, reply.To(), next.To()) {
		return "", nil
	}
	// A king is not deflected if it is chased along by checks, or could not have taken back anyway.
	if before.At(reply.From()).Kind() == chess.King && (!next.IsNoisy() || defenders(later, next.To()) != 0) {
		return "", nil
	}
	return guarded(before, reply.From(), next.To(), finding.DeflectsFromPiece, finding.DeflectsFromSquare)
}

// attraction finds a king, queen or rook that is made to capture on a square where the next move attacks it.
func (v *variation) attraction(ply int) (finding.Pattern, []chess.Square) {
	reply, next, ok := v.payoff(ply)
	if !ok || reply.To() != v.moves[ply].To() || next.To() == reply.To() {
		return "", nil
	}
	p, lured := v.positions[ply+3], reply.To()
	switch kind, taken := p.At(lured).Kind(), v.capturedAt(lured, ply+3); {
	case kind == chess.King && p.InCheck(), kind >= chess.Rook && kind != chess.King && targets(p, next.To()).Has(lured) && taken == ply+4:
		return finding.Attracts, []chess.Square{reply.From(), lured}
	default:
		return "", nil
	}
}

// capturingDefender finds the capture of a piece that guards the square where the winner's next move lands.
func (v *variation) capturingDefender(ply int) (finding.Pattern, []chess.Square) {
	reply, next, ok := v.payoff(ply)
	p, m := v.positions[ply], v.moves[ply]
	if !ok || !m.IsCapture() || m.IsEnPassant() || next.From() == m.To() && !v.isForcing(ply) || next.IsPromotion() && !v.isForcing(ply) || next.To() == m.To() || next.To() == reply.To() || !v.needsNoGuard(ply+2) {
		return "", nil
	}
	if !guards(p, m.To(), next.To()) || next.To() == m.From() || guards(v.positions[ply+3], m.To(), next.To()) && reply.To() == m.To() {
		return "", nil
	}
	if end := v.positions[ply+3]; end.AttackersOf(next.To(), end.Occupied())&end.Side(end.Turn())&^end.OfKind(chess.King) != 0 {
		return "", nil // it was not the only guard
	}
	if !v.endsInMate() && defenders(p, m.To()) == 0 && valueAt(p, m.To()) > valueAt(v.positions[ply+2], next.To()) {
		return "", nil // the free piece is the point
	}
	return guarded(p, m.To(), next.To(), finding.RemovesGuardOfPiece, finding.RemovesGuardOfSquare)
}

// interference finds a piece, of either side, that cuts the line between a guard and what it guards.
func (v *variation) interference(ply int) (finding.Pattern, []chess.Square) {
	reply, next, ok := v.payoff(ply)
	if !ok || !next.IsCapture() || next.To() == reply.To() || !v.needsNoGuard(ply+2) {
		return "", nil
	}
	before, p := v.positions[ply], v.positions[ply+2]
	if before.At(next.To()) != p.At(next.To()) || defenders(p, next.To()) != 0 {
		return "", nil
	}
	for b := defenders(before, next.To()) & p.Side(v.winner.Other()); b != 0; b = b.Rest() {
		if line := chess.Between(b.First(), next.To()); line.Has(v.moves[ply].To()) || line.Has(reply.To()) && v.isForcing(ply) {
			return finding.Interferes, []chess.Square{b.First(), next.To()}
		}
	}
	return "", nil
}

// clearance finds a piece that is given up to get out of the way of the next one. To uncover a capture is a discovered attack.
func (v *variation) clearance(ply int) (finding.Pattern, []chess.Square) {
	reply, next, ok := v.payoff(ply)
	if !ok || reply.To() != v.moves[ply].To() || next.IsCapture() || next.From() == v.moves[ply].To() || !v.positions[ply+3].InCheck() {
		return "", nil
	}
	if vacated := v.moves[ply].From(); next.To() == vacated || chess.Between(next.From(), next.To()).Has(vacated) {
		return finding.Clears, []chess.Square{next.From(), next.To()}
	}
	return "", nil
}

// intermezzo finds a forcing move that is slipped in before a recapture.
func (v *variation) intermezzo(ply int) (finding.Pattern, []chess.Square) {
	reply, next, ok := v.payoff(ply)
	if !ok || ply == 0 || !v.isForcing(ply) || !isRecapture(v.moves[ply-1], next) {
		return "", nil
	}
	if waiting := next.To(); v.moves[ply].To() != waiting && reply.To() != waiting && len(capturesOn(v.positions[ply], waiting)) > 0 {
		return finding.ComesBetween, []chess.Square{waiting}
	}
	return "", nil
}

func (v *variation) doubleCheck(ply int) (finding.Pattern, []chess.Square) {
	if found := checkers(v.positions[ply+1]); found.MoreThanOne() {
		return finding.ChecksTwice, []chess.Square{found.First(), found.Last()}
	}
	return "", nil
}
