// Package train fits the chess network to the shards that datagen writes.
package train

import (
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"github.com/plywood-games/plywood/internal/chess/nnue"
)

// Recipe is the choices that decide what a run learns.
type Recipe struct {
	Loss
	Epochs    int
	BatchSize int     // in families
	Rate      float64 // falls in a straight line to zero
	Decay     float64 // pulls the weights toward zero; the less data, the more is needed
	ZoneDecay float64 // pulls the king's zones toward each other, and the outputs
	Seed      uint64
}

// Options describes a run.
type Options struct {
	Recipe
	Threads    int
	Start      *nnue.Network // nil for random weights
	Checkpoint []byte        // if set, from an Epoch of the same run, which then goes on
}

// ErrCheckpoint says that a checkpoint cannot be resumed.
var ErrCheckpoint = errors.New("cannot resume from the checkpoint")

// Epoch is the state of a run after one pass over the data.
type Epoch struct {
	Number                       int
	TrainingLoss, ValidationLoss float64
	PlainLoss                    float64 // the validation's mean squared error, which is comparable among recipes
	SamplesPerSecond             float64
	Network                      *nnue.Network
	Checkpoint                   []byte
}

type trainer struct {
	Recipe
	progress progress
	weights  *model
	passes   []*pass
}

// Run trains a network, and hands it to done after each epoch.
func Run(ctx context.Context, data *Data, options Options, done func(Epoch) error) error {
	t, err := newTrainer(data, options)
	if err != nil {
		return err
	}
	for t.progress.Epochs < t.Epochs {
		epoch, err := t.epoch(ctx, data)
		if err != nil {
			return err
		}
		if err := done(epoch); err != nil {
			return err
		}
	}
	return nil
}

func newTrainer(data *Data, options Options) (*trainer, error) {
	t := &trainer{Recipe: options.Recipe, weights: randomModel(rand.New(rand.NewPCG(options.Seed, 0)))}
	start := "random weights"
	if options.Start != nil {
		t.weights, start = modelOf(options.Start), fmt.Sprintf("network %08x", crc32.ChecksumIEEE(options.Start.Encode()))
	}
	t.progress = progress{Run: fmt.Sprintf("%+v from %s on %s", options.Recipe, start, data), Optimiser: new(optimiser)}
	t.progress.Optimiser.start(t.weights)
	if options.Checkpoint != nil {
		if err := t.progress.resume(options.Checkpoint); err != nil {
			return nil, err
		}
	}
	t.progress.Optimiser.publish(t.weights)
	for range options.Threads {
		t.passes = append(t.passes, &pass{gradient: new(model)})
	}
	return t, nil
}

func (t *trainer) epoch(ctx context.Context, data *Data) (e Epoch, err error) {
	t.progress.Epochs++
	start, families := time.Now(), slices.Clone(data.training)
	rand.New(rand.NewPCG(t.Seed, uint64(t.progress.Epochs))).Shuffle(len(families), func(i, j int) { families[i], families[j] = families[j], families[i] })
	totalSteps := t.Epochs * ((len(families) + t.BatchSize - 1) / t.BatchSize)
	for batch := range slices.Chunk(families, t.BatchSize) {
		if err := ctx.Err(); err != nil {
			return e, err
		}
		e.TrainingLoss += t.totalLoss(batch, t.Loss, true)
		t.step(t.Rate*(1-float64(t.progress.Steps)/float64(totalSteps)), countPositions(batch))
	}
	learnt, heldOut := float64(countPositions(families)), float64(countPositions(data.validation))
	e.Number, e.SamplesPerSecond, e.Network = t.progress.Epochs, learnt/time.Since(start).Seconds(), t.weights.quantised()
	e.TrainingLoss /= learnt
	e.ValidationLoss = t.totalLoss(data.validation, t.Loss, false) / heldOut
	e.PlainLoss = t.totalLoss(data.validation, Loss{CommonShare: 1}, false) / heldOut
	e.Checkpoint, err = t.progress.encode()
	return e, err
}

// share splits 0..size among the threads, and waits for them.
func (t *trainer) share(size int, work func(p *pass, i int)) {
	var threads sync.WaitGroup
	for thread, p := range t.passes {
		threads.Go(func() {
			for i := size * thread / len(t.passes); i < size*(thread+1)/len(t.passes); i++ {
				work(p, i)
			}
		})
	}
	threads.Wait()
}

// totalLoss sums the families' losses and, to learn from them, their gradients.
func (t *trainer) totalLoss(families []family, loss Loss, learn bool) (total float64) {
	for _, p := range t.passes {
		p.Loss, p.loss = loss, 0
	}
	t.share(len(families), func(p *pass, i int) {
		p.measure(t.weights, &families[i])
		if learn {
			p.backward(t.weights, &families[i])
		}
	})
	for _, p := range t.passes {
		total += p.loss
	}
	return total
}

// step moves the weights, and clears the gradients.
func (t *trainer) step(rate float64, samples int) {
	t.progress.Steps++
	usual, own := newPace(t.progress.Steps, samples, rate, t.Decay), newPace(t.progress.Steps, samples, rate, t.ZoneDecay)
	t.share(stepParts, func(_ *pass, part int) { t.progress.Optimiser.step(t.weights, t.passes, part, usual, own) })
}
