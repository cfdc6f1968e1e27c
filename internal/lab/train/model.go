package train

import (
	"math"
	"math/rand/v2"
	"unsafe"

	"github.com/plywood-games/plywood/internal/chess/nnue"
)

// model is nnue.Network in real numbers. Gradients and Adam's averages have the same shape.
type model struct {
	input      inputRows
	output     [nnue.Buckets][2]row
	outputBias [nnue.Buckets]float32
}

const parameters = int(unsafe.Sizeof(model{}) / 4)

// maxWeight keeps every quantised weight, and every sum of 32, in range.
const maxWeight = float32(nnue.MaxOutputWeight) / nnue.OutputScale

// flat returns all the numbers of the model as one array.
func (m *model) flat() *[parameters]float32 { return (*[parameters]float32)(unsafe.Pointer(m)) }

func randomModel(random *rand.Rand) *model {
	m := new(model)
	for i := range m.flat() {
		m.flat()[i] = float32(random.NormFloat64() * 0.05)
	}
	return m
}

// pairUp shows each weight beside its twin in the network, with the scale between them.
func (m *model) pairUp(n *nnue.Network, visit func(weight *float32, twin *int16, scale float32)) {
	rows := func(weights *row, twins *nnue.Row, scale float32) {
		for i := range weights {
			visit(&weights[i], &twins[i], scale)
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
	m.pairUp(n, func(weight *float32, twin *int16, scale float32) { *twin = int16(math.Round(float64(*weight * scale))) })
	for bucket, bias := range m.outputBias {
		n.OutputBias[bucket] = int32(math.Round(float64(bias) * nnue.HiddenScale * nnue.OutputScale))
	}
	return n
}

func modelOf(n *nnue.Network) *model {
	m := new(model)
	m.pairUp(n, func(weight *float32, twin *int16, scale float32) { *weight = float32(*twin) / scale })
	for bucket, bias := range n.OutputBias {
		m.outputBias[bucket] = float32(bias) / (nnue.HiddenScale * nnue.OutputScale)
	}
	return m
}

func sigmoid(x float32) float32 { return float32(1 / (1 + math.Exp(float64(-x)))) }

// pass is one thread's room for taking samples through the model and back.
type pass struct {
	neurons  [2]row
	inputs   inputLists
	count    int
	gradient *model
	loss     float64
}

// forward returns the model's output for a sample, in logits.
func (p *pass) forward(m *model, s *sample) float32 {
	p.count = s.inputs(&p.inputs)
	bucket := nnue.Bucket(p.count)
	logit := m.outputBias[bucket]
	for side := range 2 {
		kernel.sumRows(&p.neurons[side], &m.input[biasInput], &m.input, p.inputs[side][:p.count])
		logit += kernel.activate(&p.neurons[side], &m.output[bucket][side])
	}
	return logit
}

// measure adds a sample's squared error to the loss, and returns that error's slope by the output.
func (p *pass) measure(m *model, s *sample, resultShare float32) float32 {
	target := (1-resultShare)*sigmoid(float32(s.score)/nnue.CentipawnsPerLogit) + resultShare*float32(s.result)/2
	guess := sigmoid(p.forward(m, s))
	p.loss += float64((guess - target) * (guess - target))
	return 2 * (guess - target) * guess * (1 - guess)
}

// backward adds the gradient of the sample that was measured last.
func (p *pass) backward(m *model, slope float32) {
	bucket := nnue.Bucket(p.count)
	p.gradient.outputBias[bucket] += slope
	for side := range 2 {
		neurons := &p.neurons[side]
		kernel.backpropagate(neurons, &m.output[bucket][side], &p.gradient.output[bucket][side], slope)
		p.inputs[side][p.count] = biasInput
		kernel.addToRows(&p.gradient.input, p.inputs[side][:p.count+1], neurons)
	}
}
