// Package adamw is the optimiser of all the trainers: Adam with decoupled weight decay.
package adamw

import "math"

//go:generate go run -C ../../../tools ./adamgen -out ../internal/lab/adamw/kernel_amd64.s -pkg adamw

// Config holds what stays the same through a run.
type Config struct {
	MomentumDecay, VarianceDecay float64
	Epsilon                      float32
	Limit                        float32 // no weight grows beyond it, either way
}

// Step holds the parameters of one step, in the order in which the assembly kernel reads them.
type Step struct {
	mean                       float32 // turns a sum of gradients into their mean
	tiny                       float32 // keeps the averages of idle weights out of the slow denormal range
	epsilon                    float32
	momentumRate, varianceRate float32
	size, decayFactor          float32
	lowest, highest            float32
}

// Step prepares a step, counted from 1, for gradients that are summed over that many samples.
func (c Config) Step(number, samples int, rate, decay float64) *Step {
	biasCorrection := math.Sqrt(1-math.Pow(c.VarianceDecay, float64(number))) / (1 - math.Pow(c.MomentumDecay, float64(number)))
	return &Step{
		1 / float32(samples), 1e-15, c.Epsilon, float32(1 - c.MomentumDecay), float32(1 - c.VarianceDecay),
		float32(rate * biasCorrection), float32(1 - rate*decay), -c.Limit, c.Limit,
	}
}

// Apply updates some weights and their two moment estimates. All four slices are equally long.
func (s *Step) Apply(weights, momenta, variances, gradients []float32) {
	done := s.applyVectors(weights, momenta[:len(weights)], variances[:len(weights)], gradients[:len(weights)])
	s.applyGo(weights[done:], momenta[done:], variances[done:], gradients[done:])
}

func (s *Step) applyGo(weights, momenta, variances, gradients []float32) {
	for i := range weights {
		gradient := gradients[i]*s.mean + s.tiny
		momenta[i] += s.momentumRate * (gradient - momenta[i])
		variances[i] += s.varianceRate * (gradient*gradient - variances[i])
		step := momenta[i] / (float32(math.Sqrt(float64(variances[i]))) + s.epsilon)
		weights[i] = min(max(weights[i]*s.decayFactor-s.size*step, s.lowest), s.highest)
	}
}
