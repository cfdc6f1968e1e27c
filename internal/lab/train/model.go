package train

import (
	"math"
	"math/rand/v2"
	"unsafe"

	"github.com/plywood-games/plywood/internal/chess/nnue"
)

// model is nnue.Network in floating point. A gradient has the same shape.
type model struct {
	input      inputRows
	output     [nnue.OutputBuckets][2]row
	outputBias row // one for each bucket, and the rest unused
}

const modelRows = int(unsafe.Sizeof(model{}) / unsafe.Sizeof(row{}))

// rows returns the whole model as one array.
func (m *model) rows() *[modelRows]row { return (*[modelRows]row)(unsafe.Pointer(m)) }

// randomModel gives every king bucket the same initial weights.
func randomModel(random *rand.Rand) *model {
	m := new(model)
	for r := range m.rows() {
		if r >= nnue.KingBucketInputs && r < nnue.Inputs {
			m.input[r] = m.input[r-nnue.KingBucketInputs]
			continue
		}
		for i := range nnue.Hidden {
			m.rows()[r][i] = float32(random.NormFloat64() * 0.05)
		}
	}
	return m
}

// forEachWeight visits each weight with its quantised counterpart in the network, and the scale between them.
func (m *model) forEachWeight(n *nnue.Network, visit func(weight *float32, quantised *int16, scale float32)) {
	rows := func(weights *row, quantised *nnue.Row, scale float32) {
		for i := range weights {
			visit(&weights[i], &quantised[i], scale)
		}
	}
	for input := range n.Input {
		rows(&m.input[input], &n.Input[input], nnue.HiddenScale)
	}
	rows(&m.input[biasInput], &n.Bias, nnue.HiddenScale)
	for bucket := range m.output {
		for side := range 2 {
			rows(&m.output[bucket][side], &n.Output[bucket][side], nnue.OutputScale)
		}
	}
}

func (m *model) quantised() *nnue.Network {
	n := new(nnue.Network)
	m.forEachWeight(n, func(weight *float32, quantised *int16, scale float32) {
		*quantised = int16(math.Round(float64(*weight * scale)))
	})
	for bucket, bias := range m.outputBias[:nnue.OutputBuckets] {
		n.OutputBias[bucket] = int32(math.Round(float64(bias) * nnue.HiddenScale * nnue.OutputScale))
	}
	return n
}

func dequantise(n *nnue.Network) *model {
	m := new(model)
	m.forEachWeight(n, func(weight *float32, quantised *int16, scale float32) { *weight = float32(*quantised) / scale })
	for bucket, bias := range n.OutputBias {
		m.outputBias[bucket] = float32(bias) / (nnue.HiddenScale * nnue.OutputScale)
	}
	return m
}
