package tactics

import (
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
		func() Explanation { return c.missedMove(true, false) },
		c.abandonedSquare,
		func() Explanation { return c.allowedReply(false) },
		c.helpfulTrade, c.shutIn, c.lostTime, c.retreat, c.withCheck,
		func() Explanation { return c.missedMove(false, false) },
		c.worseSquare, c.poorTrade, c.idleCheck, c.delay,
	} {
		if e := find(); e.found() {
			return e
		}
	}
	return Explanation{}
}

// findPurposeOfBest says what the best move does that the played one does not.
func (c *comparison) findPurposeOfBest() *finding.Purpose {
	best, played := c.bestLine.step(0), c.playedLine.step(0)
	purpose := foremost(slices.DeleteFunc(c.purposes(best), func(purpose *finding.Purpose) bool {
		// A pawn needs saving only if the other line loses it.
		isIdle := purpose.Aim.IsForcing() && purpose.Aim.IsDefensive() && c.start.At(best.rescued()).Kind() == chess.Pawn && !c.refutation.takesSoon(best.rescued())
		return isIdle || played.achieves(best, purpose) || purpose.Aim == finding.Sacrifices && c.best.score() < 0
	}))
	if purpose != nil && purpose.Aim == finding.Takes && isRecapture(c.last, best.move) {
		purpose.Aim = finding.TakesBack
	}
	return purpose
}

// takesSoon reports whether the winner captures on a square within its first three moves.
func (v *variation) takesSoon(square chess.Square) bool {
	for ply := v.first; ply < min(len(v.moves), v.first+5); ply += 2 {
		if v.moves[ply].IsCapture() && v.moves[ply].VictimSquare() == square {
			return true
		}
	}
	return false
}

// fits reports whether a purpose is of the kind that is wanted, and could account for the fall in the score.
func (c *comparison) fits(purpose *finding.Purpose, decisive bool) bool {
	return purpose != nil && purpose.Aim.IsDecisive() == decisive && c.couldExplain(purpose)
}

func isAboutPawns(purpose *finding.Purpose) bool {
	return len(purpose.Pieces) > 0 && purpose.Pieces[0].Kind == chess.Pawn.String() || purpose.Aim == finding.Escapes && purpose.Mover.Kind == chess.Pawn.String()
}

func (c *comparison) couldExplain(purpose *finding.Purpose) bool {
	forcing := purpose.Aim.IsForcing()
	switch {
	case purpose.Aim.CanDecide() && (!forcing || !isAboutPawns(purpose) || isEndgame(c.start)):
		return true
	case forcing && purpose.Aim != finding.DrivesAway && (!isAboutPawns(purpose) || purpose.Aim.CanDecide()):
		return c.feltFall() <= largestStructuralFall
	default:
		return c.feltFall() <= largestQuietFall
	}
}

// allowedReply finds a reply that does something, and that the best move would have prevented or drawn the sting of.
func (c *comparison) allowedReply(decisive bool) Explanation {
	const prevented = 50
	reply := c.playedLine.step(1)
	purpose := c.purposeOfReply()
	isWanted := c.fits(purpose, decisive) || decisive && purpose != nil && reply.takesKeyPawn()
	if !isWanted || isRecapture(c.played.Moves[0], reply.move) || purpose.Aim.IsDefensive() || c.playedLine.positions[1].InCheck() {
		return Explanation{}
	}
	if c.isRoutine(purpose.Aim) {
		return Explanation{}
	}
	if p := c.bestLine.positions[1]; slices.Contains(p.LegalMoves(), reply.move) {
		if purpose.Aim == finding.Takes && c.hangsAnyway() {
			return Explanation{}
		}
		same := step{p, after(p, reply.move), reply.move, nil}
		line := c.probe(same.after, probeNodes)
		same.rest = line.Moves
		there := foremost(c.purposes(same))
		isAsGood := line.score() < c.best.score()+prevented || len(c.best.Moves) > 1 && c.best.Moves[1] == reply.move
		if there != nil && there.Aim.Motif() == purpose.Aim.Motif() && slices.Equal(there.Pieces, purpose.Pieces) && isAsGood {
			return Explanation{}
		}
	}
	e := c.drawback(finding.AllowsReply, purpose.Aim.Motif(), 2)
	e.Motifs = append(e.Motifs, freePiece(reply)...)
	e.Reply, e.Marks = purpose, arrows(2, reply.move.To().String(), purpose.Pieces)
	if played := c.playedLine.step(0); played.move.IsCapture() && !played.isTaken() && !isRecapture(c.last, played.move) {
		e.Captured = c.start.Placed(played.move.VictimSquare())
	}
	return e
}

// isRoutine reports whether a reply's aim is one that it would have after any move, so that the played one has not allowed it.
func (c *comparison) isRoutine(aim finding.Aim) bool {
	switch aim {
	case finding.Develops, finding.FreesBishop, finding.Castles, finding.OpensCentre, finding.Trades:
		return true
	case finding.Sacrifices:
		return c.played.score() > 0
	case finding.ActivatesKing:
		return c.playedLine.step(0).kind() != chess.King && c.bestLine.step(0).kind() != chess.King
	default:
		return false
	}
}

// takesKeyPawn reports whether a move wins a pawn and more than its count: it is far advanced and passed, or the capture attacks a piece.
func (s step) takesKeyPawn() bool {
	them, square := s.side().Other(), s.move.To()
	if s.before.At(square).Kind() != chess.Pawn || s.isTaken() {
		return false
	}
	attack := s.attack()
	return passedPawns(s.before, them).Has(square) && square.Relative(them).Rank() >= 5 || attack != nil && !isAboutPawns(attack)
}

// freePiece returns the motif of a move that takes an undefended piece, or none.
func freePiece(s step) []finding.Motif {
	if s.move.IsCapture() && s.before.Victim(s.move) != chess.Pawn && defenders(s.before, s.move.To()) == 0 && see(s.before, s.move) >= 3 {
		return []finding.Motif{finding.HangingPiece}
	}
	return nil
}

// delay finds a best move that the played line gets round to a move too late.
func (c *comparison) delay() Explanation {
	if c.played.Moves[0].IsCapture() || c.playedLine.positions[1].InCheck() {
		return Explanation{}
	}
	e := c.missedMove(true, true)
	if !e.found() {
		e = c.missedMove(false, true)
	}
	if e.found() {
		e.Kind = finding.Delays
	}
	return e
}

// missedMove finds a best move that does something, and that the played line either never makes or puts off by a move.
func (c *comparison) missedMove(decisive, putOff bool) Explanation {
	purpose, later := c.purposeOfBest(), c.playedLine.moves
	if !c.fits(purpose, decisive) || purpose.Aim == finding.Activates || putOff != (len(later) > 2 && later[2] == c.best.Moves[0] && !purpose.Aim.IsDefensive()) {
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
// It must not come of a later move that the mover is free to leave unplayed.
func (c *comparison) firstSeen(shows func(p *chess.Position) bool) int {
	const within, kept = 4, 6
	played, best := c.playedLine.positions, c.bestLine.positions
	plies := slices.IndexFunc(played[:min(len(played), within+1)], shows)
	if plies <= 0 || plies > 2 && !c.playedLine.isReply(2) || !shows(played[min(len(played)-1, plies+2)]) || slices.ContainsFunc(best[:min(len(best), kept+1)], shows) {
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
