package train

import (
	"math"

	"github.com/plywood-games/plywood/internal/chess"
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

// accumulator is one perspective's hidden layer, with the features that were added and removed to get it.
type accumulator struct {
	values         row
	added, removed []uint16
	fromParent     bool // it was updated from the parent's accumulator, and not refreshed from the bias
}

// activations is what the forward pass keeps of one sample for the backward pass.
type activations struct {
	accumulators         [2]accumulator // by colour
	bucket               int
	prediction, residual float32
}

// worker holds one thread's buffers for the forward and backward pass over a family.
type worker struct {
	Loss
	parent         [2]accumulator
	parentGradient [2]row // of the parent's accumulators
	children       [shard.MaxLines]activations
	gradient       *model
	loss           float64
}

// refresh computes an accumulator from the whole board.
func (a *accumulator) refresh(m *model, s *sample, perspective nnue.Perspective) {
	a.added, a.removed, a.fromParent = s.appendFeatures(a.added[:0], perspective, s.occupied()), a.removed[:0], false
	kernel.combine(&a.values, &m.input[biasInput], &m.input, a.added, nil)
}

// forward returns the model's output for a sample, in logits. The parent's accumulators must be ready.
func (w *worker) forward(m *model, parent, s *sample, c *activations) float32 {
	c.bucket = nnue.OutputBucket(s.occupied().Count())
	logit, changed := m.outputBias[c.bucket], s.differences(parent)
	for side := range chess.Color(2) {
		a := &c.accumulators[side]
		if perspective := s.perspective(side); perspective == parent.perspective(side) {
			a.added, a.removed, a.fromParent = s.appendFeatures(a.added[:0], perspective, changed), parent.appendFeatures(a.removed[:0], perspective, changed), true
			kernel.combine(&a.values, &w.parent[side].values, &m.input, a.added, a.removed)
		} else {
			a.refresh(m, s, perspective)
		}
		logit += kernel.activate(&c.accumulators[side].values, &m.output[c.bucket][side^s.turn])
	}
	return logit
}

// computeLoss runs the forward pass over a family, and adds its squared errors to the loss.
// It leaves in each residual half the loss's derivative with respect to the prediction.
func (w *worker) computeLoss(m *model, f *family) {
	for side := range chess.Color(2) {
		w.parent[side].refresh(m, &f.parent, f.parent.perspective(side))
	}
	// Errors are from White's side, so that they can be compared.
	var common float32
	for i := range f.children {
		s, c := &f.children[i], &w.children[i]
		c.prediction = sigmoid(w.forward(m, &f.parent, s, c))
		prediction, target := forWhite(c.prediction, s.turn), forWhite(s.expected, s.turn)
		if i == 0 {
			target += float32(w.ResultShare) * (float32(f.result)/2 - target)
		}
		c.residual = prediction - target
		common += c.residual
	}
	discount := common / float32(len(f.children)) * float32(1-w.CommonShare)
	for i := range f.children {
		c := &w.children[i]
		w.loss += float64(c.residual * (c.residual - discount))
		c.residual = (c.residual - discount) * float32(1-2*int(f.children[i].turn))
	}
}

func forWhite(expected float32, turn chess.Color) float32 {
	if turn == chess.Black {
		return 1 - expected
	}
	return expected
}

// backward is the backward pass. It adds the gradient of the family last given to computeLoss.
func (w *worker) backward(m *model, f *family) {
	g := w.gradient
	w.parentGradient = [2]row{}
	for i := range f.children {
		c, turn := &w.children[i], f.children[i].turn
		slope := 2 * c.residual * c.prediction * (1 - c.prediction)
		g.outputBias[c.bucket] += slope
		for side := range chess.Color(2) {
			a, start := &c.accumulators[side], &g.input[biasInput]
			if a.fromParent {
				start = &w.parentGradient[side]
			}
			kernel.backpropagate(&a.values, &m.output[c.bucket][side^turn], &g.output[c.bucket][side^turn], start, slope)
			kernel.scatter(&g.input, a.added, a.removed, &a.values)
		}
	}
	for side := range w.parent {
		kernel.add(&g.input[biasInput], &g.input[biasInput], &w.parentGradient[side])
		kernel.scatter(&g.input, w.parent[side].added, nil, &w.parentGradient[side])
	}
}
