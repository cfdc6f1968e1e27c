package mnktrain

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/mnk/nnue"
)

// Options describes a run.
type Options struct {
	Targets
	Start  *nnue.Network
	Epochs int
	Rate   float64 // the learning rate, which falls linearly to zero
}

// Epoch is the state of a run after one pass over the games.
type Epoch struct {
	Number, Positions int
	Training, HeldOut Losses
	Network           *nnue.Network
}

const (
	batchSize = 512
	// Samples are too large to keep, so they are made anew from this many games at a time, and shuffled.
	gamesAtOnce = 4000
	// One game in heldOutShare is never trained on.
	heldOutShare = 50
	// One freestyle batch in shapesShare also trains the bucket that sees only shapes.
	shapesShare = 8
)

// batch is some samples of one variant.
type batch struct {
	table   *lineTable
	samples []sample
}

type trainer struct {
	Options
	optimiser   *optimiser
	gradient    *weights
	pass        pass
	samplers    map[mnk.Rules]*sampler
	tables      []*lineTable // by variant
	shapesTable *lineTable
	random      *rand.Rand
}

// Train fits a network to games, and hands it to done after each epoch.
func Train(ctx context.Context, games []Game, options Options, done func(Epoch) error) error {
	if len(games) < heldOutShare {
		return errors.New("training needs at least 50 games")
	}
	var training, heldOut []*Game
	for i := range games {
		if i%heldOutShare == 0 {
			heldOut = append(heldOut, &games[i])
		} else {
			training = append(training, &games[i])
		}
	}
	t := newTrainer(options)
	for number := range t.Epochs {
		e := Epoch{Number: number + 1}
		t.random.Shuffle(len(training), func(i, j int) { training[i], training[j] = training[j], training[i] })
		seen := number * len(training)
		for some := range slices.Chunk(training, gamesAtOnce) {
			if err := ctx.Err(); err != nil {
				return err
			}
			batches := t.batchesOf(some)
			for i, b := range batches {
				progress := (float64(seen) + float64(i*len(some))/float64(len(batches))) / float64(t.Epochs*len(training))
				t.learn(b, t.Rate*(1-progress), &e.Training)
				if b.table == t.tables[mnk.Freestyle] && t.random.IntN(shapesShare) == 0 {
					t.learn(batch{t.shapesTable, b.samples}, t.Rate*(1-progress), new(Losses))
				}
			}
			seen += len(some)
		}
		for _, b := range t.batchesOf(heldOut) {
			t.run(b, &e.HeldOut, false)
		}
		for b := range nnue.NumBuckets {
			t.optimiser.merge(b)
		}
		e.Positions, e.Training, e.HeldOut, e.Network = e.Training.positions, e.Training.mean(), e.HeldOut.mean(), quantise(t.optimiser.weights)
		if err := done(e); err != nil {
			return err
		}
	}
	return nil
}

func newTrainer(options Options) *trainer {
	t := &trainer{
		Options: options, optimiser: newOptimiser(dequantise(options.Start)), gradient: new(weights), samplers: map[mnk.Rules]*sampler{},
		shapesTable: newLineTable(mnk.Rules{K: 5}, [2]int{nnue.ShapesBucket, nnue.ShapesBucket}), random: rand.New(rand.NewPCG(1, 1)),
	}
	for variant := range variantNames {
		rules := mnk.Rules{K: 5, Variant: mnk.Variant(variant)}
		t.tables = append(t.tables, newLineTable(rules, [2]int{nnue.BucketOf(rules, mnk.Black), nnue.BucketOf(rules, mnk.White)}))
	}
	return t
}

// batchesOf returns the games' samples in random order.
func (t *trainer) batchesOf(games []*Game) (batches []batch) {
	byVariant := make([][]sample, len(t.tables))
	for _, game := range games {
		if t.samplers[game.Rules] == nil {
			t.samplers[game.Rules] = newSampler(game.Rules)
		}
		byVariant[game.Rules.Variant] = t.samplers[game.Rules].appendSamples(byVariant[game.Rules.Variant], game, t.Targets)
	}
	for variant, samples := range byVariant {
		t.random.Shuffle(len(samples), func(i, j int) { samples[i], samples[j] = samples[j], samples[i] })
		count := (len(samples) + batchSize - 1) / batchSize
		for i := range count {
			batches = append(batches, batch{t.tables[variant], samples[i*len(samples)/count : (i+1)*len(samples)/count]})
		}
	}
	t.random.Shuffle(len(batches), func(i, j int) { batches[i], batches[j] = batches[j], batches[i] })
	return batches
}

// run adds a batch to the sums of the losses and, if backward is set, to the gradient.
func (t *trainer) run(b batch, sums *Losses, backward bool) {
	w := t.optimiser.weights
	t.optimiser.merge(b.table.distinctBuckets()...)
	b.table.expand(w, b.samples)
	for i := range b.samples {
		s := &b.samples[i]
		bucket := b.table.buckets[s.turn]
		t.pass.forward(s, b.table.rows, &w.Buckets[bucket])
		t.pass.judge(s, sums)
		if backward {
			t.pass.backward(s, &w.Buckets[bucket], b.table.gradients, &t.gradient.Buckets[bucket])
		}
	}
	if backward {
		b.table.collapse(t.gradient)
	}
}

func (t *trainer) learn(b batch, rate float64, sums *Losses) {
	t.run(b, sums, true)
	t.optimiser.step(t.gradient, b.table.distinctBuckets(), len(b.samples), rate)
}
