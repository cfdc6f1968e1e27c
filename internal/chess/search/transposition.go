package search

import (
	"math/bits"
	"unsafe"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/offheap"
)

// transpositionTable is the transposition table (TT). It caches search results by Zobrist key, because many move
// orders reach the same position. All threads use it without locks, and accept these races:
//
//   - An entry is one word, so it is never torn. But its check bits lie in another word, so a
//     reader may pair them with the entry of another position.
//   - Two writers to one bucket may undo each other's check bits, to the same effect.
//
// Both look just like a collision of the 21 check bits, which happens anyway. A move from the table
// is tested for legality before it is played, and a rare wrong score is tolerated.
type transpositionTable struct {
	memory  offheap.Block
	buckets []ttBucket
	age     uint64 // counts searches, modulo ageCycle
}

// ttBucket is a cluster of entries. The high bits of a Zobrist key choose it, and checks holds the low bits of each entry's key.
type ttBucket struct {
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

var _ [bucketBytes]byte = [unsafe.Sizeof(ttBucket{})]byte{}

// ttEntry packs, from the lowest bits: move 16, score 16, evaluation 16, depth + 1 in 8, bound 2, ttPV 1, age 5.
// The zero entry is empty.
type ttEntry uint64

// ttMiss is what a probe returns for a position that is not there.
const ttMiss = ttEntry(noScore<<16 | noScore<<32)

func (e ttEntry) move() chess.Move { return chess.Move(e) }
func (e ttEntry) eval() int        { return int(int16(e >> 32)) }
func (e ttEntry) depth() int       { return int(uint8(e>>48)) - 1 }
func (e ttEntry) bound() Bound     { return Bound(e >> 56 & 3) }
func (e ttEntry) ttPV() bool       { return e>>58&1 != 0 }
func (e ttEntry) age() uint64      { return uint64(e >> 59) }

// score returns the score with a mate counted from the root. The table counts it from the position itself.
// A mate that the fifty-move rule may come before is given as a mere lead.
func (e ttEntry) score(ply, halfmoveClock int) int {
	score := int(int16(e >> 16))
	if plies := mateScore - abs(score); abs(score) >= mateBound && plies > chess.FiftyMovePlies-halfmoveClock {
		return min(max(score, -maxEval), maxEval)
	}
	return adjustDecisiveScore(score, -ply)
}

func adjustDecisiveScore(score, plies int) int {
	switch {
	case score >= decisiveBound && score != noScore:
		return score + plies
	case score <= -decisiveBound:
		return score - plies
	default:
		return score
	}
}

// newTTEntry takes a depth from -1, which marks an entry that holds only an evaluation.
func newTTEntry(m chess.Move, score, eval, depth, ply int, bound Bound, ttPV bool) ttEntry {
	return ttEntry(m) | ttEntry(uint16(adjustDecisiveScore(score, ply)))<<16 | ttEntry(uint16(eval))<<32 |
		ttEntry(uint8(depth+1))<<48 | ttEntry(bound)<<56 | ttEntry(b2i(ttPV))<<58
}

func newTranspositionTable(megabytes int) (*transpositionTable, error) {
	memory, err := offheap.New(megabytes)
	if err != nil {
		return nil, err
	}
	buckets := unsafe.Slice((*ttBucket)(unsafe.Pointer(&memory.Words[0])), len(memory.Words)*8/bucketBytes)
	return &transpositionTable{memory: memory, buckets: buckets}, nil
}

func (t *transpositionTable) clear() {
	clear(t.buckets)
	t.age = 0
}

func (t *transpositionTable) bucketOf(key uint64) *ttBucket {
	index, _ := bits.Mul64(key, uint64(len(t.buckets)))
	return &t.buckets[index]
}

func (t *transpositionTable) prefetch(key uint64) { offheap.Prefetch(&t.bucketOf(key).checks) }

// findEntry returns which entry has the key's check bits, or bucketEntries. It compares all three at once.
func findEntry(checks, key uint64) uint {
	const lowBits = 1 | 1<<checkBits | 1<<(2*checkBits)
	differences := checks ^ key&checkMask*lowBits
	zeroFields := (differences - lowBits) &^ differences & (lowBits << (checkBits - 1))
	return uint(bits.TrailingZeros64(zeroFields|1<<63)) / checkBits
}

func (t *transpositionTable) probe(key uint64) ttEntry {
	b := t.bucketOf(key)
	if i := findEntry(offheap.Load(&b.checks), key); i < bucketEntries {
		if e := offheap.Load(&b.entries[i]); e != 0 {
			return ttEntry(e)
		}
	}
	return ttMiss
}

// store applies the replacement scheme. An entry for the same position is overwritten, unless it is from
// this search and much deeper and the new one is only a bound. Otherwise the least valuable entry is replaced.
func (t *transpositionTable) store(key uint64, e ttEntry) {
	b := t.bucketOf(key)
	checks := offheap.Load(&b.checks)
	i := findEntry(checks, key)
	if i < bucketEntries {
		old := ttEntry(offheap.Load(&b.entries[i]))
		if e.bound() != Exact && old.age() == t.age && e.depth()+4+2*b2i(e.ttPV()) <= old.depth() {
			return
		}
		if e.move() == chess.NoMove {
			e |= ttEntry(old.move())
		}
	} else {
		// The index is put in the low bits, so that min picks the least useful entry without a branch.
		i = uint(min(t.replacementValue(&b.entries[0])<<2, t.replacementValue(&b.entries[1])<<2|1, t.replacementValue(&b.entries[2])<<2|2) & 3)
		shift := i * checkBits & 63
		offheap.Store(&b.checks, checks&^(checkMask<<shift)|key&checkMask<<shift)
	}
	offheap.Store(&b.entries[i], uint64(e)|t.age<<59)
}

// replacementValue ranks an entry for keeping: deep and recent is best.
func (t *transpositionTable) replacementValue(word *uint64) int {
	e := ttEntry(offheap.Load(word))
	return e.depth() - 4*int((t.age-e.age())%ageCycle)
}

// hashfull estimates how many entries in a thousand were written by this search.
func (t *transpositionTable) hashfull() int {
	const sampled = 333 // buckets
	used := 0
	for i := range sampled * bucketEntries {
		e := ttEntry(offheap.Load(&t.buckets[i/bucketEntries].entries[i%bucketEntries]))
		used += b2i(e != 0 && e.age() == t.age)
	}
	return used * 1000 / (sampled * bucketEntries)
}
