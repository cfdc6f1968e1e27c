package nnue

import (
	"math"

	"github.com/plywood-games/plywood/internal/mnk/pattern"
)

// These are the kernels in Go. The assembly ones give the same bits, also where a sum wraps around.

func activate(value int16) int16 { return min(max(value, 0), 1<<activationBits) }

func sumOf(rows []row, lines pattern.Lines) (sum row) {
	a, b, c, d := &rows[lines.At(0)], &rows[lines.At(1)], &rows[lines.At(2)], &rows[lines.At(3)]
	for i := range sum {
		sum[i] = a[i] + b[i] + c[i] + d[i]
	}
	return sum
}

// accumulateGo sets to to the accumulator from after some changes, and inputs to half of that.
func accumulateGo(to, inputs, from *row, rows []row, changes []pattern.Change) {
	*to = *from
	for i := range changes {
		change := &changes[i]
		sum, removed, added := sumOf(rows, change.Lines), &rows[change.Old], &rows[change.New]
		for i, before := range &sum {
			to[i] += activate(before-removed[i]+added[i]) - activate(before)
		}
	}
	for i, sum := range to {
		inputs[i] = int16(uint16(sum) >> 1)
	}
}

// denseGo runs a layer on Hidden or Width inputs. A floor of 0 makes it a ReLU.
func denseGo(outputs *[Hidden]int16, inputs []int16, l *layer, floor int16) {
	sums := l.bias
	for pair := range len(inputs) / 2 {
		first, second := int32(inputs[2*pair]), int32(inputs[2*pair+1])
		for i, weights := range &l.weights[pair] {
			sums[i] += first*int32(weights[0]) + second*int32(weights[1])
		}
	}
	for i, sum := range &sums {
		outputs[i] = int16(min(max(sum>>weightBits, int32(floor)), math.MaxInt16))
	}
}

func dotGo(a, b *row) (sum int32) {
	for i := range a {
		sum += int32(a[i]) * int32(b[i])
	}
	return sum
}

// scoreGo sets each cell's score to the product of its activation and the weights.
func scoreGo(scores []int32, cells []pattern.Lines, rows []row, weights *row) {
	for i, lines := range cells {
		sum := sumOf(rows, lines)
		for j, value := range &sum {
			sum[j] = activate(value)
		}
		scores[i] = dotGo(&sum, weights)
	}
}
