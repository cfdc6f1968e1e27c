package nnue

import (
	"bytes"
	"encoding/binary"
	"slices"
	"testing"

	"github.com/klauspost/compress/zstd"

	"github.com/plywood-games/plywood/internal/fixtures"
)

// A fuzzer cannot work on megabytes, so its text is tried in three forms: as a whole file, as the start
// of the shipped file, and packed as the weights of a file whose checksum is right.
func FuzzNetworkFile(f *testing.F) {
	size := binary.Size(header{})
	fixtures.Seed(f, 10, string(shippedFile[:size]), string(shippedFile[:size+40]))
	packer, _ := zstd.NewWriter(nil)
	f.Fuzz(func(t *testing.T, text string) {
		body := packer.EncodeAll([]byte(text), nil)
		for i, file := range [][]byte{[]byte(text), slices.Concat([]byte(text), shippedFile[min(len(text), len(shippedFile)):]), withHeader(headerFor(body), body)} {
			if _, err := Decode(file); (err == nil) != bytes.Equal(file, shippedFile) {
				t.Fatalf("form %d: %v", i, err)
			} else if err != nil {
				fixtures.MustBeSafe(t, err.Error())
			}
		}
	})
}
