package tactics

import (
	"fmt"
	"slices"

	"github.com/plywood-games/plywood/internal/chess"
)

// The motifs that a lesson can name.
const (
	Hanging    = "hanging piece"
	Exchange   = "losing exchange"
	Fork       = "fork"
	Pin        = "pin"
	Skewer     = "skewer"
	Discovered = "discovered attack"
	Trapped    = "trapped piece"
	Promotion  = "promotion"
	Mate       = "mate"
	BackRank   = "back-rank mate"
	Stalemate  = "stalemate"
	Material   = "material"
)

// finding is a motif in one of the hero's moves.
type finding struct {
	motif string
	ply   int
	deed  string // what the move does, to follow its name: "attacks the king and the rook on a8 at once"
}

// A detector looks at the hero's move at a ply. It returns a deed only if the rest of the line bears it out.
type detector struct {
	motif string
	deed  func(s *story, ply int) string
}

var (
	winningMotifs = []detector{
		{Discovered, (*story).discovery}, {Fork, (*story).fork}, {Skewer, (*story).skewer},
		{Pin, (*story).pin}, {Pin, (*story).pinnedGuard}, {Trapped, (*story).trap}, {Promotion, (*story).promotion},
	}
	matingMotifs = []detector{{Discovered, (*story).discovery}, {Pin, (*story).pinnedGuard}, {Pin, (*story).pinnedBlocker}, {Fork, (*story).fork}}
)

// findings returns the motifs in the order of play, each once.
func (s *story) findings(detectors []detector) (found []finding) {
	for ply := s.first; ply < s.end; ply += 2 {
		for _, d := range detectors {
			if s.moves[ply].IsCastle() || slices.ContainsFunc(found, func(f finding) bool { return f.motif == d.motif }) {
				continue
			}
			// A man that falls to another motif need not be called trapped as well.
			if deed := d.deed(s, ply); deed != "" && (d.motif != Trapped || len(found) == 0 || found[len(found)-1].ply != ply) {
				found = append(found, finding{d.motif, ply, deed})
			}
		}
	}
	return found
}

// takesUndefended reports whether the hero's first move takes a man that nothing guards.
func (s *story) takesUndefended() bool {
	if s.first >= len(s.moves) {
		return false
	}
	m, p := s.moves[s.first], s.positions[s.first+1]
	return m.IsCapture() && !m.IsEnPassant() && p.AttackersOf(m.To(), p.Occupied())&p.Side(s.hero.Other()) == 0
}

// counts reports whether the loss of a man would explain the story: a pawn does only if little more is won.
func (s *story) counts(p *chess.Position, square chess.Square) bool {
	return p.At(square).Kind() != chess.Pawn || s.gain <= 2
}

func (s *story) fork(ply int) string {
	p, forker := s.positions[ply+1], s.moves[ply].To()
	var prongs chess.Bitboard
	paid := false
	for b := targets(p, forker); b != 0; b = b.Rest() {
		target := b.First()
		taken := s.fate(target, ply+1)
		soon := taken == ply+2 || taken == ply+4 && s.moves[taken].From() == forker
		// A target that takes the forker and falls in turn has only been traded, unless it was worth more.
		falls := soon && (s.fate(forker, ply+1) != ply+1 || worthAt(p, target) > worthAt(p, forker))
		if s.endsInMate() && target != p.King(s.hero.Other()) && (!soon || s.moves[taken].To() != target || p.At(target).Kind() == chess.Pawn) {
			continue // on the way to mate, a man that only blocks was never the point
		}
		if s.counts(p, target) && (falls && s.moves[taken].From() == forker && profit(s.positions[taken], s.moves[taken]) > 0 || threatens(p, forker, target)) {
			prongs, paid = prongs|target.Bit(), paid || falls
		}
	}
	if !prongs.Several() || !paid {
		return ""
	}
	return "attacks " + names(p, prongs) + " at once"
}

func (s *story) skewer(ply int) string {
	p := s.positions[ply+1]
	for _, a := range alignments(p, s.hero) {
		if a.slider == s.moves[ply].To() && worthAt(p, a.front) > worthAt(p, a.behind) && s.counts(p, a.behind) &&
			s.fate(a.behind, ply+1) == ply+2 && s.moves[ply+1].From() == a.front && s.moves[ply+2].From() == a.slider {
			return fmt.Sprintf("attacks %s, with %s behind it", name(p, a.front), name(p, a.behind))
		}
	}
	return ""
}

// pins returns the hero's alignments in which the front man cannot move without a greater loss.
func (s *story) pins(ply int) []alignment {
	p := s.positions[ply]
	return slices.DeleteFunc(alignments(p, s.hero), func(a alignment) bool {
		return worthAt(p, a.behind) <= worthAt(p, a.front) || !threatens(p, a.slider, a.behind)
	})
}

// pin finds a move that pins a man, or attacks a pinned one, which is then lost or gives up the one behind it.
func (s *story) pin(ply int) string {
	p, mover := s.positions[ply+1], s.moves[ply].To()
	for _, a := range s.pins(ply + 1) {
		front, behind := s.fate(a.front, ply+1), s.fate(a.behind, ply+1)
		frontFalls := front >= 0 && front <= ply+4 && s.counts(p, a.front) && s.won(front+2) > s.won(ply+1)
		if !frontFalls && (behind < 0 || behind > ply+4 || s.moves[behind].From() != a.slider) {
			continue
		}
		if a.slider == mover {
			return fmt.Sprintf("pins %s to %s", name(p, a.front), name(p, a.behind))
		}
		if targets(p, mover).Has(a.front) {
			return fmt.Sprintf("attacks %s, which is pinned to %s", name(p, a.front), name(p, a.behind))
		}
	}
	return ""
}

// pinnedGuard finds a capture or a check on a square whose guard would win the piece, if it were free to move.
func (s *story) pinnedGuard(ply int) string {
	p, m := s.positions[ply+1], s.moves[ply]
	if !m.IsCapture() && !p.InCheck() || s.fate(m.To(), ply+1) == ply+1 {
		return ""
	}
	for _, a := range s.pins(ply + 1) {
		if a.slider != m.To() && targets(p, a.front).Has(m.To()) && (defenders(p, m.To()) == 0 || worthAt(p, a.front) <= worthAt(p, m.To()) || ply == s.end-1) {
			if p.At(a.behind).Kind() == chess.King {
				return fmt.Sprintf("is safe from %s, which is pinned to the king", name(p, a.front))
			} else if !s.endsInMate() && worthAt(p, a.behind) > worthAt(p, m.To()) {
				return fmt.Sprintf("works because %s is pinned to %s", name(p, a.front), name(p, a.behind))
			}
		}
	}
	return ""
}

// pinnedBlocker finds a check that a man could block, if it were not pinned to its king.
func (s *story) pinnedBlocker(ply int) string {
	p, checker := s.positions[ply+1], s.moves[ply].To()
	king := p.King(s.hero.Other())
	for _, a := range s.pins(ply + 1) {
		if a.behind == king && targets(p, checker).Has(king) && p.At(a.front).Kind() != chess.Pawn &&
			chess.Attacks(p.At(a.front), a.front, p.Occupied())&chess.Between(checker, king) != 0 {
			return fmt.Sprintf("cannot be blocked by %s, which is pinned to the king", name(p, a.front))
		}
	}
	return ""
}

func (s *story) discovery(ply int) string {
	before, p, m := s.positions[ply], s.positions[ply+1], s.moves[ply]
	for sliders := (p.StraightSliders() | p.DiagonalSliders()) & p.Side(s.hero) &^ m.To().Bit(); sliders != 0; sliders = sliders.Rest() {
		slider := sliders.First()
		for b := targets(p, slider) &^ targets(before, slider); b != 0; b = b.Rest() {
			target := b.First()
			if p.At(target).Kind() == chess.King {
				return "gives a discovered check from " + name(p, slider)
			}
			taken := s.fate(target, ply+1) == ply+2 && (s.moves[ply+2].From() == slider || s.moves[ply+1].To() == slider && worthAt(p, target) > worthAt(p, slider))
			// Or the mover collects while the target has to run.
			distracts := ply+2 < s.end && threatens(p, slider, target) && s.moves[ply+1].From() == target && s.moves[ply+2].From() == m.To() && s.moves[ply+2].IsCapture()
			if s.endsInMate() && taken || !s.endsInMate() && s.counts(p, target) && (taken || distracts) {
				return fmt.Sprintf("uncovers an attack by %s on %s", name(p, slider), name(p, target))
			}
		}
	}
	return ""
}

// trap finds a piece that has no move that saves it, and is lost.
func (s *story) trap(ply int) string {
	p := s.positions[ply+1]
	if p.InCheck() {
		return ""
	}
	for b := p.Side(s.hero.Other()) &^ p.OfKind(chess.Pawn) &^ p.OfKind(chess.King); b != 0; b = b.Rest() {
		victim := b.First()
		attackers := p.AttackersOf(victim, p.Occupied()) & p.Side(s.hero)
		attacked := attackers != 0 && (threatens(p, attackers.First(), victim) || threatens(p, attackers.Last(), victim))
		// A piece may also walk in, and have the door shut behind it.
		shutIn := ply == 1 && victim == s.moves[0].To() && !s.moves[1].IsCapture() && chess.Attacks(p.At(victim), victim, p.Occupied()).Has(s.moves[1].To())
		if taken := s.fate(victim, ply+1); taken < 0 || taken > ply+4 || !attacked && !shutIn {
			continue
		}
		escapes := slices.ContainsFunc(p.LegalMoves(), func(m chess.Move) bool { return m.From() == victim && profit(p, m) >= 0 })
		if !escapes && !slices.ContainsFunc(s.pins(ply+1), func(a alignment) bool { return a.front == victim }) {
			return fmt.Sprintf("leaves %s trapped, with no safe square", name(p, victim))
		}
	}
	return ""
}

func (s *story) promotion(ply int) string {
	if s.moves[ply].IsPromotion() {
		return "promotes the pawn"
	}
	return ""
}

// isBackRankMate reports whether a rook or a queen mates along the home rank, with the king's own men in its way out.
func isBackRankMate(p *chess.Position) bool {
	side := p.Turn()
	king := p.King(side)
	var homeRank chess.Bitboard
	for file := range 8 {
		homeRank |= chess.SquareAt(file, 0).SeenBy(side).Bit()
	}
	exits := chess.KingAttacks(king) &^ homeRank
	checkers := p.AttackersOf(king, p.Occupied()) & p.Side(side.Other()) & p.StraightSliders()
	return homeRank.Has(king) && checkers&homeRank != 0 && (exits&p.Side(side)).Count() >= 2
}
