//go:build !amd64 || purego

package train

func fastestKernels() kernels { return goKernels }
