// Package train fits the chess network to the shards that datagen writes.
package train

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"github.com/plywood-games/plywood/internal/chess/nnue"
)

// AdamW's constants.
const (
	momentumDecay = 0.9
	varianceDecay = 0.999
	epsilon       = 1e-8
)

// Options describes a run.
type Options struct {
	Start       *nnue.Network // nil for random weights
	Epochs      int
	BatchSize   int
	Rate        float64 // falls in a straight line to zero
	Decay       float64 // pulls the weights toward zero; the less data, the more is needed
	ResultShare float64 // how much of the target is the game's result; the rest is the teacher's score
	Threads     int
	Seed        uint64
}

// Epoch is the state of a run after one pass over the data.
type Epoch struct {
	Number                       int
	TrainingLoss, ValidationLoss float64
	SamplesPerSecond             float64
	Network                      *nnue.Network
}

type trainer struct {
	Options
	weights, momentum, variance *model
	passes                      []*pass
	steps                       int
}

// Run trains a network, and hands it to done after each epoch. It shuffles the data.
func Run(ctx context.Context, data *Data, options Options, done func(Epoch) error) error {
	random := rand.New(rand.NewPCG(options.Seed, 0))
	t := &trainer{Options: options, weights: randomModel(random), momentum: new(model), variance: new(model)}
	if options.Start != nil {
		t.weights = modelOf(options.Start)
	}
	for range options.Threads {
		t.passes = append(t.passes, &pass{gradient: new(model)})
	}
	samples := data.training
	totalSteps := options.Epochs * ((len(samples) + options.BatchSize - 1) / options.BatchSize)
	for number := 1; number <= options.Epochs; number++ {
		start, loss := time.Now(), 0.0
		random.Shuffle(len(samples), func(i, j int) { samples[i], samples[j] = samples[j], samples[i] })
		for batch := range slices.Chunk(samples, options.BatchSize) {
			if err := ctx.Err(); err != nil {
				return err
			}
			loss += t.totalLoss(batch, true)
			t.step(options.Rate*(1-float64(t.steps)/float64(totalSteps)), len(batch))
		}
		err := done(Epoch{
			Number:           number,
			TrainingLoss:     loss / float64(len(samples)),
			ValidationLoss:   t.totalLoss(data.validation, false) / float64(len(data.validation)),
			SamplesPerSecond: float64(len(samples)) / time.Since(start).Seconds(),
			Network:          t.weights.quantised(),
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// share splits 0..size among the threads, and waits for them.
func (t *trainer) share(size int, work func(p *pass, from, to int)) {
	var threads sync.WaitGroup
	for i, p := range t.passes {
		threads.Go(func() { work(p, size*i/len(t.passes), size*(i+1)/len(t.passes)) })
	}
	threads.Wait()
}

// totalLoss sums the samples' losses and, to learn from them, their gradients.
func (t *trainer) totalLoss(samples []sample, learn bool) (loss float64) {
	t.share(len(samples), func(p *pass, from, to int) {
		p.loss = 0
		for i := from; i < to; i++ {
			if slope := p.measure(t.weights, &samples[i], float32(t.ResultShare)); learn {
				p.backward(t.weights, slope)
			}
		}
	})
	for _, p := range t.passes {
		loss += p.loss
	}
	return loss
}

// step moves the weights by AdamW, and clears the gradients.
func (t *trainer) step(rate float64, batchSize int) {
	t.steps++
	unbias := math.Sqrt(1-math.Pow(varianceDecay, float64(t.steps))) / (1 - math.Pow(momentumDecay, float64(t.steps)))
	stride, shrink, mean := float32(rate*unbias), float32(1-rate*t.Decay), 1/float32(batchSize)
	weights, momentum, variance, sums := t.weights.flat(), t.momentum.flat(), t.variance.flat(), t.passes[0].gradient.flat()
	t.share(parameters, func(_ *pass, from, to int) {
		for _, p := range t.passes[1:] {
			part := p.gradient.flat()[from:to]
			for i, gradient := range part {
				sums[from+i] += gradient
			}
			clear(part)
		}
		for i := from; i < to; i++ {
			// The tiny term keeps the averages of idle weights out of the slow denormal range.
			gradient := sums[i]*mean + 1e-15
			momentum[i] += (1 - momentumDecay) * (gradient - momentum[i])
			variance[i] += (1 - varianceDecay) * (gradient*gradient - variance[i])
			weight := weights[i]*shrink - stride*momentum[i]/(float32(math.Sqrt(float64(variance[i])))+epsilon)
			weights[i], sums[i] = min(max(weight, -maxWeight), maxWeight), 0
		}
	})
}
