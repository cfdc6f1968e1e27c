// Traingen writes the AVX2 kernels of the train package. Their meaning is given by the Go versions there.
package main

import (
	"math"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"github.com/plywood-games/plywood/tools/vector"
)

const (
	rowBits  = 8
	rowBytes = 1 << rowBits
	lessThan = operand.U8(1)
)

// The offsets of a node's fields, and its size.
const nodeFrom, nodeOutput, nodeAdded, nodeRemoved, nodeBytes = 0, 2, 4, 5, 6

const treeParams = "func(nodes []byte, features []uint16, weights, "

func add(a, b, sum operand.Op) { build.VADDPS(a, b, sum) }

func subtract(a, b, rest operand.Op) { build.VSUBPS(a, b, rest) }

func main() {
	build.ConstraintExpr("!purego")
	vector.Begin("accumulateAVX2", treeParams+"accumulators *byte)")
	accumulate(func([]reg.VecVirtual, operand.Mem, operand.Mem) {})
	forward()
	backward()
	addSlices()
	multiply()
	addOuter()
	activate()
	deactivate()
	build.Generate()
}

// rowAt returns the address of the row that a 16-bit number selects, without an index register, which is slower.
func rowAt(rows, number operand.Mem) operand.Mem {
	at := vector.RowAt(rows, number, rowBits)
	build.ADDQ(at.Base, at.Index)
	return operand.Mem{Base: at.Index}
}

// repeat runs body as many times as a byte in memory says.
func repeat(name string, count operand.Mem, body func()) {
	left := build.GP64()
	build.MOVBQZX(count, left)
	build.TESTQ(left, left)
	build.JZ(operand.LabelRef(name + "End"))
	build.Label(name)
	body()
	build.DECQ(left)
	build.JNZ(operand.LabelRef(name))
	build.Label(name + "End")
}

// accumulate is the body of a kernel that computes each node's accumulator, and hands it on in registers.
func accumulate(then func(accumulator []reg.VecVirtual, node, weights operand.Mem)) {
	weights, slots, slot := vector.Pointer("weights"), vector.Pointer("accumulators"), vector.Pointer("accumulators")
	feature, advance := vector.Cursor("features")
	vector.ForEach("nodes", nodeBytes, func(node operand.Mem) {
		accumulator := vector.LoadRow(rowAt(slots, node.Offset(nodeFrom)), rowBytes)
		apply := func(by vector.Add) func() {
			return func() {
				row := rowAt(weights, feature)
				for i, v := range accumulator {
					by(row.Offset(i*vector.Bytes), v, v)
				}
				advance(2)
			}
		}
		repeat("added", node.Offset(nodeAdded), apply(add))
		repeat("removed", node.Offset(nodeRemoved), apply(subtract))
		build.ADDQ(operand.U32(rowBytes), slot.Base)
		for i, v := range accumulator {
			build.VMOVUPS(v, slot.Offset(i*vector.Bytes))
		}
		then(accumulator, node, weights)
	})
	vector.End()
}

// weightedSCReLU overwrites the units, and returns the sum.
func weightedSCReLU(units []reg.VecVirtual, weights operand.Mem, zero, one reg.VecVirtual) reg.Register {
	sums := [2]reg.VecVirtual{vector.Zero(), vector.Zero()}
	for i, v := range units {
		build.VMAXPS(zero, v, v)
		build.VMINPS(one, v, v)
		build.VMULPS(v, v, v)
		build.VFMADD231PS(weights.Offset(i*vector.Bytes), v, sums[i%2])
	}
	add(sums[0], sums[1], sums[0])
	return vector.Total(sums[0], add)
}

// derive is the way back through weightedSCReLU. It adds to the weights' gradient in memory, and to the units' in delta.
func derive(delta []reg.VecVirtual, units, weights, gradient operand.Mem, slope, zero, one reg.VecVirtual) {
	twice := build.YMM()
	add(slope, slope, twice)
	for i, d := range delta {
		at, v, square := i*vector.Bytes, build.YMM(), build.YMM()
		build.VMAXPS(units.Offset(at), zero, v)
		build.VMINPS(one, v, v)
		build.VMULPS(v, v, square)
		build.VFMADD213PS(gradient.Offset(at), slope, square)
		build.VMOVUPS(square, gradient.Offset(at))
		build.VCMPPS(lessThan, one, v, square)
		build.VANDPS(square, v, v)
		build.VMULPS(weights.Offset(at), v, v)
		build.VFMADD231PS(twice, v, d)
	}
}

func forward() {
	vector.Begin("forwardAVX2", treeParams+"accumulators *byte, sums []float32)")
	zero, one := vector.Zero(), vector.Splat(math.Float32bits(1))
	result, advance := vector.Cursor("sums")
	accumulate(func(accumulator []reg.VecVirtual, node, weights operand.Mem) {
		build.VMOVSS(weightedSCReLU(accumulator, rowAt(weights, node.Offset(nodeOutput)), zero, one), result)
		advance(4)
	})
}

// pastEnd returns the address after the last of some elements, which a slice parameter's length counts.
func pastEnd(start operand.Mem, slice string, elementBytes int) operand.Mem {
	end := build.Load(build.Param(slice).Len(), build.GP64())
	build.IMUL3Q(operand.U32(elementBytes), end, end)
	build.ADDQ(start.Base, end)
	return operand.Mem{Base: end}
}

func backward() {
	vector.Begin("backwardAVX2", treeParams+"gradient, accumulators, deltas *byte, slopes []float32)")
	weights, gradient, deltas := vector.Pointer("weights"), vector.Pointer("gradient"), vector.Pointer("deltas")
	nodes := vector.Start("nodes")
	node, feature := pastEnd(nodes, "nodes", nodeBytes), pastEnd(vector.Start("features"), "features", 2)
	slopes := pastEnd(vector.Start("slopes"), "nodes", 4)
	accumulator, own := pastEnd(vector.Pointer("accumulators"), "nodes", rowBytes), pastEnd(deltas, "nodes", rowBytes)
	zero, one := vector.Zero(), vector.Splat(math.Float32bits(1))

	build.Label("node")
	build.SUBQ(operand.U8(nodeBytes), node.Base)
	build.SUBQ(operand.U8(4), slopes.Base)
	slope := build.YMM()
	build.VBROADCASTSS(slopes, slope)
	delta := vector.LoadRow(own, rowBytes)
	for i := range delta {
		build.VMOVUPS(zero, own.Offset(i*vector.Bytes))
	}
	derive(delta, accumulator, rowAt(weights, node.Offset(nodeOutput)), rowAt(gradient, node.Offset(nodeOutput)), slope, zero, one)
	change := func(row operand.Mem, by vector.Add) {
		for i, d := range delta {
			value := vector.Load(row.Offset(i * vector.Bytes))
			by(d, value, value)
			build.VMOVUPS(value, row.Offset(i*vector.Bytes))
		}
	}
	scatter := func(by vector.Add) func() {
		return func() {
			build.SUBQ(operand.U8(2), feature.Base)
			change(rowAt(gradient, feature), by)
		}
	}
	change(rowAt(deltas, node.Offset(nodeFrom)), add)
	repeat("removed", node.Offset(nodeRemoved), scatter(subtract))
	repeat("added", node.Offset(nodeAdded), scatter(add))
	build.SUBQ(operand.U32(rowBytes), accumulator.Base)
	build.SUBQ(operand.U32(rowBytes), own.Base)
	build.CMPQ(node.Base, nodes.Base)
	build.JNE(operand.LabelRef("node"))
	vector.End()
}

func addSlices() {
	vector.Begin("addAVX2", "func(to, a, b []float32)")
	to, a, b := vector.Start("to"), vector.Start("a"), vector.Start("b")
	vector.Along("to", vector.Bytes/4, func(i reg.Register) {
		sum := vector.Load(a.Idx(i, 4))
		add(b.Idx(i, 4), sum, sum)
		build.VMOVUPS(sum, to.Idx(i, 4))
	})
	vector.End()
}
