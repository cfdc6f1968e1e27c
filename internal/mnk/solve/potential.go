package solve

import "math"

// weightTable gives the weight of a winning set by how many cells it still needs.
type weightTable [32]int64

// newWeightTable divides the weight by base for each missing cell.
func newWeightTable(full int64, base float64) (s weightTable) {
	for missing := range s {
		s[missing] = int64(float64(full) / math.Pow(base, float64(missing)))
	}
	return s
}

// fullWeight is the weight of a completed set: 1 in fixed point.
const fullWeight = 1 << 40

// erdosSelfridgeWeights gives a set that needs n cells the weight 2⁻ⁿ, the chance that random play completes it.
var erdosSelfridgeWeights = newWeightTable(fullWeight, 2)

// cellStats holds the potential of some winning sets, and each cell's weight and dominators.
type cellStats struct {
	live   cellSet   // the cells that are in some set
	total  int64     // the potential: the weight of all sets
	weight [64]int64 // of the sets through each cell
	// dominators holds, for each cell, the cells that are in every set through it, itself included. A stone on one of
	// them does all that a stone on the cell would do.
	dominators [64]cellSet
}

func (s *cellStats) reset() { s.live, s.total = 0, 0 }

func (s *cellStats) add(w winningSets, weights *weightTable) {
	for _, set := range w {
		weight := weights[set.count()&31]
		for fresh := set &^ s.live; fresh != 0; fresh &= fresh - 1 {
			s.weight[fresh.first()], s.dominators[fresh.first()] = 0, allCells
		}
		s.live, s.total = s.live|set, s.total+weight
		for rest := set; rest != 0; rest &= rest - 1 {
			s.weight[rest.first()] += weight
			s.dominators[rest.first()] &= set
		}
	}
}

// What two sets add to the danger beyond their own weights, as multiples of the product of those weights. Sets that
// cross compete for the cell that a pair would take. Sets along one row fall to the same stone, or the same pair.
// The numbers were tuned for small proofs on boards with five in a row.
const crossingDanger, sameRowDanger, sameRowCells = 11, -4, 3

// weighBlocks sets each cell's weight to the danger that a defender's stone on it removes. The danger is the
// potential, with a term for every two sets that meet.
func (s *cellStats) weighBlocks(w winningSets) {
	// A set with two cells left forces a reply, which makes it no better for crossing than one with three.
	factor := func(set cellSet) int64 { return 1 << 20 >> max(set.count(), 3) }
	clear(s.weight[:])
	add := func(cells cellSet, danger int64) {
		for ; cells != 0; cells &= cells - 1 {
			s.weight[cells.first()] += danger
		}
	}
	for i, a := range w {
		add(a, erdosSelfridgeWeights[a.count()&31])
		for _, b := range w[:i] {
			switch shared := (a & b).count(); {
			case shared == 1:
				add(a|b, crossingDanger*factor(a)*factor(b))
			case shared >= sameRowCells:
				add(a|b, sameRowDanger*factor(a)*factor(b))
			}
		}
	}
	for i, weight := range s.weight {
		s.weight[i] = max(weight, 0)
	}
}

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

// equivalentPairs returns disjoint pairs of cells that are in exactly the same sets.
func (s *cellStats) equivalentPairs() (paired cellSet) {
	var covered cellSet
	for rest := s.live; rest != 0; rest &= rest - 1 {
		cell := rest & -rest
		for others := s.dominators[rest.first()] & rest &^ (cell | covered); others != 0 && cell&covered == 0; others &= others - 1 {
			if s.dominators[others.first()]&cell != 0 {
				paired, covered = paired|cell|others&-others, covered|s.dominators[rest.first()]
			}
		}
	}
	return paired
}

// undominated returns the live cells that no other dominates. Of equivalent cells it keeps the last.
func (s *cellStats) undominated() cellSet {
	kept := s.live
	for rest := s.live; rest != 0; rest &= rest - 1 {
		if cell := rest & -rest; s.dominators[rest.first()]&kept != cell {
			kept &^= cell
		}
	}
	return kept
}

// heaviest returns the index of the cell with the highest weight among some live cells.
func (s *cellStats) heaviest(among cellSet) int {
	best := int64(0)
	for ; among != 0; among &= among - 1 {
		best = max(best, s.weight[among.first()]<<6|int64(among.first()))
	}
	return int(best & 63)
}

// erdosSelfridgeDraw is the Erdős–Selfridge criterion, with the attacker to move. If the potential is below 1 after
// the attacker's best move, a defender who always takes the heaviest cell keeps it there, so no set is completed. The
// stats must come from erdosSelfridgeWeights.
func (s *cellStats) erdosSelfridgeDraw() bool {
	return s.total+s.weight[s.heaviest(s.live)] < fullWeight
}
