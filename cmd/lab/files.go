package main

import (
	"fmt"
	"os"
)

func decodeFile[T any](path string, decode func([]byte) (*T, error)) (*T, error) {
	file, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	value, err := decode(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return value, nil
}

// replaceFile goes by way of a new file, so that a kill leaves the old content whole.
func replaceFile(path string, content []byte) error {
	if err := os.WriteFile(path+".new", content, 0o644); err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}
