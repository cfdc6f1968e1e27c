// Mnktraingen writes the AVX2 kernels of the mnktrain package. Their meaning is given by the Go versions there.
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

func add(a, b, sum operand.Op) { build.VADDPS(a, b, sum) }

func main() {
	build.ConstraintExpr("!purego")
	addViews()
	activate()
	dots()
	combine()
	outer()
	scatter()
	build.Generate()
}

func broadcast(from operand.Mem) reg.VecVirtual {
	v := build.YMM()
	build.VBROADCASTSS(from, v)
	return v
}

func storeRow(vectors []reg.VecVirtual, row operand.Mem) {
	for i, v := range vectors {
		build.VMOVUPS(v, row.Offset(i*vector.Bytes))
	}
}

func addViews() {
	vector.Begin("addAVX2", "func(sum, other *byte)")
	total := vector.Pointer("sum")
	sums := vector.LoadRow(vector.Pointer("other"), rowBytes/2)
	for i, sum := range sums {
		add(total.Offset(i*vector.Bytes), sum, sum)
	}
	storeRow(sums, total)
	vector.End()
}

func activate() {
	vector.Begin("activateAVX2", "func(activations, cells, rows []byte, sum *byte)")
	total, zero, one := vector.Pointer("sum"), vector.Zero(), vector.Splat(math.Float32bits(1))
	sums := vector.LoadRow(total, rowBytes)
	rows, _ := vector.Cursor("rows")
	activation, advance := vector.Cursor("activations")
	vector.ForEach("cells", 8, func(lines operand.Mem) {
		four := vector.RowsAt(rows, lines, rowBits)
		for i, sum := range sums {
			v := vector.Sum(four, i*vector.Bytes, add)
			build.VMAXPS(zero, v, v)
			build.VMINPS(one, v, v)
			build.VMOVUPS(v, activation.Offset(i*vector.Bytes))
			add(v, sum, sum)
		}
		advance(rowBytes)
	})
	storeRow(sums, total)
	vector.End()
}

func dots() {
	vector.Begin("dotsAVX2", "func(products, rows []byte, by *byte)")
	by := vector.LoadRow(vector.Pointer("by"), rowBytes)
	row, advance := vector.Cursor("rows")
	vector.ForEach("products", 4, func(product operand.Mem) {
		sum := vector.Zero()
		for i, v := range by {
			build.VFMADD231PS(row.Offset(i*vector.Bytes), v, sum)
		}
		build.VMOVSS(vector.Total(sum, add), product)
		advance(rowBytes)
	})
	vector.End()
}

func combine() {
	vector.Begin("combineAVX2", "func(sum *byte, rows, factors []byte)")
	total := vector.Pointer("sum")
	sums := vector.LoadRow(total, rowBytes)
	row, advance := vector.Cursor("rows")
	vector.ForEach("factors", 4, func(element operand.Mem) {
		factor := broadcast(element)
		for i, sum := range sums {
			build.VFMADD231PS(row.Offset(i*vector.Bytes), factor, sum)
		}
		advance(rowBytes)
	})
	storeRow(sums, total)
	vector.End()
}

func outer() {
	vector.Begin("outerAVX2", "func(rows, factors []byte, by *byte)")
	by := vector.LoadRow(vector.Pointer("by"), rowBytes)
	row, advance := vector.Cursor("rows")
	vector.ForEach("factors", 4, func(element operand.Mem) {
		factor := broadcast(element)
		for i, v := range by {
			sum := vector.Load(row.Offset(i * vector.Bytes))
			build.VFMADD231PS(v, factor, sum)
			build.VMOVUPS(sum, row.Offset(i*vector.Bytes))
		}
		advance(rowBytes)
	})
	vector.End()
}

func scatter() {
	vector.Begin("scatterAVX2", "func(rows, cells, activations, factors []byte, common, by *byte)")
	common, by, zero, one := vector.Pointer("common"), vector.Pointer("by"), vector.Zero(), vector.Splat(math.Float32bits(1))
	rows, _ := vector.Cursor("rows")
	activation, nextActivation := vector.Cursor("activations")
	factors, nextFactor := vector.Cursor("factors")
	vector.ForEach("cells", 8, func(lines operand.Mem) {
		factor := broadcast(factors)
		slopes := vector.LoadRow(common, rowBytes)
		for i, slope := range slopes {
			build.VFMADD231PS(by.Offset(i*vector.Bytes), factor, slope)
			v, positive := vector.Load(activation.Offset(i*vector.Bytes)), build.YMM()
			build.VCMPPS(lessThan, v, zero, positive)
			build.VCMPPS(lessThan, one, v, v)
			build.VANDPS(positive, slope, slope)
			build.VANDPS(v, slope, slope)
		}
		for line := range 4 {
			row := vector.RowAt(rows, lines.Offset(2*line), rowBits)
			for i, slope := range slopes {
				sum := build.YMM()
				add(row.Offset(i*vector.Bytes), slope, sum)
				build.VMOVUPS(sum, row.Offset(i*vector.Bytes))
			}
		}
		nextActivation(rowBytes)
		nextFactor(4)
	})
	vector.End()
}
