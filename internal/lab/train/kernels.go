package train

import (
	"math"

	"github.com/plywood-games/plywood/internal/chess/nnue"
)

//go:generate go run -C ../../../tools ./traingen -hidden 512 -out ../internal/lab/train/kernels_amd64.s -pkg train

type row [nnue.Hidden]float32

// inputRows ends with the bias, which learns like an input that is always on.
type inputRows [nnue.Inputs + 1]row

const biasInput = nnue.Inputs

// kernels are the loops over a row. A call costs little beside them, so they are chosen through a table.
type kernels struct {
	add func(to, a, b *row)
	// combine sets to to from, plus the added rows and less the removed ones.
	combine func(to, from *row, rows *inputRows, added, removed []uint16)
	// spread adds delta to each added row, and takes it from each removed one.
	spread func(rows *inputRows, added, removed []uint16, delta *row)
	// activate returns the weighted sum of the clipped and squared neurons.
	activate func(neurons, weights *row) float32
	// backpropagate takes the loss's slope by activate's result, and adds to the weights' gradient.
	// It replaces each neuron by the loss's slope by it, and adds that to total.
	backpropagate func(neurons, weights, weightGradient, total *row, slope float32)
	// adam takes one step of AdamW.
	adam func(l *learner, gradient *row, p *pace)
}

var (
	goKernels = kernels{addGo, combineGo, spreadGo, activateGo, backpropagateGo, adamGo}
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

func spreadGo(rows *inputRows, added, removed []uint16, delta *row) {
	for _, input := range added {
		rows[input].addTimes(delta, 1)
	}
	for _, input := range removed {
		rows[input].addTimes(delta, -1)
	}
}

func activateGo(neurons, weights *row) (sum float32) {
	for i, v := range neurons {
		v = min(max(v, 0), 1)
		sum += v * v * weights[i]
	}
	return sum
}

func backpropagateGo(neurons, weights, weightGradient, total *row, slope float32) {
	for i, v := range neurons {
		v = min(max(v, 0), 1)
		weightGradient[i] += slope * v * v
		neurons[i] = 0
		if v < 1 {
			neurons[i] = 2 * slope * v * weights[i]
		}
		total[i] += neurons[i]
	}
}

func adamGo(l *learner, gradients *row, p *pace) {
	for i, gradient := range gradients {
		gradient = gradient*p.mean + p.tiny
		l.Momentum[i] += p.momentumRate * (gradient - l.Momentum[i])
		l.Variance[i] += p.varianceRate * (gradient*gradient - l.Variance[i])
		step := l.Momentum[i] / (float32(math.Sqrt(float64(l.Variance[i]))) + p.epsilon)
		l.Value[i] = min(max(l.Value[i]*p.shrink-p.stride*step, p.lowest), p.highest)
	}
}
