//go:build !purego

package train

import "golang.org/x/sys/cpu"

func fastestKernels() kernels {
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		return kernels{accumulateAVX2, forwardAVX2, backwardAVX2, addAVX2, multiplyAVX2, addOuterAVX2, activateAVX2, deactivateAVX2}
	}
	return goKernels
}

func accumulateAVX2(nodes []node, features []uint16, weights *tile, accumulators *slots)
func forwardAVX2(nodes []node, features []uint16, weights *tile, accumulators *slots, sums []float32)
func backwardAVX2(nodes []node, features []uint16, weights, gradient *tile, accumulators, deltas *slots, slopes []float32)
func addAVX2(to, a, b []float32)
func multiplyAVX2(to, factors *vector, rows []vector)
func addOuterAVX2(factors, v *vector, rows []vector)
func activateAVX2(units, weights *vector) float32
func deactivateAVX2(units, weights, gradient *vector, slope float32)
