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

// Add is an instruction that adds or subtracts two vectors into a third.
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

// Combine writes the kernel that adds some rows to a start, and takes others away. It walks a row in tiles that fit the registers.
func Combine(rowBytes int, add, subtract Add) {
	Begin("combineAVX2", "func(to, from, rows *byte, added, removed []uint16)")
	to, start := Pointer("to"), Pointer("from")
	rows := Pointer("rows")
	for offset := 0; offset < rowBytes; offset += tile * Bytes {
		var piece [tile]reg.VecVirtual
		for i := range piece {
			piece[i] = Load(start.Offset(offset + i*Bytes))
		}
		forRows := func(list string, by Add) {
			inputs := build.Load(build.Param(list).Base(), build.GP64())
			left := build.Load(build.Param(list).Len(), build.GP64())
			row, loop, end := build.GP64(), fmt.Sprint(list, offset), fmt.Sprint(list, offset, "End")
			build.TESTQ(left, left)
			build.JZ(operand.LabelRef(end))
			build.Label(loop)
			build.MOVWQZX(operand.Mem{Base: inputs, Index: left, Scale: 2, Disp: -2}, row)
			build.IMUL3Q(operand.U32(rowBytes), row, row)
			build.ADDQ(rows.Base, row)
			for i, v := range piece {
				by(operand.Mem{Base: row, Disp: offset + i*Bytes}, v, v)
			}
			build.DECQ(left)
			build.JNZ(operand.LabelRef(loop))
			build.Label(end)
		}
		forRows("added", add)
		forRows("removed", subtract)
		for i, v := range piece {
			build.VMOVDQU(v, to.Offset(offset+i*Bytes))
		}
	}
	End()
}

// ForEach runs body for each element of a slice parameter, with the element's address.
func ForEach(slice string, elementBytes int, body func(element operand.Mem)) {
	element := build.Load(build.Param(slice).Base(), build.GP64())
	left := build.Load(build.Param(slice).Len(), build.GP64())
	build.TESTQ(left, left)
	build.JZ(operand.LabelRef("done"))
	build.Label("next")
	body(operand.Mem{Base: element})
	build.ADDQ(operand.U32(elementBytes), element)
	build.DECQ(left)
	build.JNZ(operand.LabelRef("next"))
	build.Label("done")
}

// Cursor returns the address of a slice parameter's first element, and a function that moves it on by some bytes.
func Cursor(slice string) (at operand.Mem, advance func(bytes int)) {
	at = Start(slice)
	return at, func(bytes int) { build.ADDQ(operand.U32(bytes), at.Base) }
}

// RowAt returns the address of the row that a 16-bit number in memory selects. A row takes 2^rowBits bytes.
func RowAt(rows, number operand.Mem, rowBits int) operand.Mem {
	offset := build.GP64()
	build.MOVWQZX(number, offset)
	build.SHLQ(operand.U8(rowBits), offset)
	return rows.Idx(offset, 1)
}

// RowsAt is RowAt for a cell's four lines.
func RowsAt(rows, lines operand.Mem, rowBits int) (four [4]operand.Mem) {
	for i := range four {
		four[i] = RowAt(rows, lines.Offset(2*i), rowBits)
	}
	return four
}

// Sum adds up one register's worth of each of four rows.
func Sum(four [4]operand.Mem, offset int, add Add) reg.VecVirtual {
	sum := Load(four[0].Offset(offset))
	for _, row := range four[1:] {
		add(row.Offset(offset), sum, sum)
	}
	return sum
}

// LoadRow reads a row into registers.
func LoadRow(row operand.Mem, rowBytes int) (vectors []reg.VecVirtual) {
	for offset := 0; offset < rowBytes; offset += Bytes {
		vectors = append(vectors, Load(row.Offset(offset)))
	}
	return vectors
}

// Start returns the address of a slice parameter's first element.
func Start(slice string) operand.Mem {
	return operand.Mem{Base: build.Load(build.Param(slice).Base(), build.GP64())}
}

// Along runs body for every step elements of a slice parameter, with the index of the first.
func Along(slice string, step int, body func(index reg.Register)) {
	index, length := build.GP64(), build.Load(build.Param(slice).Len(), build.GP64())
	build.XORQ(index, index)
	build.Label("along")
	body(index)
	build.ADDQ(operand.U32(step), index)
	build.CMPQ(index, length)
	build.JB(operand.LabelRef("along"))
}
