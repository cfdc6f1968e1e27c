package tactics

import (
	"slices"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/finding"
)

// For each pawn of a claim, the score has to fall by this many centipawns: the first if the gain is proven, and the second if not.
// An engine's line often gives material up for play, and then the score does not follow the count.
const weakAgreement, strongAgreement = 40, 60

// enoughForAny is a gain, in pawns, beyond which a larger one changes the score little.
const enoughForAny = 5

// claim is one way to explain a fault by material.
type claim struct {
	Explanation
	pawns, plies int
	holds        func() bool // against every defence
}

// material leads with the largest and nearest point: what the move loses, or what it fails to win.
func (c *comparison) material() Explanation {
	var chosen claim
	weight := func(c claim) int { return 2*min(c.pawns, enoughForAny) - c.plies }
	for _, found := range []claim{c.loss(), c.poisoned(), c.miss()} {
		if found.found() && (!chosen.found() || weight(found) > weight(chosen)) {
			chosen = found
		}
	}
	// A small gain that is missed says little about a move that loses the game.
	if chosen.Frame == finding.Misses && c.feltFall() > 200*chosen.pawns+100 {
		if e := c.allowedAttack(); e.found() {
			return e
		}
	}
	// Nor does it measure what a combination achieves. And the score cannot vouch for the size of a very large gain.
	if pawns := chosen.Gain.Pawns; chosen.Kind == finding.Combination && (pawns <= 2 && c.fall() > 200*pawns+250 || pawns >= enoughForAny && chosen.plies > 3 && !chosen.holds()) {
		if len(chosen.Tactics[0].After) > 2 {
			return Explanation{} // a distant motif is no reason without its gain
		}
		chosen.Gain = finding.Gain{}
	}
	return chosen.Explanation
}

// explains reports whether some pawns of a variation's gain account for the fall in the score.
func (c *comparison) explains(v *variation, pawns int) bool {
	const largestFallForAPawn = 250
	isBarePawn := pawns == 1 && !v.isEnding() && !v.hasTactic() && !v.takesAPiece()
	switch needed := min(pawns, enoughForAny); {
	case pawns <= 0 || c.fall() < weakAgreement*needed || isBarePawn && c.feltFall() > largestFallForAPawn:
		return false
	case v.hasDesperado(), !v.hasTactic() && (!v.moves[v.first].IsCapture() || v.end-v.first > 5):
		return v.gainHolds()
	case pawns > 1 && c.fall() >= strongAgreement*needed, v.gain > 1 && v.hasTactic() && c.fall() >= decisiveFall:
		return true
	case v.end-v.first == 3 && v.moves[v.first].IsCapture() && v.hasTactic():
		return true // a capture, the recapture, and the point
	default:
		return v.gainHolds()
	}
}

// hangsAnyway reports whether the reply takes something that it could take as well after the best move.
func (c *comparison) hangsAnyway() bool {
	const tolerance = 60
	reply, p := c.refutation.moves[1], c.bestLine.positions[1]
	if !reply.IsCapture() || reply.To() == c.played.Moves[0].To() || reply.To() == c.best.Moves[0].To() || p.At(reply.To()) == chess.NoPiece {
		return false
	}
	capture, gain := bestCapture(p, reply.To())
	switch {
	case gain <= 0 || gain < see(c.refutation.positions[1], reply):
		return false
	case c.otherwise.capturesWithin(reply.To(), 4):
		return p.At(reply.To()).Kind() == chess.Pawn || c.otherwise.lasting() > 0 // or else the best move gets a piece for it
	default: // The best move may have a bigger threat of its own.
		return p.At(reply.To()).Kind() == chess.Pawn && c.probe(after(p, capture), probeNodes).score() < c.best.score()+tolerance
	}
}

func (c *comparison) loss() claim {
	v := c.refutation
	if v.gain == 0 {
		return claim{}
	}
	lost := v.gain - c.otherwise.lasting()
	if v.startsWithTactic() && !c.otherwise.startsWithTactic() {
		lost = max(lost, 1)
	}
	if !c.explains(v, lost) {
		return claim{}
	}
	e := v.loss()
	if (len(e.Line) <= 3 || e.Kind == finding.LeavesUndefended) && c.hangsAnyway() {
		return claim{}
	}
	if e.Kind == finding.LeavesUndefended && v.gain < v.firstVictimWorth()-1 && v.end > 3 {
		return claim{} // the count at the end would hide that a piece is simply taken
	}
	if e.Kind == finding.LosingExchange && v.takesAPiece() {
		lost = max(lost, 2) // a few pawns do not make up for a piece
	}
	return claim{e, lost, v.end - 1, v.gainHolds}
}

// poisoned finds a capture whose gain a tactic wins back, where the best move would have kept more.
func (c *comparison) poisoned() claim {
	played, capture := c.playedLine.moves, c.played.Moves[0]
	if !capture.IsCapture() || len(played) < 2 || played[1].To() == capture.To() {
		return claim{}
	}
	reply := newVariation(c.playedLine.positions[1], played[1:], 0)
	best := c.bestLine.moves
	comesAnyway := len(best) > 1 && best[1] == played[1] && newVariation(c.bestLine.positions[1], best[1:], 0).gain >= reply.gain
	if reply.gain < min(2, c.start.Victim(capture).Worth()) || comesAnyway || !c.explains(reply, reply.gain) || c.hangsAnyway() {
		return claim{}
	}
	e := reply.win().withFrame(finding.Poisoned, c.move())
	if !e.found() || e.Kind == finding.WinsMaterial {
		return claim{}
	}
	e.Captured, e.Line = c.start.Placed(capture.VictimSquare()), slices.Concat(played[:1], e.Line)
	for i := range e.Marks {
		e.Marks[i].Ply++
	}
	// What the capture itself has won is set against it.
	return claim{e, max(reply.gain-c.start.Victim(capture).Worth(), 1), reply.end, reply.gainHolds}
}

func (c *comparison) miss() claim {
	v, played, best := c.bestLine, c.played.Moves[0], c.best.Moves[0]
	missed := v.gain - c.playedLine.lasting()
	takesTheSame := played.IsCapture() && v.capturedAt(played.VictimSquare(), 0) >= 0 && (v.end <= 2 || 2*missed < v.gain || v.gain <= c.start.Victim(played).Worth())
	if takesTheSame || c.playedLine.step(0).winsAtLeast(v.gain) || !c.explains(v, missed) {
		return claim{} // it takes as much itself, or the gain is not the reason
	}
	if isRecapture(c.last, best) && v.end <= 2 {
		found := finding.Finding{Kind: finding.MissesRecapture, Motifs: []finding.Motif{finding.Material}, Move: c.move(), Better: v.san(0), Piece: c.start.Placed(best.To())}
		return claim{Explanation{found, v.moves[:1]}, missed, v.end, v.gainHolds}
	}
	return claim{v.win().withFrame(finding.Misses, c.move()), missed, v.end, v.gainHolds}
}
