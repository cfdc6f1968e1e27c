//go:build !linux

package datagen

func pinToProcessor(int) {}
