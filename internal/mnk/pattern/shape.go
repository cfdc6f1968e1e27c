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
}

// classifier finds a segment's shape recursively, from the shapes that one more stone would make, and caches it.
type classifier struct {
	k            int
	reach        int  // how far along a line a stone matters
	exact, fouls bool // whether a longer row fails to win; whether it is also forbidden
	cache        [1 << 13]uint64
}

func (c *classifier) setUp(rules mnk.Rules, side mnk.Side) {
	c.k, c.exact, c.fouls = rules.K, rules.NeedsExactly(side), rules.Variant == mnk.Renju && side == mnk.Black
	c.reach = rules.K - 1
	if c.exact {
		c.reach++
	}
}

// shapeAt classifies a cell of a line, given as bitboards of each side's stones. The edges must be set in both.
func (c *classifier) shapeAt(own, blocked uint64, at int) Shape {
	ahead := min(bits.TrailingZeros64(blocked>>(at+1)), c.reach)
	behind := min(bits.LeadingZeros64(blocked<<(64-at)), c.reach, at)
	length := behind + 1 + ahead
	return c.shape(segment{uint32((own | 1<<at) >> (at - behind) & (1<<length - 1)), uint8(behind), uint8(length)})
}

func (c *classifier) shape(s segment) Shape {
	key := uint64(s.stones)<<16 | uint64(s.centre)<<8 | uint64(s.length)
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
		if s.stones>>cell&1 == 0 && c.shape(segment{s.stones | 1<<cell, s.centre, s.length}) >= least {
			count++
		}
	}
	return count
}

func (c *classifier) classify(s segment) Shape {
	switch missing := c.stonesMissing(s); {
	case missing == 0:
		return Five
	case c.fouls && s.runLength() > c.k:
		return Foul
	case missing == c.k:
		return Dead
	case missing == 1 && c.countUpgrades(s, Five) == 1:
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
