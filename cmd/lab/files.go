package main

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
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

func decodeText[T any](path string, parse func(io.Reader) (T, error)) (T, error) {
	value, err := decodeFile(path, func(file []byte) (*T, error) {
		value, err := parse(bytes.NewReader(file))
		return &value, err
	})
	return *cmp.Or(value, new(T)), err
}
