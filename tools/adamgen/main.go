// Adamgen writes the AVX2 kernel of the adamw package. Its meaning is given by the Go version there.
package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"github.com/plywood-games/plywood/tools/vector"
)

func main() {
	build.ConstraintExpr("!purego")
	vector.Begin("applyAVX2", "func(weights, momenta, variances, gradients *byte, count int, step *byte)")
	index, params := build.Load(build.Param("count"), build.GP64()), vector.Pointer("step")
	at := func(name string) operand.Mem { return vector.Pointer(name).Idx(index, 4).Offset(-vector.Bytes) }
	weights, momenta, variances, gradients := at("weights"), at("momenta"), at("variances"), at("gradients")
	var mean, tiny, epsilon, momentumRate, varianceRate, size, decayFactor, lowest, highest reg.VecVirtual
	for i, field := range []*reg.VecVirtual{&mean, &tiny, &epsilon, &momentumRate, &varianceRate, &size, &decayFactor, &lowest, &highest} {
		*field = build.YMM()
		build.VBROADCASTSS(params.Offset(4*i), *field)
	}
	updateAverage := func(average operand.Mem, sample, rate reg.VecVirtual) reg.VecVirtual {
		v, gap := vector.Load(average), build.YMM()
		build.VSUBPS(v, sample, gap)
		build.VFMADD231PS(gap, rate, v)
		build.VMOVUPS(v, average)
		return v
	}
	build.Label("next")
	gradient, weight := vector.Load(gradients), build.YMM()
	build.VFMADD213PS(tiny, mean, gradient)
	step := updateAverage(momenta, gradient, momentumRate)
	build.VMULPS(gradient, gradient, gradient)
	deviation := updateAverage(variances, gradient, varianceRate)
	build.VSQRTPS(deviation, deviation)
	build.VADDPS(epsilon, deviation, deviation)
	build.VDIVPS(deviation, step, step)
	build.VMULPS(weights, decayFactor, weight)
	build.VFNMADD231PS(step, size, weight)
	build.VMAXPS(lowest, weight, weight)
	build.VMINPS(highest, weight, weight)
	build.VMOVUPS(weight, weights)
	build.SUBQ(operand.U8(vector.Bytes/4), index)
	build.JNZ(operand.LabelRef("next"))
	vector.End()
	build.Generate()
}
