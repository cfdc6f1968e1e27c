package main

import (
	"math"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"github.com/plywood-games/plywood/tools/vector"
)

const headBytes = 32 * 4

func zeros() []reg.VecVirtual {
	return []reg.VecVirtual{vector.Zero(), vector.Zero(), vector.Zero(), vector.Zero()}
}

func store(vectors []reg.VecVirtual, to operand.Mem) {
	for i, v := range vectors {
		build.VMOVUPS(v, to.Offset(i*vector.Bytes))
	}
}

// eachRow runs body for each of the parameter "rows", with its element of the parameter "factors" in every lane.
func eachRow(body func(row operand.Mem, factor reg.VecVirtual)) {
	factors := vector.Pointer("factors")
	vector.ForEach("rows", headBytes, func(row operand.Mem) {
		factor := build.YMM()
		build.VBROADCASTSS(factors, factor)
		body(row, factor)
		build.ADDQ(operand.U8(4), factors.Base)
	})
}

func multiply() {
	vector.Begin("multiplyAVX2", "func(to, factors *byte, rows []byte)")
	sums := zeros()
	eachRow(func(row operand.Mem, factor reg.VecVirtual) {
		for i, sum := range sums {
			build.VFMADD231PS(row.Offset(i*vector.Bytes), factor, sum)
		}
	})
	store(sums, vector.Pointer("to"))
	vector.End()
}

func addOuter() {
	vector.Begin("addOuterAVX2", "func(factors, v *byte, rows []byte)")
	added := vector.LoadRow(vector.Pointer("v"), headBytes)
	eachRow(func(row operand.Mem, factor reg.VecVirtual) {
		values := vector.LoadRow(row, headBytes)
		for i, value := range values {
			build.VFMADD231PS(added[i], factor, value)
		}
		store(values, row)
	})
	vector.End()
}

func activate() {
	vector.Begin("activateAVX2", "func(units, weights *byte) float32")
	units := vector.LoadRow(vector.Pointer("units"), headBytes)
	build.Store(weightedSCReLU(units, vector.Pointer("weights"), vector.Zero(), vector.Splat(math.Float32bits(1))), build.ReturnIndex(0))
	vector.End()
}

func deactivate() {
	vector.Begin("deactivateAVX2", "func(units, weights, gradient *byte, slope float32)")
	units, delta, slope := vector.Pointer("units"), zeros(), build.YMM()
	build.VBROADCASTSS(build.Load(build.Param("slope"), build.XMM()), slope)
	derive(delta, units, vector.Pointer("weights"), vector.Pointer("gradient"), slope, vector.Zero(), vector.Splat(math.Float32bits(1)))
	store(delta, units)
	vector.End()
}
