package tactics

import (
	"slices"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/finding"
)

// The lasting harm that a move does to its own king and pawns.

// weakKing finds a pawn that leaves the king's shelter, by the move itself or by a recapture that it allows.
func (c *comparison) weakKing() Explanation {
	for _, ply := range []int{0, 2} {
		if ply >= len(c.playedLine.moves) {
			break
		}
		s := c.playedLine.step(ply)
		isForced := ply == 0 || isRecapture(c.playedLine.moves[1], s.move) && !slices.Contains(c.bestLine.moves, s.move)
		if s.kind() == chess.Pawn && isForced && isShield(s.before, s.side(), s.move.From()) && c.matters(ply+1, s.move.To(), s.move.From()) {
			return c.drawback(finding.WeakensKing, finding.KingSafety, ply+1, s.after.King(s.side()))
		}
	}
	return Explanation{}
}

func (c *comparison) lostCastling() Explanation {
	us := c.start.Turn()
	if !c.start.MayCastle(us) || pieces(c.start, us.Other()).Count() < 4 && c.start.Pieces(us.Other(), chess.Queen) == 0 || c.feltFall() > largestStructuralFall {
		return Explanation{}
	}
	walks := func(v *variation, within int) int {
		for ply := 0; ply < min(len(v.moves), within) && v.positions[ply].MayCastle(us); ply += 2 {
			if s := v.step(ply); s.kind() == chess.King && !s.move.IsCastle() && (ply == 0 || s.before.InCheck() || s.move.IsCapture()) {
				return ply + 1
			}
		}
		return 0
	}
	keepsCastling := func(p *chess.Position) bool {
		return slices.ContainsFunc(p.LegalMoves(), func(m chess.Move) bool { return m.From() != p.King(us) && see(p, m) >= 0 })
	}
	if plies := walks(c.playedLine, 4); plies > 0 && walks(c.bestLine, 8) == 0 {
		if p := c.playedLine.positions[plies-1]; plies > 1 && p.InCheck() && keepsCastling(p) {
			return Explanation{}
		}
		return c.drawback(finding.LosesCastling, finding.KingSafety, plies, c.playedLine.positions[plies].King(us))
	}
	return Explanation{}
}

func (c *comparison) passedPawn() Explanation {
	them := c.start.Turn().Other()
	dangerous := func(p *chess.Position) chess.Bitboard {
		return passedPawns(p, them) & ahead(them, chess.SquareAt(0, 3).Relative(them))
	}
	plies := c.firstSeen(func(p *chess.Position) bool {
		return passedPawns(p, them).Count() > passedPawns(c.start, them).Count() && dangerous(p)&^passedPawns(c.start, them) != 0
	})
	if plies == 0 {
		return Explanation{}
	}
	return c.drawback(finding.GivesPassedPawn, finding.PassedPawn, plies, (dangerous(c.playedLine.positions[plies]) &^ passedPawns(c.start, them)).First())
}

func (c *comparison) weakPawns() Explanation {
	us := c.start.Turn()
	for _, weakness := range []struct {
		kind finding.Kind
		of   func(*chess.Position, chess.Color) chess.Bitboard
	}{{finding.DoubledPawns, doubledPawns}, {finding.IsolatedPawn, isolatedPawns}} {
		plies := c.firstSeen(func(p *chess.Position) bool { return weakness.of(p, us).Count() > weakness.of(c.start, us).Count() })
		if plies == 0 || c.feltFall() > largestQuietFall*2/3 {
			continue
		}
		// The test is to give the pawn that captured its own file back.
		s := c.playedLine.step(plies - 1)
		weak := weakness.of(s.after, us) &^ weakness.of(c.start, us)
		if s.side() == us && s.kind() == chess.Pawn && s.move.IsCapture() && (plies == 1 || isRecapture(c.playedLine.moves[plies-2], s.move)) &&
			c.matters(plies, s.move.To(), s.move.From()) {
			return c.drawback(weakness.kind, finding.PawnWeakness, plies, weak.First())
		}
	}
	return Explanation{}
}
