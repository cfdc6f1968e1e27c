//go:build !purego

package nnue

import "testing"

func TestTheAVX2KernelsMatchWhereAVX512IsChosen(t *testing.T) {
	if !hasAVX512 {
		t.Skip("the processor has no AVX-512, so AVX2 is tested already")
	}
	hasAVX512 = false
	defer func() { hasAVX512 = true }()
	TestSIMDKernelsMatchTheGoKernels(t)
}
