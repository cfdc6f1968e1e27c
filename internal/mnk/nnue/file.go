package nnue

import (
	_ "embed"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"sync"
	"unsafe"
)

// A network's file is this line, the weights, and the CRC-32 of both. Numbers are little-endian.
const signature = "plywood-mnk-network 1\n"

// Flat returns all the weights, in the order of the file.
func (w *Weights[T]) Flat() []T {
	return unsafe.Slice(&w.Bias[0], unsafe.Sizeof(*w)/unsafe.Sizeof(w.Bias[0]))
}

// Encode returns a network's file.
func Encode(n *Network) []byte {
	file, _ := binary.Append([]byte(signature), binary.LittleEndian, n.Flat()) // cannot fail on integers
	return binary.LittleEndian.AppendUint32(file, crc32.ChecksumIEEE(file))
}

// Decode reads a network's file.
func Decode(file []byte) (*Network, error) {
	n := new(Network)
	end := len(signature) + binary.Size(n.Flat())
	if len(file) != end+crc32.Size || string(file[:len(signature)]) != signature || binary.LittleEndian.Uint32(file[end:]) != crc32.ChecksumIEEE(file[:end]) {
		return nil, errors.New("not a gomoku network that this Plywood reads, or a damaged one")
	}
	_, err := binary.Decode(file[len(signature):end], binary.LittleEndian, n.Flat())
	return n, err
}

//go:embed gomoku.nnue
var shippedFile []byte

// Shipped returns the network inside the binary, which callers share and must not change.
var Shipped = sync.OnceValues(func() (*Network, error) { return Decode(shippedFile) })
