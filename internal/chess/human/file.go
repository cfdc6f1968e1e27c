package human

import (
	_ "embed"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"math"
	"sync"
	"unsafe"

	"github.com/klauspost/compress/zstd"
)

// header starts a model's file. Each weight follows as an int16, in units of 1/weightScale, packed with Zstandard: most are zero.
// All numbers are little-endian.
type header struct {
	Signature                [8]byte
	Inputs, Hidden1, Hidden2 uint32
	Checksum                 uint32 // CRC-32 (IEEE) of the weights
}

const weightScale = 4096

func headerFor(weights []byte) header {
	return header{[8]byte([]byte("PLYWMOVE")), Inputs, Hidden1, Hidden2, crc32.ChecksumIEEE(weights)}
}

// Weights returns the whole network as one row of numbers.
func (n *Network) Weights() []float32 {
	return unsafe.Slice((*float32)(unsafe.Pointer(n)), unsafe.Sizeof(*n)/4)
}

// Encode returns the network's file.
func (n *Network) Encode() []byte {
	var weights []byte
	for _, weight := range n.Weights() {
		rounded := min(max(math.Round(float64(weight)*weightScale), math.MinInt16), math.MaxInt16)
		weights = binary.LittleEndian.AppendUint16(weights, uint16(int16(rounded)))
	}
	file, _ := binary.Append(nil, binary.LittleEndian, headerFor(weights)) // a header has a fixed size
	return zstd.EncodeTo(file, weights)
}

// Decode reads a network's file.
func Decode(file []byte) (*Network, error) {
	var got header
	size, err := binary.Decode(file, binary.LittleEndian, &got)
	weights := unpack(file[size:])
	switch want := headerFor(weights); {
	case err != nil || got.Signature != want.Signature:
		return nil, errors.New("not a Plywood move model")
	case got.Inputs != Inputs || got.Hidden1 != Hidden1 || got.Hidden2 != Hidden2:
		return nil, fmt.Errorf("the move model's shape is %d×%d×%d, and this Plywood needs %d×%d×%d", got.Inputs, got.Hidden1, got.Hidden2, Inputs, Hidden1, Hidden2)
	case got.Checksum != want.Checksum || uintptr(2*len(weights)) != unsafe.Sizeof(Network{}):
		return nil, errors.New("the move model is damaged")
	}
	n := new(Network)
	all := n.Weights()
	for i := range all {
		all[i] = float32(int16(binary.LittleEndian.Uint16(weights[2*i:]))) / weightScale
	}
	return n, nil
}

// unpack returns nothing for a damaged file, and never much more than a network holds.
func unpack(packed []byte) []byte {
	decoder, _ := zstd.NewReader(nil, zstd.WithDecoderMaxMemory(2*uint64(unsafe.Sizeof(Network{}))), zstd.WithDecoderConcurrency(1)) // the options are valid
	defer decoder.Close()
	weights, err := decoder.DecodeAll(packed, nil)
	if err != nil {
		return nil
	}
	return weights
}

//go:embed plywood.moves
var shippedFile []byte

// Shipped returns the network inside the binary, which callers share and must not change.
var Shipped = sync.OnceValues(func() (*Network, error) { return Decode(shippedFile) })
