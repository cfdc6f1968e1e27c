package train

import (
	"unsafe"

	"github.com/plywood-games/plywood/internal/chess/nnue"
)

// vector holds the head's units, or its inputs: the groups, a 1 for the bias, and zeros.
type vector [nnue.HeadWidth]float32

const headBias = nnue.Groups

type head struct {
	weights    [headBias + 1]vector
	output     vector
	outputBias float32
}

func floatsOf(heads *[nnue.OutputBuckets]head) []float32 {
	return unsafe.Slice(&heads[0].weights[0][0], unsafe.Sizeof(*heads)/4)
}

// transposed is a head's weights by unit, for the backward pass.
type transposed [nnue.HeadWidth]vector

func (t *transposed) set(h *head) {
	for g := range nnue.Groups {
		for i, weight := range &h.weights[g] {
			t[i][g] = weight
		}
	}
}

// headPass is what the forward pass keeps of one sample for the backward pass.
type headPass struct{ inputs, units vector }

// forward returns the network's output in logits. The groups must be in the inputs.
func (p *headPass) forward(h *head) float32 {
	p.inputs[headBias] = 1
	kernel.multiply(&p.units, &p.inputs, h.weights[:])
	logit := h.outputBias + kernel.activate(&p.units, &h.output)
	for _, group := range p.inputs[:nnue.Groups] {
		logit += group
	}
	return logit
}

// backward takes the loss's derivative with respect to the output, and adds to the gradient.
// It leaves in the inputs the part of each group's derivative that goes through the head.
func (p *headPass) backward(h *head, byUnit *transposed, gradient *head, slope float32) {
	gradient.outputBias += slope
	kernel.deactivate(&p.units, &h.output, &gradient.output, slope)
	kernel.addOuter(&p.inputs, &p.units, gradient.weights[:])
	kernel.multiply(&p.inputs, &p.units, byUnit[:])
}
