package train

import (
	"math"
	"math/rand/v2"
	"unsafe"

	"github.com/plywood-games/plywood/internal/chess/nnue"
)

// The hidden units are cut into tiles, and a whole batch goes through one tile before the next. A tile's row fits the
// registers, and its rows of one king bucket fit the cache. The threads share out the tiles.
const (
	tileWidth = 64
	tiles     = nnue.Hidden / tileWidth
)

// A tile's rows are the input features, the bias, and the output weights.
const (
	biasRow  = nnue.Inputs
	tileRows = biasRow + 1 + 2*nnue.OutputBuckets
)

// outputRow takes 0 for the side to move, and 1 for the other.
func outputRow(bucket, side int) uint16 { return uint16(biasRow + 1 + 2*bucket + side) }

type (
	row  [tileWidth]float32
	tile [tileRows]row
)

// floats returns some rows from the first, as one slice.
func (t *tile) floats(first, count int) []float32 {
	return unsafe.Slice(&t[first : first+count][0][0], count*tileWidth)
}

// unitOf returns the network's unit for a column of a tile. A tile is one of the network's groups, for each side.
func unitOf(part, column int) int {
	return part/4*nnue.BlockUnits + column/2*8 + part%4*2 + column%2
}

// model is nnue.Network in floating point. A gradient has the same shape.
type model struct {
	tiles [tiles]tile
	heads [nnue.OutputBuckets]head
}

// convert copies a weight to the network or from it.
func convert[T int16 | int32](weight *float32, quantised *T, scale float64, toNetwork bool) {
	if toNetwork {
		*quantised = T(math.Round(float64(*weight) * scale))
	} else {
		*weight = float32(float64(*quantised) / scale)
	}
}

func (m *model) convert(n *nnue.Network, toNetwork bool) {
	rows := func(r uint16, quantised *nnue.Row, scale float64) {
		for i := range quantised {
			convert(&m.tiles[i/tileWidth][r][i%tileWidth], &quantised[unitOf(i/tileWidth, i%tileWidth)], scale, toNetwork)
		}
	}
	for input := range n.Input {
		rows(uint16(input), &n.Input[input], nnue.HiddenScale)
	}
	rows(biasRow, &n.Bias, nnue.HiddenScale)
	for bucket := range n.Output {
		for side := range 2 {
			rows(outputRow(bucket, side), &n.Output[bucket][side], nnue.OutputScale)
		}
		h, quantised := &m.heads[bucket], &n.Heads[bucket]
		convert(&h.outputBias, &n.OutputBias[bucket], nnue.HiddenScale*nnue.OutputScale, toNetwork)
		for i := range nnue.HeadWidth {
			for g := range nnue.Groups {
				convert(&h.weights[g][i], &quantised.Weights[g/2][i][g%2], nnue.HeadWeightScale, toNetwork)
			}
			convert(&h.weights[headBias][i], &quantised.Bias[i], nnue.HeadBiasScale, toNetwork)
			convert(&h.output[i], &quantised.Output[i], nnue.OutputScale, toNetwork)
		}
	}
}

func (m *model) quantised() *nnue.Network {
	n := new(nnue.Network)
	m.convert(n, true)
	return n
}

// wake gives random input weights to the hidden units that have none, as in a new or a widened network.
// Every king bucket gets the same. Their output weights stay zero, so no score changes.
func (m *model) wake(random *rand.Rand) {
	for bucket := range m.heads {
		if h := &m.heads[bucket]; h.weights[0] == (vector{}) {
			for i := range nnue.HeadWidth {
				for g := range nnue.Groups {
					h.weights[g][i] = float32(random.NormFloat64() * 0.1)
				}
				h.weights[headBias][i] = 0.4
			}
		}
	}
	for unit := range nnue.Hidden {
		t, i, unused := &m.tiles[unit/tileWidth], unit%tileWidth, true
		for r := 0; r < tileRows && unused; r++ {
			unused = t[r][i] == 0
		}
		for r := 0; r < nnue.KingBucketInputs && unused; r++ {
			weight := float32(random.NormFloat64() * 0.05)
			for at := r; at < nnue.Inputs; at += nnue.KingBucketInputs {
				t[at][i] = weight
			}
		}
	}
}
