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
	"github.com/plywood-games/plywood/internal/offheap"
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
	Checkpoint []byte        // if set, from a Stage of the same run, which then goes on
}

// ErrCheckpoint says that a checkpoint cannot be resumed.
var ErrCheckpoint = errors.New("cannot resume from the checkpoint")

// Stage is the state of a run at the end of an epoch, or after every windowsPerStage windows within one.
type Stage struct {
	Done                         float64 // epochs
	TrainingLoss, ValidationLoss float64
	PlainLoss                    float64 // the validation's mean squared error, which is comparable among recipes
	SamplesPerSecond             float64
	Network                      *nnue.Network
	Checkpoint                   []byte
}

const windowsPerStage = 8

// warmUpSteps is how long the rate takes to rise. AdamW's first steps are large, and would spoil a trained network.
const warmUpSteps = 50

// headRate is how many times as fast the heads learn. Every sample moves all their weights, so their gradients are steadier.
const headRate = 4

// roundingShare is the share of a run after which the output weights are rounded and fixed.
const roundingShare = 0.92

type trainer struct {
	Recipe
	progress progress
	weights  *model
	workers  []*worker
	batch    batch
	families int // in an epoch
}

// share returns how much of the run is done.
func (t *trainer) share() float64 { return float64(t.progress.Families) / float64(t.Epochs*t.families) }

// Run trains a network, and hands it to done after each stage.
func Run(ctx context.Context, data *Data, options Options, done func(Stage) error) error {
	t, err := newTrainer(data, options)
	if err != nil {
		return err
	}
	first := 0 // the number of a stage's first window, counted over all the epochs
	for epoch := range t.Epochs {
		blocks := slices.Clone(data.training)
		shuffle(blocks, rand.New(rand.NewPCG(t.Seed, uint64(epoch))))
		for windows := range slices.Chunk(data.windows(blocks), windowsPerStage) {
			if first += len(windows); first <= t.progress.Windows {
				continue
			}
			stage, err := t.stage(ctx, data, windows)
			if err == nil {
				err = done(stage)
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

func newTrainer(data *Data, options Options) (*trainer, error) {
	t, start := &trainer{Recipe: options.Recipe, weights: offheap.Large[model]()}, "random weights"
	t.families, _ = total(data.training)
	if options.Start != nil {
		t.weights.convert(options.Start, false)
		start = fmt.Sprintf("network %08x", crc32.ChecksumIEEE(options.Start.Encode()))
	}
	t.weights.wake(rand.New(rand.NewPCG(options.Seed, 0)))
	t.progress = progress{Run: fmt.Sprintf("%+v from %s on %s", options.Recipe, start, data), Optimiser: newOptimiser(t.weights)}
	if options.Checkpoint != nil {
		if err := t.progress.resume(options.Checkpoint); err != nil {
			return nil, err
		}
	}
	for i := range t.weights.tiles {
		t.progress.Optimiser.Tiles[i].merge(&t.weights.tiles[i], t.share() > roundingShare)
	}
	copy(floatsOf(&t.weights.heads), t.progress.Optimiser.Heads.Value)
	for range min(options.Threads, tiles) {
		t.workers = append(t.workers, offheap.Large[worker]())
	}
	return t, nil
}

// stage shuffles the families of each window and learns from them, and then measures the network.
func (t *trainer) stage(ctx context.Context, data *Data, windows [][]block) (s Stage, err error) {
	start := time.Now()
	for _, blocks := range windows {
		window, err := readWindow(blocks)
		if err != nil {
			return s, err
		}
		t.progress.Windows++
		shuffle(window, rand.New(rand.NewPCG(^t.Seed, uint64(t.progress.Windows))))
		for batch := range slices.Chunk(window, t.BatchSize) {
			if err := ctx.Err(); err != nil {
				return s, err
			}
			t.forward(batch)
			t.step()
		}
	}
	_, learnt := total(slices.Concat(windows...))
	s.Done, s.SamplesPerSecond = t.share()*float64(t.Epochs), float64(learnt)/time.Since(start).Seconds()
	s.TrainingLoss, s.Network = t.takeLosses().loss/float64(learnt), t.weights.quantised()

	blocks := data.windows(data.validation)[0] // more would measure no better
	window, err := readWindow(blocks)
	if err != nil {
		return s, err
	}
	for batch := range slices.Chunk(window, t.BatchSize) {
		t.forward(batch)
	}
	_, heldOut := total(blocks)
	sums := t.takeLosses()
	s.ValidationLoss, s.PlainLoss = sums.loss/float64(heldOut), sums.plain/float64(heldOut)
	s.Checkpoint, err = t.progress.encode()
	return s, err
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

// forward makes some families the batch, and adds up their losses.
func (t *trainer) forward(families []family) {
	t.batch.set(families, t.weights)
	t.parallelFor(tiles, func(w *worker, part int) { w.forward(&t.batch, t.weights, part) })
	t.parallelFor(len(families), func(w *worker, i int) { w.computeLoss(&t.batch, t.weights, t.Loss, i) })
}

// takeLosses returns the losses since the last call, and drops any gradient that no step has used.
func (t *trainer) takeLosses() (sums losses) {
	for _, w := range t.workers {
		sums, w.losses = losses{sums.loss + w.loss, sums.plain + w.plain}, losses{}
		clear(w.headGradient[:])
	}
	return sums
}

// step runs the batch backward, and updates the weights.
func (t *trainer) step() {
	p, samples := &t.progress, len(t.batch.nodes)/2-len(t.batch.families)
	p.Steps++
	rate := t.Rate * (1 - t.share()) * min(float64(p.Steps)/warmUpSteps, 1)
	p.Families += len(t.batch.families)
	u := update{
		adam.Step(p.Steps, samples, rate, t.Decay), adam.Step(p.Steps, samples, rate, t.BucketDecay),
		adam.Step(p.Steps, samples, rate*headRate, t.Decay/headRate), t.share() > roundingShare,
	}
	t.parallelFor(tiles, func(w *worker, part int) {
		w.backward(&t.batch, t.weights, part)
		p.Optimiser.Tiles[part].step(&t.weights.tiles[part], w, u)
	})
	p.Optimiser.stepHeads(t.weights, t.workers, u)
}
