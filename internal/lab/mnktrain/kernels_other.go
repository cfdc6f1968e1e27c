//go:build !amd64 || purego

package mnktrain

func fastestKernels() kernels { return goKernels }
