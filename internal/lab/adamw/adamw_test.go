package adamw

import (
	"math"
	"slices"
	"testing"
)

// By Adam's paper, the first step is the rate, against the gradient's sign. Of twelve weights, the vector kernel takes
// eight and Go the rest.
func TestTheFirstStepIsTheLearningRate(t *testing.T) {
	weights, gradients := slices.Repeat([]float32{1, 1, 1, 2}, 3), slices.Repeat([]float32{30, -0.5, 0, -1}, 3)
	Config{0.9, 0.999, 1e-8, 2}.Step(1, 10, 0.1, 0.2).Apply(weights, make([]float32, 12), make([]float32, 12), gradients)
	for i, want := range slices.Repeat([]float64{0.88, 1.08, 0.98, 2}, 3) {
		if math.Abs(float64(weights[i])-want) > 1e-4 {
			t.Errorf("weight %d is %v, not %v", i, weights[i], want)
		}
	}
}
