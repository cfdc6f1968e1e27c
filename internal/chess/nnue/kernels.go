package nnue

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

// activateGo is the output layer: the SCReLU of both accumulators, times the weights.
func activateGo(ours, theirs *Row, weights *[2]Row) (sum int32) {
	for side, accumulator := range [2]*Row{ours, theirs} {
		for i, weight := range &weights[side] {
			clipped := min(max(accumulator[i], 0), HiddenScale)
			sum += int32(clipped*weight) * int32(clipped)
		}
	}
	return sum
}
