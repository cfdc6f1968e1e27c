package train

import (
	"math"

	"github.com/plywood-games/plywood/internal/chess/nnue"
	"github.com/plywood-games/plywood/internal/lab/adamw"
)

// maxWeight keeps every quantised weight in range.
const maxWeight = float32(nnue.MaxOutputWeight) / nnue.OutputScale

var adam = adamw.Config{MomentumDecay: 0.9, VarianceDecay: 0.99, Epsilon: 1e-9, Limit: maxWeight}

// adamState is some weights with AdamW's two moment estimates.
type adamState struct{ Value, Momentum, Variance []float32 }

func newAdamState(weights []float32) adamState {
	return adamState{append([]float32(nil), weights...), make([]float32, len(weights)), make([]float32, len(weights))}
}

func (s *adamState) apply(gradient []float32, step *adamw.Step) {
	step.Apply(s.Value, s.Momentum, s.Variance, gradient)
	clear(gradient)
}

// factorised is a run of a tile's rows that is cut into buckets. Each weight is the sum of a factor that all the
// buckets share and a part of its own, so a rare bucket still learns from the others.
type factorised struct {
	First, Rows int // a bucket's rows
	Shared      adamState
	Own         []adamState
}

// factorise takes the mean of the buckets as their shared factor.
func factorise(t *tile, first, rows, buckets int) factorised {
	f := factorised{First: first, Rows: rows, Shared: newAdamState(make([]float32, rows*tileWidth))}
	for bucket := range buckets {
		f.Own = append(f.Own, newAdamState(f.bucket(t, bucket)))
		for i, weight := range f.Own[bucket].Value {
			f.Shared.Value[i] += weight / float32(buckets)
		}
	}
	for _, own := range f.Own {
		for i, shared := range f.Shared.Value {
			own.Value[i] -= shared
		}
	}
	return f
}

func (f *factorised) bucket(t *tile, bucket int) []float32 {
	return t.floats(f.First+bucket*f.Rows, f.Rows)
}

func (f *factorised) step(w *worker, u update) {
	total := w.spare[:len(f.Shared.Value)]
	for bucket := range f.Own {
		kernel.add(total, total, f.bucket(&w.gradient, bucket))
		f.Own[bucket].apply(f.bucket(&w.gradient, bucket), u.own)
	}
	f.Shared.apply(total, u.shared)
}

func (f *factorised) merge(t *tile) {
	for bucket, own := range f.Own {
		kernel.add(f.bucket(t, bucket), own.Value, f.Shared.Value)
	}
}

// optimiser is AdamW with a factoriser. Checkpoints store the exported fields by name.
type optimiser struct {
	Tiles [tiles]tileOptimiser
	Heads adamState
}

type tileOptimiser struct {
	Input, Output factorised
	Bias          adamState
}

func newOptimiser(m *model) *optimiser {
	o := &optimiser{Heads: newAdamState(floatsOf(&m.heads))}
	for i := range o.Tiles {
		t := &m.tiles[i]
		o.Tiles[i] = tileOptimiser{
			factorise(t, 0, nnue.KingBucketInputs, nnue.KingBuckets), factorise(t, biasRow+1, 2, nnue.OutputBuckets), newAdamState(t.floats(biasRow, 1)),
		}
	}
	return o
}

// update is the parameters of one step.
type update struct {
	shared, own, heads *adamw.Step
	// rounded fixes the output weights at their quantised values, so that the rest can make up for the rounding.
	rounded bool
}

// step updates a tile by a worker's gradient, which it clears.
func (o *tileOptimiser) step(t *tile, w *worker, u update) {
	o.Input.step(w, u)
	if u.rounded {
		clear(w.gradient.floats(biasRow+1, 2*nnue.OutputBuckets))
	} else {
		o.Output.step(w, u)
	}
	o.Bias.apply(w.gradient.floats(biasRow, 1), u.shared)
	o.merge(t, u.rounded)
}

// merge writes a tile's weights.
func (o *tileOptimiser) merge(t *tile, rounded bool) {
	o.Input.merge(t)
	o.Output.merge(t)
	copy(t[biasRow][:], o.Bias.Value)
	outputs := t.floats(biasRow+1, 2*nnue.OutputBuckets)
	for i, weight := range outputs {
		if rounded {
			weight = float32(math.Round(float64(weight*nnue.OutputScale))) / nnue.OutputScale
		}
		outputs[i] = min(max(weight, -maxWeight), maxWeight) // each part is in range, but their sum need not be
	}
}

// stepHeads updates the heads by all the workers' gradients, which it clears.
func (o *optimiser) stepHeads(m *model, workers []*worker, u update) {
	total := floatsOf(&workers[0].headGradient)
	for _, w := range workers[1:] {
		addGo(total, total, floatsOf(&w.headGradient))
		clear(w.headGradient[:])
	}
	o.Heads.apply(total, u.heads)
	copy(floatsOf(&m.heads), o.Heads.Value)
}
