// Package train fits the chess network to the shards that datagen writes.
package train

import (
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/plywood-games/plywood/internal/chess/nnue"
)

// Recipe is the hyperparameters of a run.
type Recipe struct {
	Loss
	Epochs      int
	BatchSize   int     // in families
	Rate        float64 // the learning rate, which decays linearly to zero
	Decay       float64 // the weight decay; the less data, the more is needed
	BucketDecay float64 // the weight decay of each bucket's own part, which pulls the buckets toward their shared factor
	Seed        uint64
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
	workers  []*worker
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
		t.weights, start = dequantise(options.Start), fmt.Sprintf("network %08x", crc32.ChecksumIEEE(options.Start.Encode()))
	}
	// Checkpoints hold this text, and call BucketDecay ZoneDecay.
	recipe := strings.Replace(fmt.Sprintf("%+v", options.Recipe), "BucketDecay", "ZoneDecay", 1)
	t.progress = progress{Run: fmt.Sprintf("%s from %s on %s", recipe, start, data), Optimiser: new(optimiser)}
	t.progress.Optimiser.start(t.weights)
	if options.Checkpoint != nil {
		if err := t.progress.resume(options.Checkpoint); err != nil {
			return nil, err
		}
	}
	t.progress.Optimiser.merge(t.weights)
	for range options.Threads {
		t.workers = append(t.workers, &worker{gradient: new(model)})
	}
	return t, nil
}

// epoch shuffles the blocks, and then the families of each window.
func (t *trainer) epoch(ctx context.Context, data *Data) (e Epoch, err error) {
	families, learnt := total(data.training)
	start, blocks, seen := time.Now(), slices.Clone(data.training), t.progress.Epochs*families
	t.progress.Epochs++
	random := rand.New(rand.NewPCG(t.Seed, uint64(t.progress.Epochs)))
	shuffle(blocks, random)
	err = data.eachWindow(blocks, func(window []family) error {
		shuffle(window, random)
		for batch := range slices.Chunk(window, t.BatchSize) {
			if err := ctx.Err(); err != nil {
				return err
			}
			e.TrainingLoss += t.totalLoss(batch, t.Loss, true) / float64(learnt)
			t.step(t.Rate*(1-float64(seen)/float64(t.Epochs*families)), countPositions(batch))
			seen += len(batch)
		}
		return nil
	})
	if err != nil {
		return e, err
	}
	e.Number, e.SamplesPerSecond, e.Network = t.progress.Epochs, float64(learnt)/time.Since(start).Seconds(), t.weights.quantised()
	_, heldOut := total(data.validation)
	err = data.eachWindow(data.validation, func(window []family) error {
		e.ValidationLoss += t.totalLoss(window, t.Loss, false) / float64(heldOut)
		e.PlainLoss += t.totalLoss(window, Loss{CommonShare: 1}, false) / float64(heldOut)
		return nil
	})
	if err != nil {
		return e, err
	}
	e.Checkpoint, err = t.progress.encode()
	return e, err
}

func shuffle[T any](list []T, random *rand.Rand) {
	random.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
}

// parallelFor splits 0..size among the threads, and waits for them.
func (t *trainer) parallelFor(size int, work func(w *worker, i int)) {
	var threads sync.WaitGroup
	for thread, w := range t.workers {
		threads.Go(func() {
			for i := size * thread / len(t.workers); i < size*(thread+1)/len(t.workers); i++ {
				work(w, i)
			}
		})
	}
	threads.Wait()
}

// totalLoss sums the families' losses and, if learn is set, their gradients.
func (t *trainer) totalLoss(families []family, loss Loss, learn bool) (total float64) {
	for _, w := range t.workers {
		w.Loss, w.loss = loss, 0
	}
	t.parallelFor(len(families), func(w *worker, i int) {
		w.computeLoss(t.weights, &families[i])
		if learn {
			w.backward(t.weights, &families[i])
		}
	})
	for _, w := range t.workers {
		total += w.loss
	}
	return total
}

// step updates the weights, and clears the gradients.
func (t *trainer) step(rate float64, samples int) {
	t.progress.Steps++
	params, bucketParams := adam.Step(t.progress.Steps, samples, rate, t.Decay), adam.Step(t.progress.Steps, samples, rate, t.BucketDecay)
	t.parallelFor(stepParts, func(_ *worker, part int) { t.progress.Optimiser.step(t.weights, t.workers, part, params, bucketParams) })
}
