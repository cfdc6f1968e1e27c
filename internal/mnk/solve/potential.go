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
