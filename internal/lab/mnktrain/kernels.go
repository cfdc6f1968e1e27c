package mnktrain

import (
	"github.com/plywood-games/plywood/internal/mnk/nnue"
	"github.com/plywood-games/plywood/internal/mnk/pattern"
)

//go:generate go run -C ../../../tools ./mnktraingen -out ../internal/lab/mnktrain/kernels_amd64.s -pkg mnktrain

type row = [nnue.Width]float32

// kernels are the loops over rows. An indirect call costs little beside them, so they are function values.
type kernels struct {
	add func(sum, other *[nnue.View]float32)
	// activate sets each cell's activation from the rows of its lines, and adds it to sum.
	activate func(activations []row, cells []pattern.Lines, rows []row, sum *row)
	// dots sets each product to that of its row with by.
	dots func(products []float32, rows []row, by *row)
	// combine adds each factor times its row to sum.
	combine func(sum *row, rows []row, factors []float32)
	// outer adds each factor times by to its row.
	outer func(rows []row, factors []float32, by *row)
	// scatter is activate's backward pass. A cell's activation has the gradient common plus its factor times by.
	scatter func(rows []row, cells []pattern.Lines, activations []row, factors []float32, common, by *row)
}

var (
	goKernels = kernels{addGo, activateGo, dotsGo, combineGo, outerGo, scatterGo}
	kernel    = fastestKernels()
)

func addGo(sum, other *[nnue.View]float32) {
	for i, v := range other {
		sum[i] += v
	}
}

func activateGo(activations []row, cells []pattern.Lines, rows []row, sum *row) {
	for c, lines := range cells {
		for i := range sum {
			activations[c][i] = min(max(rows[lines.At(0)][i]+rows[lines.At(1)][i]+rows[lines.At(2)][i]+rows[lines.At(3)][i], 0), 1)
			sum[i] += activations[c][i]
		}
	}
}

func dotsGo(products []float32, rows []row, by *row) {
	for r := range products {
		products[r] = 0
		for i, v := range by {
			products[r] += rows[r][i] * v
		}
	}
}

func addTimes(sum, other *row, factor float32) {
	for i, v := range other {
		sum[i] += v * factor
	}
}

func combineGo(sum *row, rows []row, factors []float32) {
	for r, factor := range factors {
		addTimes(sum, &rows[r], factor)
	}
}

func outerGo(rows []row, factors []float32, by *row) {
	for r, factor := range factors {
		addTimes(&rows[r], by, factor)
	}
}

func scatterGo(rows []row, cells []pattern.Lines, activations []row, factors []float32, common, by *row) {
	for c, lines := range cells {
		for i, v := range &activations[c] {
			if v <= 0 || v >= 1 {
				continue
			}
			for d := range 4 {
				rows[lines.At(d)][i] += common[i] + factors[c]*by[i]
			}
		}
	}
}
