package train

import (
	"math"

	"github.com/plywood-games/plywood/internal/chess/nnue"
)

const (
	momentumDecay = 0.9
	varianceDecay = 0.999
	// maxWeight keeps every quantised weight in range.
	maxWeight = float32(nnue.MaxOutputWeight) / nnue.OutputScale
)

// learner is a row of weights with AdamW's two averages.
type learner struct{ Value, Momentum, Variance row }

// pace holds the numbers of one step, in the order in which the kernel reads them.
type pace struct {
	mean                       float32 // turns a sum of gradients into their mean
	tiny                       float32 // keeps the averages of idle weights out of the slow denormal range
	epsilon                    float32
	momentumRate, varianceRate float32
	stride, shrink             float32
	lowest, highest            float32
}

func newPace(step, samples int, rate, decay float64) *pace {
	unbias := math.Sqrt(1-math.Pow(varianceDecay, float64(step))) / (1 - math.Pow(momentumDecay, float64(step)))
	return &pace{1 / float32(samples), 1e-15, 1e-8, 1 - momentumDecay, 1 - varianceDecay, float32(rate * unbias), float32(1 - rate*decay), -maxWeight, maxWeight}
}

// optimiser learns an input's weights as two parts: one that all of the king's zones share,
// and one for each zone. A rare zone then still learns from the others.
type optimiser struct {
	Shared [nnue.ZoneInputs]learner
	Own    [modelRows]learner
}

func (o *optimiser) start(m *model) {
	for r := range o.Own {
		o.Own[r].Value = m.rows()[r]
	}
	for r := range nnue.Inputs {
		o.Shared[r%nnue.ZoneInputs].Value.addTimes(&m.input[r], 1.0/nnue.KingZones)
	}
	for r := range nnue.Inputs {
		o.Own[r].Value.addTimes(&o.Shared[r%nnue.ZoneInputs].Value, -1)
	}
}

// publish writes one row of the model.
func (o *optimiser) publish(m *model, r int) {
	if r < nnue.Inputs {
		kernel.add(&m.input[r], &o.Own[r].Value, &o.Shared[r%nnue.ZoneInputs].Value)
	} else {
		m.rows()[r] = o.Own[r].Value
	}
}

// stepParts is the number of parts that a step can be split into: one for each piece on a square, and one for the rest.
const stepParts = nnue.ZoneInputs + 1

// step moves one part of the model, and clears its gradients.
func (o *optimiser) step(m *model, passes []*pass, part int, usual, zoned *pace) {
	sums := passes[0].gradient.rows()
	gather := func(r int) *row {
		for _, p := range passes[1:] {
			kernel.add(&sums[r], &sums[r], &p.gradient.rows()[r])
			p.gradient.rows()[r] = row{}
		}
		return &sums[r]
	}
	if part == nnue.ZoneInputs {
		for r := nnue.Inputs; r < modelRows; r++ {
			kernel.adam(&o.Own[r], gather(r), usual)
			o.publish(m, r)
			sums[r] = row{}
		}
		return
	}
	for r := part; r < nnue.Inputs; r += nnue.ZoneInputs {
		if kernel.adam(&o.Own[r], gather(r), zoned); r != part {
			kernel.add(&sums[part], &sums[part], &sums[r])
		}
	}
	kernel.adam(&o.Shared[part], &sums[part], usual)
	for r := part; r < nnue.Inputs; r += nnue.ZoneInputs {
		o.publish(m, r)
		sums[r] = row{}
	}
}
