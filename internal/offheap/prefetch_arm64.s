//go:build !purego

#include "textflag.h"

TEXT ·Prefetch(SB), NOSPLIT|NOFRAME, $0-8
	MOVD word+0(FP), R0
	PRFM (R0), PLDL1KEEP
	RET
