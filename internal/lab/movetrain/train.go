package movetrain

import (
	"context"
	"math"
	"math/rand/v2"
	"sync"

	"github.com/plywood-games/plywood/internal/chess/human"
	"github.com/plywood-games/plywood/internal/lab/adamw"
)

// Options is a recipe.
type Options struct {
	Epochs, Threads int
	Rate, Decay     float64 // of AdamW. The rate falls linearly to zero
	Dropout         float64 // the share of the position's inputs that an example goes without
	Plenty          int     // an epoch takes one in so many of the examples under 1000 and over 2200, which outnumber the rest
	Seed            uint64
	From            *human.Network // the weights to start from, or nil for random ones
}

const batchSize = 512

func newNetwork(random *rand.Rand) *human.Network {
	n := new(human.Network)
	fill := func(row []float32, deviation float64) {
		for i := range row {
			row[i] = float32(deviation * random.NormFloat64())
		}
	}
	// The inputs start at zero, so that a rare one adds no noise. The rating's rows and the layer break the symmetry.
	fill(n.Rating[0][:], 0.3)
	for knot := range n.Rating {
		n.Rating[knot] = n.Rating[0]
	}
	for i := range n.Layer {
		fill(n.Layer[i][:], math.Sqrt(2.0/human.Hidden1))
	}
	fill(n.Output[:], math.Sqrt(1.0/human.Hidden2))
	return n
}

// Train minimises the cross-entropy of the people's moves and the teacher's, and calls done after each epoch. It shuffles the examples.
func Train(ctx context.Context, all []Example, o Options, done func(epoch int, n *human.Network)) (*human.Network, error) {
	random := rand.New(rand.NewPCG(o.Seed, 0))
	n := newNetwork(random)
	if o.From != nil {
		*n = *o.From
	}
	workers := make([]*worker, o.Threads)
	for i := range workers {
		workers[i] = &worker{network: n, gradient: new(human.Network), random: rand.New(rand.NewPCG(o.Seed, uint64(i)+1)), dropout: o.Dropout}
	}
	optimiser := newAdam(n)
	random.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	for epoch := range o.Epochs {
		examples := epochOf(all, epoch, o.Plenty)
		random.Shuffle(len(examples), func(i, j int) { examples[i], examples[j] = examples[j], examples[i] })
		batches := len(examples) / batchSize
		for batch := range batches {
			if ctx.Err() != nil {
				return nil, ctx.Err()
			}
			var group sync.WaitGroup
			for i, w := range workers {
				group.Go(func() {
					for at := i; at < batchSize; at += len(workers) {
						w.learn(examples[batch*batchSize+at])
					}
				})
			}
			group.Wait()
			optimiser.step(workers, o.Rate*(1-float64(epoch*batches+batch)/float64(o.Epochs*batches)), o.Decay)
		}
		done(epoch+1, n)
	}
	return n, nil
}

// epochOf takes other plentiful examples each time, so that all are used in turn.
func epochOf(all []Example, epoch, plenty int) (examples []*Example) {
	const low, high, taughtPlenty = 1000, 2200, 2
	for i := range all {
		e, oneIn := &all[i], 1
		if e.Target != nil {
			oneIn = taughtPlenty
		} else if e.Rating < low || e.Rating > high {
			oneIn = plenty
		}
		if (i+epoch)%oneIn == 0 {
			examples = append(examples, e)
		}
	}
	return examples
}

// adam is AdamW, with the decay on the inputs' rows alone.
type adam struct {
	weights, momentum, variance []float32
	steps                       int
}

func newAdam(n *human.Network) *adam {
	weights := n.Weights()
	return &adam{weights: weights, momentum: make([]float32, len(weights)), variance: make([]float32, len(weights))}
}

// step uses up the workers' gradients.
func (a *adam) step(workers []*worker, rate, decay float64) {
	// Epsilon is large, so that an input which few examples have takes small steps.
	config := adamw.Config{MomentumDecay: 0.9, VarianceDecay: 0.998, Epsilon: 0.02, Limit: math.MaxFloat32}
	gradients := workers[0].gradient.Weights()
	for _, w := range workers[1:] {
		other := w.gradient.Weights()
		for i, gradient := range other {
			gradients[i] += gradient
		}
		clear(other)
	}
	a.steps++
	const inputs = human.Inputs * human.Hidden1
	config.Step(a.steps, 1, rate, decay).Apply(a.weights[:inputs], a.momentum[:inputs], a.variance[:inputs], gradients[:inputs])
	config.Step(a.steps, 1, rate, 0).Apply(a.weights[inputs:], a.momentum[inputs:], a.variance[inputs:], gradients[inputs:])
	clear(gradients)
}
