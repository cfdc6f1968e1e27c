package mnktrain

import (
	"slices"

	"github.com/plywood-games/plywood/internal/lab/adamw"
	"github.com/plywood-games/plywood/internal/mnk/nnue"
)

// The limit keeps the sum of a cell's rows within 16 bits.
var adam = adamw.Config{MomentumDecay: 0.9, VarianceDecay: 0.995, Epsilon: 1e-5, Limit: 4}

// The weight decays. That of a bucket's own part pulls it toward what the buckets share.
const decay, bucketDecay = 0.03, 0.3

// part is some weights that take their steps together.
type part struct {
	values, momenta, variances []float32
	steps                      int
}

func newPart(values []float32) part {
	return part{values: values, momenta: make([]float32, len(values)), variances: make([]float32, len(values))}
}

func (p *part) step(gradients []float32, samples int, rate, decay float64) {
	p.steps++
	adam.Step(p.steps, samples, rate, decay).Apply(p.values, p.momenta, p.variances, gradients)
}

// optimiser is AdamW with a factoriser: a bucket is the sum of a part that all share and a part of its own, so every
// rule learns from the games of the others. The shapes bucket has no segments to lean on, so it shares nothing.
type optimiser struct {
	weights        *weights
	common, shared part
	own            [nnue.NumBuckets]part
}

// newOptimiser takes the weights over. The buckets share the first one's at the start.
func newOptimiser(w *weights) *optimiser {
	o := &optimiser{weights: w, common: newPart(common(w)), shared: newPart(slices.Clone(flat(&w.Buckets[0])))}
	for b := range o.own {
		o.own[b] = newPart(flat(&w.Buckets[b]))
		if b != nnue.ShapesBucket {
			o.own[b].values = slices.Clone(o.own[b].values)
			for i, shared := range o.shared.values {
				o.own[b].values[i] -= shared
			}
		}
	}
	return o
}

// merge brings some buckets of the weights up to date.
func (o *optimiser) merge(buckets ...int) {
	for _, b := range buckets {
		if b != nnue.ShapesBucket {
			merged, own := flat(&o.weights.Buckets[b]), o.own[b].values
			for i, shared := range o.shared.values {
				merged[i] = shared + own[i]
			}
		}
	}
}

// step follows the gradient of a batch that used some buckets, and clears it.
func (o *optimiser) step(gradient *weights, buckets []int, samples int, rate float64) {
	first := flat(&gradient.Buckets[buckets[0]])
	if buckets[0] == nnue.ShapesBucket {
		o.own[buckets[0]].step(first, samples, rate, decay)
	} else {
		o.own[buckets[0]].step(first, samples, rate, bucketDecay)
		for _, b := range buckets[1:] {
			other := flat(&gradient.Buckets[b])
			o.own[b].step(other, samples, rate, bucketDecay)
			for i, slope := range other {
				first[i] += slope
			}
			clear(other)
		}
		o.shared.step(first, samples, rate, decay)
		o.common.step(common(gradient), samples, rate, decay)
	}
	clear(first)
	clear(common(gradient))
	for i, bias := range o.weights.Bias {
		o.weights.Bias[i] = min(bias, 0)
	}
}
