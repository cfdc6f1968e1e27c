package tactics

import (
	"cmp"

	"github.com/plywood-games/plywood/internal/finding"
)

// explanation holds what every finding about the variation has: its moves, and the gain.
func (v *variation) explanation(kind finding.Kind, motifs ...finding.Motif) Explanation {
	found := finding.Finding{Kind: kind, Motifs: motifs, Move: v.san(0), Moves: v.sans(v.first, v.end), Color: v.winner.Name()}
	if v.gain > 0 {
		found.Gain = v.netGain()
	}
	return Explanation{found, v.moves[:v.end]}
}

// lossExplanation explains the line from the view of the side that loses a piece in it.
func (v *variation) lossExplanation(kind finding.Kind, piece finding.Piece, motifs ...finding.Motif) Explanation {
	e := v.explanation(kind, motifs...)
	e.Color, e.Piece = v.winner.Other().Name(), piece
	if piece.Kind != "" {
		e.Marks = []finding.Mark{{Ply: 1, From: v.moves[1].From().String(), To: piece.Square}}
	}
	return e
}

func (e Explanation) with(t tactic) Explanation {
	e.Tactics, e.Motifs = append(e.Tactics, t.Tactic), append(e.Motifs, t.Motif)
	e.Marks = append(e.Marks, t.marks()...)
	return e
}

// marks draws the line that the tactic is about, once its move is on the board.
func (t tactic) marks() []finding.Mark {
	switch ply := t.ply + 1; t.Pattern {
	case finding.Forks:
		return arrows(ply, t.mover.String(), t.Pieces)
	case finding.Pins, finding.Skewers:
		return append(arrows(ply, t.mover.String(), t.Pieces[1:]), circles(ply, t.Pieces[:1])...)
	case finding.DiscoversCheck, finding.ChecksTwice, finding.Traps, finding.ComesBetween, finding.Promotes:
		return circles(ply, t.Pieces)
	default:
		return arrows(ply, t.Pieces[0].Square, t.Pieces[1:])
	}
}

func (v *variation) stalemate() Explanation {
	v.end, v.gain = len(v.moves), 0
	e := v.explanation(finding.Stalemate, finding.StalemateMotif)
	e.Color = v.last().Turn().Name()
	return e
}

func (v *variation) mate(moves int) Explanation {
	v.end = len(v.moves)
	e := v.explanation(finding.ForcedMate, finding.Mate)
	e.MateIn, e.Gain, e.Complete = moves, finding.Gain{}, v.endsInMate() && v.end-v.first <= horizon
	if !v.endsInMate() {
		return e
	}
	if name := mateName(v.last()); name != "" {
		e.MateName, e.Motifs = name, append(e.Motifs, name)
	}
	// Of a mate that is too long to print, only the first move can be spoken of.
	for _, t := range told(v.tactics(matingMotifs)) {
		if (e.Complete || t.ply == v.first) && t.Motif != finding.Fork && (len(e.Tactics) == 0 || e.Tactics[0].Move != t.Move) {
			e = e.with(t)
		}
	}
	if v.takesUndefended() && v.firstVictimWorth() > 1 && !v.startsByTakingBack() {
		e.Piece, e.Undefended, e.Motifs = v.firstVictim(), true, append(e.Motifs, finding.HangingPiece)
	}
	return e
}

func (v *variation) isEnding() bool { return isEndgame(v.positions[0]) }

func (v *variation) firstVictim() finding.Piece {
	return v.positions[v.first].Placed(v.moves[v.first].VictimSquare())
}

func (v *variation) firstVictimWorth() int {
	return v.positions[v.first].Victim(v.moves[v.first]).Worth()
}

func (v *variation) hasTactic() bool { return len(v.tactics(winningMotifs)) > 0 }

// startsWithTactic reports whether the winner's first move has a motif, and wins more than a pawn.
func (v *variation) startsWithTactic() bool {
	found := v.tactics(winningMotifs)
	return v.gain > 1 && len(found) > 0 && found[0].ply == v.first
}

// startsWithFreePiece reports whether the first capture is of an undefended piece, and is a fair part of the gain.
func (v *variation) startsWithFreePiece() bool {
	if !v.takesUndefended() {
		return false
	}
	worth := v.firstVictimWorth()
	return worth >= 3 && worth*3 >= v.gain || worth >= v.gain
}

// isDoubtful reports whether a gain without a motif proves too little. Far down a line the engine may be
// giving material up by choice, and so it is if it could recapture at the end and does not.
func (v *variation) isDoubtful() bool {
	_, retaken := bestCapture(v.positions[v.end], v.moves[v.end-1].To())
	return v.end-v.first > 5 || v.positions[v.end].Turn() != v.winner && retaken >= v.gain
}

// loss explains a variation that starts with the loser's mistake.
func (v *variation) loss() Explanation {
	played, reply := v.moves[0], v.moves[1]
	moved := v.positions[1].Placed(played.To())
	retaken := reply.IsCapture() && reply.VictimSquare() == played.To()
	switch {
	case retaken && played.IsCapture() && see(v.positions[0], played) < 0:
		e := v.lossExplanation(finding.LosingExchange, moved, finding.Exchange)
		if v.takesUndefended() {
			e.Undefended, e.Motifs = true, append(e.Motifs, finding.HangingPiece)
		}
		return e
	case v.startsWithFreePiece() && (!retaken || !played.IsCapture()):
		e := v.lossExplanation(finding.LeavesUndefended, v.firstVictim(), finding.HangingPiece)
		e.Complete = v.gain >= v.firstVictimWorth()
		return v.withFirstTactic(e)
	}
	if e := v.leftAttacked(); e.found() {
		return e
	}
	switch found := v.leadingTactics(); {
	case len(found) > 0:
		return v.combination(found).withFrame(finding.Allows, v.san(0))
	case retaken && !played.IsCapture() && see(v.positions[1], reply) >= min(2, v.firstVictimWorth()):
		return v.lossExplanation(finding.EnPrise, moved, finding.Exchange)
	case v.isDoubtful():
		return Explanation{}
	default:
		return v.withFirstThreat(v.lossExplanation(finding.LosesMaterial, finding.Piece{}, finding.Material))
	}
}

// leftAttacked finds a piece that the reply simply takes, with a cheaper man or with more attackers than it has guards.
func (v *variation) leftAttacked() Explanation {
	part := v.firstExchange()
	if part == nil || isRecapture(v.moves[0], v.moves[1]) {
		return Explanation{}
	}
	if v.moves[1].To() == v.moves[0].To() {
		return v.withFirstTactic(part.lossExplanation(finding.EnPrise, v.firstVictim(), finding.Exchange))
	}
	return v.withFirstTactic(part.lossExplanation(finding.LeavesAttacked, v.firstVictim(), finding.Material))
}

// withFirstThreat says what the winner's first move threatens, since a gain without a motif is hard to follow.
func (v *variation) withFirstThreat(e Explanation) Explanation {
	if s := v.step(v.first); !s.move.IsCapture() {
		e.Reply = cmp.Or(s.threatOfMate(), s.attackOnPinned(), s.attack())
	}
	if e.Reply != nil && v.gain > 1 && isAboutPawns(e.Reply) {
		e.Reply = nil // more than that is at stake
	}
	if e.Reply != nil && (e.Reply.Aim == finding.DrivesAway || e.Reply.Aim == finding.GoesAfter) {
		e.Reply.Aim = finding.Attacks // the sentence has said what comes of it
	}
	return e
}

// leadingTactics returns the motifs, unless even the first is too far off to be the point.
func (v *variation) leadingTactics() []tactic {
	found := v.tactics(winningMotifs)
	if len(found) == 0 || v.isForcedUpTo(found[0].ply) || found[0].Motif == finding.Promotion {
		return found
	}
	if ply := found[0].ply - v.first; ply <= 2 || ply <= 4 && v.gain >= 2 && found[0].isDoubleAttack() {
		return found
	}
	return nil
}

// win explains a variation that starts with the winner's own move.
func (v *variation) win() Explanation {
	if v.startsWithFreePiece() {
		e := v.explanation(finding.FreePiece, finding.HangingPiece)
		e.Piece = v.firstVictim()
		return v.withFirstTactic(e)
	}
	if part := v.firstExchange(); part != nil && 2*part.gain >= v.gain {
		return v.withFirstTactic(part.explanation(finding.WinsMaterial, finding.Material))
	}
	switch found := v.leadingTactics(); {
	case len(found) > 0:
		return v.combination(found)
	case v.isDoubtful():
		return Explanation{}
	default:
		return v.withFirstThreat(v.explanation(finding.WinsMaterial, finding.Material))
	}
}

// withFirstTactic adds the motifs of the winner's first move, which may be why a free piece can really be taken.
func (v *variation) withFirstTactic(e Explanation) Explanation {
	for _, t := range told(v.tactics(winningMotifs)) {
		if t.ply == v.first && t.Motif != finding.Promotion && !t.isAboutAPawn() {
			e = e.with(t)
		}
	}
	return e
}

func (v *variation) combination(found []tactic) Explanation {
	e, from := v.explanation(finding.Combination), v.first
	for _, t := range told(found) {
		if t.ply < from {
			t.Move = ""
		}
		t.After = v.sans(from, t.ply)
		e, from = e.with(t), t.ply+1
	}
	e.Reply = v.step(v.first).threatOfMate()
	return e
}
