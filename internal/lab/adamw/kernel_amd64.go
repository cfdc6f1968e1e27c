//go:build !purego

package adamw

import "golang.org/x/sys/cpu"

// applyVectors updates as many weights as fill whole registers, and returns their number.
func (s *Step) applyVectors(weights, momenta, variances, gradients []float32) int {
	count := len(weights) &^ 7
	if count == 0 || !cpu.X86.HasAVX2 || !cpu.X86.HasFMA {
		return 0
	}
	applyAVX2(&weights[0], &momenta[0], &variances[0], &gradients[0], count, s)
	return count
}

//go:noescape
func applyAVX2(weights, momenta, variances, gradients *float32, count int, step *Step)
