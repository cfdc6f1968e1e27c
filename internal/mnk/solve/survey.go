package solve

import "math"

// scale gives the weight of a row by how many cells it lacks.
type scale [32]int64

// newScale makes each missing cell divide the weight by the steepness.
func newScale(full int64, steepness float64) (s scale) {
	for lacking := range s {
		s[lacking] = int64(float64(full) / math.Pow(steepness, float64(lacking)))
	}
	return s
}

// certain is the weight of a completed row.
const certain = 1 << 40

// chances weighs a row by the chance that random play completes it.
var chances = newScale(certain, 2)

// survey is what the rows say about each cell.
type survey struct {
	live   cells
	total  int64 // the weight of all rows
	weight [64]int64
	// always holds, for each cell, the cells that are in every row through it.
	// A stone there does all that a stone on the cell itself would do.
	always [64]cells
}

func (s *survey) reset() { s.live, s.total = 0, 0 }

func (s *survey) add(r rows, weights *scale) {
	for _, row := range r {
		weight := weights[row.count()&31]
		for fresh := row &^ s.live; fresh != 0; fresh &= fresh - 1 {
			s.weight[fresh.first()], s.always[fresh.first()] = 0, everywhere
		}
		s.live, s.total = s.live|row, s.total+weight
		for rest := row; rest != 0; rest &= rest - 1 {
			s.weight[rest.first()] += weight
			s.always[rest.first()] &= row
		}
	}
}

// twins returns pairs of cells that lie in the very same rows.
func (s *survey) twins() (paired cells) {
	var covered cells
	for rest := s.live; rest != 0; rest &= rest - 1 {
		cell := rest & -rest
		for others := s.always[rest.first()] & rest &^ (cell | covered); others != 0 && cell&covered == 0; others &= others - 1 {
			if s.always[others.first()]&cell != 0 {
				paired, covered = paired|cell|others&-others, covered|s.always[rest.first()]
			}
		}
	}
	return paired
}

// undominated leaves out each cell that another outdoes. Of twins it keeps the last.
func (s *survey) undominated() cells {
	kept := s.live
	for rest := s.live; rest != 0; rest &= rest - 1 {
		if cell := rest & -rest; s.always[rest.first()]&kept != cell {
			kept &^= cell
		}
	}
	return kept
}

// heaviest returns the index of the weightiest of some live cells.
func (s *survey) heaviest(among cells) int {
	best := int64(0)
	for ; among != 0; among &= among - 1 {
		best = max(best, s.weight[among.first()]<<6|int64(among.first()))
	}
	return int(best & 63)
}

// tooLight is the bound of Erdős and Selfridge, for a survey of chances and the rows' owner to move: if the weight stays below that
// of one completed row after the best move, then always taking the heaviest cell keeps it there.
func (s *survey) tooLight() bool { return s.total+s.weight[s.heaviest(s.live)] < certain }

// pairing looks for disjoint pairs of cells such that every row holds one. Answering each stone with
// its partner then spoils all rows. It is greedy, so it may miss a pairing that exists.
func (r rows) pairing() (paired cells, found bool) {
	if len(r) > 64 {
		return 0, false
	}
	var through [64]cells // for each cell a set of rows, not of cells
	for i, row := range r {
		for ; row != 0; row &= row - 1 {
			through[row.first()] |= 1 << i
		}
	}
	for open := cells(1)<<len(r) - 1; open != 0; {
		tightest := everywhere
		for rest := open; rest != 0; rest &= rest - 1 {
			if free := r[rest.first()] &^ paired; free.count() < tightest.count() {
				tightest = free
			}
		}
		if tightest.count() < 2 {
			return 0, false
		}
		var pair, covered cells
		best := -1 << 30
		for a := tightest; a != 0; a &= a - 1 {
			for b := a & (a - 1); b != 0; b &= b - 1 {
				one, other := through[a.first()]&open, through[b.first()]&open
				if merit := pairMerit((one & other).count(), (one ^ other).count()); merit > best {
					best, pair, covered = merit, a&-a|b&-b, one&other
				}
			}
		}
		paired, open = paired|pair, open&^covered
	}
	return paired, true
}

// pairMerit weighs the rows that a pair covers against those that it only takes a cell from.
func pairMerit(covered, robbed int) int { return 3*covered - robbed }
