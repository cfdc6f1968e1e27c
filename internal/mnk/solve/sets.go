package solve

import "math/bits"

// cellSet is a set of up to 64 empty cells, a bit each.
type cellSet uint64

const allCells = ^cellSet(0)

func (c cellSet) count() int { return bits.OnesCount64(uint64(c)) }
func (c cellSet) first() int { return bits.TrailingZeros64(uint64(c)) & 63 }

// winningSets holds, for each k in a row that a side can still complete, the cells that it still needs. No set is a
// superset of another, since a superset could never be completed first.
type winningSets []cellSet

// appendAfterClaim appends the sets as they are after their owner takes a cell, minus any new supersets.
func (w winningSets) appendAfterClaim(out winningSets, cell cellSet) winningSets {
	start := len(out)
	for _, set := range w {
		if set&cell != 0 {
			out = append(out, set&^cell)
		}
	}
	shortened := out[start:]
	for _, set := range w {
		if set&cell == 0 && !shortened.anySubsetOf(set) {
			out = append(out, set)
		}
	}
	return out
}

// appendDisjoint appends the sets that have none of the cells: those that stay live when the opponent takes them.
func (w winningSets) appendDisjoint(out winningSets, lost cellSet) winningSets {
	for _, set := range w {
		if set&lost == 0 {
			out = append(out, set)
		}
	}
	return out
}

func (w winningSets) anySubsetOf(cells cellSet) bool {
	for _, set := range w {
		if set&^cells == 0 {
			return true
		}
	}
	return false
}

// threats is what a side could do with its next stone.
type threats struct {
	wins    cellSet // complete a set
	forcing cellSet // threaten to win
	forks   cellSet // threaten to win in two ways
}

func (w winningSets) threats() (t threats) {
	for _, set := range w {
		switch set.count() {
		case 1:
			t.wins |= set
		case 2:
			t.forks, t.forcing = t.forks|t.forcing&set, t.forcing|set
		}
	}
	return t
}

// forkDefences returns the cells on which one opposing stone stops all the forks.
func (w winningSets) forkDefences(forks cellSet) cellSet {
	defences := allCells
	for ; forks != 0; forks &= forks - 1 {
		fork, stoppers := forks&-forks, cellSet(0)
		for _, set := range w {
			if set&fork != 0 && set.count() == 2 {
				stoppers |= set
			}
		}
		// With three or more threats, a stone on one of them still leaves two.
		if stoppers.count() > 3 {
			stoppers = fork
		}
		defences &= stoppers
	}
	return defences
}

// component returns the cells of the connected component that holds the first set.
func (w winningSets) component() cellSet {
	for linked, before := w[0], cellSet(0); ; before = linked {
		for _, set := range w {
			if set&linked != 0 {
				linked |= set
			}
		}
		if linked == before {
			return linked
		}
	}
}

// hash returns two independent hashes. They are sums, so the order of the sets does not matter.
func (w winningSets) hash(salt uint64) (a, b uint64) {
	for _, set := range w {
		x := (uint64(set) ^ salt) * 0x9e3779b97f4a7c15
		x = (x ^ x>>32) * 0xbf58476d1ce4e5b9
		x ^= x >> 29
		high, low := bits.Mul64(x, x^0x94d049bb133111eb)
		a, b = a+x, b+(high^low)
	}
	return a, b
}
