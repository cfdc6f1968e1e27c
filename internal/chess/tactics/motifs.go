package tactics

import (
	"slices"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/finding"
)

// tactic is a motif in one of the winner's moves.
type tactic struct {
	finding.Tactic
	ply   int
	mover chess.Square // where the move ends
}

// A detector looks at the winner's move at a ply. It returns a pattern only if the rest of the line bears it out.
type detector struct {
	motif  finding.Motif
	detect func(v *variation, ply int) (finding.Pattern, []chess.Square)
}

var (
	twoMoveMotifs = []detector{
		{finding.Attraction, (*variation).attraction}, {finding.CapturingDefender, (*variation).capturingDefender}, {finding.Deflection, (*variation).deflection},
		{finding.Interference, (*variation).interference}, {finding.Clearance, (*variation).clearance},
	}
	winningMotifs = slices.Concat([]detector{
		{finding.DoubleCheck, (*variation).doubleCheck}, {finding.DiscoveredAttack, (*variation).discovery}, {finding.Fork, (*variation).fork},
		{finding.Skewer, (*variation).skewer}, {finding.Pin, (*variation).pinnedGuard}, {finding.Pin, (*variation).pin},
	}, twoMoveMotifs, []detector{
		{finding.Intermezzo, (*variation).intermezzo}, {finding.TrappedPiece, (*variation).trap}, {finding.Promotion, (*variation).promotion},
	})
	matingMotifs = slices.Concat([]detector{
		{finding.DoubleCheck, (*variation).doubleCheck}, {finding.DiscoveredAttack, (*variation).discovery}, {finding.Pin, (*variation).pinnedGuard},
		{finding.Pin, (*variation).pinnedBlocker}, {finding.Fork, (*variation).fork}, {finding.Pin, (*variation).pin},
	}, twoMoveMotifs)
)

// tactics returns the motifs in the order of play, each once.
func (v *variation) tactics(detectors []detector) (found []tactic) {
	for ply := v.first; ply < v.end; ply += 2 {
		for _, d := range detectors {
			if v.moves[ply].IsCastle() || slices.ContainsFunc(found, func(t tactic) bool { return t.Motif == d.motif }) {
				continue
			}
			pattern, squares := d.detect(v, ply)
			board := v.positions[ply+1]
			if d.motif == finding.CapturingDefender {
				board = v.positions[ply]
			}
			t := tactic{finding.Tactic{Motif: d.motif, Pattern: pattern, Move: v.san(ply), Pieces: placed(board, squares...)}, ply, v.moves[ply].To()}
			if pattern != "" {
				found = append(found, t)
			}
		}
	}
	return found
}

// repeats reports whether a tactic only says again why a piece falls that an earlier one has attacked.
func (t tactic) repeats(other tactic) bool {
	isSecondary := t.Motif == finding.TrappedPiece || t.Motif == finding.Deflection || t.Motif == finding.Intermezzo || t.Motif == finding.Interference
	return other.ply == t.ply && isSecondary && len(t.Pieces) > 0 && slices.Contains(other.Pieces, t.Pieces[len(t.Pieces)-1])
}

// isAboutAPawn reports whether all that a tactic does is to leave a pawn unguarded.
func (t tactic) isAboutAPawn() bool {
	return (t.Pattern == finding.DeflectsFromPiece || t.Pattern == finding.RemovesGuardOfPiece) && t.Pieces[1].Kind == chess.Pawn.String()
}

// isDoubleAttack reports whether a tactic sets two pieces at stake at once, or shuts one in, which wins wherever in a line it comes.
func (t tactic) isDoubleAttack() bool {
	return slices.Contains([]finding.Motif{finding.Fork, finding.Skewer, finding.Pin, finding.DiscoveredAttack, finding.DoubleCheck, finding.TrappedPiece}, t.Motif)
}

// told returns the tactics that a sentence spells out: two at most, and from a later move only what a sacrifice was for.
func told(found []tactic) (tactics []tactic) {
	const most = 2
	if slices.ContainsFunc(found, func(t tactic) bool { return !t.isAboutAPawn() }) {
		found = slices.DeleteFunc(slices.Clone(found), tactic.isAboutAPawn)
	}
	for _, t := range found {
		if len(tactics) == most || slices.ContainsFunc(tactics, t.repeats) {
			continue
		}
		if len(tactics) == 0 || t.ply == tactics[0].ply || t.ply == tactics[0].ply+2 && (tactics[0].Motif == finding.Attraction || tactics[0].Motif == finding.Clearance) {
			tactics = append(tactics, t)
		}
	}
	return tactics
}

// takesUndefended reports whether the winner's first move takes a piece that nothing guards.
func (v *variation) takesUndefended() bool {
	if v.first >= len(v.moves) {
		return false
	}
	m, p := v.moves[v.first], v.positions[v.first+1]
	return m.IsCapture() && !m.IsEnPassant() && p.AttackersOf(m.To(), p.Occupied())&p.Side(v.winner.Other()) == 0
}

// matters reports whether the loss of a piece would explain the gain: a pawn does only if little more is won.
func (v *variation) matters(p *chess.Position, square chess.Square) bool {
	return p.At(square).Kind() != chess.Pawn || v.gain <= 2
}

func (v *variation) fork(ply int) (finding.Pattern, []chess.Square) {
	p, forker := v.positions[ply+1], v.moves[ply].To()
	var prongs chess.Bitboard
	paid := false
	for b := targets(p, forker); b != 0; b = b.Rest() {
		target := b.First()
		taken := v.capturedAt(target, ply+1)
		soon := taken == ply+2 || taken == ply+4 && v.moves[taken].From() == forker
		// A target that takes the forker and falls in turn has only been traded, unless it was worth more.
		falls := soon && (v.capturedAt(forker, ply+1) != ply+1 || valueAt(p, target) > valueAt(p, forker))
		if v.endsInMate() && target != p.King(v.winner.Other()) && (!soon || v.moves[taken].To() != target || !threatens(p, forker, target)) {
			continue // on the way to mate, a piece that is taken only because it blocks, or once its guard has left, is not forked
		}
		if p.At(target).Kind() == chess.Pawn && (v.gain == 0 || v.endsInMate() || !falls || !threatens(p, forker, target)) {
			continue // a pawn is forked only if it is loose, and is what the line wins
		}
		if v.matters(p, target) && (falls && v.moves[taken].From() == forker && see(v.positions[taken], v.moves[taken]) > 0 || threatens(p, forker, target)) {
			prongs, paid = prongs|target.Bit(), paid || falls
		}
	}
	// The defence may also have to pay more for the forker than it is worth.
	if ply+2 < v.end && v.moves[ply+1].To() == forker && v.moves[ply+2].To() == forker {
		paid = paid || !canBeTaken(p, forker)
	}
	if !prongs.MoreThanOne() || !paid {
		return "", nil
	}
	return finding.Forks, byValue(p, prongs)
}

func (v *variation) skewer(ply int) (finding.Pattern, []chess.Square) {
	p := v.positions[ply+1]
	for _, a := range xRays(p, v.winner) {
		if a.slider == v.moves[ply].To() && valueAt(p, a.front) > valueAt(p, a.behind) && v.matters(p, a.behind) &&
			v.capturedAt(a.behind, ply+1) == ply+2 && v.moves[ply+1].From() == a.front && v.moves[ply+2].From() == a.slider {
			return finding.Skewers, []chess.Square{a.front, a.behind}
		}
	}
	return "", nil
}

// pins returns the winner's x-rays in which the front piece cannot move without a greater loss.
func (v *variation) pins(ply int) []xRay {
	p := v.positions[ply]
	return slices.DeleteFunc(xRays(p, v.winner), func(a xRay) bool {
		isEven := valueAt(p, a.behind) == valueAt(p, a.front) && valueAt(p, a.slider) >= valueAt(p, a.front)
		return valueAt(p, a.behind) < valueAt(p, a.front) || isEven || !threatens(p, a.slider, a.behind)
	})
}

// pin finds a move that pins a piece, or attacks a pinned one, which is then lost or gives up the one behind it.
func (v *variation) pin(ply int) (finding.Pattern, []chess.Square) {
	p, mover := v.positions[ply+1], v.moves[ply].To()
	for _, a := range v.pins(ply + 1) {
		if v.endsInMate() && p.At(a.front).Kind() == chess.Pawn {
			continue // that the pawn falls on the way to mate does not show that its pin matters
		}
		front, behind := v.capturedAt(a.front, ply+1), v.capturedAt(a.behind, ply+1)
		frontFalls := front >= 0 && front <= ply+4 && v.matters(p, a.front) && v.won(front+2) > v.won(ply+1)
		if !frontFalls && (behind < 0 || behind > ply+4 || v.moves[behind].From() != a.slider) {
			continue
		}
		if a.slider == mover {
			return finding.Pins, []chess.Square{a.front, a.behind}
		}
		// With check it is a fork, and the piece would fall without the pin.
		if targets(p, mover).Has(a.front) && !checkers(p).Has(mover) {
			return finding.AttacksPinned, []chess.Square{a.front, a.behind}
		}
	}
	return "", nil
}

// pinnedGuard finds a move to a square whose guard would win the piece, if it were free to move.
func (v *variation) pinnedGuard(ply int) (finding.Pattern, []chess.Square) {
	p, m := v.positions[ply+1], v.moves[ply]
	if v.capturedAt(m.To(), ply+1) == ply+1 {
		return "", nil
	}
	for _, a := range v.pins(ply + 1) {
		if a.slider != m.To() && targets(p, a.front).Has(m.To()) && (defenders(p, m.To()) == 0 || valueAt(p, a.front) <= valueAt(p, m.To()) || ply == v.end-1) {
			if p.At(a.behind).Kind() == chess.King {
				return finding.GuardInAbsolutePin, []chess.Square{a.front, a.behind}
			} else if !v.endsInMate() && valueAt(p, a.behind) > valueAt(p, m.To()) {
				return finding.GuardInRelativePin, []chess.Square{a.front, a.behind}
			}
		}
	}
	return "", nil
}

// pinnedBlocker finds a check that a piece could block, if it were not pinned to its king.
func (v *variation) pinnedBlocker(ply int) (finding.Pattern, []chess.Square) {
	p, checker := v.positions[ply+1], v.moves[ply].To()
	king := p.King(v.winner.Other())
	for _, a := range v.pins(ply + 1) {
		if a.behind == king && targets(p, checker).Has(king) && p.At(a.front).Kind() != chess.Pawn &&
			chess.Attacks(p.At(a.front), a.front, p.Occupied())&chess.Between(checker, king) != 0 {
			return finding.BlockerPinned, []chess.Square{a.front, a.behind}
		}
	}
	return "", nil
}

func (v *variation) discovery(ply int) (finding.Pattern, []chess.Square) {
	before, p, m := v.positions[ply], v.positions[ply+1], v.moves[ply]
	for sliders := (p.StraightSliders() | p.DiagonalSliders()) & p.Side(v.winner) &^ m.To().Bit(); sliders != 0; sliders = sliders.Rest() {
		slider := sliders.First()
		for b := targets(p, slider) &^ targets(before, slider); b != 0; b = b.Rest() {
			target := b.First()
			if p.At(target).Kind() == chess.King {
				if checkers(p).MoreThanOne() {
					continue // a double check has its own name
				}
				return finding.DiscoversCheck, []chess.Square{slider}
			}
			taken := v.capturedAt(target, ply+1) == ply+2 && (v.moves[ply+2].From() == slider || v.moves[ply+1].To() == slider && valueAt(p, target) > valueAt(p, slider))
			// Or the piece that moved captures something while the target retreats.
			distracts := ply+2 < v.end && threatens(p, slider, target) && v.moves[ply+1].From() == target && v.capturesSoon(m.To(), ply)
			if v.endsInMate() && taken || !v.endsInMate() && v.matters(p, target) && (taken || distracts) {
				return finding.DiscoversAttack, []chess.Square{slider, target}
			}
		}
	}
	return "", nil
}

// capturesSoon reports whether the winner's piece on a square makes one of the next two moves after a ply, and captures with it.
func (v *variation) capturesSoon(square chess.Square, ply int) bool {
	for later := ply + 2; later <= ply+4 && later < v.end; later += 2 {
		if m := v.moves[later]; m.From() == square {
			return m.IsCapture()
		}
	}
	return false
}

// trap finds a piece that has no move that saves it, and is lost.
func (v *variation) trap(ply int) (finding.Pattern, []chess.Square) {
	p := v.positions[ply+1]
	if p.InCheck() {
		return "", nil
	}
	for b := p.Side(v.winner.Other()) &^ p.OfKind(chess.Pawn) &^ p.OfKind(chess.King); b != 0; b = b.Rest() {
		victim := b.First()
		attackers := p.AttackersOf(victim, p.Occupied()) & p.Side(v.winner)
		attacked := attackers != 0 && (threatens(p, attackers.First(), victim) || threatens(p, attackers.Last(), victim))
		// A piece is also trapped if its way back is blocked right after it moves.
		shutIn := ply == 1 && victim == v.moves[0].To() && !v.moves[1].IsCapture() && chess.Attacks(p.At(victim), victim, p.Occupied()).Has(v.moves[1].To())
		if taken := v.capturedAt(victim, ply+1); taken < 0 || taken > ply+6 || !attacked && !shutIn {
			continue
		}
		if v.first == 1 && v.positions[0].At(victim) == p.At(victim) && loses(v.positions[0], victim) > 0 {
			continue // it was in trouble before the mistake
		}
		escapes := slices.ContainsFunc(p.LegalMoves(), func(m chess.Move) bool { return m.From() == victim && see(p, m) >= 0 })
		if !escapes && !slices.ContainsFunc(v.pins(ply+1), func(a xRay) bool { return a.front == victim }) {
			return finding.Traps, []chess.Square{victim}
		}
	}
	return "", nil
}

func (v *variation) promotion(ply int) (finding.Pattern, []chess.Square) {
	if v.moves[ply].IsPromotion() {
		return finding.Promotes, nil
	}
	return "", nil
}
