// Nnuegen writes the AVX2 kernels of the nnue package. Their meaning is given by the Go versions there.
package main

import (
	"flag"
	"strings"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"github.com/plywood-games/plywood/tools/vector"
)

func main() {
	hidden := flag.Int("hidden", 0, "the accumulator's width, a multiple of 128")
	flag.Parse()
	rowBytes := *hidden * 2
	build.ConstraintExpr("!purego")
	update("addSubAVX2", rowBytes, "sub")
	update("addSubSubAVX2", rowBytes, "sub1", "sub2")
	vector.Combine(rowBytes, func(a, b, sum operand.Op) { build.VPADDW(a, b, sum) }, func(a, b, rest operand.Op) { build.VPSUBW(a, b, rest) })
	activate(rowBytes)
	build.Generate()
}

func update(name string, rowBytes int, subNames ...string) {
	vector.Begin(name, "func(to, from, add, "+strings.Join(subNames, ", ")+" *byte)")
	to, from, add := vector.Pointer("to"), vector.Pointer("from"), vector.Pointer("add")
	var subs []operand.Mem
	for _, name := range subNames {
		subs = append(subs, vector.Pointer(name))
	}
	for offset := 0; offset < rowBytes; offset += vector.Bytes {
		v := vector.Load(from.Offset(offset))
		build.VPADDW(add.Offset(offset), v, v)
		for _, sub := range subs {
			build.VPSUBW(sub.Offset(offset), v, v)
		}
		build.VMOVDQU(v, to.Offset(offset))
	}
	vector.End()
}

// activate computes SCReLU as (v × weight) × v, not v² × weight, because the first product fits 16 bits.
func activate(rowBytes int) {
	vector.Begin("activateAVX2", "func(ours, theirs, weights *byte) int32")
	sides, weights := []operand.Mem{vector.Pointer("ours"), vector.Pointer("theirs")}, vector.Pointer("weights")
	floor, ceiling := vector.Zero(), vector.Splat(255<<16|255)
	sums := []reg.VecVirtual{vector.Zero(), vector.Zero()}
	for offset := 0; offset < rowBytes; offset += vector.Bytes {
		for side, accumulator := range sides {
			v, product := build.YMM(), build.YMM()
			build.VPMAXSW(accumulator.Offset(offset), floor, v)
			build.VPMINSW(ceiling, v, v)
			build.VPMULLW(weights.Offset(side*rowBytes+offset), v, product)
			build.VPMADDWD(v, product, product)
			build.VPADDD(product, sums[side], sums[side])
		}
	}
	build.VPADDD(sums[0], sums[1], sums[0])
	result := build.GP32()
	build.VMOVD(vector.Total(sums[0], func(a, b, sum operand.Op) { build.VPADDD(a, b, sum) }), result)
	build.Store(result, build.ReturnIndex(0))
	vector.End()
}
