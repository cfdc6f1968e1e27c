package solve

import (
	"math/bits"

	"github.com/plywood-games/plywood/internal/offheap"
)

// transpositionTable is keyed by the live winning sets, so positions that differ only in dead stones share an entry.
//
// An entry is two words. The first is the relevance zone. The second packs, from the lowest bit: move (6 bits), wins
// (1), iteration (6), log₂ of the nodes searched (5) and key check (46). The check is independent of the bucket, so a
// run of a billion probes has a 1 in 17,000 chance of a false hit. Threads share the table without locks, so
// the check is mixed with the zone, and an entry with words from two stores matches nothing.
type transpositionTable struct {
	words []uint64
	// The part in use starts small and grows as it fills, because touching all the memory takes longer than an easy
	// proof.
	inUse, stores int
}

type ttKey struct{ index, check uint64 }

const (
	bucketWords    = 8
	initialWords   = 1 << 16
	checkShift     = 18
	exactIteration = 63 // marks a result that holds in every iteration
)

func keyOf(n *node) ttKey {
	a, b := n.sets[attacker].hash(0x243f6a8885a308d3 + uint64(n.turn)<<62)
	c, d := n.sets[defender].hash(0x13198a2e03707344)
	return ttKey{a + c, (b + d) >> checkShift}
}

func (t *transpositionTable) bucket(k ttKey) *[bucketWords]uint64 {
	index, _ := bits.Mul64(k.index, uint64(t.inUse/bucketWords))
	return (*[bucketWords]uint64)(t.words[index*bucketWords:])
}

func checkOf(zone, word uint64) uint64 { return (word ^ zone*0x9e3779b97f4a7c15) >> checkShift }

// growFully puts the whole table to use. Stores then change nothing but its words, so threads can share it.
func (t *transpositionTable) growFully() { t.inUse = len(t.words) }

// probe returns a result that is exact, or that this iteration found.
func (t *transpositionTable) probe(k ttKey, iteration int) (r result, found bool) {
	b := t.bucket(k)
	for i := 0; i < bucketWords; i += 2 {
		if zone, word := offheap.Load(&b[i]), offheap.Load(&b[i+1]); checkOf(zone, word) == k.check && word != 0 {
			foundIn := int(word >> 7 & 63)
			return result{cellSet(zone), int(word & 63), word&64 != 0, foundIn == exactIteration}, foundIn == exactIteration || foundIn == iteration
		}
	}
	return r, false
}

// store overwrites the position's own entry, or else the bucket's entry with the smallest subtree.
func (t *transpositionTable) store(k ttKey, iteration int, r result, nodes uint64) {
	if t.inUse < len(t.words) {
		t.stores++
		if t.stores == t.inUse/4 {
			t.inUse = min(t.inUse*16, len(t.words))
		}
	}
	b, victim, least := t.bucket(k), 0, uint64(32)
	for i := 0; i < bucketWords; i += 2 {
		word := offheap.Load(&b[i+1])
		if checkOf(offheap.Load(&b[i]), word) == k.check {
			victim = i
			break
		}
		if size := word >> 13 & 31; size < least {
			victim, least = i, size
		}
	}
	if r.exact {
		iteration = exactIteration
	}
	word := checkOf(uint64(r.zone), k.check<<checkShift)<<checkShift | uint64(min(bits.Len64(nodes)+1, 31))<<13 | uint64(iteration)<<7 | uint64(r.move)
	if r.wins {
		word |= 64
	}
	offheap.Store(&b[victim], uint64(r.zone))
	offheap.Store(&b[victim+1], word)
}
