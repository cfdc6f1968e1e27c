package tactics

import (
	"slices"

	"github.com/plywood-games/plywood/internal/chess"
)

// proof is a small search that counts only material. It tries every defence, which the engine's one line does not show.
type proof struct {
	target int          // the balance that the winner has to reach
	known  []chess.Move // of the line; the winner's only quiet moves are among these
	budget int
}

// gainHolds reports whether the winner's first move wins most of the gain, or mates, whatever the defence.
func (v *variation) gainHolds() bool {
	const budget, delays = 30_000, 2
	s := proof{materialBalance(v.positions[0], v.winner) + v.gain - v.gain/3, v.moves[:v.end], budget}
	return s.defenceFails(v.positions[v.first+1], v.end-v.first-1+delays)
}

func (s *proof) defenceFails(p *chess.Position, plies int) bool {
	moves := p.LegalMoves()
	if len(moves) == 0 {
		return p.InCheck()
	}
	if plies <= 1 {
		return !s.reaches(p, 1-s.target, 0)
	}
	return !slices.ContainsFunc(moves, func(m chess.Move) bool { return !s.attackWorks(after(p, m), plies-1) })
}

func (s *proof) attackWorks(p *chess.Position, plies int) bool {
	if s.reaches(p, s.target, 0) {
		return s.budget > 0
	}
	moves := p.LegalMoves()
	for _, known := range []bool{true, false} {
		for _, m := range moves {
			if s.budget <= 0 || slices.Contains(s.known, m) != known {
				continue
			}
			if next := after(p, m); (known || m.IsNoisy() || next.InCheck() || p.InCheck()) && s.defenceFails(next, plies-1) {
				return s.budget > 0
			}
		}
	}
	return false
}

// reaches is a quiescence search: whether the side to move can stand at a balance once the captures are over.
func (s *proof) reaches(p *chess.Position, target, depth int) bool {
	const deepest = 8
	s.budget--
	balance := materialBalance(p, p.Turn())
	if !p.InCheck() && balance >= target || depth == deepest || s.budget <= 0 {
		return balance >= target
	}
	for _, m := range p.LegalMoves() {
		isEnough := m.IsPromotion() || m.IsCapture() && balance+p.Victim(m).Worth() >= target || balance >= target
		if isEnough && !s.reaches(after(p, m), 1-target, depth+1) {
			return true
		}
	}
	return false
}
