// Nnuegen writes the AVX2 and AVX-512 kernels of the nnue package. Their meaning is given by the Go versions there.
package main

import (
	"flag"
	"strings"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"github.com/plywood-games/plywood/tools/vector"
)

// These are the nnue package's constants, and sizes that follow from them.
const (
	groupShift, headShift = operand.U8(11), operand.U8(14)
	blockBytes            = 256 * 2
	headBytes             = 32 * 4 // of a pair of groups' weights, of the biases, or of the output weights
)

// width is a kind of vector register.
type width struct {
	name     string
	bytes    int
	register func() reg.VecVirtual
	move     func(from, to operand.Op)
}

func main() {
	hidden := flag.Int("hidden", 0, "the accumulator's width, a multiple of 256")
	flag.Parse()
	rowBytes := *hidden * 2
	build.ConstraintExpr("!purego")
	for _, w := range []width{
		{"AVX2", 32, build.YMM, build.VMOVDQU},
		{"AVX512", 64, build.ZMM, func(from, to operand.Op) { build.VMOVDQU64(from, to) }},
	} {
		w.update("addSub", rowBytes, "sub")
		w.update("addSubSub", rowBytes, "sub1", "sub2")
		w.activate(rowBytes)
	}
	vector.Combine(rowBytes, func(a, b, sum operand.Op) { build.VPADDW(a, b, sum) }, func(a, b, rest operand.Op) { build.VPSUBW(a, b, rest) })
	build.Generate()
}

func addLanes(a, b, sum operand.Op) { build.VPADDD(a, b, sum) }

func (w width) update(name string, rowBytes int, subNames ...string) {
	vector.Begin(name+w.name, "func(to, from, add, "+strings.Join(subNames, ", ")+" *byte)")
	to, from, add := vector.Pointer("to"), vector.Pointer("from"), vector.Pointer("add")
	var subs []operand.Mem
	for _, name := range subNames {
		subs = append(subs, vector.Pointer(name))
	}
	for offset := 0; offset < rowBytes; offset += w.bytes {
		v := w.register()
		w.move(from.Offset(offset), v)
		build.VPADDW(add.Offset(offset), v, v)
		for _, sub := range subs {
			build.VPSUBW(sub.Offset(offset), v, v)
		}
		w.move(v, to.Offset(offset))
	}
	vector.End()
}

// sumBlock computes SCReLU as (v × weight) × v, not v² × weight, because the first product fits 16 bits.
// It returns the sums in 256 bits, each half of which has a part of the block's four groups.
func (w width) sumBlock(accumulator, weights operand.Mem, floor, ceiling reg.VecVirtual) reg.Register {
	sum := w.register()
	for offset := 0; offset < blockBytes; offset += w.bytes {
		v, product := w.register(), w.register()
		build.VPMAXSW(accumulator.Offset(offset), floor, v)
		build.VPMINSW(ceiling, v, v)
		build.VPMULLW(weights.Offset(offset), v, product)
		if offset == 0 {
			build.VPMADDWD(v, product, sum)
		} else {
			build.VPMADDWD(v, product, product)
			addLanes(product, sum, sum)
		}
	}
	if w.bytes > vector.Bytes {
		upper := build.YMM()
		build.VEXTRACTI64X4(operand.U8(1), sum, upper)
		addLanes(upper, sum.AsY(), sum.AsY())
	}
	return sum.AsY()
}

// activate takes a block of both sides at a time, and adds its eight groups to the total and to the head's units.
func (w width) activate(rowBytes int) {
	vector.Begin("activate"+w.name, "func(ours, theirs, weights, head *byte) int32")
	ours, theirs, weights, head := vector.Pointer("ours"), vector.Pointer("theirs"), vector.Pointer("weights"), vector.Pointer("head")
	floor, ceiling, total := w.register(), w.register(), vector.Zero()
	build.VPXOR(floor.AsY(), floor.AsY(), floor.AsY())
	build.VPBROADCASTD(vector.Splat(255<<16|255).AsX(), ceiling)
	units := vector.LoadRow(head.Offset(rowBytes/blockBytes*4*headBytes), headBytes)
	blocks := build.GP64()
	build.MOVQ(operand.U32(rowBytes/blockBytes), blocks)
	build.Label("block")
	our, their := w.sumBlock(ours, weights, floor, ceiling), w.sumBlock(theirs, weights.Offset(rowBytes), floor, ceiling)
	groups, halves := build.YMM(), build.YMM()
	build.VPERM2I128(operand.U8(0x20), their, our, groups)
	build.VPERM2I128(operand.U8(0x31), their, our, halves)
	addLanes(halves, groups, groups)
	addLanes(groups, total, total)
	build.VPSRAD(groupShift, groups, groups)
	build.VPACKSSDW(groups, groups, groups)
	for side, both := range [...]operand.U8{0b00000000, 0b10101010} {
		four := build.YMM()
		build.VPERMQ(both, groups, four)
		for half, lane := range [...]operand.U8{0b00000000, 0b01010101} {
			pair := build.YMM()
			build.VPSHUFD(lane, four, pair)
			for i, unit := range units {
				product := build.YMM()
				build.VPMADDWD(head.Offset((2*side+half)*headBytes+i*vector.Bytes), pair, product)
				addLanes(product, unit, unit)
			}
		}
	}
	for _, row := range []operand.Mem{ours, theirs, weights} {
		build.ADDQ(operand.U32(blockBytes), row.Base)
	}
	build.ADDQ(operand.U32(4*headBytes), head.Base)
	build.DECQ(blocks)
	build.JNZ(operand.LabelRef("block"))

	// A clipped unit leaves the upper 16 bits of its lane empty, so the products can be those of 16-bit lanes.
	top := vector.Splat(255)
	for i, unit := range units {
		product := build.YMM()
		build.VPSRAD(headShift, unit, unit)
		build.VPMAXSD(floor.AsY(), unit, unit)
		build.VPMINSD(top, unit, unit)
		build.VPMULLW(head.Offset(headBytes+i*vector.Bytes), unit, product)
		build.VPMADDWD(unit, product, product)
		addLanes(product, total, total)
	}
	result := build.GP32()
	build.VMOVD(vector.Total(total, addLanes), result)
	build.Store(result, build.ReturnIndex(0))
	vector.End()
}
