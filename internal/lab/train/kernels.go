package train

import "github.com/plywood-games/plywood/internal/chess/nnue"

//go:generate go run -C ../../../tools ./traingen -hidden 512 -out ../internal/lab/train/kernels_amd64.s -pkg train

type row [nnue.Hidden]float32

// inputRows ends with the bias, which learns like an input that is always on.
type inputRows [nnue.Inputs + 1]row

const biasInput = nnue.Inputs

// kernels are the loops over a row. An indirect call costs little beside them, so they are function values.
type kernels struct {
	add func(to, a, b *row)
	// combine sets to to from, plus the added rows and less the removed ones.
	combine func(to, from *row, rows *inputRows, added, removed []uint16)
	// scatter adds delta to each added row, and takes it from each removed one.
	scatter func(rows *inputRows, added, removed []uint16, delta *row)
	// activate returns the weighted sum of the accumulator's SCReLU.
	activate func(accumulator, weights *row) float32
	// backpropagate takes slope, the loss's derivative with respect to activate's result, and adds to weightGradient.
	// It overwrites the accumulator with its gradient, and adds that to total.
	backpropagate func(accumulator, weights, weightGradient, total *row, slope float32)
}

var (
	goKernels = kernels{addGo, combineGo, scatterGo, activateGo, backpropagateGo}
	kernel    = fastestKernels()
)

func (r *row) addTimes(other *row, factor float32) {
	for i := range r {
		r[i] += other[i] * factor
	}
}

func addGo(to, a, b *row) {
	for i := range to {
		to[i] = a[i] + b[i]
	}
}

func combineGo(to, from *row, rows *inputRows, added, removed []uint16) {
	*to = *from
	for _, input := range added {
		to.addTimes(&rows[input], 1)
	}
	for _, input := range removed {
		to.addTimes(&rows[input], -1)
	}
}

func scatterGo(rows *inputRows, added, removed []uint16, delta *row) {
	for _, input := range added {
		rows[input].addTimes(delta, 1)
	}
	for _, input := range removed {
		rows[input].addTimes(delta, -1)
	}
}

func activateGo(accumulator, weights *row) (sum float32) {
	for i, v := range accumulator {
		v = min(max(v, 0), 1)
		sum += v * v * weights[i]
	}
	return sum
}

func backpropagateGo(accumulator, weights, weightGradient, total *row, slope float32) {
	for i, v := range accumulator {
		v = min(max(v, 0), 1)
		weightGradient[i] += slope * v * v
		accumulator[i] = 0
		if v < 1 {
			accumulator[i] = 2 * slope * v * weights[i]
		}
		total[i] += accumulator[i]
	}
}
