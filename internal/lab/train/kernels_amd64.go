//go:build !purego

package train

import "golang.org/x/sys/cpu"

func fastestKernels() kernels {
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		return kernels{addAVX2, combineAVX2, scatterAVX2, activateAVX2, backpropagateAVX2}
	}
	return goKernels
}

func addAVX2(to, a, b *row)
func combineAVX2(to, from *row, rows *inputRows, added, removed []uint16)
func scatterAVX2(rows *inputRows, added, removed []uint16, delta *row)
func activateAVX2(accumulator, weights *row) float32
func backpropagateAVX2(accumulator, weights, weightGradient, total *row, slope float32)
