// Package nnue evaluates chess positions with a small neural network whose first layer is updated move by move.
//
// Each side sees the board from its own end, mirrored so that its king is on the queenside, as 768
// piece-square inputs, with one set of them for each zone in which its king may stand. These feed
// Hidden neurons a side. The neurons are clipped and squared, and both sides' go to one of Buckets
// outputs, chosen by the number of pieces.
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

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/offheap"
)

//go:generate go run -C ../../../tools ./nnuegen -hidden 512 -out ../internal/chess/nnue/kernels_amd64.s -pkg nnue

// The network's shape.
const (
	ZoneInputs = 768
	KingZones  = 4
	Inputs     = KingZones * ZoneInputs
	Hidden     = 512
	Buckets    = 8
)

// How real numbers become integers.
const (
	HiddenScale = 255 // a neuron is clipped to 0..HiddenScale
	OutputScale = 64
	// MaxOutputWeight keeps a clipped neuron times its weight within 16 bits.
	MaxOutputWeight = 127
	// CentipawnsPerLogit is the slope of the curve from score to expected result that the network is trained on.
	CentipawnsPerLogit = 192
	// UnitsPerCentipawn gives the search a finer scale than it reports.
	UnitsPerCentipawn = 2
)

// Row holds one value for each hidden neuron.
type Row [Hidden]int16

// Network holds the weights, in the order of the file.
type Network struct {
	Input      [Inputs]Row
	Bias       Row
	Output     [Buckets][2]Row // for the side to move, then the other
	OutputBias [Buckets]int32  // scaled by HiddenScale × OutputScale
}

// View turns a piece on a square into the input by which one side sees it.
type View struct{ flips, zone uint8 }

// zones is by the king's rank and file, as its own side sees them.
var zones = [8][4]uint8{{0, 0, 1, 1}, {2, 2, 2, 2}, {3, 3, 3, 3}, {3, 3, 3, 3}, {3, 3, 3, 3}, {3, 3, 3, 3}, {3, 3, 3, 3}, {3, 3, 3, 3}}

// ViewOf returns the view of a side whose king stands on the given square.
func ViewOf(side chess.Color, king chess.Square) View {
	flips := uint8(side)*(64+56) | uint8(king&4>>2)*7
	seen := uint8(king) ^ flips
	return View{flips, zones[seen>>3&7][seen&3]}
}

// Input returns a number below Inputs.
func (v View) Input(piece chess.Piece, s chess.Square) uint16 {
	return uint16(v.zone)*ZoneInputs + ((uint16(piece-2)<<6 | uint16(s)) ^ uint16(v.flips))
}

// Bucket returns which output serves a position with that many pieces.
func Bucket(pieces int) int { return (pieces - 1) / 4 % Buckets }

// header starts a network file. All numbers are little-endian.
type header struct {
	Signature                        [8]byte
	Version, Inputs, Hidden, Buckets uint32
	Checksum                         uint32 // CRC-32 (IEEE) of the weights
}

func headerFor(weights []byte) header {
	return header{[8]byte([]byte("PLYWNNUE")), 1, Inputs, Hidden, Buckets, crc32.ChecksumIEEE(weights)}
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
	n := offheap.Large[Network]()
	switch want := headerFor(weights); {
	case err != nil || got.Signature != want.Signature:
		return nil, errors.New("not a Plywood network")
	case got.Version != want.Version:
		return nil, fmt.Errorf("the network has format version %d, and this Plywood reads %d", got.Version, want.Version)
	case got.Inputs != Inputs || got.Hidden != Hidden || got.Buckets != Buckets:
		return nil, fmt.Errorf("the network's shape is %d×%d×%d, and this Plywood needs %d×%d×%d", got.Inputs, got.Hidden, got.Buckets, Inputs, Hidden, Buckets)
	case len(weights) != int(unsafe.Sizeof(*n)):
		return nil, fmt.Errorf("the network has %d bytes of weights, not %d", len(weights), unsafe.Sizeof(*n))
	case got.Checksum != want.Checksum:
		return nil, errors.New("the network is damaged: its checksum is wrong")
	}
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
	return fmt.Sprintf("%08x, %d×%d×%d", h.Checksum, h.Inputs, h.Hidden, h.Buckets)
}
