package nnue

import "math"

// These are the kernels in Go. They wrap around exactly as the vector instructions do, so that
// every machine computes the same bits.

func addSubGo(to, from, add, sub *Row) {
	for i := range to {
		to[i] = from[i] + add[i] - sub[i]
	}
}

func addSubSubGo(to, from, add, sub1, sub2 *Row) {
	for i := range to {
		to[i] = from[i] + add[i] - sub1[i] - sub2[i]
	}
}

// combineGo adds and subtracts the rows of any number of features.
func combineGo(to, from *Row, rows *[Inputs]Row, added, removed []uint16) {
	*to = *from
	for _, input := range added {
		for i, weight := range &rows[input] {
			to[i] += weight
		}
	}
	for _, input := range removed {
		for i, weight := range &rows[input] {
			to[i] -= weight
		}
	}
}

// activateGo is all that follows the accumulators: their SCReLU times the weights, in groups, and the head.
func activateGo(ours, theirs *Row, weights *[2]Row, head *Head) (sum int32) {
	var groups [Groups]int32
	for side, accumulator := range [2]*Row{ours, theirs} {
		for i, weight := range &weights[side] {
			clipped := min(max(accumulator[i], 0), HiddenScale)
			groups[GroupOf(side, i)] += int32(clipped*weight) * int32(clipped)
		}
	}
	units := head.Bias
	for g, group := range groups {
		sum += group
		for i := range units {
			units[i] += min(max(group>>groupShift, math.MinInt16), math.MaxInt16) * int32(head.Weights[g/2][i][g%2])
		}
	}
	for i, unit := range units {
		clipped := min(max(unit>>headShift, 0), HiddenScale)
		sum += int32(int16(clipped*head.Output[i])) * clipped
	}
	return sum
}
