package tactics

import (
	"slices"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/finding"
)

// valueAt ranks the king above all, since an attack on it cannot be ignored.
func valueAt(p *chess.Position, s chess.Square) int {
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

// materialBalance is a side's material less the other's.
func materialBalance(p *chess.Position, side chess.Color) (pawns int) {
	for kind := chess.Pawn; kind < chess.King; kind++ {
		pawns += kind.Worth() * (p.Pieces(side, kind).Count() - p.Pieces(side.Other(), kind).Count())
	}
	return pawns
}

// see is the static exchange evaluation (SEE) in pawns. Unlike the search's it plays only legal captures, so that a claim holds on the board.
func see(p *chess.Position, m chess.Move) int {
	next := after(p, m)
	_, retaken := bestCapture(next, m.To())
	return materialBalance(next, p.Turn()) - materialBalance(p, p.Turn()) - retaken
}

// bestCapture returns the cheapest legal capture on a square with its SEE, or NoMove if that wins nothing.
func bestCapture(p *chess.Position, target chess.Square) (m chess.Move, gain int) {
	for _, capture := range capturesOn(p, target) {
		if m == chess.NoMove || valueAt(p, capture.From()) < valueAt(p, m.From()) {
			m = capture
		}
	}
	if m != chess.NoMove {
		gain = see(p, m)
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

// canBeTaken reports whether the side to move can take the man on a square without loss.
func canBeTaken(p *chess.Position, s chess.Square) bool {
	return slices.ContainsFunc(capturesOn(p, s), func(m chess.Move) bool { return see(p, m) >= 0 })
}

// defenders returns the pieces that guard the piece on a square, whether or not they are free to move.
func defenders(p *chess.Position, s chess.Square) chess.Bitboard {
	return p.AttackersOf(s, p.Occupied()) & p.Side(p.At(s).Color())
}

// targets returns the enemy pieces that the piece on a square attacks.
func targets(p *chess.Position, s chess.Square) chess.Bitboard {
	return chess.Attacks(p.At(s), s, p.Occupied()) & p.Side(p.At(s).Color().Other())
}

// threatens reports whether an attack has to be met: its target is worth more, or is undefended.
func threatens(p *chess.Position, attacker, target chess.Square) bool {
	return valueAt(p, target) > valueAt(p, attacker) || defenders(p, target) == 0
}

// xRay is a slider that attacks one enemy piece, with another behind that one.
type xRay struct{ slider, front, behind chess.Square }

func xRays(p *chess.Position, side chess.Color) (found []xRay) {
	for sliders := (p.StraightSliders() | p.DiagonalSliders()) & p.Side(side); sliders != 0; sliders = sliders.Rest() {
		s := sliders.First()
		attacked := targets(p, s)
		for fronts := attacked; fronts != 0; fronts = fronts.Rest() {
			if behind := chess.Attacks(p.At(s), s, p.Occupied()^fronts.First().Bit()) & p.Side(side.Other()) &^ attacked; behind != 0 {
				found = append(found, xRay{s, fronts.First(), behind.First()})
			}
		}
	}
	return found
}

// placed returns the pieces on some squares, in that order. An empty square has no kind.
func placed(p *chess.Position, squares ...chess.Square) (pieces []finding.Piece) {
	for _, s := range squares {
		piece := finding.Piece{Square: s.String()}
		if p.At(s) != chess.NoPiece {
			piece = p.Placed(s)
		}
		pieces = append(pieces, piece)
	}
	return pieces
}

// byValue returns a set of squares with the most valuable piece's first.
func byValue(p *chess.Position, set chess.Bitboard) (squares []chess.Square) {
	for kind := chess.King; kind >= chess.Pawn; kind-- {
		for b := set & p.OfKind(kind); b != 0; b = b.Rest() {
			squares = append(squares, b.First())
		}
	}
	return squares
}

// passed returns the position after a null move. The side to move must not be in check.
func passed(p *chess.Position) *chess.Position {
	next := new(chess.Position)
	p.PlayNullMove(next)
	return next
}

// loses returns what the other side would win by taking the man on a square, whoever is to move.
func loses(p *chess.Position, s chess.Square) int {
	if p.At(s).Color() == p.Turn() {
		if p.InCheck() {
			return 0
		}
		p = passed(p)
	}
	_, gain := bestCapture(p, s)
	return gain
}

// guards reports whether the piece on one square bears on another.
func guards(p *chess.Position, guard, target chess.Square) bool {
	return p.At(guard) != chess.NoPiece && chess.Attacks(p.At(guard), guard, p.Occupied()).Has(target)
}

func checkers(p *chess.Position) chess.Bitboard {
	return p.AttackersOf(p.King(p.Turn()), p.Occupied()) & p.Side(p.Turn().Other())
}

// arrows point from a square to some pieces, after some plies of a finding's line.
func arrows(ply int, from string, to []finding.Piece) (marks []finding.Mark) {
	for _, piece := range to {
		if piece.Square != from {
			marks = append(marks, finding.Mark{Ply: ply, From: from, To: piece.Square})
		}
	}
	return marks
}

func circles(ply int, round []finding.Piece) (marks []finding.Mark) {
	for _, piece := range round {
		marks = append(marks, finding.Mark{Ply: ply, From: piece.Square})
	}
	return marks
}
