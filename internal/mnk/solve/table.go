package solve

import (
	"math/bits"
)

// table remembers results by the rows that are left, so positions that differ only in dead stones share an entry.
// An entry is two words: the zone, and then from the lowest bits the move in 6, wins 1, pass 6, work 5, check 46.
// The check is independent of the bucket, so a billion probes confuse two positions once in 17,000 runs.
type table struct {
	words []uint64
	// Only the first words are in use until they have filled up, because touching memory takes longer than an easy proof.
	inUse, stores int
}

type key struct{ place, check uint64 }

const (
	bucketWords = 8
	firstWords  = 1 << 16
	checkShift  = 18
	surePass    = 63 // marks a result that holds in every pass
)

func keyOf(n *node) key {
	a, b := n.rows[attacker].hash(0x243f6a8885a308d3 + uint64(n.turn)<<62)
	c, d := n.rows[defender].hash(0x13198a2e03707344)
	return key{a + c, (b + d) >> checkShift}
}

func (t *table) bucket(k key) *[bucketWords]uint64 {
	index, _ := bits.Mul64(k.place, uint64(t.inUse/bucketWords))
	return (*[bucketWords]uint64)(t.words[index*bucketWords:])
}

// probe returns a result that is sure, or that this pass found.
func (t *table) probe(k key, pass int) (r result, found bool) {
	b := t.bucket(k)
	for i := 0; i < bucketWords; i += 2 {
		if word := b[i+1]; word>>checkShift == k.check && word != 0 {
			foundIn := int(word >> 7 & 63)
			return result{cells(b[i]), int(word & 63), word&64 != 0, foundIn == surePass}, foundIn == surePass || foundIn == pass
		}
	}
	return r, false
}

// store replaces the entry that took the least work.
func (t *table) store(k key, pass int, r result, nodes uint64) {
	t.stores++
	if t.stores == t.inUse/4 {
		t.inUse = min(t.inUse*16, len(t.words))
	}
	b, victim := t.bucket(k), 0
	for i := 0; i < bucketWords; i += 2 {
		if b[i+1]>>checkShift == k.check {
			victim = i
			break
		}
		if b[i+1]>>13&31 < b[victim+1]>>13&31 {
			victim = i
		}
	}
	if r.sure {
		pass = surePass
	}
	word := k.check<<checkShift | uint64(min(bits.Len64(nodes)+1, 31))<<13 | uint64(pass)<<7 | uint64(r.move)
	if r.wins {
		word |= 64
	}
	b[victim], b[victim+1] = uint64(r.zone), word
}
