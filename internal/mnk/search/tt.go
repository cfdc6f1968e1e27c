package search

import (
	"math/bits"

	"github.com/plywood-games/plywood/internal/mnk/pattern"
	"github.com/plywood-games/plywood/internal/offheap"
)

// transpositionTable is shared by the threads without locks. An entry is one word with its own check bits, so a race
// can lose an entry but never mix two.
type transpositionTable struct {
	memory     offheap.Block
	generation uint64
}

const (
	bucketEntries   = 4
	checkMask       = 1<<24 - 1
	generationCycle = 8
	maxStoredDepth  = 1<<9 - 1
	depthGrain      = onePly / 8 // what is left of a depth in an entry
)

// ttEntry packs these fields, from the lowest bit: key check (24 bits), move + 1 (10), score (16), depth (9), bound
// (2) and generation (3). The zero entry is empty: it has no move and no bound.
type ttEntry uint64

type boundType uint8

const (
	upperBound boundType = 1 << iota
	lowerBound
	exactBound = upperBound | lowerBound
)

func (e ttEntry) move() pattern.Cell { return pattern.Cell(e>>24&1023) - 1 }
func (e ttEntry) depth() int         { return int(e>>50&maxStoredDepth)*depthGrain + depthGrain - 1 }
func (e ttEntry) bound() boundType   { return boundType(e >> 59 & 3) }
func (e ttEntry) generation() uint64 { return uint64(e >> 61) }

// score returns the score with a win or a loss counted from the root. The entry counts it from its own position.
func (e ttEntry) score(ply int) int { return addPlies(int(int16(e>>34)), ply) }

// cutsOff reports whether the entry's bound shows on which side of the threshold the score lies.
func (e ttEntry) cutsOff(ply, threshold int) bool {
	if e.score(ply) >= threshold {
		return e.bound()&lowerBound != 0
	}
	return e.bound()&upperBound != 0
}

func (t *transpositionTable) bucket(key uint64) *[bucketEntries]uint64 {
	index, _ := bits.Mul64(key, uint64(len(t.memory.Words)/bucketEntries))
	return (*[bucketEntries]uint64)(t.memory.Words[index*bucketEntries:])
}

func (t *transpositionTable) prefetch(key uint64) { offheap.Prefetch(&t.bucket(key)[0]) }

func (t *transpositionTable) probe(key uint64) ttEntry {
	b := t.bucket(key)
	for i := range b {
		if word := offheap.Load(&b[i]); (word^key)&checkMask == 0 {
			return ttEntry(word)
		}
	}
	return 0
}

// store overwrites the position's own entry, unless that is much deeper and from this search. If there is none, it
// replaces the shallowest entry of the bucket, counting older generations as shallower.
func (t *transpositionTable) store(key uint64, move pattern.Cell, score, depth, ply int, bound boundType) {
	b, victim, lowest := t.bucket(key), 0, 1<<30
	for i := range b {
		old := ttEntry(offheap.Load(&b[i]))
		if (uint64(old)^key)&checkMask == 0 {
			if bound != exactBound && !isDecided(score) && old.generation() == t.generation && depth+3*onePly < old.depth() {
				return
			}
			victim = i
			if move == pattern.NoCell {
				move = old.move()
			}
			break
		}
		if priority := old.depth() - 4*onePly*int((t.generation-old.generation())%generationCycle); priority < lowest {
			victim, lowest = i, priority
		}
	}
	offheap.Store(&b[victim], key&checkMask|uint64(move+1)<<24|uint64(uint16(addPlies(score, -ply)))<<34|
		uint64(min(depth/depthGrain, maxStoredDepth))<<50|uint64(bound)<<59|t.generation<<61)
}
