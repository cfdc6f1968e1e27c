package movetrain

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/plywood-games/plywood/internal/chess/human"
)

// worker sums the gradients of its examples.
type worker struct {
	network, gradient *human.Network
	random            *rand.Rand
	dropout           float64

	position      []human.Input
	activations   []human.Activations
	probabilities []float64
}

// predict leaves each move's activations and probability in the worker.
func (w *worker) predict(e *Example, position []human.Input) human.Shared {
	shared := w.network.Share(position, e.Rating)
	w.activations, w.probabilities = slices.Grow(w.activations[:0], len(e.Moves))[:len(e.Moves)], w.probabilities[:0]
	for i, inputs := range e.Moves {
		w.probabilities = append(w.probabilities, float64(w.network.Score(&shared, inputs, &w.activations[i])))
	}
	human.Softmax(w.probabilities)
	return shared
}

// negligible is the error below which a move only sometimes has its gradient taken, and then at this size. The mean stays the same.
const negligible = 0.02

func (w *worker) learn(e *Example) {
	w.position = slices.DeleteFunc(append(w.position[:0], e.Position...), func(human.Input) bool { return w.dropout > 0 && w.random.Float64() < w.dropout })
	shared := w.predict(e, w.position)
	var total human.Shared
	for i, probability := range w.probabilities {
		slope := probability - e.target(i)
		if math.Abs(slope) < negligible && w.random != nil {
			if w.random.Float64()*negligible > math.Abs(slope) {
				continue
			}
			slope = math.Copysign(negligible, slope)
		}
		w.backpropagate(e.Moves[i], &w.activations[i], &shared, float32(slope), &total)
	}
	g := w.gradient
	lower, share := human.Knots(e.Rating)
	for _, input := range w.position {
		addTimes(g.Input[input][:], total.Hidden[:], 1)
	}
	addTimes(g.Rating[lower][:], total.Hidden[:], 1-share)
	addTimes(g.Rating[lower+1][:], total.Hidden[:], share)
	addTimes(g.Output[:], total.Output[:], 1)
	addTimes(g.RatingOutput[lower][:], total.Output[:], 1-share)
	addTimes(g.RatingOutput[lower+1][:], total.Output[:], share)
}

// backpropagate takes the loss's derivative with respect to a move's logit. The gradient of what the moves share goes to total.
func (w *worker) backpropagate(inputs []human.Input, a *human.Activations, shared *human.Shared, slope float32, total *human.Shared) {
	var second [human.Hidden2]float32
	for j, value := range &a.Second {
		if value > 0 {
			total.Output[j] += slope * value
			second[j] = slope * shared.Output[j]
		}
	}
	addTimes(w.gradient.Bias[:], second[:], 1)
	var first [human.Hidden1]float32
	for i, value := range &a.First {
		if value > 0 {
			weights, gradients := &w.network.Layer[i], &w.gradient.Layer[i]
			for j, delta := range &second {
				first[i] += delta * weights[j]
				gradients[j] += delta * value
			}
		}
	}
	addTimes(total.Hidden[:], first[:], 1)
	for _, input := range inputs {
		row := &w.gradient.Input[input]
		for i, delta := range &first {
			row[i] += delta
		}
	}
}

func addTimes(to, from []float32, factor float32) {
	for i, value := range from[:len(to)] {
		to[i] += value * factor
	}
}
