// Traingen writes the AVX2 kernels of the train package. Their meaning is given by the Go versions there.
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

func subtract(a, b, rest operand.Op) { build.VSUBPS(a, b, rest) }

func main() {
	hidden := flag.Int("hidden", 0, "the accumulator's width, a multiple of 64")
	flag.Parse()
	rowBytes := *hidden * 4
	build.ConstraintExpr("!purego")
	vector.Combine(rowBytes, add, subtract)
	scatter(rowBytes)
	addRows(rowBytes)
	activate(rowBytes)
	backpropagate(rowBytes)
	build.Generate()
}

func scatter(rowBytes int) {
	vector.Begin("scatterAVX2", "func(rows *byte, added, removed []uint16, delta *byte)")
	change := func(by vector.Add) vector.RowOp {
		return func(v reg.VecVirtual, row operand.Mem) {
			value := vector.Load(row)
			by(v, value, value)
			build.VMOVUPS(value, row)
		}
	}
	vector.Tiles(rowBytes, vector.Pointer("delta"), change(add), change(subtract), func(reg.VecVirtual, int) {})
	vector.End()
}

// forEachVector runs body in a loop over a row. It passes a function that moves a pointer to the current place.
func forEachVector(rowBytes int, body func(at func(operand.Mem) operand.Mem)) {
	offset := build.GP64()
	build.XORQ(offset, offset)
	build.Label("along")
	body(func(row operand.Mem) operand.Mem { return row.Idx(offset, 1) })
	build.ADDQ(operand.U8(vector.Bytes), offset)
	build.CMPQ(offset, operand.U32(rowBytes))
	build.JB(operand.LabelRef("along"))
}

func addRows(rowBytes int) {
	vector.Begin("addAVX2", "func(to, a, b *byte)")
	to, a, b := vector.Pointer("to"), vector.Pointer("a"), vector.Pointer("b")
	forEachVector(rowBytes, func(at func(operand.Mem) operand.Mem) {
		sum := vector.Load(at(a))
		add(at(b), sum, sum)
		build.VMOVUPS(sum, at(to))
	})
	vector.End()
}

func clip(accumulator operand.Mem, zero, one reg.VecVirtual) reg.VecVirtual {
	v := build.YMM()
	build.VMAXPS(accumulator, zero, v)
	build.VMINPS(one, v, v)
	return v
}

func activate(rowBytes int) {
	vector.Begin("activateAVX2", "func(accumulator, weights *byte) float32")
	accumulator, weights := vector.Pointer("accumulator"), vector.Pointer("weights")
	zero, one := vector.Zero(), vector.Splat(math.Float32bits(1))
	sums := []reg.VecVirtual{vector.Zero(), vector.Zero(), vector.Zero(), vector.Zero()}
	for offset := 0; offset < rowBytes; offset += vector.Bytes {
		v := clip(accumulator.Offset(offset), zero, one)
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
	vector.Begin("backpropagateAVX2", "func(accumulator, weights, weightGradient, total *byte, slope float32)")
	total := vector.Pointer("total")
	accumulator, weights, gradient := vector.Pointer("accumulator"), vector.Pointer("weights"), vector.Pointer("weightGradient")
	zero, one, slope := vector.Zero(), vector.Splat(math.Float32bits(1)), build.YMM()
	build.VBROADCASTSS(build.Load(build.Param("slope"), build.XMM()), slope)
	for offset := 0; offset < rowBytes; offset += vector.Bytes {
		v, scaled, sum := clip(accumulator.Offset(offset), zero, one), build.YMM(), vector.Load(gradient.Offset(offset))
		build.VMULPS(v, slope, scaled)
		build.VFMADD231PS(v, scaled, sum)
		build.VMOVUPS(sum, gradient.Offset(offset))
		add(scaled, scaled, scaled)
		build.VMULPS(weights.Offset(offset), scaled, scaled)
		build.VCMPPS(lessThan, one, v, v)
		build.VANDPS(v, scaled, scaled)
		build.VMOVUPS(scaled, accumulator.Offset(offset))
		add(total.Offset(offset), scaled, scaled)
		build.VMOVUPS(scaled, total.Offset(offset))
	}
	vector.End()
}
