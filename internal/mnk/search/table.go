package search

import (
	"math/bits"

	"github.com/plywood-games/plywood/internal/mnk/pattern"
	"github.com/plywood-games/plywood/internal/offheap"
)

// table is the transposition table. Threads share it without locks: an entry is one word with its
// own check bits, so a race can lose an entry but never mix two.
type table struct {
	memory offheap.Block
	age    uint64
}

const (
	bucketEntries  = 4
	checkMask      = 1<<24 - 1
	ageCycle       = 8
	maxStoredDepth = 1<<9 - 1
)

// entry packs, from the lowest bits: check 24, move + 1 in 10, score 16, depth 9, bound 2, age 3.
// The zero entry is empty, and says nothing.
type entry uint64

type bound uint8

const (
	atMost bound = 1 << iota
	atLeast
	exact = atMost | atLeast
)

func (e entry) move() pattern.Cell { return pattern.Cell(e>>24&1023) - 1 }
func (e entry) depth() int         { return int(e >> 50 & maxStoredDepth) }
func (e entry) bound() bound       { return bound(e >> 59 & 3) }
func (e entry) age() uint64        { return uint64(e >> 61) }

// score returns the score as seen from the root. The table counts a win from the position itself.
func (e entry) score(ply int) int { return fartherBy(int(int16(e>>34)), ply) }

// settles reports whether the entry proves on which side of the threshold the score lies.
func (e entry) settles(ply, threshold int) bool {
	if e.score(ply) >= threshold {
		return e.bound()&atLeast != 0
	}
	return e.bound()&atMost != 0
}

func (t *table) bucket(key uint64) *[bucketEntries]uint64 {
	index, _ := bits.Mul64(key, uint64(len(t.memory.Words)/bucketEntries))
	return (*[bucketEntries]uint64)(t.memory.Words[index*bucketEntries:])
}

func (t *table) prefetch(key uint64) { offheap.Prefetch(&t.bucket(key)[0]) }

func (t *table) probe(key uint64) entry {
	b := t.bucket(key)
	for i := range b {
		if word := offheap.Load(&b[i]); (word^key)&checkMask == 0 {
			return entry(word)
		}
	}
	return 0
}

func (t *table) store(key uint64, move pattern.Cell, score, depth, ply int, kind bound) {
	b, victim, least := t.bucket(key), 0, 1<<30
	for i := range b {
		old := entry(offheap.Load(&b[i]))
		if (uint64(old)^key)&checkMask == 0 {
			if kind != exact && !isDecided(score) && old.age() == t.age && depth+3*onePly < old.depth() {
				return
			}
			victim = i
			if move == pattern.NoCell {
				move = old.move()
			}
			break
		}
		if worth := old.depth() - 4*onePly*int((t.age-old.age())%ageCycle); worth < least {
			victim, least = i, worth
		}
	}
	offheap.Store(&b[victim], key&checkMask|uint64(move+1)<<24|uint64(uint16(fartherBy(score, -ply)))<<34|
		uint64(min(depth, maxStoredDepth))<<50|uint64(kind)<<59|t.age<<61)
}
