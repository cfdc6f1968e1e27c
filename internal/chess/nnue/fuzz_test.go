package nnue

import (
	"bytes"
	"encoding/binary"
	"slices"
	"testing"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/fixtures"
)

// A fuzzer cannot work on megabytes, so its text is tried in three forms: as a whole file, as the start
// of the shipped file, and as the last weights of a file whose checksum is right.
func FuzzNetworkFile(f *testing.F) {
	size := binary.Size(header{})
	fixtures.Seed(f, 10, string(shippedFile[:size]), string(shippedFile[:size+40]))
	start := chess.Start()
	f.Fuzz(func(t *testing.T, text string) {
		known := min(len(text), len(shippedFile)-size)
		weights := slices.Concat(shippedFile[size:len(shippedFile)-known], []byte(text[:known]))
		validHeader, _ := binary.Append(nil, binary.LittleEndian, headerFor(weights))
		for i, file := range [][]byte{[]byte(text), slices.Concat([]byte(text), shippedFile[known:]), append(validHeader, weights...)} {
			network, err := Decode(file)
			if want := i == 2 || bytes.Equal(file, shippedFile); (err == nil) != want {
				t.Fatalf("form %d: %v", i, err)
			} else if err != nil {
				fixtures.MustBeSafe(t, err.Error())
				continue
			}
			stack := NewAccumulatorStack(network)
			stack.Reset(&start)
			stack.Evaluate(&start)
		}
	})
}
