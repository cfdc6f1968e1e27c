package pattern

import (
	"slices"
	"sync"
)

// Pattern identifies the shapes of a cell's four lines, whatever their order. Zero means that the cell is occupied.
type Pattern uint16

// NumPatterns counts the patterns: the 3,060 multisets of four of the 15 shapes, and zero.
const NumPatterns = 3061

// patternSlots is the power of two above NumPatterns. Indexing modulo it needs no bounds check.
const patternSlots = 4096

type patternTables struct {
	byCode [1 << 16]Pattern // a code holds the four shapes, four bits each
	shapes [NumPatterns][4]Shape
}

var tables = sync.OnceValue(func() *patternTables {
	t, next := new(patternTables), Pattern(1)
	for code := range t.byCode {
		shapes := [4]Shape{Shape(code >> 12), Shape(code >> 8 & 15), Shape(code >> 4 & 15), Shape(code & 15)}
		slices.Sort(shapes[:])
		// The sorted order has the lowest code of all permutations, so it is numbered before the others come up.
		sorted := int(shapes[0])<<12 | int(shapes[1])<<8 | int(shapes[2])<<4 | int(shapes[3])
		if sorted == code && shapes[0] != 0 {
			t.byCode[code], t.shapes[next] = next, shapes
			next++
		}
		t.byCode[code] = t.byCode[sorted]
	}
	return t
})

// Shapes returns the pattern's shapes, weakest first.
func (p Pattern) Shapes() [4]Shape { return tables().shapes[p] }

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

// patternInfo holds what the searches need to know about a pattern, precomputed.
type patternInfo struct {
	threat      Threat
	foul        bool // forbidden for certain
	mayBeFoul   bool // forbidden if two of its threes are real
	hasFollowUp bool // a four that also strengthens another line, so that more fours may follow
}

func infoOf(shapes [4]Shape, fouls bool) patternInfo {
	var fours, threes int
	for _, shape := range shapes {
		if shape >= Four {
			fours++
		} else if shape >= OpenThree {
			threes++
		}
	}
	t := patternInfo{hasFollowUp: shapes[2] >= OpenTwo}
	if fouls && shapes[3] != Five {
		t.foul, t.mayBeFoul = fours > 1 || slices.Contains(shapes[:], Foul), threes > 1
	}
	// A move that may be forbidden cannot be trusted to win, so it counts only as a plain four or three.
	switch legal := !t.foul && !t.mayBeFoul; {
	case shapes[3] == Five:
		t.threat = MakesFive
	case legal && (shapes[3] == OpenFour || fours > 1):
		t.threat = MakesOpenFour
	case legal && fours > 0 && threes > 0:
		t.threat = MakesFourThree
	case fours > 0:
		t.threat = MakesFour
	case legal && threes > 1:
		t.threat = MakesTwoThrees
	case threes > 0:
		t.threat = MakesThree
	}
	return t
}

// ThreatCounts holds how many cells give a side each Threat, packed in ten bits each.
type ThreatCounts uint64

const countBits = 10

func countOfOne(t Threat) ThreatCounts { return 1 << (countBits * t) >> countBits }

// Count returns the number of cells that make a threat other than NoThreat.
func (t ThreatCounts) Count(threat Threat) int {
	return int(t >> (countBits * (threat - 1)) & (1<<countBits - 1))
}

// HasAtLeast reports whether some cell makes the threat or a stronger one.
func (t ThreatCounts) HasAtLeast(threat Threat) bool { return t>>(countBits*(threat-1)) != 0 }

// Mask returns a bit for each threat that some cell makes, with MakesThree lowest.
func (t ThreatCounts) Mask() int {
	// SWAR: adding low carries into the top bit of each count that is not zero. The shifts gather those bits.
	const ones = 1 | 1<<10 | 1<<20 | 1<<30 | 1<<40 | 1<<50
	const low = ones<<9 - ones
	present := (t&low + low | t) >> 9 & ones
	return int((present | present>>9 | present>>18 | present>>27 | present>>36 | present>>45) & 63)
}
