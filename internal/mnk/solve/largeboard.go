package solve

import (
	"math"
	"slices"

	"github.com/plywood-games/plywood/internal/mnk"
)

// staticDefence tries the Erdős–Selfridge criterion and a pairing strategy on a board too large for the set search. If
// it proves that the sets' owner cannot win, whoever is to move, it also returns a first move for the defender.
func staticDefence(live [][]mnk.Point) (defence *mnk.Point, proven bool) {
	var weights [mnk.MaxSize][mnk.MaxSize]float64
	var total, heaviest float64
	for _, set := range live {
		weight := math.Ldexp(1, -len(set))
		total += weight
		for i, p := range set {
			weights[p.X][p.Y] += weight
			if weights[p.X][p.Y] > heaviest {
				heaviest, defence = weights[p.X][p.Y], &set[i]
			}
		}
	}
	return defence, total+heaviest < 1 || canPair(live)
}

// canPair looks greedily for a pairing strategy on any number of points. An extra stone never harms a pairing.
func canPair(live [][]mnk.Point) bool {
	free, through := make([][]mnk.Point, len(live)), map[mnk.Point][]int{}
	for i, set := range live {
		free[i] = slices.Clone(set)
		for _, p := range set {
			through[p] = append(through[p], i)
		}
	}
	// free holds each set's unpaired points, and nil once the set holds a pair.
	count := func(a, b mnk.Point) (covered, weakened int) {
		for _, i := range slices.Concat(through[a], through[b]) {
			if slices.Contains(free[i], a) && slices.Contains(free[i], b) {
				covered++
			} else if free[i] != nil {
				weakened++
			}
		}
		return covered / 2, weakened
	}
	for {
		var smallest []mnk.Point
		for _, set := range free {
			if set != nil && (smallest == nil || len(set) < len(smallest)) {
				smallest = set
			}
		}
		if len(smallest) < 2 {
			return smallest == nil
		}
		a, b, best := smallest[0], smallest[1], math.MinInt
		for i, p := range smallest {
			for _, q := range smallest[:i] {
				if score := pairScore(count(p, q)); score > best {
					a, b, best = p, q, score
				}
			}
		}
		for _, i := range slices.Concat(through[a], through[b]) {
			before := len(free[i])
			free[i] = slices.DeleteFunc(free[i], func(p mnk.Point) bool { return p == a || p == b })
			if len(free[i]) == before-2 {
				free[i] = nil
			}
		}
	}
}

// pairScore weighs the sets that a pair covers against those that it only takes a cell from.
func pairScore(covered, weakened int) int { return 3*covered - weakened }
