// Package pattern is the engine's board. For every empty cell it keeps the pattern that each side's stone would make
// there, and updates it incrementally. The search, the threat searches and the solver all use it.
//
// Shapes have their gomoku names whatever k is: a "five" wins, a "four" is one stone short of that, and so on.
package pattern

import (
	"math/bits"

	"github.com/plywood-games/plywood/internal/mnk"
)

// Shape is the line pattern that a stone would make in one direction. An open shape can grow into an open four, which
// cannot be stopped. A wide shape has more cells that upgrade it than the plain one. Zero is not a shape: it marks an
// empty cache entry.
type Shape uint8

// The shapes, weakest first.
const (
	Dead Shape = iota + 1
	Foul       // in renju, Black's overline or two fours in one line
	One
	OpenOne
	Two
	OpenTwo
	WideTwo
	WidestTwo
	Three
	WideThree
	OpenThree
	WideOpenThree
	Four
	OpenFour
	Five
)

// segment is the part of a line around a cell that holds no opposing stone and no edge.
type segment struct {
	stones         uint32 // the side's own, with one on the cell itself
	centre, length uint8
	closed         uint8 // in caro, the ends at which an opposing stone stands
}

// The bits of segment.closed.
const (
	closedBehind = 1 << iota
	closedAhead
)

// with returns the segment with one more stone of the side's own.
func (s segment) with(cell uint8) segment {
	s.stones |= 1 << cell
	return s
}

// cutAt returns what is left of the segment when an opposing stone takes a cell.
func (s segment) cutAt(cell uint8) segment {
	if cell > s.centre {
		return segment{s.stones & (1<<cell - 1), s.centre, cell, s.closed | closedAhead}
	}
	return segment{s.stones >> (cell + 1), s.centre - cell - 1, s.length - cell - 1, s.closed | closedBehind}
}

// classifier finds a segment's shape recursively, from the shapes that one more stone would make, and caches it.
type classifier struct {
	k            int
	reach        int
	exact, fouls bool // whether a longer row fails to win; whether it is also forbidden
	caro         bool
	cache        [1 << 13]uint64
}

// classifiers holds Black's classifier and White's.
type classifiers [2]classifier

func newClassifiers(rules mnk.Rules) *classifiers {
	both := new(classifiers)
	for side := range mnk.Side(2) {
		c := &both[side]
		c.k, c.reach, c.caro = rules.K, reachOf(rules, side), rules.Variant == mnk.Caro
		c.exact, c.fouls = rules.NeedsExactly(side), hasFouls(rules, side)
	}
	return both
}

// reachOf returns how far along a line a stone matters to a side. Black's reach is never the shorter.
func reachOf(rules mnk.Rules, side mnk.Side) int {
	if rules.NeedsExactly(side) {
		return rules.K
	}
	return rules.K - 1
}

func hasFouls(rules mnk.Rules, side mnk.Side) bool {
	return rules.Variant == mnk.Renju && side == mnk.Black
}

// shapesAt returns Black's shape on a bit of a line in the low four bits, and White's in the high ones.
func (c *classifiers) shapesAt(line *[2]uint64, at int) uint8 {
	return uint8(c[0].shapeAt(line[0], line[1], at) | c[1].shapeAt(line[1], line[0], at)<<4)
}

// shapeAt classifies a cell of a line, given as bitboards of each side's stones. The edges must be set in both.
func (c *classifier) shapeAt(own, blocked uint64, at int) Shape {
	ahead := min(bits.TrailingZeros64(blocked>>(at+1)), c.reach)
	behind := min(bits.LeadingZeros64(blocked<<(64-at)), c.reach, at)
	length := behind + 1 + ahead
	s := segment{stones: uint32((own | 1<<at) >> (at - behind) & (1<<length - 1)), centre: uint8(behind), length: uint8(length)}
	if opposing := blocked &^ own; c.caro {
		if behind < c.reach && opposing>>(at-behind-1)&1 != 0 {
			s.closed |= closedBehind
		}
		if ahead < c.reach && opposing>>(at+ahead+1)&1 != 0 {
			s.closed |= closedAhead
		}
	}
	return c.shape(s)
}

func (c *classifier) shape(s segment) Shape {
	key := uint64(s.stones)<<24 | uint64(s.closed)<<16 | uint64(s.centre)<<8 | uint64(s.length)
	slot := &c.cache[key*0x9e3779b97f4a7c15>>(64-13)]
	if *slot>>4 != key {
		*slot = key<<4 | uint64(c.classify(s))
	}
	return Shape(*slot & 15)
}

// runLength returns the length of the unbroken row through the centre.
func (s segment) runLength() int {
	return bits.TrailingZeros32(^(s.stones >> s.centre)) + bits.LeadingZeros32(^(s.stones << (32 - s.centre)))
}

// stonesMissing returns the fewest stones that would complete a winning row through the centre, or k if none can.
func (c *classifier) stonesMissing(s segment) int {
	fewest, window := c.k, uint32(1)<<c.k-1
	if s.closed == closedBehind|closedAhead && int(s.length) == c.k {
		return c.k
	}
	for first := max(int(s.centre)-c.k+1, 0); first <= min(int(s.centre), int(s.length)-c.k); first++ {
		row := window << first
		if !c.exact || (row<<1|row>>1)&^row&s.stones == 0 {
			fewest = min(fewest, bits.OnesCount32(row&^s.stones))
		}
	}
	return fewest
}

// countUpgrades counts the cells on which one more stone makes at least the given shape.
func (c *classifier) countUpgrades(s segment, least Shape) (count int) {
	for cell := range s.length {
		if s.stones>>cell&1 == 0 && c.shape(s.with(cell)) >= least {
			count++
		}
	}
	return count
}

// canBeStopped reports whether one opposing stone takes every five from a four. In caro it may do so by closing an end.
func (c *classifier) canBeStopped(s segment) bool {
	if !c.caro {
		return c.countUpgrades(s, Five) == 1
	}
	for cell := range s.length {
		if s.stones>>cell&1 == 0 && c.stonesMissing(s.cutAt(cell)) > 1 {
			return true
		}
	}
	return false
}

func (c *classifier) classify(s segment) Shape {
	switch missing := c.stonesMissing(s); {
	case missing == 0:
		return Five
	case c.fouls && s.runLength() > c.k:
		return Foul
	case missing == c.k:
		return Dead
	case missing == 1 && c.canBeStopped(s):
		return Four
	case missing == 1 && c.fouls && s.runLength() != c.k-1:
		return Foul
	case missing == 1:
		return OpenFour
	case missing == 2 && c.countUpgrades(s, OpenFour) == 0:
		return Three + Shape(min(c.countUpgrades(s, Four)/3, 1))
	case missing == 2:
		return OpenThree + Shape(min(c.countUpgrades(s, OpenFour)-1, 1))
	case missing == 3:
		return [...]Shape{Two, OpenTwo, OpenTwo, WideTwo, WidestTwo}[min(c.countUpgrades(s, OpenThree), 4)]
	case missing == 4:
		return One + Shape(min(c.countUpgrades(s, OpenTwo), 1))
	case missing < c.k-1:
		return One // with a large k, any row that has been begun
	default:
		return Dead
	}
}
