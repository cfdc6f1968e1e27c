// Package tactics says in words what a line of play shows: a fork, a pin, a piece left hanging. It
// searches nothing. A pattern is named only if it stands on the board and the engine's line cashes it in.
package tactics

import (
	"fmt"
	"slices"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/usertext"
)

// Line is legal play from a position, with at least one move.
type Line struct {
	Moves  []chess.Move
	MateIn int // moves to a forced mate; negative if the first mover is mated, and 0 if none is known
	Points int // the first mover's score otherwise, in centipawns
}

// Lesson is a claim, with the moves that show it. The zero Lesson says that no pattern was proven.
type Lesson struct {
	Sentence, Idea string
	Motifs         []string
	Moves          []chess.Move
}

// Fault says why the played line is worse than the best.
func Fault(p *chess.Position, played, best Line) Lesson {
	punishment, chance, label := tell(p, played.Moves, 1), tell(p, best.Moves, 0), p.SAN(played.Moves[0])
	switch {
	case played.MateIn < 0 && best.MateIn >= 0:
		return punishment.mate(label+" allows ", -played.MateIn)
	case punishment.isStuck() && !punishment.last().InCheck() && (best.MateIn > 0 || best.Points > 0) && len(punishment.moves) <= horizon:
		return punishment.stalemate()
	case best.MateIn > 0 && played.MateIn <= 0 && (best.MateIn <= 3 || punishment.gain < 3):
		return chance.mate(label+" misses ", best.MateIn)
	}
	// Only what the other line avoids can be the cause, and a pawn does not explain a collapse.
	const pointsPerPawn = 400
	otherwise := tell(p, best.Moves, 1)
	lost, missed := punishment.gain-otherwise.gain, chance.gain-tell(p, played.Moves, 0).gain
	if first := played.Moves[0]; first.IsCapture() && first.To() == best.Moves[0].To() {
		missed = min(missed, 0) // it takes the same man
	}
	explains := func(pawns int) bool { return pawns > 1 || pawns == 1 && best.Points-played.Points <= pointsPerPawn }
	switch bait := poisoned(p, played, best); {
	case explains(lost) && lost >= missed:
		return punishment.loss()
	case bait.Sentence != "":
		return bait
	case punishment.startsWithTactic() && !otherwise.startsWithTactic():
		return punishment.loss()
	case explains(missed):
		return chance.win(label + " misses ")
	default:
		return Lesson{}
	}
}

// startsWithTactic reports whether the hero's first move has a motif, and wins more than a pawn.
func (s *story) startsWithTactic() bool {
	found := s.findings(winningMotifs)
	return s.gain > 1 && len(found) > 0 && found[0].ply == s.first
}

// poisoned explains a capture whose gain a tactic wins back, where the best move would have kept more.
func poisoned(p *chess.Position, played, best Line) Lesson {
	capture := played.Moves[0]
	if !capture.IsCapture() || len(played.Moves) < 2 || played.Moves[1].To() == capture.To() {
		return Lesson{}
	}
	revenge, victim := tell(after(p, capture), played.Moves[1:], 0), p.Victim(capture)
	if revenge.gain < min(2, victim.Worth()) || len(best.Moves) > 1 && tell(after(p, best.Moves[0]), best.Moves[1:], 0).gain >= revenge.gain && best.Moves[1] == played.Moves[1] {
		return Lesson{}
	}
	lesson := revenge.win(fmt.Sprintf("%s takes a %s, but gives the opponent ", p.SAN(capture), victim))
	if lesson.Sentence == "" || lesson.Motifs[0] == Material {
		return Lesson{}
	}
	lesson.Idea, lesson.Moves = "", slices.Concat(played.Moves[:1], lesson.Moves)
	return lesson
}

// Merit says what the best line achieves. The last move led to the position, and may be NoMove.
func Merit(p *chess.Position, last chess.Move, best Line) Lesson {
	switch s, first := tell(p, best.Moves, 0), best.Moves[0]; {
	case best.MateIn > 0:
		return s.mate("There is ", best.MateIn)
	case last.IsCapture() && first.IsCapture() && first.To() == last.To():
		return Lesson{Sentence: fmt.Sprintf("%s takes back on %s.", p.SAN(first), first.To()), Idea: "You can take back.", Moves: best.Moves[:1]}
	case best.MateIn == 0 && s.gain > 0:
		return s.win("There is ")
	default:
		return Lesson{}
	}
}

func (s *story) lesson(sentence, idea string, motifs ...string) Lesson {
	return Lesson{sentence, idea, motifs, s.moves[:s.end]}
}

func (s *story) stalemate() Lesson {
	s.end = len(s.moves)
	how := "is stalemate"
	if s.end > 1 {
		how = "allows a stalemate after " + s.sans(1, s.end)
	}
	return s.lesson(fmt.Sprintf("%s %s: %s is not in check and has no legal move, so the game is drawn.", s.san(0), how, s.last().Turn()), "", Stalemate)
}

func (s *story) mate(opening string, moves int) Lesson {
	s.end = len(s.moves)
	motifs, what := []string{Mate}, "checkmate"
	if s.endsInMate() && isBackRankMate(s.last()) {
		motifs, what = append(motifs, BackRank), "a back-rank mate"
	}
	if moves > 1 {
		what += " in " + usertext.Number(moves)
	}
	idea := "There is " + what + "."
	if s.end <= s.first {
		return s.lesson(opening+what+".", idea, motifs...)
	} else if !s.endsInMate() || s.end-s.first > horizon {
		return s.lesson(opening+what+", starting with "+s.san(s.first)+".", idea, motifs...)
	}
	sentence := opening + what + ": " + s.sans(s.first, s.end) + "."
	if found := s.findings(matingMotifs); len(found) > 0 {
		sentence, motifs = fmt.Sprintf("%s %s %s.", sentence, s.san(found[0].ply), found[0].deed), append(motifs, found[0].motif)
	} else if s.takesUndefended() && s.positions[s.first].Victim(s.moves[s.first]) != chess.Pawn {
		sentence, motifs = fmt.Sprintf("%s %s is undefended.", sentence, usertext.Capitalised(s.firstVictim())), append(motifs, Hanging)
	}
	return s.lesson(sentence, idea, motifs...)
}

func (s *story) firstVictim() string {
	return name(s.positions[s.first], s.moves[s.first].VictimSquare())
}

// isDoubtful reports whether a story without a motif proves too little. Far down a line the engine may be
// giving material up by choice, and so it is if it could take back at the end and does not.
func (s *story) isDoubtful() bool {
	_, retaken := bestCapture(s.positions[s.end], s.moves[s.end-1].To())
	return s.end-s.first > 5 || s.positions[s.end].Turn() != s.hero && retaken >= s.gain
}

// startsWithGift reports whether the first capture is free, and is most of the story.
func (s *story) startsWithGift() bool {
	if !s.takesUndefended() {
		return false
	}
	worth := s.positions[s.first].Victim(s.moves[s.first]).Worth()
	return worth >= 3 && worth*2 >= s.gain || worth >= s.gain
}

// loss tells a story that the other side's move has let happen.
func (s *story) loss() Lesson {
	played, reply, loser := s.moves[0], s.moves[1], s.hero.Other()
	retaken := reply.IsCapture() && reply.VictimSquare() == played.To()
	// An exchange is the whole story if it has lost the material by the time it is over.
	exchange := retaken && played.IsCapture() && profit(s.positions[0], played) < 0
	kind := s.positions[1].At(played.To()).Kind()
	switch {
	case exchange && s.takesUndefended():
		return s.lesson(fmt.Sprintf("%s is a losing exchange: the %s is undefended there, and after %s %s has lost %s.",
			s.san(0), kind, s.sans(1, s.end), loser, s.spoils()), "", Exchange, Hanging)
	case exchange:
		return s.lesson(fmt.Sprintf("%s is a losing exchange: after %s %s has lost %s.", s.san(0), s.sans(1, s.end), loser, s.spoils()), "", Exchange)
	case s.startsWithGift() && (!retaken || !played.IsCapture()):
		return s.gift()
	}
	if found := s.findings(winningMotifs); len(found) > 0 {
		return s.tactic(s.san(0)+" allows ", found)
	}
	if retaken && !played.IsCapture() && profit(s.positions[1], reply) > 0 {
		return s.lesson(fmt.Sprintf("%s puts the %s where it can be taken: after %s %s has lost %s.", s.san(0), kind, s.sans(1, s.end), loser, s.spoils()), "", Exchange)
	}
	if s.isDoubtful() {
		return Lesson{}
	}
	return s.lesson(fmt.Sprintf("%s loses %s after %s.", s.san(0), s.spoils(), s.sans(1, s.end)), "", Material)
}

func (s *story) gift() Lesson {
	sentence := fmt.Sprintf("%s leaves %s undefended: %s wins it.", s.san(0), s.firstVictim(), s.san(1))
	if victim := s.positions[1].Victim(s.moves[1]); s.gain < victim.Worth() {
		sentence = fmt.Sprintf("%s leaves %s undefended: after %s %s has lost %s.", s.san(0), s.firstVictim(), s.sans(1, s.end), s.hero.Other(), s.spoils())
	}
	return s.alsoNaming(s.lesson(sentence, "", Hanging))
}

// alsoNaming adds a further motif of the first move, which may be why a free piece can really be taken.
func (s *story) alsoNaming(l Lesson) Lesson {
	if found := s.findings(winningMotifs); len(found) > 0 && found[0].ply == s.first && found[0].motif != Promotion {
		l.Sentence += fmt.Sprintf(" It is also a %s: %s %s.", found[0].motif, s.san(s.first), found[0].deed)
		l.Motifs = append(l.Motifs, found[0].motif)
	}
	return l
}

// win tells a story that starts with the hero's own move.
func (s *story) win(opening string) Lesson {
	if s.startsWithGift() {
		sentence := fmt.Sprintf("%sa free %s: %s is undefended, and %s takes it.", opening, s.positions[0].Victim(s.moves[0]), s.firstVictim(), s.san(0))
		return s.alsoNaming(s.lesson(sentence, "Something is undefended.", Hanging))
	}
	if found := s.findings(winningMotifs); len(found) > 0 {
		return s.tactic(opening, found)
	}
	if s.isDoubtful() {
		return Lesson{}
	}
	return s.lesson(fmt.Sprintf("%sa way to win %s: %s.", opening, s.spoils(), s.sans(0, s.end)), "You can win "+s.spoils()+".", Material)
}

var ideas = map[string]string{
	Fork: "Look for a fork: one move that attacks two things.", Pin: "Look for a piece that is pinned, or can be.",
	Skewer: "Look for a skewer: two pieces on one line.", Discovered: "Look for a discovered attack: one of your pieces is in another's way.",
	Trapped: "Look for a piece that has nowhere to go.", Promotion: "A pawn can get through to the last rank.",
}

// tactic tells the first two motifs, since more would be too many for a sentence.
func (s *story) tactic(opening string, found []finding) Lesson {
	var motifs, nouns []string
	told, ply := "", s.first
	for i, f := range found[:min(len(found), 2)] {
		switch {
		case i == 0 && f.ply == ply:
			told = s.san(f.ply)
		case i == 0:
			told = "after " + s.sans(ply, f.ply) + ", " + s.san(f.ply)
		case f.ply == ply:
			told += ", and"
		default:
			told += "; after " + s.sans(ply+1, f.ply) + ", " + s.san(f.ply)
		}
		told, ply = told+" "+f.deed, f.ply
		motifs, nouns = append(motifs, f.motif), append(nouns, "a "+f.motif)
	}
	verb := "wins"
	if slices.Contains(motifs, Promotion) {
		verb = "gains"
	}
	return s.lesson(fmt.Sprintf("%s%s: %s. %s %s %s.", opening, usertext.List(nouns, "and"), told, s.hero, verb, s.spoils()), ideas[motifs[0]], motifs...)
}
