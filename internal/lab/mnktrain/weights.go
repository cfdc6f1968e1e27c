package mnktrain

import (
	"math"
	"math/rand/v2"
	"unsafe"

	"github.com/plywood-games/plywood/internal/mnk/nnue"
)

// weights holds a network in floats, or its gradient.
type weights = nnue.Weights[float32]

func flat(b *bucket) []float32 { return unsafe.Slice(&b.Shapes[0][0][0], unsafe.Sizeof(*b)/4) }

// common returns the weights that no bucket holds.
func common(w *weights) []float32 { return w.Flat()[:unsafe.Offsetof(w.Buckets)/4] }

func dequantise(n *nnue.Network) *weights {
	w := new(weights)
	for i, weight := range n.Flat() {
		w.Flat()[i] = float32(weight) / nnue.WeightScale
	}
	return w
}

func quantise(w *weights) *nnue.Network {
	n := new(nnue.Network)
	for i, weight := range w.Flat() {
		n.Flat()[i] = int16(math.Round(float64(weight) * nnue.WeightScale))
	}
	return n
}

// RandomNetwork returns a network to start from. Lines with the same shapes start alike.
func RandomNetwork(random *rand.Rand) *nnue.Network {
	w := new(weights)
	fill := func(values []float32, size float32) {
		for i := range values {
			values[i] += size * (2*random.Float32() - 1)
		}
	}
	b := &w.Buckets[0]
	var own, opposing [16][nnue.View]float32
	for shape := range own {
		fill(own[shape][:], 0.25)
		fill(opposing[shape][:], 0.08)
	}
	for i := range 16 * 16 * nnue.View {
		first, second, unit := i/nnue.View/16, i/nnue.View%16, i%nnue.View
		b.Shapes[first][second][unit] = own[first][unit] + opposing[second][unit]
	}
	for i := range nnue.Hidden {
		fill(b.Hidden[i][:], 0.1)
		fill(b.Value[i][:], 0.25)
		fill(b.Policy[i][:], 0.02)
	}
	fill(b.Output[:], 0.15)
	for i := range w.Buckets {
		w.Buckets[i] = *b
	}
	return quantise(w)
}
