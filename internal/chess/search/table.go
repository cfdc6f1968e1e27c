package search

import (
	"math/bits"
	"unsafe"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/offheap"
)

// table is the transposition table. All threads use it without locks, and accept these races:
//
//   - An entry is one word, so it is never torn. But its check bits lie in another word, so a
//     reader may pair them with the entry of another position.
//   - Two writers to one bucket may undo each other's check bits, to the same effect.
//
// Both look just like a collision of the 21 check bits, which happens anyway. A move from the table
// is tested for legality before it is played, and a rare wrong score is tolerated.
type table struct {
	memory  offheap.Block
	buckets []bucket
	age     uint64 // counts searches, modulo ageCycle
}

type bucket struct {
	checks  uint64
	entries [bucketEntries]uint64
}

const (
	bucketEntries = 3
	checkBits     = 21
	checkMask     = 1<<checkBits - 1
	ageCycle      = 32
	bucketBytes   = 32 // so that no bucket straddles two cache lines
)

var _ [bucketBytes]byte = [unsafe.Sizeof(bucket{})]byte{}

// entry packs, from the lowest bits: move 16, score 16, evaluation 16, depth + 1 in 8, bound 2, wasPV 1, age 5.
// The zero entry is empty.
type entry uint64

// noEntry is what a probe returns for a position that is not there.
const noEntry = entry(noScore<<16 | noScore<<32)

func (e entry) move() chess.Move { return chess.Move(e) }
func (e entry) eval() int        { return int(int16(e >> 32)) }
func (e entry) depth() int       { return int(uint8(e>>48)) - 1 }
func (e entry) bound() Bound     { return Bound(e >> 56 & 3) }
func (e entry) wasPV() bool      { return e>>58&1 != 0 }
func (e entry) age() uint64      { return uint64(e >> 59) }

// score returns the score as seen from the root. The table counts a mate from the position itself.
func (e entry) score(ply int) int { return shiftMate(int(int16(e>>16)), -ply) }

func shiftMate(score, plies int) int {
	switch {
	case score >= mateBound && score != noScore:
		return score + plies
	case score <= -mateBound:
		return score - plies
	default:
		return score
	}
}

// newEntry takes a depth from -1, which marks an entry that holds only an evaluation.
func newEntry(m chess.Move, score, eval, depth, ply int, bound Bound, wasPV bool) entry {
	return entry(m) | entry(uint16(shiftMate(score, ply)))<<16 | entry(uint16(eval))<<32 |
		entry(uint8(depth+1))<<48 | entry(bound)<<56 | entry(one(wasPV))<<58
}

func newTable(megabytes int) (*table, error) {
	memory, err := offheap.New(megabytes)
	if err != nil {
		return nil, err
	}
	buckets := unsafe.Slice((*bucket)(unsafe.Pointer(&memory.Words[0])), len(memory.Words)*8/bucketBytes)
	return &table{memory: memory, buckets: buckets}, nil
}

func (t *table) clear() {
	clear(t.buckets)
	t.age = 0
}

func (t *table) bucketOf(key uint64) *bucket {
	index, _ := bits.Mul64(key, uint64(len(t.buckets)))
	return &t.buckets[index]
}

func (t *table) prefetch(key uint64) { offheap.Prefetch(&t.bucketOf(key).checks) }

// find returns which entry has the key's check bits, or bucketEntries. It compares all three at once.
func find(checks, key uint64) uint {
	const lowBits = 1 | 1<<checkBits | 1<<(2*checkBits)
	differences := checks ^ key&checkMask*lowBits
	zeroFields := (differences - lowBits) &^ differences & (lowBits << (checkBits - 1))
	return uint(bits.TrailingZeros64(zeroFields|1<<63)) / checkBits
}

func (t *table) probe(key uint64) entry {
	b := t.bucketOf(key)
	if i := find(offheap.Load(&b.checks), key); i < bucketEntries {
		if e := offheap.Load(&b.entries[i]); e != 0 {
			return entry(e)
		}
	}
	return noEntry
}

func (t *table) store(key uint64, e entry) {
	b := t.bucketOf(key)
	checks := offheap.Load(&b.checks)
	i := find(checks, key)
	if i < bucketEntries {
		old := entry(offheap.Load(&b.entries[i]))
		if e.bound() != Exact && old.age() == t.age && e.depth()+4+2*one(e.wasPV()) <= old.depth() {
			return
		}
		if e.move() == chess.NoMove {
			e |= entry(old.move())
		}
	} else {
		// The index rides in the low bits, so that min picks the least useful entry without a branch.
		i = uint(min(t.worth(&b.entries[0])<<2, t.worth(&b.entries[1])<<2|1, t.worth(&b.entries[2])<<2|2) & 3)
		shift := i * checkBits & 63
		offheap.Store(&b.checks, checks&^(checkMask<<shift)|key&checkMask<<shift)
	}
	offheap.Store(&b.entries[i], uint64(e)|t.age<<59)
}

// worth ranks an entry for keeping: deep and recent is best.
func (t *table) worth(word *uint64) int {
	e := entry(offheap.Load(word))
	return e.depth() - 4*int((t.age-e.age())%ageCycle)
}

// hashfull estimates how many entries in a thousand were written by this search.
func (t *table) hashfull() int {
	const sampled = 333 // buckets
	used := 0
	for i := range sampled * bucketEntries {
		e := entry(offheap.Load(&t.buckets[i/bucketEntries].entries[i%bucketEntries]))
		used += one(e != 0 && e.age() == t.age)
	}
	return used * 1000 / (sampled * bucketEntries)
}
