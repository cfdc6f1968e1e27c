package pattern

import "sync"

// Threat is what a stone would threaten, all four lines taken together.
type Threat uint8

// The threats, weakest first.
const (
	NoThreat Threat = iota
	MakesThree
	MakesTwoThrees
	MakesFour
	MakesFourThree
	MakesOpenFour // or two fours
	MakesFive
)

// pattern is what the searches need to know about a side's four shapes at a cell: its Threat, and some flags. It is 0
// on a taken cell.
type pattern uint8

const (
	threatBits  pattern = 7
	foul        pattern = 8  // forbidden for certain
	mayBeFoul   pattern = 16 // forbidden if two of its threes are real
	hasFollowUp pattern = 32 // a four that also strengthens another line, so that more fours may follow
)

func (p pattern) threat() Threat { return Threat(p & threatBits) }

// patternTable gives the pattern of four shapes, four bits each, in any order.
type patternTable [1 << 16]pattern

// of takes the shapes from the low four bits of each byte.
func (t *patternTable) of(shapes uint32) pattern {
	shapes &= 0x0f0f0f0f
	return t[uint16(shapes|shapes>>12)]
}

// The tables for a side without forbidden moves, and for Black in renju.
var (
	plainPatterns = sync.OnceValue(func() *patternTable { return newPatternTable(false) })
	renjuPatterns = sync.OnceValue(func() *patternTable { return newPatternTable(true) })
)

func newPatternTable(fouls bool) *patternTable {
	t := new(patternTable)
	for code := range t {
		t[code] = patternOf([4]Shape{Shape(code >> 12), Shape(code >> 8 & 15), Shape(code >> 4 & 15), Shape(code & 15)}, fouls)
	}
	return t
}

func patternOf(shapes [4]Shape, fouls bool) (p pattern) {
	var fours, threes, twos int // twos counts the better shapes too
	var best Shape
	for _, shape := range shapes {
		best = max(best, shape)
		if shape >= Four {
			fours++
		} else if shape >= OpenThree {
			threes++
		}
		if shape >= OpenTwo {
			twos++
		}
		if shape == Foul {
			p |= foul
		}
	}
	if fours > 1 {
		p |= foul
	}
	if threes > 1 {
		p |= mayBeFoul
	}
	if !fouls || best == Five {
		p = 0
	}
	// A move that may be forbidden cannot be trusted to win, so it counts only as a plain four or three.
	switch legal := p == 0; {
	case best == Five:
		p |= pattern(MakesFive)
	case legal && (best == OpenFour || fours > 1):
		p |= pattern(MakesOpenFour)
	case legal && fours > 0 && threes > 0:
		p |= pattern(MakesFourThree)
	case fours > 0:
		p |= pattern(MakesFour)
	case legal && threes > 1:
		p |= pattern(MakesTwoThrees)
	case threes > 0:
		p |= pattern(MakesThree)
	}
	if twos > 1 {
		p |= hasFollowUp
	}
	return p
}

// ThreatCounts holds how many cells give a side each Threat, packed in ten bits each.
type ThreatCounts uint64

const countBits = 10

// countOfOne holds the counts of a single cell, by its Threat.
var countOfOne = [8]ThreatCounts{0, 1, 1 << countBits, 1 << (2 * countBits), 1 << (3 * countBits), 1 << (4 * countBits), 1 << (5 * countBits)}

// Count returns the number of cells that make a threat other than NoThreat.
func (t ThreatCounts) Count(threat Threat) int {
	return int(t >> (countBits * (threat - 1)) & (1<<countBits - 1))
}

// HasAtLeast reports whether some cell makes the threat or a stronger one.
func (t ThreatCounts) HasAtLeast(threat Threat) bool { return t>>(countBits*(threat-1)) != 0 }
