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

	"github.com/klauspost/compress/zstd"

	"github.com/plywood-games/plywood/internal/offheap"
)

// header starts a network file. All numbers are little-endian. In version 2 a zstd frame follows, with the fields of
// Network in order. A row has a varint for each weight, which in a king bucket is the difference from the bucket before.
type header struct {
	Signature                              [8]byte
	Version, Inputs, Hidden, OutputBuckets uint32
	Checksum                               uint32 // CRC-32 (IEEE) of all that follows
}

// maxFile is more than any network takes, packed or not.
const maxFile = 2 * int64(unsafe.Sizeof(Network{}))

func headerFor(body []byte) header {
	return header{[8]byte([]byte("PLYWNNUE")), 2, Inputs, Hidden, OutputBuckets, crc32.ChecksumIEEE(body)}
}

// eachRow visits the rows in the file's order, each with the one that it is a difference from.
func (n *Network) eachRow(visit func(row, base *Row)) {
	var zeros Row
	for i := range n.Input {
		if i < KingBucketInputs {
			visit(&n.Input[i], &zeros)
		} else {
			visit(&n.Input[i], &n.Input[i-KingBucketInputs])
		}
	}
	visit(&n.Bias, &zeros)
	for bucket := range n.Output {
		visit(&n.Output[bucket][0], &zeros)
		visit(&n.Output[bucket][1], &zeros)
	}
}

// Encode returns the network's file.
func (n *Network) Encode() []byte {
	var numbers []byte
	n.eachRow(func(row, base *Row) {
		for i := range row {
			numbers = binary.AppendVarint(numbers, int64(row[i]-base[i]))
		}
	})
	// None of these can fail. The weights hardly repeat, so the quickest level packs as well as any.
	numbers, _ = binary.Append(numbers, binary.LittleEndian, &n.Heads)
	numbers, _ = binary.Append(numbers, binary.LittleEndian, &n.OutputBias)
	packer, _ := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithAllLitEntropyCompression(true))
	body := packer.EncodeAll(numbers, nil)
	file, _ := binary.Append(nil, binary.LittleEndian, headerFor(body))
	return append(file, body...)
}

// Decode reads a network's file.
func Decode(file []byte) (*Network, error) {
	var got header
	size, err := binary.Decode(file, binary.LittleEndian, &got)
	body, unpack := file[size:], (*Network).unpack
	want := headerFor(body)
	if got.Version == 1 {
		want.Version, want.Inputs, want.Hidden, unpack = 1, narrowBuckets*KingBucketInputs, narrowHidden, (*Network).widen
	}
	switch {
	case err != nil || got.Signature != want.Signature:
		return nil, errors.New("not a Plywood network")
	case got.Version != want.Version:
		return nil, fmt.Errorf("the network has format version %d, and this Plywood reads up to %d", got.Version, want.Version)
	case got.Inputs != want.Inputs || got.Hidden != want.Hidden || got.OutputBuckets != want.OutputBuckets:
		return nil, fmt.Errorf("the network's shape is %d×%d×%d, and this Plywood needs %d×%d×%d", got.Inputs, got.Hidden, got.OutputBuckets, want.Inputs, want.Hidden, want.OutputBuckets)
	case got.Checksum != want.Checksum:
		return nil, errors.New("the network is damaged or cut off: its checksum is wrong")
	}
	n := offheap.Large[Network]()
	if !unpack(n, body) {
		return nil, errors.New("the network's weights do not fit its shape")
	}
	return n, nil
}

func (n *Network) unpack(body []byte) (ok bool) {
	unpacker, _ := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxMemory(uint64(maxFile))) // the options are valid
	defer unpacker.Close()
	numbers, err := unpacker.DecodeAll(body, nil)
	ok = err == nil
	next := func() int64 {
		value, size := binary.Varint(numbers)
		numbers, ok = numbers[max(size, 0):], ok && size > 0
		return value
	}
	n.eachRow(func(row, base *Row) {
		at := 0
		for i := range row {
			// Nearly every number has one byte, and the engine waits for this loop when it starts.
			if at < len(numbers) && numbers[at] < 0x80 {
				zigzag := int16(numbers[at])
				row[i] = base[i] + (zigzag>>1 ^ -(zigzag & 1))
				at++
			} else {
				numbers, at = numbers[at:], 0
				row[i] = base[i] + int16(next())
			}
		}
		numbers = numbers[at:]
	})
	rest := bytes.NewReader(numbers)
	return ok && binary.Read(rest, binary.LittleEndian, &n.Heads) == nil && binary.Read(rest, binary.LittleEndian, &n.OutputBias) == nil && rest.Len() == 0
}

// A file of version 1 has this smaller shape, and its weights as they lie in memory.
const narrowBuckets, narrowHidden = 4, 512

// widen reads version 1 into a network that gives the same scores.
func (n *Network) widen(body []byte) (ok bool) {
	narrow := new(struct {
		Input      [narrowBuckets][KingBucketInputs][narrowHidden]int16
		Bias       [narrowHidden]int16
		Output     [OutputBuckets][2][narrowHidden]int16
		OutputBias [OutputBuckets]int32
	})
	if size, err := binary.Decode(body, binary.LittleEndian, narrow); err != nil || size != len(body) {
		return false
	}
	for bucket, from := range [KingBuckets]int{0, 0, 1, 1, 2, 2, 3, 3} {
		for i := range KingBucketInputs {
			copy(n.Input[bucket*KingBucketInputs+i][:], narrow.Input[from][i][:])
		}
	}
	copy(n.Bias[:], narrow.Bias[:])
	for bucket := range n.Output {
		copy(n.Output[bucket][0][:], narrow.Output[bucket][0][:])
		copy(n.Output[bucket][1][:], narrow.Output[bucket][1][:])
	}
	n.OutputBias = narrow.OutputBias
	return true
}

// Load reads a network from a path. It stops early in a file that is far too large to be one.
func Load(path string) (*Network, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(file, maxFile))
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
