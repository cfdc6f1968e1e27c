package nnue

import (
	"sync"

	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/mnk/pattern"
)

// row has Black's view and then White's.
type row [Width]int16

// layer holds a dense layer's weights for Hidden outputs, in the order of VPMADDWD: by pair of inputs, by output, and
// by input of the pair.
type layer struct {
	bias    [Hidden]int32
	weights [Width / 2][Hidden][2]int16
}

// set gives the layer an output.
func (l *layer) set(output int, bias int16, inputs int, weight func(input int) int16) {
	l.bias[output] = int32(bias)<<headBits + 1<<(weightBits-1) // with the half that rounds
	for input := range inputs {
		l.weights[input/2][output][input%2] = weight(input)
	}
}

// head is a bucket's head for one side to move, with its inputs and its policy weights in the order of a row.
type head struct {
	hidden        layer
	value, policy [Width / Hidden]layer
	output        row
	outputBias    int32
	distances     [2][256]int32 // in points; any byte indexes it without a bounds check
}

// Model is a network laid out for one set of rules. It never changes, so threads share it.
type Model struct {
	rows  []row // by Line
	heads [2]head
}

// takenWeight outweighs any three other lines, so that a taken cell's activation is 0.
const takenWeight = -1 << 14

// NewModel adds up the rows of the rules' lines, and orders the heads for the kernels.
func NewModel(n *Network, rules mnk.Rules) *Model {
	lines := pattern.LineInfos(rules)
	m := &Model{rows: make([]row, len(lines))}
	var factors []*[View]int16
	for side := range mnk.Side(2) {
		for line := range lines {
			factors = n.AppendFactors(factors[:0], lines, pattern.Line(line), side, BucketOf(rules, side))
			for i := range View {
				const shift = weightBits - activationBits
				sum := 1 << (shift - 1)
				for _, factor := range factors {
					sum += int(factor[i])
				}
				m.rows[line][int(side)*View+i] = int16(sum >> shift)
			}
		}
		m.heads[side].set(&n.Buckets[BucketOf(rules, side)], side)
	}
	for i := range Width {
		m.rows[pattern.TakenLine][i] = takenWeight
	}
	return m
}

// shippedModels holds a *Model for each k and variant that has been asked for.
var shippedModels sync.Map

// ShippedModel returns the model of the network inside the binary.
func ShippedModel(rules mnk.Rules) (*Model, error) {
	rules.Width, rules.Height = 0, 0
	model, known := shippedModels.Load(rules)
	if !known {
		network, err := Shipped()
		if err != nil {
			return nil, err
		}
		model, _ = shippedModels.LoadOrStore(rules, NewModel(network, rules))
	}
	return model.(*Model), nil
}

func (h *head) set(b *Bucket[int16], mover mnk.Side) {
	swap := int(mover) * View
	for output := range Hidden {
		h.hidden.set(output, b.HiddenBias[output], Width, func(input int) int16 { return b.Hidden[output][input^swap] })
	}
	for output := range Width {
		part, at := output/Hidden, output%Hidden
		h.value[part].set(at, b.ValueBias[output], Hidden, func(input int) int16 { return b.Value[input][output] })
		h.policy[part].set(at, b.PolicyBias[output^swap], Hidden, func(input int) int16 { return b.Policy[input][output^swap] })
	}
	h.output, h.outputBias = b.Output, int32(b.OutputBias)<<headBits
	for whose := range b.Distances {
		for distance, weight := range b.Distances[whose] {
			h.distances[whose][distance] = int32(weight) * PointsPerLogit >> weightBits
		}
	}
}
