// Traingen writes the AVX2 kernels of the train package. Their meaning is given by the Go twins there.
package main

import (
	"flag"
	"math"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"github.com/plywood-games/plywood/tools/vector"
)

const lessThan = operand.U8(1)

func add(a, b, sum operand.Op) { build.VADDPS(a, b, sum) }

func main() {
	hidden := flag.Int("hidden", 0, "neurons a side, a multiple of 64")
	flag.Parse()
	rowBytes := *hidden * 4
	build.ConstraintExpr("!purego")
	vector.SumRows(rowBytes, add)
	addToRows(rowBytes)
	activate(rowBytes)
	backpropagate(rowBytes)
	build.Generate()
}

func addToRows(rowBytes int) {
	vector.Begin("addToRowsAVX2", "func(rows *byte, inputs []uint16, delta *byte)")
	vector.Tiles(rowBytes, vector.Pointer("delta"), func(v reg.VecVirtual, row operand.Mem) {
		sum := build.YMM()
		add(row, v, sum)
		build.VMOVUPS(sum, row)
	}, func(reg.VecVirtual, int) {})
	vector.End()
}

func clip(neurons operand.Mem, zero, one reg.VecVirtual) reg.VecVirtual {
	v := build.YMM()
	build.VMAXPS(neurons, zero, v)
	build.VMINPS(one, v, v)
	return v
}

func activate(rowBytes int) {
	vector.Begin("activateAVX2", "func(neurons, weights *byte) float32")
	neurons, weights := vector.Pointer("neurons"), vector.Pointer("weights")
	zero, one := vector.Zero(), vector.Splat(math.Float32bits(1))
	sums := []reg.VecVirtual{vector.Zero(), vector.Zero(), vector.Zero(), vector.Zero()}
	for offset := 0; offset < rowBytes; offset += vector.Bytes {
		v := clip(neurons.Offset(offset), zero, one)
		build.VMULPS(v, v, v)
		build.VFMADD231PS(weights.Offset(offset), v, sums[offset/vector.Bytes%len(sums)])
	}
	for _, sum := range sums[1:] {
		add(sum, sums[0], sums[0])
	}
	build.Store(vector.Total(sums[0], add), build.ReturnIndex(0))
	vector.End()
}

func backpropagate(rowBytes int) {
	vector.Begin("backpropagateAVX2", "func(neurons, weights, weightGradient *byte, slope float32)")
	neurons, weights, gradient := vector.Pointer("neurons"), vector.Pointer("weights"), vector.Pointer("weightGradient")
	zero, one, slope := vector.Zero(), vector.Splat(math.Float32bits(1)), build.YMM()
	build.VBROADCASTSS(build.Load(build.Param("slope"), build.XMM()), slope)
	for offset := 0; offset < rowBytes; offset += vector.Bytes {
		v, scaled, sum := clip(neurons.Offset(offset), zero, one), build.YMM(), vector.Load(gradient.Offset(offset))
		build.VMULPS(v, slope, scaled)
		build.VFMADD231PS(v, scaled, sum)
		build.VMOVUPS(sum, gradient.Offset(offset))
		add(scaled, scaled, scaled)
		build.VMULPS(weights.Offset(offset), scaled, scaled)
		build.VCMPPS(lessThan, one, v, v)
		build.VANDPS(v, scaled, scaled)
		build.VMOVUPS(scaled, neurons.Offset(offset))
	}
	vector.End()
}
