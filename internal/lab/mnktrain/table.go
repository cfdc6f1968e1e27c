package mnktrain

import (
	"slices"

	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/mnk/nnue"
	"github.com/plywood-games/plywood/internal/mnk/pattern"
)

// lineTable holds the rows of one variant's lines, as nnue.Model does, and their gradient.
type lineTable struct {
	lines           []pattern.LineInfo
	buckets         [2]int // by side
	rows, gradients []row
	used            []pattern.Line // by the present batch, which leaves most rare lines alone
	isUsed          []bool
}

func newLineTable(rules mnk.Rules, buckets [2]int) *lineTable {
	lines := pattern.LineInfos(rules)
	return &lineTable{lines: lines, buckets: buckets, rows: make([]row, len(lines)), gradients: make([]row, len(lines)), isUsed: make([]bool, len(lines))}
}

func (t *lineTable) distinctBuckets() []int { return slices.Compact([]int{t.buckets[0], t.buckets[1]}) }

// eachFactor visits each half of each used line's row with the weights that add up to it.
func (t *lineTable) eachFactor(w *weights, rows []row, visit func(half, factor *[nnue.View]float32)) {
	var factors []*[nnue.View]float32
	for _, line := range t.used {
		for side := range mnk.Side(2) {
			factors = w.AppendFactors(factors[:0], t.lines, line, side, t.buckets[side])
			for _, factor := range factors {
				visit((*[nnue.View]float32)(rows[line][int(side)*nnue.View:]), factor)
			}
		}
	}
}

// expand computes the rows that a batch needs.
func (t *lineTable) expand(w *weights, batch []sample) {
	clear(t.isUsed)
	for i := range batch {
		for _, lines := range batch[i].cells {
			t.isUsed[lines.At(0)], t.isUsed[lines.At(1)], t.isUsed[lines.At(2)], t.isUsed[lines.At(3)] = true, true, true, true
		}
	}
	t.used = t.used[:0]
	for line, used := range t.isUsed {
		if used {
			t.used, t.rows[line], t.gradients[line] = append(t.used, pattern.Line(line)), row{}, row{}
		}
	}
	t.eachFactor(w, t.rows, kernel.add)
}

// collapse adds the rows' gradient to that of the weights.
func (t *lineTable) collapse(gradient *weights) {
	t.eachFactor(gradient, t.gradients, func(half, factor *[nnue.View]float32) { kernel.add(factor, half) })
}
