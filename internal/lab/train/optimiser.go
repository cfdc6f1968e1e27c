package train

import (
	"github.com/plywood-games/plywood/internal/chess/nnue"
	"github.com/plywood-games/plywood/internal/lab/adamw"
)

// maxWeight keeps every quantised weight in range.
const maxWeight = float32(nnue.MaxOutputWeight) / nnue.OutputScale

var adam = adamw.Config{MomentumDecay: 0.9, VarianceDecay: 0.999, Epsilon: 1e-8, Limit: maxWeight}

// adamState is a row of weights with AdamW's two moment estimates.
type adamState struct{ Value, Momentum, Variance row }

func (s *adamState) apply(gradient *row, step *adamw.Step) {
	step.Apply(s.Value[:], s.Momentum[:], s.Variance[:], gradient[:])
}

// optimiser is AdamW with a factoriser. Each weight of a king bucket or output bucket is the sum of a factor
// that all the buckets share and a part of its own, so a rare bucket still learns from the others.
// Checkpoints store the exported fields by name.
type optimiser struct {
	Shared       [nnue.KingBucketInputs]adamState
	SharedOutput [2]adamState
	Own          [modelRows]adamState
}

// factorGroup is the model's rows that share a factor: those from first to before end, a stride apart.
type factorGroup struct {
	shared             *adamState
	first, stride, end int
}

const (
	firstOutputRow = biasInput + 1
	outputBiasRow  = modelRows - 1
	// factorGroups counts one group for each piece on a square, and one for each side's outputs.
	factorGroups = nnue.KingBucketInputs + 2
)

// unfactorisedRows are the biases, which have no shared factor.
var unfactorisedRows = [...]int{biasInput, outputBiasRow}

func (o *optimiser) factorGroup(i int) factorGroup {
	if side := i - nnue.KingBucketInputs; side >= 0 {
		return factorGroup{&o.SharedOutput[side], firstOutputRow + side, 2, outputBiasRow}
	}
	return factorGroup{&o.Shared[i], i, nnue.KingBucketInputs, nnue.Inputs}
}

// start splits a model, taking the mean of each group as its shared factor.
func (o *optimiser) start(m *model) {
	for r := range o.Own {
		o.Own[r].Value = m.rows()[r]
	}
	for i := range factorGroups {
		g := o.factorGroup(i)
		size := (g.end - g.first + g.stride - 1) / g.stride
		for r := g.first; r < g.end; r += g.stride {
			g.shared.Value.addTimes(&m.rows()[r], 1/float32(size))
		}
		for r := g.first; r < g.end; r += g.stride {
			o.Own[r].Value.addTimes(&g.shared.Value, -1)
		}
	}
}

// merge writes the whole model, adding the shared factors to the buckets.
func (o *optimiser) merge(m *model) {
	for i := range factorGroups {
		o.mergeGroup(m, o.factorGroup(i))
	}
	for _, r := range unfactorisedRows {
		m.rows()[r] = o.Own[r].Value
	}
}

func (o *optimiser) mergeGroup(m *model, g factorGroup) {
	for r := g.first; r < g.end; r += g.stride {
		weights := &m.rows()[r]
		kernel.add(weights, &o.Own[r].Value, &g.shared.Value)
		if r >= firstOutputRow {
			for i, weight := range weights {
				weights[i] = min(max(weight, -maxWeight), maxWeight) // each part is in range, but their sum need not be
			}
		}
	}
}

// stepParts is the number of parts that a step can be split into: one for each factor group, and one for the rest.
const stepParts = factorGroups + 1

// step updates one part of the model, and clears its gradients.
func (o *optimiser) step(m *model, workers []*worker, part int, params, bucketParams *adamw.Step) {
	sums := workers[0].gradient.rows()
	gather := func(r int) *row {
		for _, w := range workers[1:] {
			kernel.add(&sums[r], &sums[r], &w.gradient.rows()[r])
			w.gradient.rows()[r] = row{}
		}
		return &sums[r]
	}
	if part == factorGroups {
		for _, r := range unfactorisedRows {
			o.Own[r].apply(gather(r), params)
			m.rows()[r], sums[r] = o.Own[r].Value, row{}
		}
		return
	}
	g := o.factorGroup(part)
	for r := g.first; r < g.end; r += g.stride {
		o.Own[r].apply(gather(r), bucketParams)
		if r != g.first {
			kernel.add(&sums[g.first], &sums[g.first], &sums[r])
			sums[r] = row{}
		}
	}
	g.shared.apply(&sums[g.first], params)
	sums[g.first] = row{}
	o.mergeGroup(m, g)
}
