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

TEXT ·activate(SB), NOSPLIT, $0-28
	MOVD ours+0(FP), R0
	MOVD theirs+8(FP), R1
	MOVD weights+16(FP), R2
	MOVD $const_HiddenScale, R3
	VDUP R3, V31.H8
	VEOR V30.B16, V30.B16, V30.B16
	VMOV V30.B16, V16.B16
	VMOV V30.B16, V17.B16
	VMOV V30.B16, V18.B16
	VMOV V30.B16, V19.B16

side:
	MOVD $TILES, R5

tile:
	VLD1.P TILE_BYTES(R0), TILE
	VLD1.P TILE_BYTES(R2), OTHER
	ACTIVATE(V0.H8, 0, 4, 16, 17)
	ACTIVATE(V1.H8, 1, 5, 18, 19)
	ACTIVATE(V2.H8, 2, 6, 16, 17)
	ACTIVATE(V3.H8, 3, 7, 18, 19)
	SUB    $1, R5
	CBNZ   R5, tile
	MOVD   R1, R0
	MOVD   ZR, R1
	CBNZ   R0, side

	VADD  V17.S4, V16.S4, V16.S4
	VADD  V19.S4, V18.S4, V18.S4
	VADD  V18.S4, V16.S4, V16.S4
	VADDV V16.S4, V16
	VMOV  V16.S[0], R0
	MOVW  R0, ret+24(FP)
	RET
