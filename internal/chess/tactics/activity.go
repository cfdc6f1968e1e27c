package tactics

import (
	"slices"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/finding"
)

// Moves that cost time, or leave a piece with less to do.

// abandonedSquare finds a piece that comes in on a square which the move has stopped guarding, and the best move keeps guarded.
func (c *comparison) abandonedSquare() Explanation {
	played, reply, kept := c.playedLine.step(0), c.playedLine.step(1), c.bestLine.positions[1]
	square := reply.move.To()
	if !guards(c.start, played.move.From(), square) || square == played.move.To() || reply.kind() == chess.King || reply.before.InCheck() || see(reply.before, reply.move) < 0 {
		return Explanation{}
	}
	if !slices.Contains(kept.LegalMoves(), reply.move) || see(kept, reply.move) >= 0 || square.Relative(reply.side()).Rank() < 3 {
		return Explanation{}
	}
	if !reply.move.IsCapture() && !reply.after.InCheck() && c.feltFall() > largestQuietFall {
		return Explanation{}
	}
	e := c.drawback(finding.Abandons, finding.Prophylaxis, 2, square)
	if purpose := c.purposeOfReply(); purpose != nil && !purpose.Aim.IsDefensive() {
		e.Reply = purpose
	}
	return e
}

// shutIn finds a move that leaves one of the mover's own pieces with hardly a square, where standing still would have been better.
func (c *comparison) shutIn() Explanation {
	const fewSquares, lostSquares = 3, 3
	s := c.playedLine.step(0)
	if s.move.IsCapture() || s.move.IsCastle() || s.before.InCheck() || c.feltFall() > largestQuietFall {
		return Explanation{}
	}
	for b := pieces(s.after, s.side()) &^ s.after.OfKind(chess.Queen); b != 0; b = b.Rest() {
		square, was := b.First(), b.First()
		if square == s.move.To() {
			was = s.move.From()
		}
		if now := mobility(s.after, square); now <= fewSquares && mobility(s.before, was)-now >= lostSquares && c.matters(1, s.move.To(), s.move.From()) {
			kind := finding.ShutsIn
			if square == s.move.To() {
				kind = finding.Misplaces
			}
			return c.drawback(kind, finding.PieceActivity, 1, square)
		}
	}
	return Explanation{}
}

// lostTime finds a move that brings nothing out, where the best move does and several pieces are still at home.
func (c *comparison) lostTime() Explanation {
	s, best := c.playedLine.step(0), c.bestLine.step(0)
	home := undeveloped(s.after, s.side())
	// A pawn's move counts only among the first few, when it is the way to bring a bishop out.
	develops := home.Has(best.move.From()) || best.move.IsCastle() || best.freesABishop() && home.Count() > 2
	if !develops || c.feltFall() > largestQuietFall {
		return Explanation{}
	}
	if home != undeveloped(s.before, s.side()) || !home.MoreThanOne() || s.move.IsCapture() || s.move.IsCastle() || s.before.InCheck() || loses(s.before, s.move.From()) > 0 {
		return Explanation{}
	}
	if file := s.move.To().File(); s.kind() == chess.Pawn && (file == 3 || file == 4) {
		return Explanation{} // it opens a bishop's way
	}
	return c.drawback(finding.LosesTime, finding.Development, 1, byValue(s.after, home)...)
}

// retreat finds a piece that goes back though nothing drives it, where it would have stood better.
func (c *comparison) retreat() Explanation {
	s := c.playedLine.step(0)
	from, to := s.move.From(), s.move.To()
	if !pieces(s.before, s.side()).Has(from) || s.move.IsCapture() || s.before.InCheck() || loses(s.before, from) > 0 || c.feltFall() > largestQuietFall {
		return Explanation{}
	}
	if !ahead(s.side(), to).Has(from) || mobility(s.after, to) >= mobility(s.before, from) || !c.matters(1, to, from) {
		return Explanation{}
	}
	return c.drawback(finding.Retreats, finding.PieceActivity, 1, to)
}

// worseSquare finds the right piece on the wrong square: it has far fewer moves there than where the best move puts it.
func (c *comparison) worseSquare() Explanation {
	const moreSquares = 3
	s, best := c.playedLine.step(0), c.bestLine.step(0)
	if s.move.From() != best.move.From() || !pieces(c.start, s.side()).Has(s.move.From()) || s.move.IsCapture() || best.isTaken() || c.feltFall() > largestQuietFall {
		return Explanation{}
	}
	if mobility(best.after, best.move.To()) < mobility(s.after, s.move.To())+moreSquares || !c.matters(1, s.move.To(), best.move.To()) {
		return Explanation{}
	}
	return c.drawback(finding.WorseSquare, finding.PieceActivity, 1, s.move.To())
}

// idleCheck finds a check that is simply answered, with no check or capture to follow.
func (c *comparison) idleCheck() Explanation {
	v := c.playedLine
	if len(v.moves) < 3 || !v.positions[1].InCheck() || v.moves[0].IsCapture() || v.moves[1].IsCapture() || v.moves[2].IsNoisy() || v.positions[3].InCheck() {
		return Explanation{}
	}
	if c.feltFall() > largestStructuralFall {
		return Explanation{}
	}
	return c.drawback(finding.IdleCheck, finding.Tempo, 2)
}

// withCheck finds a king that steps where the reply, which comes in any case, also checks it.
func (c *comparison) withCheck() Explanation {
	played, best := c.playedLine, c.bestLine
	if len(best.moves) < 2 || best.moves[1] != played.moves[1] || !played.positions[2].InCheck() || best.positions[2].InCheck() {
		return Explanation{}
	}
	if fork := played.step(1).attack(); fork != nil && fork.Aim == finding.ChecksAndAttacks {
		e := c.drawback(finding.AllowsReply, fork.Aim.Motif(), 2)
		e.Reply = fork
		return e
	}
	return c.drawback(finding.AllowsWithCheck, finding.Tempo, 2, played.positions[2].King(c.start.Turn()))
}
