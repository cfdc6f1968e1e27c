// Halfkagen writes the AVX2 kernels of the halfka package. Their meaning is given by the Go versions there.
package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"github.com/plywood-games/plywood/tools/vector"
)

func main() {
	build.ConstraintExpr("!purego")
	addSub()
	multiplyHalves()
	addProducts()
	build.Generate()
}

func addSub() {
	vector.Begin("addSubAVX2", "func(to, from, add, sub []int16)")
	to, from, add, sub := vector.Start("to"), vector.Start("from"), vector.Start("add"), vector.Start("sub")
	vector.Along("to", 4*vector.Bytes/2, func(i reg.Register) {
		for offset := 0; offset < 4*vector.Bytes; offset += vector.Bytes {
			v := vector.Load(from.Idx(i, 2).Offset(offset))
			build.VPADDW(add.Idx(i, 2).Offset(offset), v, v)
			build.VPSUBW(sub.Idx(i, 2).Offset(offset), v, v)
			build.VMOVDQU(v, to.Idx(i, 2).Offset(offset))
		}
	})
	vector.End()
}

// multiplyHalves clips only one factor at zero: a negative product becomes zero when it is packed.
func multiplyHalves() {
	vector.Begin("multiplyHalvesAVX2", "func(products []uint8, accumulator []int16)")
	products, first, second := vector.Start("products"), vector.Start("accumulator"), vector.Start("accumulator")
	build.ADDQ(build.Load(build.Param("accumulator").Len(), build.GP64()), second.Base)
	floor, ceiling := vector.Zero(), vector.Splat(127<<16|127)
	vector.Along("products", vector.Bytes, func(i reg.Register) {
		var words [2]reg.VecVirtual
		for half := range words {
			a, b := build.YMM(), build.YMM()
			build.VPMAXSW(first.Idx(i, 2).Offset(half*vector.Bytes), floor, a)
			build.VPMINSW(ceiling, a, a)
			build.VPSLLW(operand.U8(8), a, a)
			build.VPMINSW(second.Idx(i, 2).Offset(half*vector.Bytes), ceiling, b)
			build.VPADDSW(b, b, b)
			build.VPMULHW(a, b, a)
			words[half] = a
		}
		build.VPACKUSWB(words[1], words[0], words[0])
		build.VPERMQ(operand.U8(0b11011000), words[0], words[0])
		build.VMOVDQU(words[0], products.Idx(i, 1))
	})
	vector.End()
}

// addProducts makes a mask of the fours of inputs that are not all zero, 64 at a time, and visits only those.
func addProducts() {
	vector.Begin("addProductsAVX2", "func(sums *byte, inputs []uint8, weights []byte)")
	sums := vector.Pointer("sums")
	inputs, nextInputs := vector.Cursor("inputs")
	weights, nextWeights := vector.Cursor("weights")
	totals, zero, ones := vector.LoadRow(sums, 2*vector.Bytes), vector.Zero(), vector.Splat(1<<16|1)
	vector.Along("inputs", 256, func(reg.Register) {
		mask := build.GP64()
		build.XORQ(mask, mask)
		for i := range 8 {
			v, bits := vector.Load(inputs.Offset(i*vector.Bytes)), build.GP64()
			build.VPCMPGTD(zero, v, v)
			build.VMOVMSKPS(v, bits.As32())
			build.SHLQ(operand.U8(8*i), bits)
			build.ORQ(bits, mask)
		}
		build.JZ(operand.LabelRef("none"))
		build.Label("four")
		at, four := build.GP64(), build.YMM()
		build.TZCNTQ(mask, at)
		build.VPBROADCASTD(inputs.Idx(at, 4), four)
		build.SHLQ(operand.U8(6), at)
		for i, total := range totals {
			product := build.YMM()
			build.VPMADDUBSW(weights.Idx(at, 1).Offset(i*vector.Bytes), four, product)
			build.VPMADDWD(ones, product, product)
			build.VPADDD(product, total, total)
		}
		build.LEAQ(operand.Mem{Base: mask, Disp: -1}, at)
		build.ANDQ(at, mask)
		build.JNZ(operand.LabelRef("four"))
		build.Label("none")
		nextInputs(256)
		nextWeights(64 * 64)
	})
	for i, total := range totals {
		build.VMOVDQU(total, sums.Offset(i*vector.Bytes))
	}
	vector.End()
}
