// Package tactics finds what a line of play shows: a fork, a pin, a piece left hanging, or in a quiet position a weak
// pawn or a lost tempo. A pattern is named only if it stands on the board, and tells the engine's line from the one that was played.
package tactics

import (
	"sync"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/finding"
)

// Line is legal play from a position, with at least one move.
type Line struct {
	Moves      []chess.Move
	MateIn     int // moves to a forced mate; negative if the first mover is mated, and 0 if none is known
	Centipawns int // the first mover's score otherwise
}

// score puts mates beyond every estimate that matters.
func (l Line) score() int {
	const mate = 3000
	switch {
	case l.MateIn > 0:
		return mate
	case l.MateIn < 0:
		return -mate
	default:
		return min(max(l.Centipawns, -mate), mate)
	}
}

// Prober searches a position. The line has no moves if the game is over.
type Prober func(p *chess.Position, nodes uint64) Line

// Explanation is a finding, with the moves that show it. It is zero if no pattern was proven.
type Explanation struct {
	finding.Finding
	Line []chess.Move
}

func (e Explanation) found() bool { return e.Kind != "" }

// withFrame records whether a move allows or misses the tactic that the explanation names.
func (e Explanation) withFrame(frame finding.Frame, move string) Explanation {
	if e.found() {
		e.Frame, e.Move = frame, move
	}
	return e
}

// comparison is a move beside the best one, with the play that follows each.
type comparison struct {
	start        *chess.Position
	last         chess.Move // that led to start; may be NoMove
	played, best Line
	probe        Prober

	// Each line as the opponent profits by it, and as the mover does.
	refutation, otherwise *variation
	playedLine, bestLine  *variation

	// These cost a search, so each is found once. Either may be nil.
	purposeOfBest, purposeOfReply func() *finding.Purpose
}

// hopeless is a score, in centipawns, that no defence saves.
const hopeless = -900

// Fault finds why the played line is worse than the best. The last move led to the position, and may be NoMove.
func Fault(p *chess.Position, last chess.Move, played, best Line, probe Prober) Explanation {
	c := &comparison{
		start: p, last: last, played: played, best: best, probe: probe,
		refutation: newVariation(p, played.Moves, 1), otherwise: newVariation(p, best.Moves, 1),
		playedLine: newVariation(p, played.Moves, 0), bestLine: newVariation(p, best.Moves, 0),
	}
	c.purposeOfBest = sync.OnceValue(c.findPurposeOfBest)
	c.purposeOfReply = sync.OnceValue(func() *finding.Purpose { return foremost(c.purposes(c.playedLine.step(1))) })
	for _, find := range []func() Explanation{c.mateOrStalemate, c.materialOrForced, c.lostPawnEnding, c.attack, c.positional} {
		e := find()
		if !e.found() {
			continue
		}
		if e.Line[0] == played.Moves[0] {
			e.Better, e.Purpose = c.bestLine.san(0), c.caseForBest(e)
			e.Threatened = len(e.Line) > 1 && e.isTactical() && c.wasThreatened()
			e.WasLost = e.Kind == finding.ForcedMate && !e.Complete && c.best.score() <= hopeless
		}
		return c.withThemes(e)
	}
	return Explanation{}
}

// caseForBest returns what to say for the best move beside a finding about the played one, or nil.
func (c *comparison) caseForBest(e Explanation) *finding.Purpose {
	purpose, better := c.purposeOfBest(), c.bestLine.san(0)
	switch {
	case e.Kind == finding.ForcedMate || e.Kind == finding.WorseSquare:
		return nil
	case e.Gain.Pawns > 1 && c.best.score() < 0 && c.otherwise.gain > 0 && c.otherwise.takesAPiece() && (purpose == nil || purpose.Aim != finding.AttacksTwo):
		return &finding.Purpose{Aim: finding.LosesLess, Move: better}
	// Against a tactic, the better move's merit is to avoid it, whatever small thing it also does.
	case purpose == nil || (e.Gain.Pawns > 1 || e.Kind == finding.Combination || e.Reply != nil && e.Reply.Aim.IsDecisive()) && !purpose.Aim.IsForcing() || !c.couldExplain(purpose):
		return nil
	case e.Kind == finding.AllowsReply && purpose.Aim == e.Reply.Aim && len(purpose.Pieces) == 0 && !purpose.Aim.IsForcing():
		return &finding.Purpose{Aim: finding.DoesItFirst, Move: better}
	default:
		return purpose
	}
}

func (e Explanation) isTactical() bool {
	return e.Frame == finding.Allows && (e.Kind != finding.ForcedMate || e.Complete) || e.Kind == finding.LeavesUndefended
}

func (c *comparison) move() string { return c.playedLine.san(0) }

// fall is what the move gives up, in centipawns.
func (c *comparison) fall() int { return c.best.score() - c.played.score() }

// feltFall counts the part of the fall that lies beyond a winning margin at half, since scores swell there.
func (c *comparison) feltFall() int {
	const margin = 300
	felt := func(score int) int { return (score + min(max(score, -margin), margin)) / 2 }
	return felt(c.best.score()) - felt(c.played.score())
}

func (c *comparison) mateOrStalemate() Explanation {
	switch v, played, best := c.refutation, c.played, c.best; {
	case played.MateIn < 0 && best.MateIn >= 0:
		return v.mate(-played.MateIn).withFrame(finding.Allows, c.move())
	case v.hasNoMove() && !v.last().InCheck() && best.score() > 0 && len(v.moves) <= horizon:
		return v.stalemate()
	case best.MateIn > 0 && played.MateIn <= 0 && (best.MateIn <= 3 || v.gain < 3):
		return c.bestLine.mate(best.MateIn).withFrame(finding.Misses, c.move())
	default:
		return Explanation{}
	}
}

// perpetual finds the checks that hold a draw, where one of the two moves scores level and the other does not.
func (c *comparison) perpetual() Explanation {
	const level, checks = 10, 3
	v, frame, score := c.bestLine, finding.Misses, c.best.score()
	if score > level {
		v, frame, score = c.refutation, finding.Allows, c.played.score()
	}
	part := *v
	part.gain, part.end = 0, v.first+2*checks-1
	if max(score, -score) > level || c.fall() < decisiveFall || part.end > len(v.moves) {
		return Explanation{}
	}
	// The checks run to the end of the line, and the side that gives them has nothing better.
	for ply := v.first + 1; ply <= len(v.moves); ply += 2 {
		if !v.positions[ply].InCheck() {
			return Explanation{}
		}
	}
	return part.explanation(finding.Perpetual, finding.PerpetualCheck).withFrame(frame, c.move())
}

// probeNodes is enough to tell a threat or a lasting feature, and costs little beside a review's own searches.
const probeNodes = 12_000

// wasThreatened reports whether the reply would have come, and done its harm, even if the mover had passed.
func (c *comparison) wasThreatened() bool {
	reply := c.refutation.moves[1]
	if c.start.InCheck() || reply.To() == c.played.Moves[0].To() {
		return false
	}
	threat := c.probe(passed(c.start), probeNodes)
	return len(threat.Moves) > 0 && threat.Moves[0] == reply && (threat.MateIn > 0) == (c.played.MateIn < 0) && 2*(c.best.score()+threat.score()) >= c.fall()
}

// materialOrForced prefers a perpetual check to the pawn that it picks up, and a zugzwang to the material that it wins in the end.
func (c *comparison) materialOrForced() Explanation {
	const near = 3
	e := c.material()
	if draw := c.perpetual(); draw.found() && e.Gain.Pawns <= 1 {
		return draw
	}
	if e.found() && len(e.Line) <= near {
		return e
	}
	if stuck := c.zugzwang(); stuck.found() {
		return stuck
	}
	return e
}

// zugzwang finds an ending in which the loser would be safe if only it could pass.
func (c *comparison) zugzwang() Explanation {
	const mostPieces, relief, lastPly = 2, 200, 4
	if pieces(c.start, chess.White).Count()+pieces(c.start, chess.Black).Count() > mostPieces || c.fall() < relief {
		return Explanation{}
	}
	for ply := 1; ply <= lastPly; ply++ {
		v, frame, losersScore := c.bestLine, finding.Misses, -c.best.score()
		if ply%2 == 0 {
			v, frame, losersScore = c.refutation, finding.Allows, c.played.score()
		}
		if ply >= len(v.moves) || v.positions[ply].InCheck() || losersScore > -relief || v.positions[ply].CountMoves() == 0 {
			continue
		}
		// The same effort has to see the loss, or the two scores could not be compared.
		if p := v.positions[ply]; -c.probe(passed(p), 3*probeNodes).score() > -relief/2 && c.probe(p, 3*probeNodes).score() <= -relief {
			found := finding.Finding{Kind: finding.Zugzwang, Motifs: []finding.Motif{finding.ZugzwangMotif}, Moves: v.sans(v.first, ply), Color: p.Turn().Name()}
			return Explanation{found, v.moves[:ply+1]}.withFrame(frame, c.move())
		}
	}
	return Explanation{}
}

func isRecapture(last, m chess.Move) bool {
	return last.IsCapture() && m.IsCapture() && m.To() == last.To()
}

// Merit finds what the best line achieves. The last move led to the position, and may be NoMove.
func Merit(p *chess.Position, last chess.Move, best Line) Explanation {
	v, first := newVariation(p, best.Moves, 0), best.Moves[0]
	switch {
	case best.MateIn > 0:
		return v.mate(best.MateIn).withFrame(finding.Available, v.san(0))
	case isRecapture(last, first):
		return Explanation{finding.Finding{Kind: finding.Recapture, Move: v.san(0), Piece: p.Placed(first.To())}, best.Moves[:1]}
	// Without a second score to compare, a gain has to be proven, or to show in the score itself.
	case best.MateIn == 0 && v.gain > 0 && (v.gainHolds() || best.Centipawns-100*materialBalance(p, v.winner) >= strongAgreement*v.gain):
		return v.win().withFrame(finding.Available, v.san(0))
	default:
		return Explanation{}
	}
}

// Praise finds a sound sacrifice, or an only move that is not an obvious one.
func Praise(p *chess.Position, last chess.Move, best Line, isOnlyMove func() bool) Explanation {
	const decided = 8 // pawns ahead, from which anything wins
	v, m := newVariation(p, best.Moves, 0), best.Moves[0]
	found := finding.Finding{Move: v.san(0)}
	switch {
	// The piece is taken, and the next move does not simply win it back.
	case see(p, m) <= -2 && len(v.moves) >= 3 && v.moves[1].To() == m.To() && v.won(3) <= -2 && materialBalance(p, v.winner) < decided && best.score() >= 0:
		found.Kind, found.Piece = finding.Sacrifice, v.positions[1].Placed(m.To())
	case p.InCheck() || best.MateIn == 1 || isRecapture(last, m) || m.IsNoisy() && see(p, m) >= 0 || loses(p, m.From()) > 0 || !isOnlyMove():
		return Explanation{}
	default:
		found.Kind = finding.OnlyMove
	}
	return Explanation{found, best.Moves[:1]}
}
