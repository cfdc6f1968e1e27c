//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// The kernels walk a row in tiles of four registers. Their meaning is given by the Go versions in kernels.go.
#define ROW_BYTES (const_Hidden*2)
#define TILE_BYTES 64
#define TILES (ROW_BYTES/TILE_BYTES)

#define TILE [V0.H8, V1.H8, V2.H8, V3.H8]
#define OTHER [V4.H8, V5.H8, V6.H8, V7.H8]

// APPLY adds the other tile to the first, or subtracts it.
#define APPLY(op) \
	op V4.H8, V0.H8, V0.H8 \
	op V5.H8, V1.H8, V1.H8 \
	op V6.H8, V2.H8, V2.H8 \
	op V7.H8, V3.H8, V3.H8

#define APPLY_NEXT(op, row) \
	VLD1.P TILE_BYTES(row), OTHER \
	APPLY(op)

// Go's assembler has no names for these. They take register numbers, and work on 16-bit lanes.
#define SMAX(m, n, d) WORD $(0x4e606400 | m<<16 | n<<5 | d)
#define MUL(m, n, d) WORD $(0x4e609c00 | m<<16 | n<<5 | d)
#define SMLAL(m, n, d) WORD $(0x0e608000 | m<<16 | n<<5 | d)
#define SMLAL2(m, n, d) WORD $(0x4e608000 | m<<16 | n<<5 | d)

// These work on 32-bit lanes.
#define SMAX32(m, n, d) WORD $(0x4ea06400 | m<<16 | n<<5 | d)
#define SSHR32(bits, n, d) WORD $(0x4f000400 | (64-bits)<<16 | n<<5 | d)
#define SQSHRN32(bits, n, d) WORD $(0x0f009400 | (32-bits)<<16 | n<<5 | d)

TEXT ·addSub(SB), NOSPLIT, $0-32
	MOVD to+0(FP), R0
	MOVD from+8(FP), R1
	MOVD add+16(FP), R2
	MOVD sub+24(FP), R3
	MOVD $TILES, R5

tile:
	VLD1.P TILE_BYTES(R1), TILE
	APPLY_NEXT(VADD, R2)
	APPLY_NEXT(VSUB, R3)
	VST1.P TILE, TILE_BYTES(R0)
	SUB    $1, R5
	CBNZ   R5, tile
	RET

TEXT ·addSubSub(SB), NOSPLIT, $0-40
	MOVD to+0(FP), R0
	MOVD from+8(FP), R1
	MOVD add+16(FP), R2
	MOVD sub1+24(FP), R3
	MOVD sub2+32(FP), R4
	MOVD $TILES, R5

tile:
	VLD1.P TILE_BYTES(R1), TILE
	APPLY_NEXT(VADD, R2)
	APPLY_NEXT(VSUB, R3)
	APPLY_NEXT(VSUB, R4)
	VST1.P TILE, TILE_BYTES(R0)
	SUB    $1, R5
	CBNZ   R5, tile
	RET

// APPLY_LISTED applies this tile of the row that the list at R3 names next, and counts R4 down.
#define APPLY_LISTED(op) \
	MOVHU.P 2(R3), R7      \
	MADD    R6, R2, R7, R7 \
	VLD1    (R7), OTHER    \
	APPLY(op)              \
	SUB     $1, R4

TEXT ·combine(SB), NOSPLIT, $0-72
	MOVD to+0(FP), R0
	MOVD from+8(FP), R1
	MOVD rows+16(FP), R2
	MOVD $TILES, R5
	MOVD $ROW_BYTES, R6

tile:
	VLD1.P TILE_BYTES(R1), TILE
	MOVD   added_base+24(FP), R3
	MOVD   added_len+32(FP), R4
	CBZ    R4, added

add:
	APPLY_LISTED(VADD)
	CBNZ R4, add

added:
	MOVD removed_base+48(FP), R3
	MOVD removed_len+56(FP), R4
	CBZ  R4, removed

remove:
	APPLY_LISTED(VSUB)
	CBNZ R4, remove

removed:
	VST1.P TILE, TILE_BYTES(R0)
	ADD    $TILE_BYTES, R2
	SUB    $1, R5
	CBNZ   R5, tile
	RET

// ACTIVATE is SCReLU: it clips a register of the accumulator between V30 and V31, and adds (value × weight) × value to two sums.
#define ACTIVATE(lanes, values, weights, low, high) \
	SMAX(30, values, values)      \
	VUMIN V31.H8, lanes, lanes    \
	MUL(values, weights, weights) \
	SMLAL(values, weights, low)   \
	SMLAL2(values, weights, high)

// WEIGH adds the pair of groups in V29, times the next weights, to the halves of eight units of the head.
#define WEIGH(a, b, c, d)       \
	VLD1.P 32(R3), [V0.H8, V1.H8] \
	SMLAL(29, 0, a)               \
	SMLAL2(29, 0, b)              \
	SMLAL(29, 1, c)               \
	SMLAL2(29, 1, d)

#define WEIGH_PAIR(pair) \
	VDUP pair, V29.S4     \
	WEIGH(8, 9, 10, 11)   \
	WEIGH(12, 13, 14, 15) \
	WEIGH(16, 17, 18, 19) \
	WEIGH(20, 21, 22, 23)

// FINISH joins the halves of four units of the head, and adds their weighted SCReLU to V24.
// A clipped unit leaves the upper 16 bits of its lane empty, so the products can be those of 16-bit lanes.
#define FINISH(first, second)       \
	VADDP  second.S4, first.S4, V0.S4 \
	VLD1.P 16(R3), [V1.S4]            \
	VLD1.P 16(R4), [V2.S4]            \
	VADD   V1.S4, V0.S4, V0.S4        \
	SSHR32(const_headShift, 0, 0)     \
	SMAX32(30, 0, 0)                  \
	VUMIN  V31.S4, V0.S4, V0.S4       \
	MUL(0, 2, 2)                      \
	SMLAL(0, 2, 24)                   \
	SMLAL2(0, 2, 24)

#define CLEAR(a, b, c, d) \
	VMOV V30.B16, a.B16 \
	VMOV V30.B16, b.B16 \
	VMOV V30.B16, c.B16 \
	VMOV V30.B16, d.B16

TEXT ·activate(SB), NOSPLIT, $0-36
	MOVD ours+0(FP), R0
	MOVD theirs+8(FP), R1
	MOVD weights+16(FP), R2
	MOVD head+24(FP), R3
	ADD  $ROW_BYTES, R2, R4
	MOVD $const_HiddenScale, R8
	VDUP R8, V31.H8
	VEOR V30.B16, V30.B16, V30.B16
	CLEAR(V8, V9, V10, V11)
	CLEAR(V12, V13, V14, V15)
	CLEAR(V16, V17, V18, V19)
	CLEAR(V20, V21, V22, V23)
	VMOV V30.B16, V28.B16
	MOVD $(const_Groups/4), R6

block:
	CLEAR(V24, V25, V26, V27)
	MOVD $(const_BlockUnits*2/TILE_BYTES), R5

tile:
	VLD1.P TILE_BYTES(R0), TILE
	VLD1.P TILE_BYTES(R2), OTHER
	ACTIVATE(V0.H8, 0, 4, 24, 25)
	ACTIVATE(V1.H8, 1, 5, 26, 27)
	ACTIVATE(V2.H8, 2, 6, 24, 25)
	ACTIVATE(V3.H8, 3, 7, 26, 27)
	SUB    $1, R5
	CBNZ   R5, tile

	// These are the block's four groups. V28 has the sum of all so far.
	VADD  V26.S4, V24.S4, V24.S4
	VADD  V27.S4, V25.S4, V25.S4
	VADDP V25.S4, V24.S4, V24.S4
	VADD  V24.S4, V28.S4, V28.S4
	SQSHRN32(const_groupShift, 24, 24)
	WEIGH_PAIR(V24.S[0])
	WEIGH_PAIR(V24.S[1])

	// The sides take turns.
	MOVD R0, R7
	MOVD R1, R0
	MOVD R7, R1
	MOVD R2, R7
	MOVD R4, R2
	MOVD R7, R4
	SUB  $1, R6
	CBNZ R6, block

	ADD  $(Head_Output-Head_Bias), R3, R4
	VDUP R8, V31.S4
	VMOV V28.B16, V24.B16
	FINISH(V8, V9)
	FINISH(V10, V11)
	FINISH(V12, V13)
	FINISH(V14, V15)
	FINISH(V16, V17)
	FINISH(V18, V19)
	FINISH(V20, V21)
	FINISH(V22, V23)
	VADDV V24.S4, V24
	VMOV  V24.S[0], R0
	MOVW  R0, ret+32(FP)
	RET
