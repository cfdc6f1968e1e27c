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
	batchSize    = 1024
	heldOutEvery = 20 // games
	ownRate      = 0.006
	sharedRate   = 0.002
	// ownPull is the precision of the prior that a combo is worth what its pairs of shapes suggest.
	ownPull = 12
)

// Options describes a run.
type Options struct {
	Rules       mnk.Rules
	Start       *search.Weights // the weights are pulled towards these where games say little
	Epochs      int
	ResultShare float64
}

// Epoch is the state of a run after one pass, with its losses on the games held out.
type Epoch struct {
	Number, Samples       int
	ValueLoss, ChoiceLoss float64
	Weights               *search.Weights
}

// FirstGuess returns weights that know only that a longer shape is worth more. They are for the first games.
func FirstGuess() *search.Weights {
	w := new(search.Weights)
	for combo := pattern.Pattern(1); combo < pattern.NumPatterns; combo++ {
		worth := int16(0)
		for _, shape := range combo.Shapes() {
			worth += int16(max(shape, pattern.OpenOne) - pattern.OpenOne)
		}
		worth = worth * worth / 4
		for side := range w {
			t := &w[side]
			t.EvalToMove[combo], t.EvalWaiting[combo], t.PolicyAttack[combo], t.PolicyDefence[combo] = worth, -worth, 8*worth, 6*worth
		}
	}
	return w
}

// model builds each weight from its start, a term of its own, and for a combo a term for each pair of
// its shapes. The pairs are shared, so combos that seldom come up learn from those that often do.
// Unless the sides have different rules, they share all terms.
type model struct {
	start   tables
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
	var index tables // each weight's place in the flat order
	for i := range index.flat() {
		index.flat()[i] = float32(i)
		m.start.flat()[i] = float32(flatten(start)[i]) / search.PointsPerLogit
		m.termsOf[i], m.terms = []int32{int32(i)}, append(m.terms, term{})
	}
	for side := range index {
		for _, table := range []*[pattern.NumPatterns]float32{&index[side].EvalToMove, &index[side].EvalWaiting, &index[side].PolicyAttack, &index[side].PolicyDefence} {
			first := int32(len(m.terms))
			m.terms = append(m.terms, slices.Repeat([]term{{shared: true}}, 256)...)
			for combo := pattern.Pattern(1); combo < pattern.NumPatterns; combo++ {
				shapes, terms := combo.Shapes(), &m.termsOf[int(table[combo])]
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

func (m *model) build(t *tables) {
	for i, terms := range &m.termsOf {
		sum := m.start.flat()[i]
		for _, index := range terms {
			sum += m.terms[index].value
		}
		t.flat()[i] = sum
	}
}

// step moves the terms by Adam, and clears the gradient. The batch was that share of all samples.
func (m *model) step(gradient *tables, rateScale, share float32) {
	for i, slope := range gradient.flat() {
		if slope != 0 {
			for _, index := range m.termsOf[i] {
				m.terms[index].gradient += slope
			}
		}
	}
	*gradient = tables{}
	m.steps++
	rateScale *= float32(math.Sqrt(1-math.Pow(0.999, float64(m.steps))) / (1 - math.Pow(0.9, float64(m.steps))))
	for i := range m.terms {
		t, rate := &m.terms[i], float32(sharedRate)
		if !t.shared {
			t.gradient, rate = t.gradient+ownPull*share*t.value, ownRate
		}
		t.momentum += 0.1 * (t.gradient - t.momentum)
		t.variance += 0.001 * (t.gradient*t.gradient - t.variance)
		t.value -= rate * rateScale * t.momentum / (float32(math.Sqrt(float64(t.variance))) + 1e-3)
		t.gradient = 0
	}
}

// Tune fits the weights to the games, and hands them to done after each epoch.
func Tune(ctx context.Context, games []Game, options Options, done func(Epoch) error) error {
	var training, heldOut []sample
	patterns := pattern.NewBoard(options.Rules)
	for i := range games {
		set := &training
		if i%heldOutEvery == 0 {
			set = &heldOut
		}
		*set = append(*set, samplesOf(patterns, &games[i], float32(options.ResultShare))...)
	}
	if len(training) == 0 || len(heldOut) == 0 {
		return fmt.Errorf("%d games are too few to tune on", len(games))
	}

	m, random := newModel(options.Start, options.Rules.Variant == mnk.Renju), rand.New(rand.NewPCG(1, 1))
	weights, gradient := new(tables), new(tables)
	totalSteps := options.Epochs * (len(training)/batchSize + 1)
	for number := 1; number <= options.Epochs && ctx.Err() == nil; number++ {
		random.Shuffle(len(training), func(i, j int) { training[i], training[j] = training[j], training[i] })
		for batch := range slices.Chunk(training, batchSize) {
			m.build(weights)
			learn(batch, weights, gradient)
			m.step(gradient, 1-float32(m.steps)/float32(totalSteps), float32(len(batch))/float32(len(training)))
		}
		m.build(weights)
		epoch := Epoch{Number: number, Samples: len(training), Weights: new(search.Weights)}
		epoch.ValueLoss, epoch.ChoiceLoss = learn(heldOut, weights, new(tables))
		for i, weight := range weights.flat() {
			flatten(epoch.Weights)[i] = int16(math.Round(float64(weight) * search.PointsPerLogit))
		}
		if err := done(epoch); err != nil {
			return err
		}
	}
	return ctx.Err()
}

// learn adds the samples' gradient, and returns their mean losses.
func learn(samples []sample, weights, gradient *tables) (value, choice float64) {
	for i := range samples {
		value += samples[i].learnValue(weights, gradient)
		choice += samples[i].learnChoice(weights, gradient)
	}
	return value / float64(len(samples)), choice / float64(len(samples))
}
