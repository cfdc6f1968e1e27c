package halfka

//go:generate go run -C ../../../tools ./halfkagen -out ../internal/lab/halfka/kernels_amd64.s -pkg halfka

// kernels are the loops over a row.
type kernels struct {
	addSub func(to, from, add, sub []int16)
	// multiplyHalves clips an accumulator, and multiplies its first half by its second.
	multiplyHalves func(products []uint8, accumulator []int16)
	// addProducts adds a layer's weighted inputs to its sums.
	addProducts func(sums *[lanes]int32, inputs []uint8, weights [][lanes][4]int8)
}

var (
	goKernels = kernels{addSubGo, multiplyHalvesGo, addProductsGo}
	kernel    = fastestKernels()
)

func addSubGo(to, from, add, sub []int16) {
	for i := range to {
		to[i] = from[i] + add[i] - sub[i]
	}
}

func multiplyHalvesGo(products []uint8, accumulator []int16) {
	for i := range products {
		products[i] = uint8(min(max(accumulator[i], 0), 127) * min(max(accumulator[len(products)+i], 0), 127) / 128)
	}
}

func addProductsGo(sums *[lanes]int32, inputs []uint8, weights [][lanes][4]int8) {
	for i, input := range inputs {
		for lane := 0; lane < lanes && input != 0; lane++ {
			sums[lane] += int32(input) * int32(weights[i/4][lane][i%4])
		}
	}
}
