package train

import "github.com/plywood-games/plywood/internal/lab/shard"

//go:generate go run -C ../../../tools ./traingen -out ../internal/lab/train/kernels_amd64.s -pkg train

// slots has a row of zeros, and then one for each node of a tree.
type slots [shard.MaxLines + 2]row

// kernels are the inner loops. The first three take one tree through one tile.
// An indirect call costs little beside them, so they are function values.
type kernels struct {
	// accumulate sets each node's accumulator.
	accumulate func(nodes []node, features []uint16, weights *tile, accumulators *slots)
	// forward does that too, and sets each node's sum: the SCReLU of its accumulator, times its output weights.
	forward func(nodes []node, features []uint16, weights *tile, accumulators *slots, sums []float32)
	// backward takes the loss's derivative with respect to each sum, and adds to the gradient.
	// The nodes' deltas must be zero, and are so again afterwards.
	backward func(nodes []node, features []uint16, weights, gradient *tile, accumulators, deltas *slots, slopes []float32)
	// add sums two slices, whose length is a multiple of tileWidth.
	add func(to, a, b []float32)

	// multiply sets to to the sum of the rows, each times its factor.
	multiply func(to, factors *vector, rows []vector)
	// addOuter adds the vector to each row, times the row's factor.
	addOuter func(factors, v *vector, rows []vector)
	// activate returns the weighted sum of the units' SCReLU.
	activate func(units, weights *vector) float32
	// deactivate takes the derivative with respect to that sum. It adds to the weights' gradient, and overwrites the units with theirs.
	deactivate func(units, weights, gradient *vector, slope float32)
}

var (
	goKernels = kernels{accumulateGo, forwardGo, backwardGo, addGo, multiplyGo, addOuterGo, activateGo, deactivateGo}
	kernel    = fastestKernels()
)

func (r *row) addTimes(other *row, factor float32) {
	for i := range r {
		r[i] += other[i] * factor
	}
}

// sign is that of a node's i-th feature.
func (n node) sign(i int) float32 {
	if i < int(n.added) {
		return 1
	}
	return -1
}

func accumulateGo(nodes []node, features []uint16, weights *tile, accumulators *slots) {
	for at, n := range nodes {
		accumulators[at+1] = accumulators[n.from]
		for i, feature := range features[:n.added+n.removed] {
			accumulators[at+1].addTimes(&weights[feature], n.sign(i))
		}
		features = features[n.added+n.removed:]
	}
}

func forwardGo(nodes []node, features []uint16, weights *tile, accumulators *slots, sums []float32) {
	accumulateGo(nodes, features, weights, accumulators)
	for at, n := range nodes {
		sums[at] = 0
		for i, v := range &accumulators[at+1] {
			v = min(max(v, 0), 1)
			sums[at] += v * v * weights[n.output][i]
		}
	}
}

func backwardGo(nodes []node, features []uint16, weights, gradient *tile, accumulators, deltas *slots, slopes []float32) {
	for at := len(nodes) - 1; at >= 0; at-- {
		n, delta := nodes[at], deltas[at+1]
		for i, v := range &accumulators[at+1] {
			v = min(max(v, 0), 1)
			gradient[n.output][i] += slopes[at] * v * v
			if v < 1 {
				delta[i] += 2 * slopes[at] * v * weights[n.output][i]
			}
		}
		first := len(features) - int(n.added+n.removed)
		for i, feature := range features[first:] {
			gradient[feature].addTimes(&delta, n.sign(i))
		}
		deltas[n.from].addTimes(&delta, 1)
		features, deltas[at+1] = features[:first], row{}
	}
}

func addGo(to, a, b []float32) {
	for i := range to {
		to[i] = a[i] + b[i]
	}
}

func multiplyGo(to, factors *vector, rows []vector) {
	*to = vector{}
	for r := range rows {
		for i := range to {
			to[i] += factors[r] * rows[r][i]
		}
	}
}

func addOuterGo(factors, v *vector, rows []vector) {
	for r := range rows {
		for i := range v {
			rows[r][i] += factors[r] * v[i]
		}
	}
}

func activateGo(units, weights *vector) (sum float32) {
	for i, v := range units {
		v = min(max(v, 0), 1)
		sum += v * v * weights[i]
	}
	return sum
}

func deactivateGo(units, weights, gradient *vector, slope float32) {
	for i, v := range units {
		v, units[i] = min(max(v, 0), 1), 0
		gradient[i] += slope * v * v
		if v < 1 {
			units[i] = 2 * slope * v * weights[i]
		}
	}
}
