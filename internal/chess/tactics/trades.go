package tactics

import (
	"cmp"
	"slices"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/finding"
)

// Even trades that are better for the other side.

// badTrade finds a trade of the queens by the side that is behind, or the loss of the bishop pair.
func (c *comparison) badTrade() Explanation {
	us := c.start.Turn()
	if c.feltFall() > largestStructuralFall {
		return Explanation{}
	}
	if plies := c.firstSeen(func(p *chess.Position) bool { return p.OfKind(chess.Queen) == 0 }); plies > 0 {
		if p := c.playedLine.positions[plies]; materialBalance(c.start, us) < 0 && materialBalance(p, us) < 0 {
			return c.drawback(finding.TradesWhenBehind, finding.Trade, plies)
		} else if kingAttackers(c.bestLine.positions[1], us).MoreThanOne() && c.best.score() > 100*materialBalance(c.start, us) {
			return c.drawback(finding.TradesAttacker, finding.Trade, plies)
		}
	}
	plies := c.firstSeen(func(p *chess.Position) bool { return !hasBishopPair(p, us) })
	if plies == 0 || c.fall() > largestQuietFall/2 || max(c.best.score(), -c.best.score()) > largestQuietFall || c.playedLine.won(plies+1) != 0 {
		return Explanation{}
	}
	if knights := c.start.Pieces(us.Other(), chess.Knight).Count(); c.playedLine.positions[min(plies+1, len(c.playedLine.moves))].Pieces(us.Other(), chess.Knight).Count() < knights {
		return c.drawback(finding.GivesBishopPair, finding.BishopPair, plies)
	}
	return Explanation{}
}

// lostPawnEnding finds a trade of the last pieces that the best move avoids, and that loses.
func (c *comparison) lostPawnEnding() Explanation {
	const lost, within = -250, 8
	isPawnEnding := func(p *chess.Position) bool { return pieces(p, chess.White)|pieces(p, chess.Black) == 0 }
	played, best := c.playedLine.positions, c.bestLine.positions
	plies := slices.IndexFunc(played[:min(len(played), within+1)], isPawnEnding)
	if plies <= 0 || slices.ContainsFunc(best, isPawnEnding) || c.played.score() > lost || c.fall() < decisiveFall {
		return Explanation{}
	}
	return c.drawback(finding.LostPawnEnding, finding.Trade, plies)
}

// helpfulTrade finds an even trade whose recapture does something for the other side.
func (c *comparison) helpfulTrade() Explanation {
	capture, reply := c.playedLine.step(0), c.playedLine.step(1)
	if !isRecapture(capture.move, reply.move) || see(capture.before, capture.move) != 0 || c.best.Moves[0].To() == capture.move.To() || c.feltFall() > largestQuietFall {
		return Explanation{}
	}
	purpose := cmp.Or(reply.attack(), reply.pawnPlay(), reply.piecePlay(), reply.openedFile())
	if purpose == nil {
		return Explanation{}
	}
	e := c.drawback(finding.HelpfulTrade, finding.Trade, 2)
	e.Reply = purpose
	return e
}

// poorTrade finds an even trade by the side that is behind, or of an active piece for a passive one.
func (c *comparison) poorTrade() Explanation {
	const moreSquares = 3
	s := c.playedLine.step(0)
	if !s.move.IsCapture() || !s.isTaken() || s.kind() == chess.Pawn || c.playedLine.won(2) != 0 || isRecapture(c.last, s.move) {
		return Explanation{}
	}
	if c.best.Moves[0].To() == s.move.To() || c.feltFall() > largestQuietFall {
		return Explanation{}
	}
	kind := finding.TradesPiecesBehind
	if materialBalance(c.start, s.side()) >= 0 {
		kind = finding.TradesActivePiece
		if mobility(c.start, s.move.From()) < mobility(c.start, s.move.To())+moreSquares {
			return Explanation{}
		}
	}
	e := c.drawback(kind, finding.Trade, 2)
	e.Pieces = placed(c.start, s.move.From(), s.move.To())
	return e
}
