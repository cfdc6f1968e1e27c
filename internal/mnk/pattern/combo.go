package pattern

import (
	"slices"
	"sync"
)

// Combo numbers the shapes of a cell's four lines, in any order. Zero stands for a cell that is taken.
type Combo uint16

// Combos is the number of combos: the 3,060 ways to pick four of the 15 shapes, and zero.
const Combos = 3061

// comboSlots is the power of two above Combos, which spares lookups a bounds check.
const comboSlots = 4096

type comboTables struct {
	byCode [1 << 16]Combo // a code holds the four shapes, four bits each
	shapes [Combos][4]Shape
}

var combos = sync.OnceValue(func() *comboTables {
	t, next := new(comboTables), Combo(1)
	for code := range t.byCode {
		shapes := [4]Shape{Shape(code >> 12), Shape(code >> 8 & 15), Shape(code >> 4 & 15), Shape(code & 15)}
		slices.Sort(shapes[:])
		// The sorted order is the lowest code of its kind, so it has been numbered before the others come up.
		sorted := int(shapes[0])<<12 | int(shapes[1])<<8 | int(shapes[2])<<4 | int(shapes[3])
		if sorted == code && shapes[0] != 0 {
			t.byCode[code], t.shapes[next] = next, shapes
			next++
		}
		t.byCode[code] = t.byCode[sorted]
	}
	return t
})

// Shapes returns the combo's shapes, weakest first.
func (c Combo) Shapes() [4]Shape { return combos().shapes[c] }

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

// traits is what the searches ask about a combo.
type traits struct {
	threat    Threat
	foul      bool // forbidden for certain
	mayBeFoul bool // forbidden if two of its threes are real
	linked    bool // a four that also strengthens another line, so that more fours may follow
}

func traitsOf(shapes [4]Shape, fouls bool) traits {
	var fours, threes int
	for _, shape := range shapes {
		if shape >= Four {
			fours++
		} else if shape >= OpenThree {
			threes++
		}
	}
	t := traits{linked: shapes[2] >= OpenTwo}
	if fouls && shapes[3] != Five {
		t.foul, t.mayBeFoul = fours > 1 || slices.Contains(shapes[:], Foul), threes > 1
	}
	// A move that may be forbidden promises no win, but still counts as a possible counter-attack.
	switch trusted := !t.foul && !t.mayBeFoul; {
	case shapes[3] == Five:
		t.threat = MakesFive
	case trusted && (shapes[3] == OpenFour || fours > 1):
		t.threat = MakesOpenFour
	case trusted && fours > 0 && threes > 0:
		t.threat = MakesFourThree
	case fours > 0:
		t.threat = MakesFour
	case trusted && threes > 1:
		t.threat = MakesTwoThrees
	case threes > 0:
		t.threat = MakesThree
	}
	return t
}

// Tally counts a side's cells by their threat, in ten bits each.
type Tally uint64

const tallyBits = 10

func tallyOf(t Threat) Tally { return 1 << (tallyBits * t) >> tallyBits }

// Count returns the number of cells that make a threat other than NoThreat.
func (t Tally) Count(threat Threat) int {
	return int(t >> (tallyBits * (threat - 1)) & (1<<tallyBits - 1))
}

// LowerBound reports whether some cell makes the threat or a stronger one.
func (t Tally) LowerBound(threat Threat) bool { return t>>(tallyBits*(threat-1)) != 0 }

// Kinds returns a bit for each threat that some cell makes, with MakesThree lowest.
func (t Tally) Kinds() int {
	const ones = 1 | 1<<10 | 1<<20 | 1<<30 | 1<<40 | 1<<50
	const low = ones<<9 - ones
	present := (t&low + low | t) >> 9 & ones
	return int((present | present>>9 | present>>18 | present>>27 | present>>36 | present>>45) & 63)
}
