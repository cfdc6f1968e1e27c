//go:build !purego

package halfka

import "golang.org/x/sys/cpu"

func fastestKernels() kernels {
	if cpu.X86.HasAVX2 {
		return kernels{addSubAVX2, multiplyHalvesAVX2, addProductsAVX2}
	}
	return goKernels
}

func addSubAVX2(to, from, add, sub []int16)
func multiplyHalvesAVX2(products []uint8, accumulator []int16)
func addProductsAVX2(sums *[lanes]int32, inputs []uint8, weights [][lanes][4]int8)
