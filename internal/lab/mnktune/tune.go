package mnktune

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/mnk/pattern"
	"github.com/plywood-games/plywood/internal/mnk/search"
)

const (
	batchSize          = 1024
	validationEvery    = 20 // games
	ownLearningRate    = 0.006
	sharedLearningRate = 0.002
	// l2Penalty regularises each weight's own term, so a rare pattern stays near what its shape pairs predict.
	l2Penalty = 12
)

// Options describes a run.
type Options struct {
	Rules       mnk.Rules
	Start       *search.Weights // the initial weights, which regularisation also pulls towards
	Epochs      int
	ResultShare float64
}

// Epoch is the state of a run after one pass, with its validation losses.
type Epoch struct {
	Number, Samples      int
	EvalLoss, PolicyLoss float64
	Weights              *search.Weights
}

// InitialWeights returns untuned weights for the first games. They grow with the strength of the shapes.
func InitialWeights() *search.Weights {
	w := new(search.Weights)
	for p := pattern.Pattern(1); p < pattern.NumPatterns; p++ {
		value := int16(0)
		for _, shape := range p.Shapes() {
			value += int16(max(shape, pattern.OpenOne) - pattern.OpenOne)
		}
		value = value * value / 4
		for side := range w {
			t := &w[side]
			t.EvalToMove[p], t.EvalWaiting[p], t.PolicyAttack[p], t.PolicyDefence[p] = value, -value, 8*value, 6*value
		}
	}
	return w
}

// model factorises the weights. Each is its start value, plus a term of its own, plus, for a pattern, a term for each
// pair of its shapes. The pair terms are shared, so rare patterns learn from common ones. Black and White share all
// terms unless their rules differ.
type model struct {
	start   floatWeights
	termsOf [weightCount][]int32
	terms   []term
	steps   int
}

type term struct {
	value, gradient, momentum, variance float32
	shared                              bool
}

func newModel(start *search.Weights, sidesDiffer bool) *model {
	m := new(model)
	var index floatWeights // each weight's place in the flat order
	for i := range index.flat() {
		index.flat()[i] = float32(i)
		m.start.flat()[i] = float32(flatten(start)[i]) / search.PointsPerLogit
		m.termsOf[i], m.terms = []int32{int32(i)}, append(m.terms, term{})
	}
	for side := range index {
		for _, indices := range []*[pattern.NumPatterns]float32{&index[side].EvalToMove, &index[side].EvalWaiting, &index[side].PolicyAttack, &index[side].PolicyDefence} {
			first := int32(len(m.terms))
			m.terms = append(m.terms, slices.Repeat([]term{{shared: true}}, 256)...)
			for p := pattern.Pattern(1); p < pattern.NumPatterns; p++ {
				shapes, terms := p.Shapes(), &m.termsOf[int(indices[p])]
				for i, a := range shapes {
					for _, b := range shapes[i+1:] {
						*terms = append(*terms, first+int32(a)<<4+int32(b))
					}
				}
			}
		}
	}
	if !sidesDiffer {
		copy(m.termsOf[weightCount/2:], m.termsOf[:weightCount/2])
	}
	return m
}

func (m *model) build(t *floatWeights) {
	for i, terms := range &m.termsOf {
		sum := m.start.flat()[i]
		for _, index := range terms {
			sum += m.terms[index].value
		}
		t.flat()[i] = sum
	}
}

// step makes one Adam update, and clears the gradient. share is the batch's fraction of all samples.
func (m *model) step(gradient *floatWeights, rateScale, share float32) {
	for i, delta := range gradient.flat() {
		if delta != 0 {
			for _, index := range m.termsOf[i] {
				m.terms[index].gradient += delta
			}
		}
	}
	*gradient = floatWeights{}
	m.steps++
	rateScale *= float32(math.Sqrt(1-math.Pow(0.999, float64(m.steps))) / (1 - math.Pow(0.9, float64(m.steps))))
	for i := range m.terms {
		t, rate := &m.terms[i], float32(sharedLearningRate)
		if !t.shared {
			t.gradient, rate = t.gradient+l2Penalty*share*t.value, ownLearningRate
		}
		t.momentum += 0.1 * (t.gradient - t.momentum)
		t.variance += 0.001 * (t.gradient*t.gradient - t.variance)
		t.value -= rate * rateScale * t.momentum / (float32(math.Sqrt(float64(t.variance))) + 1e-3)
		t.gradient = 0
	}
}

// Tune fits the weights to the games, and hands them to done after each epoch.
func Tune(ctx context.Context, games []Game, options Options, done func(Epoch) error) error {
	var training, validation []sample
	patterns := pattern.NewBoard(options.Rules)
	for i := range games {
		set := &training
		if i%validationEvery == 0 {
			set = &validation
		}
		*set = append(*set, samplesOf(patterns, &games[i], float32(options.ResultShare))...)
	}
	if len(training) == 0 || len(validation) == 0 {
		return fmt.Errorf("%d games are too few to tune on", len(games))
	}

	m, random := newModel(options.Start, options.Rules.Variant == mnk.Renju), rand.New(rand.NewPCG(1, 1))
	weights, gradient := new(floatWeights), new(floatWeights)
	totalSteps := options.Epochs * (len(training)/batchSize + 1)
	for number := 1; number <= options.Epochs && ctx.Err() == nil; number++ {
		random.Shuffle(len(training), func(i, j int) { training[i], training[j] = training[j], training[i] })
		for batch := range slices.Chunk(training, batchSize) {
			m.build(weights)
			backpropagate(batch, weights, gradient)
			m.step(gradient, 1-float32(m.steps)/float32(totalSteps), float32(len(batch))/float32(len(training)))
		}
		m.build(weights)
		epoch := Epoch{Number: number, Samples: len(training), Weights: new(search.Weights)}
		epoch.EvalLoss, epoch.PolicyLoss = backpropagate(validation, weights, new(floatWeights))
		for i, weight := range weights.flat() {
			flatten(epoch.Weights)[i] = int16(math.Round(float64(weight) * search.PointsPerLogit))
		}
		if err := done(epoch); err != nil {
			return err
		}
	}
	return ctx.Err()
}

// backpropagate adds the samples' gradient, and returns their mean losses.
func backpropagate(samples []sample, weights, gradient *floatWeights) (eval, policy float64) {
	for i := range samples {
		eval += samples[i].evalLoss(weights, gradient)
		policy += samples[i].policyLoss(weights, gradient)
	}
	return eval / float64(len(samples)), policy / float64(len(samples))
}
