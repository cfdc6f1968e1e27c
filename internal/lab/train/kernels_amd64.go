//go:build !purego

package train

import "golang.org/x/sys/cpu"

func fastestKernels() kernels {
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		return kernels{sumRowsAVX2, addToRowsAVX2, activateAVX2, backpropagateAVX2}
	}
	return goKernels
}

func sumRowsAVX2(to, bias *row, rows *inputRows, inputs []uint16)
func addToRowsAVX2(rows *inputRows, inputs []uint16, delta *row)
func activateAVX2(neurons, weights *row) float32
func backpropagateAVX2(neurons, weights, weightGradient *row, slope float32)
