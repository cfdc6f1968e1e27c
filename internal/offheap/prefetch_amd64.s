//go:build !purego

#include "textflag.h"

TEXT ·Prefetch(SB), NOSPLIT|NOFRAME, $0-8
	MOVQ       word+0(FP), AX
	PREFETCHT0 (AX)
	RET

TEXT ·PrefetchFour(SB), NOSPLIT|NOFRAME, $0-32
	MOVQ       a+0(FP), AX
	MOVQ       b+8(FP), BX
	MOVQ       c+16(FP), CX
	MOVQ       d+24(FP), DX
	PREFETCHT0 (AX)
	PREFETCHT0 (BX)
	PREFETCHT0 (CX)
	PREFETCHT0 (DX)
	RET

TEXT ·PrefetchRange(SB), NOSPLIT|NOFRAME, $0-16
	MOVQ start+0(FP), AX
	MOVQ size+8(FP), CX

line:
	PREFETCHT0 (AX)
	ADDQ       $64, AX
	SUBQ       $64, CX
	JG         line
	RET
