package tactics

import (
	"fmt"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/usertext"
)

// worthAt ranks the king above all, since an attack on it cannot be ignored.
func worthAt(p *chess.Position, s chess.Square) int {
	if kind := p.At(s).Kind(); kind != chess.King {
		return kind.Worth()
	}
	return 100
}

func after(p *chess.Position, m chess.Move) *chess.Position {
	next := new(chess.Position)
	p.PlayUnchecked(m, next)
	return next
}

// balance is a side's material less the other's.
func balance(p *chess.Position, side chess.Color) (pawns int) {
	for kind := chess.Pawn; kind < chess.King; kind++ {
		pawns += kind.Worth() * (p.Pieces(side, kind).Count() - p.Pieces(side.Other(), kind).Count())
	}
	return pawns
}

// profit is what a move wins once both sides have taken on its square as far as that pays.
func profit(p *chess.Position, m chess.Move) int {
	next := after(p, m)
	_, retaken := bestCapture(next, m.To())
	return balance(next, p.Turn()) - balance(p, p.Turn()) - retaken
}

// bestCapture returns the cheapest legal capture on a square with its profit, or NoMove if that wins nothing.
func bestCapture(p *chess.Position, target chess.Square) (m chess.Move, gain int) {
	for _, capture := range capturesOn(p, target) {
		if m == chess.NoMove || worthAt(p, capture.From()) < worthAt(p, m.From()) {
			m = capture
		}
	}
	if m != chess.NoMove {
		gain = profit(p, m)
		if gain > 0 {
			return m, gain
		}
	}
	return chess.NoMove, 0
}

func capturesOn(p *chess.Position, target chess.Square) (captures []chess.Move) {
	for _, m := range p.LegalMoves() {
		if m.IsCapture() && m.VictimSquare() == target && (!m.IsPromotion() || m.Promotion() == chess.Queen) {
			captures = append(captures, m)
		}
	}
	return captures
}

// defenders returns the men that guard the piece on a square, whether or not they are free to move.
func defenders(p *chess.Position, s chess.Square) chess.Bitboard {
	return p.AttackersOf(s, p.Occupied()) & p.Side(p.At(s).Color())
}

// targets returns the enemy men that the piece on a square attacks.
func targets(p *chess.Position, s chess.Square) chess.Bitboard {
	return chess.Attacks(p.At(s), s, p.Occupied()) & p.Side(p.At(s).Color().Other())
}

// threatens reports whether an attack has to be met: its target is worth more, or is undefended.
func threatens(p *chess.Position, attacker, target chess.Square) bool {
	return worthAt(p, target) > worthAt(p, attacker) || defenders(p, target) == 0
}

// alignment is a slider that attacks one enemy man, with another behind that one.
type alignment struct{ slider, front, behind chess.Square }

func alignments(p *chess.Position, side chess.Color) (found []alignment) {
	for sliders := (p.StraightSliders() | p.DiagonalSliders()) & p.Side(side); sliders != 0; sliders = sliders.Rest() {
		s := sliders.First()
		attacked := targets(p, s)
		for fronts := attacked; fronts != 0; fronts = fronts.Rest() {
			if behind := chess.Attacks(p.At(s), s, p.Occupied()^fronts.First().Bit()) & p.Side(side.Other()) &^ attacked; behind != 0 {
				found = append(found, alignment{s, fronts.First(), behind.First()})
			}
		}
	}
	return found
}

// name says "the bishop on c4", or just "the king".
func name(p *chess.Position, s chess.Square) string {
	if kind := p.At(s).Kind(); kind != chess.King {
		return fmt.Sprintf("the %s on %s", kind, s)
	}
	return "the king"
}

func names(p *chess.Position, squares chess.Bitboard) string {
	var list []string
	for kind := chess.King; kind >= chess.Pawn; kind-- {
		for b := squares & p.OfKind(kind); b != 0; b = b.Rest() {
			list = append(list, name(p, b.First()))
		}
	}
	return usertext.List(list, "and")
}
