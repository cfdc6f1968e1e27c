//go:build !amd64 || purego

package halfka

func fastestKernels() kernels { return goKernels }
