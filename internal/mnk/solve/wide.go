package solve

import (
	"math"
	"slices"

	"github.com/plywood-games/plywood/internal/mnk"
)

// cannotWin applies the weight bound and pairings to a board too wide for a duel.
// If it proves that the rows' owner cannot win, whoever is to move, it also returns a defence to start with.
func cannotWin(open [][]mnk.Point) (defence *mnk.Point, proven bool) {
	var weights [mnk.MaxSize][mnk.MaxSize]float64
	var total, heaviest float64
	for _, row := range open {
		weight := math.Ldexp(1, -len(row))
		total += weight
		for i, p := range row {
			weights[p.X][p.Y] += weight
			if weights[p.X][p.Y] > heaviest {
				heaviest, defence = weights[p.X][p.Y], &row[i]
			}
		}
	}
	return defence, total+heaviest < 1 || canPair(open)
}

// canPair is rows.pairing for any number of points. An extra stone never harms a pairing.
func canPair(open [][]mnk.Point) bool {
	free, through := make([][]mnk.Point, len(open)), map[mnk.Point][]int{}
	for i, row := range open {
		free[i] = slices.Clone(row)
		for _, p := range row {
			through[p] = append(through[p], i)
		}
	}
	// A row that holds a pair becomes nil.
	count := func(a, b mnk.Point) (covered, robbed int) {
		for _, i := range slices.Concat(through[a], through[b]) {
			if slices.Contains(free[i], a) && slices.Contains(free[i], b) {
				covered++
			} else if free[i] != nil {
				robbed++
			}
		}
		return covered / 2, robbed
	}
	for {
		var tightest []mnk.Point
		for _, row := range free {
			if row != nil && (tightest == nil || len(row) < len(tightest)) {
				tightest = row
			}
		}
		if len(tightest) < 2 {
			return tightest == nil
		}
		a, b, best := tightest[0], tightest[1], math.MinInt
		for i, p := range tightest {
			for _, q := range tightest[:i] {
				if merit := pairMerit(count(p, q)); merit > best {
					a, b, best = p, q, merit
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
