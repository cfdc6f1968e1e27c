package train

import (
	"math"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/chess/nnue"
	"github.com/plywood-games/plywood/internal/lab/shard"
)

func sigmoid(x float32) float32 { return float32(1 / (1 + math.Exp(float64(-x)))) }

// Loss says what counts as an error.
type Loss struct {
	// ResultShare is how much of the best line's target is the game's result; the rest is the teacher's score.
	ResultShare float64
	// CommonShare is how much an error counts when a whole family shares it. The search chooses
	// by the differences between neighbours, and one common error should not count once for each.
	CommonShare float64
}

// half is how one side sees a position: its neurons, and the rows by which they differ from where they started.
type half struct {
	neurons        row
	added, removed []uint16
	inherits       bool // they started from the parent's neurons, and not from the bias
}

// child is a sample on its way through the model and back.
type child struct {
	halves      [2]half // by colour
	bucket      int
	guess, miss float32
}

// pass is one thread's room for a family.
type pass struct {
	Loss
	parent    [2]half
	inherited [2]row // the loss's slope by the parent's neurons
	children  [shard.MaxLines]child
	gradient  *model
	loss      float64
}

// start computes a half from the whole board.
func (h *half) start(m *model, s *sample, view nnue.View) {
	h.added, h.removed, h.inherits = s.appendInputs(h.added[:0], view, s.occupied()), h.removed[:0], false
	kernel.combine(&h.neurons, &m.input[biasInput], &m.input, h.added, nil)
}

// forward returns the model's output for a sample, in logits. The parent's halves must be ready.
func (p *pass) forward(m *model, parent, s *sample, c *child) float32 {
	c.bucket = nnue.Bucket(s.occupied().Count())
	logit, changed := m.outputBias[c.bucket], s.differences(parent)
	for side := range chess.Color(2) {
		if h, view := &c.halves[side], s.view(side); view == parent.view(side) {
			h.added, h.removed, h.inherits = s.appendInputs(h.added[:0], view, changed), parent.appendInputs(h.removed[:0], view, changed), true
			kernel.combine(&h.neurons, &p.parent[side].neurons, &m.input, h.added, h.removed)
		} else {
			h.start(m, s, view)
		}
		logit += kernel.activate(&c.halves[side].neurons, &m.output[c.bucket][side^s.turn])
	}
	return logit
}

// measure adds a family's squared errors to the loss, and leaves in each child half the loss's slope by its guess.
func (p *pass) measure(m *model, f *family) {
	for side := range chess.Color(2) {
		p.parent[side].start(m, &f.parent, f.parent.view(side))
	}
	// Errors are from White's side, so that they can be compared.
	var common float32
	for i := range f.children {
		s, c := &f.children[i], &p.children[i]
		c.guess = sigmoid(p.forward(m, &f.parent, s, c))
		guess, target := forWhite(c.guess, s.turn), forWhite(s.expected, s.turn)
		if i == 0 {
			target += float32(p.ResultShare) * (float32(f.result)/2 - target)
		}
		c.miss = guess - target
		common += c.miss
	}
	excused := common / float32(len(f.children)) * float32(1-p.CommonShare)
	for i := range f.children {
		c := &p.children[i]
		p.loss += float64(c.miss * (c.miss - excused))
		c.miss = (c.miss - excused) * float32(1-2*int(f.children[i].turn))
	}
}

func forWhite(expected float32, turn chess.Color) float32 {
	if turn == chess.Black {
		return 1 - expected
	}
	return expected
}

// backward adds the gradient of the family that was measured last.
func (p *pass) backward(m *model, f *family) {
	g := p.gradient
	p.inherited = [2]row{}
	for i := range f.children {
		c, turn := &p.children[i], f.children[i].turn
		slope := 2 * c.miss * c.guess * (1 - c.guess)
		g.outputBias[c.bucket] += slope
		for side := range chess.Color(2) {
			h, start := &c.halves[side], &g.input[biasInput]
			if h.inherits {
				start = &p.inherited[side]
			}
			kernel.backpropagate(&h.neurons, &m.output[c.bucket][side^turn], &g.output[c.bucket][side^turn], start, slope)
			kernel.spread(&g.input, h.added, h.removed, &h.neurons)
		}
	}
	for side := range p.parent {
		kernel.add(&g.input[biasInput], &g.input[biasInput], &p.inherited[side])
		kernel.spread(&g.input, p.parent[side].added, nil, &p.inherited[side])
	}
}
