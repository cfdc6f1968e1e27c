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

// optimiser learns the weights of the king's zones, and those of the outputs, as two parts: one that all
// of them share, and one for each. A rare zone or output then still learns from the others.
type optimiser struct {
	Shared       [nnue.ZoneInputs]learner
	SharedOutput [2]learner
	Own          [modelRows]learner
}

// kin is the rows of the model that share a part: those from first to before end, a stride apart.
type kin struct {
	shared             *learner
	first, stride, end int
}

const (
	firstOutputRow = biasInput + 1
	outputBiasRow  = modelRows - 1
	// kinCount is one for each piece on a square, and one for each side's outputs.
	kinCount = nnue.ZoneInputs + 2
)

// loneRows share nothing.
var loneRows = [...]int{biasInput, outputBiasRow}

func (o *optimiser) kin(i int) kin {
	if side := i - nnue.ZoneInputs; side >= 0 {
		return kin{&o.SharedOutput[side], firstOutputRow + side, 2, outputBiasRow}
	}
	return kin{&o.Shared[i], i, nnue.ZoneInputs, nnue.Inputs}
}

// start takes the mean of each kin as its shared part.
func (o *optimiser) start(m *model) {
	for r := range o.Own {
		o.Own[r].Value = m.rows()[r]
	}
	for i := range kinCount {
		k := o.kin(i)
		size := (k.end - k.first + k.stride - 1) / k.stride
		for r := k.first; r < k.end; r += k.stride {
			k.shared.Value.addTimes(&m.rows()[r], 1/float32(size))
		}
		for r := k.first; r < k.end; r += k.stride {
			o.Own[r].Value.addTimes(&k.shared.Value, -1)
		}
	}
}

// publish writes the whole model.
func (o *optimiser) publish(m *model) {
	for i := range kinCount {
		o.publishKin(m, o.kin(i))
	}
	for _, r := range loneRows {
		m.rows()[r] = o.Own[r].Value
	}
}

func (o *optimiser) publishKin(m *model, k kin) {
	for r := k.first; r < k.end; r += k.stride {
		weights := &m.rows()[r]
		kernel.add(weights, &o.Own[r].Value, &k.shared.Value)
		if r >= firstOutputRow {
			for i, weight := range weights {
				weights[i] = min(max(weight, -maxWeight), maxWeight) // each part is in range, but their sum need not be
			}
		}
	}
}

// stepParts is the number of parts that a step can be split into: one for each kin, and one for the rest.
const stepParts = kinCount + 1

// step moves one part of the model, and clears its gradients.
func (o *optimiser) step(m *model, passes []*pass, part int, usual, own *pace) {
	sums := passes[0].gradient.rows()
	gather := func(r int) *row {
		for _, p := range passes[1:] {
			kernel.add(&sums[r], &sums[r], &p.gradient.rows()[r])
			p.gradient.rows()[r] = row{}
		}
		return &sums[r]
	}
	if part == kinCount {
		for _, r := range loneRows {
			kernel.adam(&o.Own[r], gather(r), usual)
			m.rows()[r], sums[r] = o.Own[r].Value, row{}
		}
		return
	}
	k := o.kin(part)
	for r := k.first; r < k.end; r += k.stride {
		kernel.adam(&o.Own[r], gather(r), own)
		if r != k.first {
			kernel.add(&sums[k.first], &sums[k.first], &sums[r])
			sums[r] = row{}
		}
	}
	kernel.adam(k.shared, &sums[k.first], usual)
	sums[k.first] = row{}
	o.publishKin(m, k)
}
