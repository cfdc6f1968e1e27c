// Package tactics finds what a line of play shows: a fork, a pin, a piece left hanging. It searches
// nothing. A pattern is named only if it stands on the board and the engine's line wins something by it.
package tactics

import (
	"slices"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/finding"
)

// Line is legal play from a position, with at least one move.
type Line struct {
	Moves      []chess.Move
	MateIn     int // moves to a forced mate; negative if the first mover is mated, and 0 if none is known
	Centipawns int // the first mover's score otherwise
}

// Explanation is a finding, with the moves that show it. It is zero if no pattern was proven.
type Explanation struct {
	finding.Finding
	Line []chess.Move
}

// withFrame records whether a move allows or misses the tactic that the explanation names.
func (e Explanation) withFrame(frame finding.Frame, move string) Explanation {
	if e.Kind != "" {
		e.Frame, e.Move = frame, move
	}
	return e
}

// Fault finds why the played line is worse than the best.
func Fault(p *chess.Position, played, best Line) Explanation {
	refutation, bestLine, move := newVariation(p, played.Moves, 1), newVariation(p, best.Moves, 0), p.SAN(played.Moves[0])
	switch {
	case played.MateIn < 0 && best.MateIn >= 0:
		return refutation.mate(-played.MateIn).withFrame(finding.Allows, move)
	case refutation.hasNoMove() && !refutation.last().InCheck() && (best.MateIn > 0 || best.Centipawns > 0) && len(refutation.moves) <= horizon:
		return refutation.stalemate()
	case best.MateIn > 0 && played.MateIn <= 0 && (best.MateIn <= 3 || refutation.gain < 3):
		return bestLine.mate(best.MateIn).withFrame(finding.Misses, move)
	}
	// Only a loss that the best line avoids can be the cause, and one pawn does not explain a large fall in the score.
	const largestFallForAPawn = 400
	otherwise := newVariation(p, best.Moves, 1)
	lost, missed := refutation.gain-otherwise.gain, bestLine.gain-newVariation(p, played.Moves, 0).gain
	if first := played.Moves[0]; first.IsCapture() && first.To() == best.Moves[0].To() {
		missed = min(missed, 0) // it takes the same piece
	}
	explains := func(pawns int) bool {
		return pawns > 1 || pawns == 1 && best.Centipawns-played.Centipawns <= largestFallForAPawn
	}
	switch bait := poisoned(p, played, best); {
	case explains(lost) && lost >= missed:
		return refutation.loss()
	case bait.Kind != "":
		return bait
	case refutation.startsWithTactic() && !otherwise.startsWithTactic():
		return refutation.loss()
	case explains(missed):
		return bestLine.win().withFrame(finding.Misses, move)
	default:
		return Explanation{}
	}
}

// poisoned finds a capture whose gain a tactic wins back, where the best move would have kept more.
func poisoned(p *chess.Position, played, best Line) Explanation {
	capture := played.Moves[0]
	if !capture.IsCapture() || len(played.Moves) < 2 || played.Moves[1].To() == capture.To() {
		return Explanation{}
	}
	reply := newVariation(after(p, capture), played.Moves[1:], 0)
	comesAnyway := len(best.Moves) > 1 && best.Moves[1] == played.Moves[1] && newVariation(after(p, best.Moves[0]), best.Moves[1:], 0).gain >= reply.gain
	if reply.gain < min(2, p.Victim(capture).Worth()) || comesAnyway {
		return Explanation{}
	}
	e := reply.win().withFrame(finding.Poisoned, p.SAN(capture))
	if e.Kind == "" || e.Kind == finding.WinsMaterial {
		return Explanation{}
	}
	e.Captured, e.Line = p.Placed(capture.VictimSquare()), slices.Concat(played.Moves[:1], e.Line)
	return e
}

// Merit finds what the best line achieves. The last move led to the position, and may be NoMove.
func Merit(p *chess.Position, last chess.Move, best Line) Explanation {
	v, first := newVariation(p, best.Moves, 0), best.Moves[0]
	switch {
	case best.MateIn > 0:
		return v.mate(best.MateIn).withFrame(finding.Available, v.san(0))
	case last.IsCapture() && first.IsCapture() && first.To() == last.To():
		return Explanation{finding.Finding{Kind: finding.Recapture, Move: v.san(0), Piece: p.Placed(first.To())}, best.Moves[:1]}
	case best.MateIn == 0 && v.gain > 0:
		return v.win().withFrame(finding.Available, v.san(0))
	default:
		return Explanation{}
	}
}
