//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// The kernels take a row as two tiles of four registers. Their meaning is given by the Go versions in kernels.go.
#define ROW_BITS 7
#define TILE_BYTES 64

// The layout of pattern.Change.
#define CHANGE_BYTES 24
#define CHANGE_OLD 8
#define CHANGE_NEW 10

#define TILE [V0.H8, V1.H8, V2.H8, V3.H8]
#define OTHER [V4.H8, V5.H8, V6.H8, V7.H8]
#define FIRST [V16.H8, V17.H8, V18.H8, V19.H8]
#define SECOND [V20.H8, V21.H8, V22.H8, V23.H8]

// Go's assembler has no names for these. They take register numbers.
#define SMAX(m, n, d) WORD $(0x4e606400 | m<<16 | n<<5 | d)
#define SMIN(m, n, d) WORD $(0x4e606c00 | m<<16 | n<<5 | d)
#define SMLAL(m, n, d) WORD $(0x0e608000 | m<<16 | n<<5 | d)
#define SMLAL2(m, n, d) WORD $(0x4e608000 | m<<16 | n<<5 | d)
#define SQSHRN(n, d) WORD $(0x0f009400 | (32-const_weightBits)<<16 | n<<5 | d)
#define SQSHRN2(n, d) WORD $(0x4f009400 | (32-const_weightBits)<<16 | n<<5 | d)

// SET_BOUNDS puts the bounds of an activation in V30 and V31, and CLIP applies them.
#define SET_BOUNDS \
	MOVD $(1<<const_activationBits), R4 \
	VDUP R4, V31.H8                     \
	VEOR V30.B16, V30.B16, V30.B16

#define CLIP(a, b, c, d) \
	SMAX(30, a, a) \
	SMAX(30, b, b) \
	SMAX(30, c, c) \
	SMAX(30, d, d) \
	SMIN(31, a, a) \
	SMIN(31, b, b) \
	SMIN(31, c, c) \
	SMIN(31, d, d)

// ROW finds the row, among those at R1, whose number lies at an offset from R2.
#define ROW(offset, row) \
	MOVHU offset(R2), row \
	ADD   row<<ROW_BITS, R1, row

#define FOUR_ROWS \
	ROW(0, R4) \
	ROW(2, R5) \
	ROW(4, R6) \
	ROW(6, R7)

// APPLY_NEXT sets four registers to the tile with the next tile of a row added or taken away.
#define APPLY_NEXT(op, row, a, b, c, d) \
	VLD1.P TILE_BYTES(row), OTHER \
	op     V4.H8, V0.H8, a        \
	op     V5.H8, V1.H8, b        \
	op     V6.H8, V2.H8, c        \
	op     V7.H8, V3.H8, d

// SUM_NEXT sets the tile to the sum of the four rows' next tiles.
#define SUM_NEXT \
	VLD1.P TILE_BYTES(R4), TILE                      \
	APPLY_NEXT(VADD, R5, V0.H8, V1.H8, V2.H8, V3.H8) \
	APPLY_NEXT(VADD, R6, V0.H8, V1.H8, V2.H8, V3.H8) \
	APPLY_NEXT(VADD, R7, V0.H8, V1.H8, V2.H8, V3.H8)

#define APPLY(op, a, b, c, d, e, f, g, h) \
	op a, e, e \
	op b, f, f \
	op c, g, g \
	op d, h, h

// CHANGE_NEXT applies a change, with its old row at R8 and its new one at R9, to a tile of the accumulator.
#define CHANGE_NEXT(a, b, c, d) \
	SUM_NEXT                                                                \
	APPLY_NEXT(VSUB, R8, V24.H8, V25.H8, V26.H8, V27.H8)                    \
	VLD1.P TILE_BYTES(R9), OTHER                                            \
	APPLY(VADD, V4.H8, V5.H8, V6.H8, V7.H8, V24.H8, V25.H8, V26.H8, V27.H8) \
	CLIP(0, 1, 2, 3)                                                        \
	CLIP(24, 25, 26, 27)                                                    \
	APPLY(VSUB, V0.H8, V1.H8, V2.H8, V3.H8, a, b, c, d)                     \
	APPLY(VADD, V24.H8, V25.H8, V26.H8, V27.H8, a, b, c, d)

TEXT ·accumulate(SB), NOSPLIT, $0-72
	MOVD   from+16(FP), R0
	MOVD   rows_base+24(FP), R1
	MOVD   changes_base+48(FP), R2
	MOVD   changes_len+56(FP), R3
	VLD1.P TILE_BYTES(R0), FIRST
	VLD1   (R0), SECOND
	SET_BOUNDS
	CBZ    R3, done

next:
	FOUR_ROWS
	ROW(CHANGE_OLD, R8)
	ROW(CHANGE_NEW, R9)
	CHANGE_NEXT(V16.H8, V17.H8, V18.H8, V19.H8)
	CHANGE_NEXT(V20.H8, V21.H8, V22.H8, V23.H8)
	ADD  $CHANGE_BYTES, R2
	SUB  $1, R3
	CBNZ R3, next

done:
	MOVD   to+0(FP), R0
	MOVD   inputs+8(FP), R1
	VST1.P FIRST, TILE_BYTES(R0)
	VST1   SECOND, (R0)
	APPLY(VUSHR, $1, $1, $1, $1, V16.H8, V17.H8, V18.H8, V19.H8)
	APPLY(VUSHR, $1, $1, $1, $1, V20.H8, V21.H8, V22.H8, V23.H8)
	VST1.P FIRST, TILE_BYTES(R1)
	VST1   SECOND, (R1)
	RET

// EIGHT_OUTPUTS adds the pair of inputs in V0 and V1, times the next weights at R3, to two registers of sums.
#define EIGHT_OUTPUTS(low, high) \
	VLD2.P 32(R3), [V4.H8, V5.H8] \
	SMLAL(0, 4, low)              \
	SMLAL2(0, 4, high)            \
	SMLAL(1, 5, low)              \
	SMLAL2(1, 5, high)

#define NARROW(low, high, to) \
	SQSHRN(low, to)   \
	SQSHRN2(high, to) \
	SMAX(30, to, to)

TEXT ·dense(SB), NOSPLIT, $0-42
	MOVD   inputs_base+8(FP), R1
	MOVD   inputs_len+16(FP), R2
	MOVD   l+32(FP), R3
	VLD1.P TILE_BYTES(R3), FIRST
	VLD1.P TILE_BYTES(R3), SECOND

next:
	VLD1R.P 2(R1), [V0.H8]
	VLD1R.P 2(R1), [V1.H8]
	EIGHT_OUTPUTS(16, 17)
	EIGHT_OUTPUTS(18, 19)
	EIGHT_OUTPUTS(20, 21)
	EIGHT_OUTPUTS(22, 23)
	SUB     $2, R2
	CBNZ    R2, next

	MOVH floor+40(FP), R4
	VDUP R4, V30.H8
	NARROW(16, 17, 0)
	NARROW(18, 19, 1)
	NARROW(20, 21, 2)
	NARROW(22, 23, 3)
	MOVD outputs+0(FP), R0
	VST1 TILE, (R0)
	RET

// A dot product is summed in V24 to V27. MULTIPLY adds the tile times four other registers.
#define CLEAR_SUMS APPLY(VEOR, V24.B16, V25.B16, V26.B16, V27.B16, V24.B16, V25.B16, V26.B16, V27.B16)

#define MULTIPLY(a, b, c, d) \
	SMLAL(0, a, 24)  \
	SMLAL2(0, a, 25) \
	SMLAL(1, b, 26)  \
	SMLAL2(1, b, 27) \
	SMLAL(2, c, 24)  \
	SMLAL2(2, c, 25) \
	SMLAL(3, d, 26)  \
	SMLAL2(3, d, 27)

#define TOTAL(to) \
	VADD  V25.S4, V24.S4, V24.S4 \
	VADD  V27.S4, V26.S4, V26.S4 \
	VADD  V26.S4, V24.S4, V24.S4 \
	VADDV V24.S4, V24            \
	VMOV  V24.S[0], to

TEXT ·dot(SB), NOSPLIT, $0-20
	MOVD   a+0(FP), R0
	MOVD   b+8(FP), R1
	VLD1.P TILE_BYTES(R1), FIRST
	VLD1   (R1), SECOND
	CLEAR_SUMS
	VLD1.P TILE_BYTES(R0), TILE
	MULTIPLY(16, 17, 18, 19)
	VLD1   (R0), TILE
	MULTIPLY(20, 21, 22, 23)
	TOTAL(R0)
	MOVW   R0, ret+16(FP)
	RET

TEXT ·score(SB), NOSPLIT, $0-80
	MOVD   weights+72(FP), R0
	VLD1.P TILE_BYTES(R0), FIRST
	VLD1   (R0), SECOND
	MOVD   scores_base+0(FP), R0
	MOVD   cells_base+24(FP), R2
	MOVD   cells_len+32(FP), R3
	MOVD   rows_base+48(FP), R1
	SET_BOUNDS
	CBZ    R3, done

next:
	FOUR_ROWS
	CLEAR_SUMS
	SUM_NEXT
	CLIP(0, 1, 2, 3)
	MULTIPLY(16, 17, 18, 19)
	SUM_NEXT
	CLIP(0, 1, 2, 3)
	MULTIPLY(20, 21, 22, 23)
	TOTAL(R4)
	MOVW.P R4, 4(R0)
	ADD    $8, R2
	SUB    $1, R3
	CBNZ   R3, next

done:
	RET
