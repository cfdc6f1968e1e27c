package train

import (
	"math"

	"github.com/plywood-games/plywood/internal/chess/nnue"
	"github.com/plywood-games/plywood/internal/lab/shard"
)

func sigmoid(x float32) float32 { return float32(1 / (1 + math.Exp(float64(-x)))) }

// Loss sets the loss function, a squared error between expected results.
type Loss struct {
	// ResultShare is the WDL weight: how much of the best line's target is the game's result. The rest is the teacher's score.
	ResultShare float64
	// CommonShare weights the error that a whole family has in common. The search chooses by the
	// differences between siblings, so their common error should not count in full for each.
	CommonShare float64
}

// batch is some families, laid out for the kernels: their trees lie in one run, in the order of their king buckets.
type batch struct {
	families []family
	tree                                     // all the trees
	ends     []struct{ nodes, features int } // of each tree
	starts   [][2]int                        // for each family and colour, the index of the first label's node
	// sums has each node's group in each tile, until computeLoss puts the loss's derivative in its place.
	sums   [tiles][]float32
	byUnit [nnue.OutputBuckets]transposed
}

func (b *batch) set(families []family, m *model) {
	for bucket := range m.heads {
		b.byUnit[bucket].set(&m.heads[bucket])
	}
	b.families, b.nodes, b.features, b.ends = families, b.nodes[:0], b.features[:0], b.ends[:0]
	b.starts = resized(b.starts, len(families))
	var byBucket [nnue.KingBuckets][]int
	for i := range 2 * len(families) {
		bucket := families[i/2].trees[i%2].kingBucket()
		byBucket[bucket] = append(byBucket[bucket], i)
	}
	for _, trees := range byBucket {
		for _, i := range trees {
			t := &families[i/2].trees[i%2]
			b.starts[i/2][i%2] = len(b.nodes) + 1
			b.nodes, b.features = append(b.nodes, t.nodes...), append(b.features, t.features...)
			b.ends = append(b.ends, struct{ nodes, features int }{len(b.nodes), len(b.features)})
		}
	}
	for i := range b.sums {
		b.sums[i] = resized(b.sums[i], len(b.nodes))
	}
}

func resized[T any](list []T, length int) []T {
	if length > cap(list) {
		return make([]T, length, length+length/4)
	}
	return list[:length]
}

// eachTree visits the trees, each with the index of its first node.
func (b *batch) eachTree(visit func(nodes []node, features []uint16, first int)) {
	nodes, features := 0, 0
	for _, end := range b.ends {
		visit(b.nodes[nodes:end.nodes], b.features[features:end.features], nodes)
		nodes, features = end.nodes, end.features
	}
}

// worker holds one thread's buffers.
type worker struct {
	accumulators, deltas        slots
	gradient                    tile
	spare                       [nnue.KingBucketInputs * tileWidth]float32
	headGradient                [nnue.OutputBuckets]head
	passes                      [shard.MaxLines]headPass
	predictions, errors, slopes [shard.MaxLines]float32 // of the last family, for White
	losses
}

// losses are sums over positions: of the loss, and of the plain squared error.
type losses struct{ loss, plain float64 }

// forward takes the batch through one tile. The accumulators are not kept, since it is quicker to compute them again.
func (w *worker) forward(b *batch, m *model, part int) {
	b.eachTree(func(nodes []node, features []uint16, first int) {
		kernel.forward(nodes, features, &m.tiles[part], &w.accumulators, b.sums[part][first:])
	})
}

// computeLoss takes a family through the heads and back, and adds its errors to the losses. Every tile must have gone forward.
func (w *worker) computeLoss(b *batch, m *model, loss Loss, index int) {
	f, starts := &b.families[index], b.starts[index]
	predictions, errors, passes := w.predictions[:len(f.labels)], w.errors[:len(f.labels)], w.passes[:len(f.labels)]
	for part, sums := range &b.sums {
		group := nnue.GroupOf(0, unitOf(part, 0))
		for i, l := range f.labels {
			passes[i].inputs[group], passes[i].inputs[group+4] = sums[starts[l.turn&1]+i], sums[starts[l.turn&1^1]+i]
		}
	}
	var common float32
	for i, l := range f.labels {
		predictions[i] = sigmoid(passes[i].forward(&m.heads[l.bucket]) * forWhite(l.turn))
		errors[i] = predictions[i] - l.expected
		w.plain += float64(errors[i] * errors[i])
		if i == 0 {
			errors[i] -= float32(loss.ResultShare) * (float32(f.result)/2 - l.expected)
		}
		common += errors[i]
	}
	discount, slopes := common/float32(len(f.labels))*float32(1-loss.CommonShare), w.slopes[:len(f.labels)]
	for i, l := range f.labels {
		w.loss += float64(errors[i] * (errors[i] - discount))
		slopes[i] = 2 * (errors[i] - discount) * predictions[i] * (1 - predictions[i]) * forWhite(l.turn)
		passes[i].backward(&m.heads[l.bucket], &b.byUnit[l.bucket], &w.headGradient[l.bucket], slopes[i])
	}
	for part, sums := range &b.sums {
		group := nnue.GroupOf(0, unitOf(part, 0))
		sums[starts[0]-1], sums[starts[1]-1] = 0, 0 // the parent has no label
		for i, l := range f.labels {
			sums[starts[l.turn&1]+i], sums[starts[l.turn&1^1]+i] = slopes[i]+passes[i].inputs[group], slopes[i]+passes[i].inputs[group+4]
		}
	}
}

// backward adds one tile's gradient to the worker's.
func (w *worker) backward(b *batch, m *model, part int) {
	b.eachTree(func(nodes []node, features []uint16, first int) {
		kernel.accumulate(nodes, features, &m.tiles[part], &w.accumulators)
		kernel.backward(nodes, features, &m.tiles[part], &w.gradient, &w.accumulators, &w.deltas, b.sums[part][first:])
	})
}
