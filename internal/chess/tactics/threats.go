package tactics

import (
	"slices"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/finding"
)

// What a move attacks, and what it would do next if it were ignored.

func (s step) threatOfMate() *finding.Purpose {
	if s.after.InCheck() || mateInOne(s.before) != chess.NoMove {
		return nil
	}
	again := passed(s.after)
	if m := mateInOne(again); m != chess.NoMove {
		found := s.aim(finding.ThreatensMate)
		found.Threat = again.SAN(m)
		return found
	}
	return nil
}

func mateInOne(p *chess.Position) chess.Move {
	moves := p.LegalMoves()
	at := slices.IndexFunc(moves, func(m chess.Move) bool {
		next := after(p, m)
		return next.InCheck() && next.CountMoves() == 0
	})
	if at < 0 {
		return chess.NoMove
	}
	return moves[at]
}

// newTargets returns the men that the move attacks afresh and could win, the most valuable first.
func (s step) newTargets() []chess.Square {
	var attacked chess.Bitboard
	for b := s.after.Side(s.side().Other()) &^ s.after.OfKind(chess.King); b != 0; b = b.Rest() {
		target := b.First()
		old := s.before.AttackersOf(target, s.before.Occupied()) & s.before.Side(s.side())
		fresh := s.after.AttackersOf(target, s.after.Occupied()) & s.after.Side(s.side()) &^ old
		if fresh != 0 && (loses(s.after, target) > loses(s.before, target) || s.after.InCheck() && threatens(s.after, fresh.First(), target)) {
			attacked |= target.Bit()
		}
	}
	return byValue(s.after, attacked)
}

// takesLater reports whether the mover takes the man on a square within its next two moves, and is not taken back.
func (s step) takesLater(square chess.Square) bool {
	for i := 1; i < min(len(s.rest), 4) && s.rest[i-1].From() != square; i += 2 {
		if s.rest[i].To() == square {
			return i+1 == len(s.rest) || s.rest[i+1].To() != square
		}
	}
	return false
}

// winsBehind reports whether only the front piece of an x-ray guards the one behind it, which is a piece or falls in the line.
func (s step) winsBehind(a xRay) bool {
	return defenders(s.after, a.behind)&^a.front.Bit() == 0 && (s.after.At(a.behind).Kind() != chess.Pawn || s.takesLater(a.behind))
}

// attack finds a new threat to win something. One to a pawn counts only if the pawn falls.
func (s step) attack() *finding.Purpose {
	squares := slices.DeleteFunc(s.newTargets(), func(target chess.Square) bool {
		return s.after.At(target).Kind() == chess.Pawn && !s.takesLater(target) && guards(s.after, s.move.To(), target)
	})
	isExposed := canBeTaken(s.after, s.move.To())
	if len(squares) == 0 || len(s.rest) == 0 {
		return nil
	}
	isPawn, pin := s.after.At(squares[0]).Kind() == chess.Pawn, s.pin()
	skewer := slices.IndexFunc(xRays(s.after, s.side()), func(a xRay) bool {
		return a.slider == s.move.To() && a.front == squares[0] && valueAt(s.after, a.behind) < valueAt(s.after, a.front) && s.winsBehind(a)
	})
	switch uncovered := slices.IndexFunc(squares, func(target chess.Square) bool { return !guards(s.after, s.move.To(), target) }); {
	case uncovered == 0 || uncovered > 0 && isExposed:
		return s.aim(finding.Uncovers, squares[uncovered])
	case isExposed:
		return nil
	case isPawn:
		return s.aim(finding.GoesAfter, squares[0])
	case skewer >= 0:
		return s.aim(finding.SkewersPiece, squares[0], xRays(s.after, s.side())[skewer].behind)
	case s.after.InCheck():
		return s.aim(finding.ChecksAndAttacks, squares[0])
	case len(squares) > 1:
		return s.aim(finding.AttacksTwo, squares[:2]...)
	case pin != nil && pin.Pieces[0].Square == squares[0].String():
		return pin
	case s.rest[0].From() == squares[0] && !s.rest[0].IsCapture():
		return s.aim(finding.DrivesAway, squares...)
	default:
		return s.aim(finding.Attacks, squares...)
	}
}

// attackOnPinned finds a cheaper man that attacks a piece which cannot step aside.
func (s step) attackOnPinned() *finding.Purpose {
	to := s.move.To()
	for _, a := range xRays(s.after, s.side()) {
		isPin := s.after.At(a.behind).Kind() != chess.Pawn && threatens(s.after, a.slider, a.behind)
		if isPin && a.slider != to && !s.isTaken() && guards(s.after, to, a.front) && valueAt(s.after, to) < valueAt(s.after, a.front) && valueAt(s.after, a.front) <= valueAt(s.after, a.behind) {
			return s.aim(finding.AttacksPinnedPiece, a.front, a.behind)
		}
	}
	return nil
}

// hiddenThreat lets the mover move again, and finds a mate or a combination that the move has prepared.
func (c *comparison) hiddenThreat(s step) *finding.Purpose {
	const longestMate, longestLine = 3, 5
	if s.after.InCheck() || s.isTaken() || s.move.IsCapture() {
		return nil
	}
	again := passed(s.after)
	line := c.probe(again, probeNodes)
	if len(line.Moves) == 0 {
		return nil
	}
	v, first := newVariation(again, line.Moves, 0), line.Moves[0]
	if first.From() != s.move.To() && slices.Contains(s.before.LegalMoves(), first) && see(s.before, first) >= see(again, first) {
		return nil // it could have been played without the move
	}
	var found *finding.Purpose
	switch {
	case line.MateIn > 1 && line.MateIn <= longestMate:
		found = s.aim(finding.PreparesMate)
	case line.MateIn == 0 && v.gain >= 2 && v.end <= longestLine && !v.takesAPiece() && v.gainHolds():
		found = s.aim(finding.PreparesGain)
		found.Gain = v.netGain()
	default:
		return nil
	}
	found.Threat = v.san(0)
	return found
}

// purposes adds a move's hidden threat to what it is seen to do, ahead of all that is not decisive.
func (c *comparison) purposes(s step) []*finding.Purpose {
	all := s.purposes()
	if len(all) > 0 && all[0].Aim.IsDecisive() {
		return all
	}
	threat, attacked := c.hiddenThreat(s), s.newTargets()
	if threat == nil || threat.Aim == finding.PreparesGain && len(attacked) > 0 && valueAt(s.after, attacked[0]) >= threat.Gain.Pawns && s.attack() != nil {
		return all // it threatens no more than what it attacks
	}
	return slices.Insert(all, 0, threat)
}
