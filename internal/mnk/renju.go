package mnk

// Foul is a rule of renju that a move by Black would break.
type Foul uint8

// The fouls.
const (
	NoFoul Foul = iota
	Overline
	DoubleFour
	DoubleThree
)

func (f Foul) String() string { return [...]string{"", "overline", "double four", "double three"}[f] }

const five = 5

// Foul returns the rule that the side to move would break on an empty point.
func (b *Board) Foul(p Point) Foul {
	if b.rules.Variant != Renju || b.turn != Black {
		return NoFoul
	}
	stones := b.stones
	return stones.BlackFoul(b.rules, p)
}

// BlackFoul judges a black stone on an empty point. It tries stones out, and leaves them as they were.
func (s *Stones) BlackFoul(rules Rules, p Point) Foul {
	if s.makesFive(p) {
		return NoFoul
	}
	s.Toggle(Black, p)
	defer s.Toggle(Black, p)
	fours := 0
	for _, direction := range Directions {
		if s.length(p, direction) > five {
			return Overline
		}
		count, _ := s.fours(rules, p, direction)
		fours += count
	}
	if fours > 1 {
		return DoubleFour
	}
	threes := 0
	for _, direction := range Directions {
		if s.isRealThree(rules, p, direction) {
			threes++
		}
	}
	if threes > 1 {
		return DoubleThree
	}
	return NoFoul
}

// length returns how long a row a black stone on p would be part of.
func (s *Stones) length(p, direction Point) int {
	behind, ahead := s.run(Black, p, direction)
	return behind + 1 + ahead
}

func (s *Stones) makesFive(p Point) bool {
	for _, direction := range Directions {
		if s.length(p, direction) == five {
			return true
		}
	}
	return false
}

// ends returns the two points that bound the black row through p. Only there can one more stone lengthen it.
func (s *Stones) ends(p, direction Point) [2]Point {
	behind, ahead := s.run(Black, p, direction)
	return [2]Point{p.Step(direction, -behind-1), p.Step(direction, ahead+1)}
}

// fours counts the fours on one line that the black stone on p is part of. A straight four counts once.
func (s *Stones) fours(rules Rules, p, direction Point) (count int, straight bool) {
	for _, end := range s.ends(p, direction) {
		if rules.Contains(end) && !s.Taken(end) && s.length(end, direction) == five {
			count++
		}
	}
	if count == 2 && s.length(p, direction) == five-1 {
		return 1, true
	}
	return count, false
}

// isRealThree reports whether a move that is itself allowed, and is no five, makes a straight four with the stone on p.
func (s *Stones) isRealThree(rules Rules, p, direction Point) bool {
	for _, end := range s.ends(p, direction) {
		if !rules.Contains(end) || s.Taken(end) || s.length(end, direction) != five-1 {
			continue
		}
		s.Toggle(Black, end)
		_, straight := s.fours(rules, p, direction)
		s.Toggle(Black, end)
		if straight && !s.makesFive(end) && s.BlackFoul(rules, end) == NoFoul {
			return true
		}
	}
	return false
}
