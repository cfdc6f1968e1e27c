// Package vector holds what the kernel generators share.
package vector

import (
	"fmt"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// Bytes is the width of an AVX2 register.
const Bytes = 32

// tile is how many registers hold a piece of a row.
const tile = 8

// Begin starts a kernel with the given Go signature.
func Begin(name, signature string) { build.TEXT(name, build.NOSPLIT, signature) }

// End finishes a kernel. Go's own code uses SSE, which is slow while the upper halves are dirty.
func End() {
	build.VZEROUPPER()
	build.RET()
}

// Pointer loads a pointer parameter.
func Pointer(name string) operand.Mem {
	return operand.Mem{Base: build.Load(build.Param(name), build.GP64())}
}

// Load reads a register's worth of memory.
func Load(from operand.Mem) reg.VecVirtual {
	v := build.YMM()
	build.VMOVDQU(from, v)
	return v
}

// Zero returns a cleared register.
func Zero() reg.VecVirtual {
	v := build.YMM()
	build.VPXOR(v, v, v)
	return v
}

// Splat returns a register with the same 32 bits in every lane.
func Splat(bits uint32) reg.VecVirtual {
	scalar, v := build.GP32(), build.YMM()
	build.MOVL(operand.U32(bits), scalar)
	build.VMOVD(scalar, v.AsX())
	build.VPBROADCASTD(v.AsX(), v)
	return v
}

// Add is an instruction that adds two vectors into a third.
type Add func(a, b, sum operand.Op)

// Total adds up the 32-bit lanes of v into its lowest.
func Total(v reg.VecVirtual, add Add) reg.Register {
	rest := build.XMM()
	build.VEXTRACTI128(operand.U8(1), v, rest)
	add(rest, v.AsX(), v.AsX())
	for _, swap := range []operand.U8{0b01001110, 0b10110001} {
		build.VPSHUFD(swap, v.AsX(), rest)
		add(rest, v.AsX(), v.AsX())
	}
	return v.AsX()
}

// Tiles walks a row piece by piece. It loads a piece of start into registers, runs each on them with that
// piece of every row named by the parameters rows and inputs, and then runs done. There must be an input.
func Tiles(rowBytes int, start operand.Mem, each func(v reg.VecVirtual, row operand.Mem), done func(v reg.VecVirtual, offset int)) {
	rows := Pointer("rows")
	inputs := build.Load(build.Param("inputs").Base(), build.GP64())
	count := build.Load(build.Param("inputs").Len(), build.GP64())
	for offset := 0; offset < rowBytes; offset += tile * Bytes {
		var piece [tile]reg.VecVirtual
		for i := range piece {
			piece[i] = Load(start.Offset(offset + i*Bytes))
		}
		index, row, loop := build.GP64(), build.GP64(), fmt.Sprint("tile", offset)
		build.XORQ(index, index)
		build.Label(loop)
		build.MOVWQZX(operand.Mem{Base: inputs, Index: index, Scale: 2}, row)
		build.IMUL3Q(operand.U32(rowBytes), row, row)
		build.ADDQ(rows.Base, row)
		for i, v := range piece {
			each(v, operand.Mem{Base: row, Disp: offset + i*Bytes})
		}
		build.INCQ(index)
		build.CMPQ(index, count)
		build.JB(operand.LabelRef(loop))
		for i, v := range piece {
			done(v, offset+i*Bytes)
		}
	}
}

// SumRows writes the kernel that adds the chosen rows to a bias.
func SumRows(rowBytes int, add Add) {
	Begin("sumRowsAVX2", "func(to, bias, rows *byte, inputs []uint16)")
	to := Pointer("to")
	Tiles(rowBytes, Pointer("bias"),
		func(v reg.VecVirtual, row operand.Mem) { add(row, v, v) },
		func(v reg.VecVirtual, offset int) { build.VMOVDQU(v, to.Offset(offset)) })
	End()
}
