package mnktrain

import (
	"math"
	"slices"

	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/mnk/nnue"
	"github.com/plywood-games/plywood/internal/mnk/pattern"
)

type bucket = nnue.Bucket[float32]

// valueWeight is how much more the value's loss counts than the policy's, which is the larger by nature.
const valueWeight = 6

// pass is the network's forward and backward pass over one sample. Its rows have the mover's view first, except for
// the activations and the rows that are multiplied with them, which have Black's.
type pass struct {
	activations                  [pattern.MaxCells]row
	inputs, values, moveWeights  row
	hidden                       [nnue.Hidden]float32
	value                        float32                   // as a logit
	logits                       [pattern.MaxCells]float32 // of the candidate moves
	slopes                       [pattern.MaxCells]float32 // of the loss, by those logits
	valueSlopes, weightSlopes    row
	inputSlopes                  row
	hiddenSlopes, throughWeights [nnue.Hidden]float32
}

// swapViews turns Black's view first into the mover's first, and back.
func swapViews(r *row, mover mnk.Side) {
	if mover == mnk.White {
		black, white := (*[nnue.View]float32)(r[:]), (*[nnue.View]float32)(r[nnue.View:])
		*black, *white = *white, *black
	}
}

// forward sets the value and the logits.
func (p *pass) forward(s *sample, rows []row, b *bucket) {
	p.inputs = row{}
	kernel.activate(p.activations[:], s.cells, rows, &p.inputs)
	swapViews(&p.inputs, s.turn)
	for i := range p.inputs {
		p.inputs[i] *= nnue.AccumulatorShare
	}
	kernel.dots(p.hidden[:], b.Hidden[:], &p.inputs)
	for i, sum := range &p.hidden {
		p.hidden[i] = relu(sum + b.HiddenBias[i])
	}
	p.values, p.moveWeights, p.value = b.ValueBias, b.PolicyBias, b.OutputBias
	kernel.combine(&p.values, b.Value[:], p.hidden[:])
	for i, sum := range &p.values {
		p.values[i] = relu(sum)
		p.value += p.values[i] * b.Output[i]
	}
	kernel.combine(&p.moveWeights, b.Policy[:], p.hidden[:])
	swapViews(&p.moveWeights, s.turn)
	kernel.dots(p.logits[:len(s.distances)], p.activations[:], &p.moveWeights)
	for i, distances := range s.distances {
		p.logits[i] += b.Distances[0][distances[0]] + b.Distances[1][distances[1]]
	}
}

// relu and gate work on the bits, because a branch on a unit's sign is mispredicted half of the time.
func relu(x float32) float32 {
	bits := math.Float32bits(x)
	return math.Float32frombits(bits &^ uint32(int32(bits)>>31))
}

// gate returns a slope if the ReLU's output is above 0, and otherwise 0.
func gate(slope, output float32) float32 {
	return math.Float32frombits(math.Float32bits(slope) & uint32(-int32(math.Float32bits(output))>>31))
}

// Losses holds the mean losses of some positions.
type Losses struct {
	Value, Policy float64 // the value's squared error in the expected result, and the policy's cross-entropy
	Found         float64 // the share in which the likeliest move is the search's

	positions, choices int
}

func (l Losses) mean() Losses {
	return Losses{Value: l.Value / float64(l.positions), Policy: l.Policy / float64(l.choices), Found: l.Found / float64(l.choices)}
}

// judge adds a forward pass to the sums of the losses, and sets the logits' slopes.
func (p *pass) judge(s *sample, sums *Losses) {
	miss := sigmoid(float64(p.value)) - float64(s.target)
	sums.Value, sums.positions = sums.Value+miss*miss, sums.positions+1
	clear(p.slopes[:len(s.cells)])
	if s.chosen < 0 {
		return
	}
	logits, total := p.logits[:len(s.distances)], float32(0)
	highest := slices.Max(logits)
	for i, logit := range logits {
		const negligible = -12
		if logit-highest > negligible {
			p.slopes[i] = float32(math.Exp(float64(logit - highest)))
			total += p.slopes[i]
		}
	}
	sums.Policy, sums.choices = sums.Policy+math.Log(float64(total))+float64(highest-logits[s.chosen]), sums.choices+1
	if logits[s.chosen] == highest {
		sums.Found++
	}
	for i := range logits {
		p.slopes[i] *= 1 / total
	}
	p.slopes[s.chosen]--
}

// backward adds the gradient of both cross-entropies to those of the lines' rows and of the bucket. It follows judge.
func (p *pass) backward(s *sample, b *bucket, rowGradients []row, g *bucket) {
	slopes := p.slopes[:len(s.distances)]
	for i, distances := range s.distances {
		g.Distances[0][distances[0]] += slopes[i]
		g.Distances[1][distances[1]] += slopes[i]
	}
	p.weightSlopes = row{}
	kernel.combine(&p.weightSlopes, p.activations[:], slopes)
	swapViews(&p.weightSlopes, s.turn)

	slope := valueWeight * (float32(sigmoid(float64(p.value))) - s.target)
	g.OutputBias += slope
	for i, value := range &p.values {
		p.valueSlopes[i] = gate(slope*b.Output[i], value)
		g.Output[i] += slope * value
		g.ValueBias[i] += p.valueSlopes[i]
		g.PolicyBias[i] += p.weightSlopes[i]
	}
	kernel.outer(g.Value[:], p.hidden[:], &p.valueSlopes)
	kernel.outer(g.Policy[:], p.hidden[:], &p.weightSlopes)

	kernel.dots(p.hiddenSlopes[:], b.Value[:], &p.valueSlopes)
	kernel.dots(p.throughWeights[:], b.Policy[:], &p.weightSlopes)
	for i, output := range &p.hidden {
		p.hiddenSlopes[i] = gate(p.hiddenSlopes[i]+p.throughWeights[i], output)
		g.HiddenBias[i] += p.hiddenSlopes[i]
	}
	kernel.outer(g.Hidden[:], p.hiddenSlopes[:], &p.inputs)

	p.inputSlopes = row{}
	kernel.combine(&p.inputSlopes, b.Hidden[:], p.hiddenSlopes[:])
	for i := range p.inputSlopes {
		p.inputSlopes[i] *= nnue.AccumulatorShare
	}
	swapViews(&p.inputSlopes, s.turn)
	kernel.scatter(rowGradients, s.cells, p.activations[:], p.slopes[:], &p.inputSlopes, &p.moveWeights)
}
