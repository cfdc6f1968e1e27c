//go:build !purego

#include "textflag.h"

TEXT ·Prefetch(SB), NOSPLIT|NOFRAME, $0-8
	MOVQ       word+0(FP), AX
	PREFETCHT0 (AX)
	RET
