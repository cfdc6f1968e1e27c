// Mnkgen writes the AVX2 kernels of the mnk/nnue package. Their meaning is given by the Go versions there.
package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"github.com/plywood-games/plywood/tools/vector"
)

// The package's sizes and scales, and the layout of pattern.Change. Its tests fail if they differ.
const (
	rowBits        = 7
	rowBytes       = 1 << rowBits
	fullActivation = 256
	weightBits     = 10

	changeBytes, oldOffset, newOffset = 24, 8, 10
)

func addWords(a, b, sum operand.Op) { build.VPADDW(a, b, sum) }

func addLongs(a, b, sum operand.Op) { build.VPADDD(a, b, sum) }

func main() {
	build.ConstraintExpr("!purego")
	accumulate()
	dense()
	dot()
	score()
	build.Generate()
}

// activator returns a function that clips a register in place.
func activator() func(reg.VecVirtual) {
	floor, ceiling := vector.Zero(), vector.Splat(fullActivation<<16|fullActivation)
	return func(v reg.VecVirtual) {
		build.VPMAXSW(floor, v, v)
		build.VPMINSW(ceiling, v, v)
	}
}

func accumulate() {
	vector.Begin("accumulateAVX2", "func(to, inputs, from, rows *byte, changes []byte)")
	sums, rows, activate := vector.LoadRow(vector.Pointer("from"), rowBytes), vector.Pointer("rows"), activator()
	vector.ForEach("changes", changeBytes, func(change operand.Mem) {
		four := vector.RowsAt(rows, change, rowBits)
		removed, added := vector.RowAt(rows, change.Offset(oldOffset), rowBits), vector.RowAt(rows, change.Offset(newOffset), rowBits)
		for i, sum := range sums {
			before, after := vector.Sum(four, i*vector.Bytes, addWords), build.YMM()
			build.VPSUBW(removed.Offset(i*vector.Bytes), before, after)
			build.VPADDW(added.Offset(i*vector.Bytes), after, after)
			activate(before)
			activate(after)
			build.VPSUBW(before, after, after)
			build.VPADDW(after, sum, sum)
		}
	})
	to, inputs := vector.Pointer("to"), vector.Pointer("inputs")
	for i, sum := range sums {
		build.VMOVDQU(sum, to.Offset(i*vector.Bytes))
		build.VPSRLW(operand.U8(1), sum, sum)
		build.VMOVDQU(sum, inputs.Offset(i*vector.Bytes))
	}
	vector.End()
}

// dense takes eight inputs in a turn of its loop. A pair of inputs has a row of weights, as long as the biases.
func dense() {
	const pairs = 4
	vector.Begin("denseAVX2", "func(outputs *byte, inputs []int16, l *byte, floor int16)")
	weights := vector.Pointer("l")
	sums := vector.LoadRow(weights, rowBytes)
	inputs, advance := vector.Cursor("inputs")
	left := build.Load(build.Param("inputs").Len(), build.GP64())
	build.Label("next")
	for pair := range pairs {
		both := build.YMM()
		build.VPBROADCASTD(inputs.Offset(4*pair), both)
		for i, sum := range sums {
			product := build.YMM()
			build.VPMADDWD(weights.Offset((1+pair)*rowBytes+i*vector.Bytes), both, product)
			addLongs(product, sum, sum)
		}
	}
	advance(4 * pairs)
	build.ADDQ(operand.U32(pairs*rowBytes), weights.Base)
	build.SUBQ(operand.U8(2*pairs), left)
	build.JG(operand.LabelRef("next"))

	outputs, floor := vector.Pointer("outputs"), build.YMM()
	build.VMOVD(build.Load(build.Param("floor"), build.GP32()), floor.AsX())
	build.VPBROADCASTW(floor.AsX(), floor)
	for i := 0; i < len(sums); i += 2 {
		build.VPSRAD(operand.U8(weightBits), sums[i], sums[i])
		build.VPSRAD(operand.U8(weightBits), sums[i+1], sums[i+1])
		build.VPACKSSDW(sums[i+1], sums[i], sums[i])
		build.VPERMQ(operand.U8(0b11011000), sums[i], sums[i]) // packing interleaves the halves
		build.VPMAXSW(floor, sums[i], sums[i])
		build.VMOVDQU(sums[i], outputs.Offset(i/2*vector.Bytes))
	}
	vector.End()
}

// product returns the dot product of two rows in a register's lowest lane, and overwrites the first row.
func product(a, b []reg.VecVirtual) reg.Register {
	for i, v := range a {
		build.VPMADDWD(b[i], v, v)
		if i > 0 {
			addLongs(v, a[0], a[0])
		}
	}
	return vector.Total(a[0], addLongs)
}

func dot() {
	vector.Begin("dotAVX2", "func(a, b *byte) int32")
	result := build.GP32()
	build.VMOVD(product(vector.LoadRow(vector.Pointer("a"), rowBytes), vector.LoadRow(vector.Pointer("b"), rowBytes)), result)
	build.Store(result, build.ReturnIndex(0))
	vector.End()
}

func score() {
	vector.Begin("scoreAVX2", "func(scores []int32, cells []byte, rows, weights *byte)")
	weights, rows, activate := vector.LoadRow(vector.Pointer("weights"), rowBytes), vector.Pointer("rows"), activator()
	scores, advance := vector.Cursor("scores")
	vector.ForEach("cells", 8, func(lines operand.Mem) {
		four, activation := vector.RowsAt(rows, lines, rowBits), make([]reg.VecVirtual, len(weights))
		for i := range activation {
			activation[i] = vector.Sum(four, i*vector.Bytes, addWords)
			activate(activation[i])
		}
		build.VMOVD(product(activation, weights), scores)
		advance(4)
	})
	vector.End()
}
