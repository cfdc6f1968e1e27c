package solve

// pairing looks for a pairing strategy: disjoint pairs of cells such that every set holds a pair. Answering each stone
// with its partner then blocks all sets. It is greedy, so it may miss a pairing that exists.
func (w winningSets) pairing() (paired cellSet, found bool) {
	if len(w) > 64 {
		return 0, false
	}
	var through [64]cellSet // for each cell, a bit for each winning set through it
	for i, set := range w {
		for ; set != 0; set &= set - 1 {
			through[set.first()] |= 1 << i
		}
	}
	for uncovered := cellSet(1)<<len(w) - 1; uncovered != 0; {
		smallest := allCells
		for rest := uncovered; rest != 0; rest &= rest - 1 {
			if free := w[rest.first()] &^ paired; free.count() < smallest.count() {
				smallest = free
			}
		}
		if smallest.count() < 2 {
			return 0, false
		}
		var pair, covered cellSet
		best := -1 << 30
		for a := smallest; a != 0; a &= a - 1 {
			for b := a & (a - 1); b != 0; b &= b - 1 {
				one, other := through[a.first()]&uncovered, through[b.first()]&uncovered
				if score := pairScore((one & other).count(), (one ^ other).count()); score > best {
					best, pair, covered = score, a&-a|b&-b, one&other
				}
			}
		}
		paired, uncovered = paired|pair, uncovered&^covered
	}
	return paired, true
}

// pairScore weighs the sets that a pair covers against those that it only takes a cell from.
func pairScore(covered, weakened int) int { return 3*covered - weakened }

// dropEquivalentPairs fills the stats from the attacker's sets. In the Maker–Breaker game it also drops the sets through
// each pair of equivalent cells, and returns those cells: the defender answers a stone on one with the other, which
// changes nothing else.
func (s *cellStats) dropEquivalentPairs(n *node) (paired cellSet) {
	for {
		s.reset()
		s.add(n.sets[attacker], &erdosSelfridgeWeights)
		if len(n.sets[defender]) > 0 {
			return paired
		}
		pairs := s.equivalentPairs()
		if pairs == 0 {
			return paired
		}
		paired, n.sets[attacker] = paired|pairs, n.sets[attacker].appendDisjoint(n.sets[attacker][:0], pairs)
	}
}
