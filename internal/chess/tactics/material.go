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
	return chosen.Explanation
}

// explains reports whether some pawns of a variation's gain account for the fall in the score.
func (c *comparison) explains(v *variation, pawns int) bool {
	const largestFallForAPawn = 250
	switch needed := min(pawns, enoughForAny); {
	case pawns <= 0 || c.fall() < weakAgreement*needed || pawns == 1 && c.feltFall() > largestFallForAPawn && !v.isEnding() && !v.hasTactic():
		return false
	case pawns > 1 && c.fall() >= strongAgreement*needed, v.hasTactic() && c.fall() >= decisiveFall:
		return true
	default:
		return v.gainHolds()
	}
}

// hangsAnyway reports whether the reply takes something that the best move leaves to be taken too, without a bigger threat of its own.
func (c *comparison) hangsAnyway() bool {
	reply, p := c.refutation.moves[1], c.bestLine.positions[1]
	if !reply.IsCapture() || reply.To() == c.played.Moves[0].To() || reply.To() == c.best.Moves[0].To() || p.At(reply.To()) == chess.NoPiece {
		return false
	}
	_, gain := bestCapture(p, reply.To())
	return gain > 0 && gain >= see(c.refutation.positions[1], reply) && (p.At(reply.To()).Kind() == chess.Pawn || c.otherwise.moves[min(1, len(c.otherwise.moves)-1)] == reply)
}

func (c *comparison) loss() claim {
	v := c.refutation
	if v.gain == 0 {
		return claim{}
	}
	lost := v.gain - c.otherwise.gain
	if v.startsWithTactic() && !c.otherwise.startsWithTactic() {
		lost = max(lost, 1)
	}
	if !c.explains(v, lost) || v.end <= 3 && c.hangsAnyway() {
		return claim{}
	}
	e := v.loss()
	if e.Kind == finding.LeavesUndefended && v.gain < v.firstVictimWorth()-1 && v.end > 3 {
		return claim{} // the count at the end would hide that a piece is simply taken
	}
	return claim{e, lost, v.end - 1}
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
	return claim{e, max(reply.gain-c.start.Victim(capture).Worth(), 1), reply.end}
}

func (c *comparison) miss() claim {
	v, played, best := c.bestLine, c.played.Moves[0], c.best.Moves[0]
	missed := v.gain - c.playedLine.gain
	if played.IsCapture() && played.To() == best.To() && v.end <= 2 || !c.explains(v, missed) {
		return claim{} // it takes the same piece, or the gain is not the reason
	}
	if isRecapture(c.last, best) && v.end <= 2 {
		found := finding.Finding{Kind: finding.MissesRecapture, Motifs: []finding.Motif{finding.Material}, Move: c.move(), Better: v.san(0), Piece: c.start.Placed(best.To())}
		return claim{Explanation{found, v.moves[:1]}, missed, v.end}
	}
	return claim{v.win().withFrame(finding.Misses, c.move()), missed, v.end}
}
