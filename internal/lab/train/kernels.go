package train

import "github.com/plywood-games/plywood/internal/chess/nnue"

//go:generate go run -C ../../../tools ./traingen -hidden 256 -out ../internal/lab/train/kernels_amd64.s -pkg train

type row [nnue.Hidden]float32

// inputRows ends with the bias, which learns like an input that is always on.
type inputRows [nnue.Inputs + 1]row

const biasInput = nnue.Inputs

// kernels are the loops over a row. A call costs little beside them, so they are chosen through a table.
type kernels struct {
	// sumRows sets to to the bias plus the chosen rows.
	sumRows func(to, bias *row, rows *inputRows, inputs []uint16)
	// addToRows adds delta to each chosen row.
	addToRows func(rows *inputRows, inputs []uint16, delta *row)
	// activate returns the weighted sum of the clipped and squared neurons.
	activate func(neurons, weights *row) float32
	// backpropagate takes the loss's slope by activate's result, adds to the weights' gradient,
	// and replaces each neuron by the loss's slope by it.
	backpropagate func(neurons, weights, weightGradient *row, slope float32)
}

var (
	goKernels = kernels{sumRowsGo, addToRowsGo, activateGo, backpropagateGo}
	kernel    = fastestKernels()
)

func (r *row) add(other *row) {
	for i := range r {
		r[i] += other[i]
	}
}

func sumRowsGo(to, bias *row, rows *inputRows, inputs []uint16) {
	*to = *bias
	for _, input := range inputs {
		to.add(&rows[input])
	}
}

func addToRowsGo(rows *inputRows, inputs []uint16, delta *row) {
	for _, input := range inputs {
		rows[input].add(delta)
	}
}

func activateGo(neurons, weights *row) (sum float32) {
	for i, v := range neurons {
		v = min(max(v, 0), 1)
		sum += v * v * weights[i]
	}
	return sum
}

func backpropagateGo(neurons, weights, weightGradient *row, slope float32) {
	for i, v := range neurons {
		v = min(max(v, 0), 1)
		weightGradient[i] += slope * v * v
		neurons[i] = 0
		if v < 1 {
			neurons[i] = 2 * slope * v * weights[i]
		}
	}
}
