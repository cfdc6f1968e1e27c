package tactics

import (
	"slices"
	"strings"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/usertext"
)

// story is a line of play, told for the side that profits by it.
type story struct {
	hero      chess.Color
	first     int // the ply of the hero's first move: 0 or 1
	moves     []chess.Move
	positions []*chess.Position // before each move, and after the last

	gain int // the material that the hero wins and keeps, in pawns
	end  int // the plies that it takes
}

const (
	// horizon is how many plies a beginner can be asked to follow.
	horizon = 9
	// keptFor is how many plies a gain must outlast.
	keptFor = 6
)

func tell(start *chess.Position, moves []chess.Move, first int) *story {
	s := &story{hero: start.Turn() ^ chess.Color(first), first: first, positions: []*chess.Position{start}}
	for _, m := range moves {
		s.add(m)
	}
	// A line that stops in the middle of an exchange would count a piece that is about to be taken back.
	for {
		m, _ := bestCapture(s.last(), s.moves[len(s.moves)-1].To())
		if m == chess.NoMove {
			break
		}
		s.add(m)
	}
	for ply := first + 1; ply <= min(len(s.moves), first+horizon); ply++ {
		// A longer story has to be worth the telling. A quarter of its gain may go again: a side that is far ahead is careless of pawns.
		if kept := s.keptFrom(ply); s.isCalm(ply) && 4*kept >= 3*s.won(ply) && kept >= s.gain+min(s.gain+1, 2) {
			s.gain, s.end = s.won(ply), ply
		}
	}
	return s
}

func (s *story) add(m chess.Move) {
	s.moves, s.positions = append(s.moves, m), append(s.positions, after(s.last(), m))
}

func (s *story) last() *chess.Position { return s.positions[len(s.moves)] }

func (s *story) isStuck() bool { return s.last().CountMoves() == 0 }

func (s *story) endsInMate() bool {
	return s.isStuck() && s.last().InCheck() && s.last().Turn() != s.hero
}

// won is the hero's gain in material after some plies.
func (s *story) won(plies int) int {
	return balance(s.positions[min(plies, len(s.moves))], s.hero) - balance(s.positions[0], s.hero)
}

// isCalm reports whether no exchange is under way after some plies.
func (s *story) isCalm(plies int) bool {
	if plies == len(s.moves) {
		return true
	}
	last, next := s.moves[plies-1], s.moves[plies]
	return !next.IsCapture() || !last.IsNoisy() || next.To() != last.To()
}

// keptFrom is the least that the hero stays ahead by, apart from the moments before it takes back.
func (s *story) keptFrom(plies int) int {
	kept := s.won(plies)
	for later := plies + 1; later <= min(len(s.moves), plies+keptFor); later++ {
		if s.positions[later].Turn() == s.hero {
			kept = min(kept, max(s.won(later), s.won(later+1)))
		}
	}
	return kept
}

// fate follows the man on a square from a ply on, and returns the ply at which it is taken within the story, or -1.
func (s *story) fate(square chess.Square, ply int) int {
	for ; ply < s.end; ply++ {
		if m := s.moves[ply]; m.IsCapture() && m.VictimSquare() == square {
			return ply
		} else if m.From() == square {
			square = m.To()
		}
	}
	return -1
}

func (s *story) san(ply int) string { return s.positions[ply].SAN(s.moves[ply]) }

// sans writes the moves from one ply up to another.
func (s *story) sans(from, to int) string {
	var labels []string
	for ply := from; ply < to; ply++ {
		labels = append(labels, s.san(ply))
	}
	return strings.Join(labels, " ")
}

// spoils names the gain: "a rook for a knight". Even trades are left out.
func (s *story) spoils() string {
	var taken [2][]chess.Kind // by the hero, and from it
	promotions := [2]string{}
	for ply, m := range s.moves[:s.end] {
		by := (ply + s.first) % 2
		if m.IsPromotion() {
			promotions[by] = "a new " + m.Promotion().String()
		}
		if !m.IsCapture() {
			continue
		}
		victim := s.positions[ply].Victim(m)
		if even := slices.IndexFunc(taken[1-by], func(k chess.Kind) bool { return k.Worth() == victim.Worth() }); even >= 0 {
			taken[1-by] = slices.Delete(taken[1-by], even, even+1)
		} else {
			taken[by] = append(taken[by], victim)
		}
	}
	switch {
	case promotions[1] != "" || promotions[0] != "" && len(taken[0])+len(taken[1]) > 0:
		return "material worth " + usertext.Count(s.gain, "pawn")
	case promotions[0] != "":
		return promotions[0]
	case len(taken[1]) > 0:
		return listKinds(taken[0]) + " for " + listKinds(taken[1])
	default:
		return listKinds(taken[0])
	}
}

func listKinds(kinds []chess.Kind) string {
	var parts []string
	for kind := chess.Queen; kind >= chess.Pawn; kind-- {
		switch count := len(kinds) - len(slices.DeleteFunc(slices.Clone(kinds), func(k chess.Kind) bool { return k == kind })); {
		case count == 1:
			parts = append(parts, "a "+kind.String())
		case count > 1:
			parts = append(parts, usertext.Number(count)+" "+kind.String()+"s")
		}
	}
	return usertext.List(parts, "and")
}
