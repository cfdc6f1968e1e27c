//go:build !purego

package mnktrain

import (
	"golang.org/x/sys/cpu"

	"github.com/plywood-games/plywood/internal/mnk/nnue"
	"github.com/plywood-games/plywood/internal/mnk/pattern"
)

func fastestKernels() kernels {
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		return kernels{addAVX2, activateAVX2, dotsAVX2, combineAVX2, outerAVX2, scatterAVX2}
	}
	return goKernels
}

func addAVX2(sum, other *[nnue.View]float32)
func activateAVX2(activations []row, cells []pattern.Lines, rows []row, sum *row)
func dotsAVX2(products []float32, rows []row, by *row)
func combineAVX2(sum *row, rows []row, factors []float32)
func outerAVX2(rows []row, factors []float32, by *row)
func scatterAVX2(rows []row, cells []pattern.Lines, activations []row, factors []float32, common, by *row)
