// Package halfka runs a network in Stockfish's file format, as a teacher for datagen. Asking the engine for each
// score over UCI takes many times as long as the network does.
//
// It reads the architecture of versions 15.1 to 17.1: HalfKAv2_hm features with a PSQT part, a pairwise product,
// and eight stacks of layers with 16, 32 and 1 outputs. The UCI command export_net writes such a file.
package halfka

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/plywood-games/plywood/internal/offheap"
)

const (
	features = 32 * 11 * 64 // king squares on half the board, pieces with both kings as one, and squares
	stacks   = 8
	maxWidth = 3072
	// widthStep is how many inputs the kernel of a layer takes at a time.
	widthStep = 256
	lanes     = 16 // outputs of one call of that kernel

	version = 0x7af32f20
	// widthMask hides twice the width in the word that starts the feature transformer.
	widthMask = 0x7f234cb8
	// packedMark comes before an array that is in signed LEB128.
	packedMark = "COMPRESSED_LEB128"
)

// Network holds the weights. Any number of evaluators may share it.
type Network struct {
	width  int
	bias   []int16
	rows   []int16 // width for each feature
	psqt   []int32 // one for each feature and stack
	stacks [stacks]stack
}

type stack struct {
	first  layer
	second [2]layer
	bias   int32
	last   [2 * lanes]int8
}

// layer has its weights by fours of inputs, so that four zeros can be skipped at once.
type layer struct {
	bias    [lanes]int32
	weights [][lanes][4]int8
}

func (n *Network) row(feature int) []int16 { return n.rows[feature*n.width:][:n.width] }

// Load reads a network's file.
func Load(path string) (*Network, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	n, err := Read(file)
	if err = errors.Join(err, file.Close()); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return n, nil
}

// Read reads a network.
func Read(source io.Reader) (*Network, error) {
	in := &reader{Reader: bufio.NewReaderSize(source, 1<<16)}
	var header struct{ Version, Hash, Description uint32 }
	in.read(&header)
	if header.Version != version {
		return nil, errors.New("not a network of Stockfish 15.1 to 17.1")
	}
	_, in.err = io.CopyN(io.Discard, in, int64(header.Description))
	n := &Network{width: int((in.word() ^ widthMask) / 2)}
	if in.err == nil && (n.width < 1 || n.width > maxWidth || n.width%widthStep != 0) {
		return nil, fmt.Errorf("the network is %d wide, and must be a multiple of %d up to %d", n.width, widthStep, maxWidth)
	}
	if in.err == nil {
		n.readWeights(in)
	}
	if in.err != nil {
		return nil, fmt.Errorf("the network is cut off or damaged: %w", in.err)
	}
	if _, err := in.Peek(1); err == nil {
		return nil, errors.New("the network has more layers than those of Stockfish 15.1 to 17.1")
	}
	return n, nil
}

func (n *Network) readWeights(in *reader) {
	n.bias = make([]int16, n.width)
	readNumbers(in, n.bias)
	if in.err != nil {
		return
	}
	n.rows, n.psqt = offheap.Large[[features * maxWidth]int16]()[:features*n.width], make([]int32, features*stacks)
	readNumbers(in, n.rows)
	readNumbers(in, n.psqt)
	for i := range n.stacks {
		s := &n.stacks[i]
		in.word() // a hash of the layers' shapes
		in.read(&s.first.bias)
		s.first.readWeights(in, n.width)
		for half := range s.second {
			in.read(&s.second[half].bias)
		}
		for half := range s.second {
			s.second[half].readWeights(in, 2*lanes)
		}
		in.read(&s.bias)
		in.read(&s.last)
	}
}

// readWeights takes the file's order, which is output by output.
func (l *layer) readWeights(in *reader, inputs int) {
	l.weights = make([][lanes][4]int8, max(inputs, widthStep)/4)
	weights := make([]int8, lanes*inputs)
	in.read(weights)
	for i, weight := range weights {
		l.weights[i%inputs/4][i/inputs][i%4] = weight
	}
}

// reader keeps its first error, and reads nothing after it.
type reader struct {
	*bufio.Reader
	err error
}

func (r *reader) read(into any) {
	if r.err == nil {
		r.err = binary.Read(r, binary.LittleEndian, into)
	}
}

func (r *reader) word() (word uint32) {
	r.read(&word)
	return word
}

func readNumbers[T int16 | int32](r *reader, into []T) {
	if mark, _ := r.Peek(len(packedMark)); string(mark) != packedMark {
		r.read(into)
		return
	}
	r.read(new([len(packedMark) + 4]byte)) // with the array's size in bytes
	for i := 0; i < len(into) && r.err == nil; i++ {
		value, bits, last := 0, 0, byte(0x80)
		for ; last >= 0x80 && r.err == nil; bits += 7 {
			last, r.err = r.ReadByte()
			value |= int(last&0x7f) << bits
		}
		into[i] = T(value - int(last>>6&1)<<bits)
	}
}
