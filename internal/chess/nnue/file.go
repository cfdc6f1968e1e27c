package nnue

import (
	"bytes"
	_ "embed"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"sync"
	"unsafe"

	"github.com/plywood-games/plywood/internal/offheap"
)

// header starts a network file. All numbers are little-endian.
type header struct {
	Signature                              [8]byte
	Version, Inputs, Hidden, OutputBuckets uint32
	Checksum                               uint32 // CRC-32 (IEEE) of the weights
}

func headerFor(weights []byte) header {
	return header{[8]byte([]byte("PLYWNNUE")), 1, Inputs, Hidden, OutputBuckets, crc32.ChecksumIEEE(weights)}
}

// Encode returns the network's file.
func (n *Network) Encode() []byte {
	// Neither call can fail: both values have a fixed size.
	weights, _ := binary.Append(nil, binary.LittleEndian, n)
	file, _ := binary.Append(nil, binary.LittleEndian, headerFor(weights))
	return append(file, weights...)
}

// Decode reads a network's file.
func Decode(file []byte) (*Network, error) {
	var got header
	size, err := binary.Decode(file, binary.LittleEndian, &got)
	weights := file[size:]
	switch want := headerFor(weights); {
	case err != nil || got.Signature != want.Signature:
		return nil, errors.New("not a Plywood network")
	case got.Version != want.Version:
		return nil, fmt.Errorf("the network has format version %d, and this Plywood reads %d", got.Version, want.Version)
	case got.Inputs != Inputs || got.Hidden != Hidden || got.OutputBuckets != OutputBuckets:
		return nil, fmt.Errorf("the network's shape is %d×%d×%d, and this Plywood needs %d×%d×%d", got.Inputs, got.Hidden, got.OutputBuckets, Inputs, Hidden, OutputBuckets)
	case len(weights) != int(unsafe.Sizeof(Network{})):
		return nil, fmt.Errorf("the network has %d bytes of weights, not %d", len(weights), unsafe.Sizeof(Network{}))
	case got.Checksum != want.Checksum:
		return nil, errors.New("the network is damaged: its checksum is wrong")
	}
	n := offheap.Large[Network]()
	if littleEndian := binary.NativeEndian.Uint16([]byte{1, 0}) == 1; littleEndian {
		copy(unsafe.Slice((*byte)(unsafe.Pointer(n)), len(weights)), weights) // a hundred times as fast as binary.Read
		return n, nil
	}
	return n, binary.Read(bytes.NewReader(weights), binary.LittleEndian, n)
}

// Load reads a network from a path. It stops early in a file that is far too large to be one.
func Load(path string) (*Network, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(file, 2*int64(unsafe.Sizeof(Network{}))))
	if err = errors.Join(err, file.Close()); err != nil {
		return nil, err
	}
	network, err := Decode(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return network, nil
}

//go:embed plywood.nnue
var shippedFile []byte

// Shipped returns the network inside the binary, which callers share and must not change.
var Shipped = sync.OnceValues(func() (*Network, error) { return Decode(shippedFile) })

// DescribeShipped names the network inside the binary by its shape and checksum, without reading its weights.
func DescribeShipped() string {
	var h header
	if _, err := binary.Decode(shippedFile, binary.LittleEndian, &h); err != nil {
		return "none"
	}
	return fmt.Sprintf("%08x, %d×%d×%d", h.Checksum, h.Inputs, h.Hidden, h.OutputBuckets)
}
