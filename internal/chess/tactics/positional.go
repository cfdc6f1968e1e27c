package tactics

import (
	"cmp"
	"slices"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/finding"
)

// A fall in the score beyond these is no matter of a better square, or of structure: some tactic must be behind it.
const largestQuietFall, largestStructuralFall = 220, 320

// positional compares the positions that the two moves lead to, the most concrete difference first.
func (c *comparison) positional() Explanation {
	if len(c.playedLine.moves) < 2 {
		return Explanation{}
	}
	for _, find := range []func() Explanation{
		func() Explanation { return c.allowedReply(true) },
		c.weakKing, c.lostCastling, c.passedPawn, c.weakPawns, c.badTrade,
		func() Explanation { return c.missedMove(true) },
		func() Explanation { return c.allowedReply(false) },
		c.helpfulTrade, c.shutIn, c.lostTime,
		func() Explanation { return c.missedMove(false) },
		c.unprevented,
	} {
		if e := find(); e.found() {
			return e
		}
	}
	return Explanation{}
}

// purposeOfBest says what the best move does that the played one does not.
func (c *comparison) purposeOfBest() *finding.Purpose {
	best, played := c.bestLine.step(0).purpose(), c.playedLine.step(0).purpose()
	if best == nil || played != nil && best.Aim == played.Aim && slices.Equal(best.Pieces, played.Pieces) {
		return nil
	}
	if best.Aim == finding.Takes && isRecapture(c.last, c.best.Moves[0]) {
		best.Aim = finding.TakesBack
	}
	return best
}

// fits reports whether a purpose is of the kind that is wanted, and could account for the fall in the score.
func (c *comparison) fits(purpose *finding.Purpose, forcing bool) bool {
	return purpose != nil && purpose.Aim.IsForcing() == forcing && c.couldExplain(purpose)
}

func (c *comparison) couldExplain(purpose *finding.Purpose) bool {
	forcing := purpose.Aim.IsForcing()
	isAboutPawns := len(purpose.Pieces) > 0 && purpose.Pieces[0].Kind == chess.Pawn.String() || purpose.Aim == finding.Escapes && purpose.Mover.Kind == chess.Pawn.String()
	switch {
	case purpose.Aim.CanDecide() && (!forcing || !isAboutPawns || isEndgame(c.start)):
		return true
	case forcing && (!isAboutPawns || purpose.Aim.CanDecide()):
		return c.feltFall() <= largestStructuralFall
	default:
		return c.feltFall() <= largestQuietFall
	}
}

// allowedReply finds a reply that does something, and that the best move would have prevented or drawn the sting of.
func (c *comparison) allowedReply(forcing bool) Explanation {
	const prevented = 50
	reply := c.playedLine.step(1)
	purpose := reply.purpose()
	if !c.fits(purpose, forcing) || isRecapture(c.played.Moves[0], reply.move) || purpose.Aim.IsDefensive() || c.playedLine.positions[1].InCheck() {
		return Explanation{}
	}
	if p := c.bestLine.positions[1]; slices.Contains(p.LegalMoves(), reply.move) {
		if purpose.Aim == finding.Takes && c.hangsAnyway() {
			return Explanation{}
		}
		same := step{p, after(p, reply.move), reply.move, nil}
		line := c.probe(same.after, probeNodes)
		same.rest = line.Moves
		there := same.purpose()
		if there != nil && there.Aim.Motif() == purpose.Aim.Motif() && slices.Equal(there.Pieces, purpose.Pieces) && line.score() < c.best.score()+prevented {
			return Explanation{}
		}
	}
	e := c.drawback(finding.AllowsReply, purpose.Aim.Motif(), 2)
	e.Motifs = append(e.Motifs, freePiece(reply)...)
	e.Reply, e.Marks = purpose, arrows(2, reply.move.To().String(), purpose.Pieces)
	return e
}

// freePiece returns the motif of a move that takes an undefended piece, or none.
func freePiece(s step) []finding.Motif {
	if s.move.IsCapture() && s.before.Victim(s.move) != chess.Pawn && defenders(s.before, s.move.To()) == 0 && see(s.before, s.move) >= 3 {
		return []finding.Motif{finding.HangingPiece}
	}
	return nil
}

// missedMove finds a best move that does something, unless the played line only puts it off by a move.
func (c *comparison) missedMove(forcing bool) Explanation {
	purpose := c.purposeOfBest()
	if later := c.playedLine.moves; !c.fits(purpose, forcing) || len(later) > 2 && later[2] == c.best.Moves[0] && !purpose.Aim.IsDefensive() {
		return Explanation{}
	}
	const shownPlies = 4
	found := finding.Finding{
		Kind: finding.MissesMove, Motifs: append([]finding.Motif{purpose.Aim.Motif()}, freePiece(c.bestLine.step(0))...), Move: c.move(), Better: purpose.Move, Reply: purpose,
		Marks: arrows(1, c.best.Moves[0].To().String(), purpose.Pieces),
	}
	return Explanation{found, c.bestLine.moves[:min(len(c.bestLine.moves), shownPlies)]}
}

// drawback starts a finding that shows after some plies of the played line, about the pieces on some squares there.
func (c *comparison) drawback(kind finding.Kind, motif finding.Motif, plies int, squares ...chess.Square) Explanation {
	v := c.playedLine
	found := finding.Finding{Kind: kind, Motifs: []finding.Motif{motif}, Move: c.move(), Moves: v.sans(1, plies), Pieces: placed(v.positions[plies], squares...)}
	found.Color, found.Marks = c.start.Turn().Name(), circles(plies, found.Pieces)
	return Explanation{found, v.moves[:max(plies, 2)]}
}

// firstSeen returns the plies after which a feature first shows in the played line and stays, or 0 if the best line gets it too.
func (c *comparison) firstSeen(shows func(p *chess.Position) bool) int {
	const within, kept = 4, 6
	played, best := c.playedLine.positions, c.bestLine.positions
	plies := slices.IndexFunc(played[:min(len(played), within+1)], shows)
	if plies <= 0 || !shows(played[min(len(played)-1, plies+2)]) || slices.ContainsFunc(best[:min(len(best), kept+1)], shows) {
		return 0
	}
	return plies
}

// matters searches a position of the played line again with one man put on another square, and reports whether that
// gives the mover back a fair part of the fall in the score.
func (c *comparison) matters(plies int, from, to chess.Square) bool {
	p := c.playedLine.positions[plies]
	changed, ok := p.WithManMoved(from, to)
	if !ok {
		return false
	}
	regained := c.probe(&changed, probeNodes).score() - c.probe(p, probeNodes).score()
	if p.Turn() != c.start.Turn() {
		regained = -regained
	}
	return 4*regained >= c.fall()
}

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
	if !c.start.MayCastle(us) || c.start.Pieces(us.Other(), chess.Queen) == 0 || c.feltFall() > largestStructuralFall {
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
	if plies := walks(c.playedLine, 4); plies > 0 && walks(c.bestLine, 8) == 0 {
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
		if plies == 0 || c.feltFall() > largestQuietFall {
			continue
		}
		// The test is to give the pawn that captured its own file back.
		s := c.playedLine.step(plies - 1)
		weak := weakness.of(s.after, us) &^ weakness.of(c.start, us)
		if s.side() == us && s.kind() == chess.Pawn && s.move.IsCapture() && c.matters(plies, s.move.To(), s.move.From()) {
			return c.drawback(weakness.kind, finding.PawnWeakness, plies, weak.First())
		}
	}
	return Explanation{}
}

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
	if plies == 0 || c.feltFall() > largestQuietFall/2 {
		return Explanation{}
	}
	if knights := c.start.Pieces(us.Other(), chess.Knight).Count(); c.playedLine.positions[min(plies+1, len(c.playedLine.moves))].Pieces(us.Other(), chess.Knight).Count() < knights {
		return c.drawback(finding.GivesBishopPair, finding.BishopPair, plies)
	}
	return Explanation{}
}

// helpfulTrade finds an even trade whose recapture does something for the other side.
func (c *comparison) helpfulTrade() Explanation {
	capture, reply := c.playedLine.step(0), c.playedLine.step(1)
	if !isRecapture(capture.move, reply.move) || see(capture.before, capture.move) != 0 || c.best.Moves[0].To() == capture.move.To() || c.feltFall() > largestQuietFall {
		return Explanation{}
	}
	purpose := cmp.Or(reply.attack(), reply.pawnPlay(), reply.kingPlay(), reply.piecePlay(), reply.openedFile())
	if purpose == nil {
		return Explanation{}
	}
	e := c.drawback(finding.HelpfulTrade, finding.Trade, 2)
	e.Reply = purpose
	return e
}

// unprevented finds a quiet reply that the best move would have made impossible, or would have won something for.
func (c *comparison) unprevented() Explanation {
	reply, p := c.playedLine.step(1), c.bestLine.positions[1]
	if reply.move.IsCapture() || reply.before.InCheck() || p.InCheck() || see(reply.before, reply.move) < 0 || c.feltFall() > largestQuietFall || c.best.Moves[0].IsCapture() {
		return Explanation{}
	}
	if slices.Contains(p.LegalMoves(), reply.move) && see(p, reply.move) >= 0 || !c.matters(2, reply.move.To(), reply.move.From()) {
		return Explanation{}
	}
	return c.drawback(finding.FailsToPrevent, finding.Prophylaxis, 2, reply.move.To())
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
	s, best := c.playedLine.step(0), c.purposeOfBest()
	home := undeveloped(s.after, s.side())
	if best == nil || best.Aim.Motif() != finding.Development && best.Aim.Motif() != finding.Centre && best.Aim != finding.Castles || c.feltFall() > largestQuietFall {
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
