//go:build !amd64 || purego

package adamw

func (*Step) applyVectors(_, _, _, _ []float32) int { return 0 }
