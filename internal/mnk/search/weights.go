package search

import (
	_ "embed"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"sync"

	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/mnk/pattern"
)

// PointsPerLogit is the scale of evaluations and of move scores.
const PointsPerLogit = 200

// The sizes of the smaller tables.
const (
	Contexts   = 16 * 32
	Distances  = 6 * 6
	farthest   = 5
	noDistance = Distances - 1
)

// Tables holds one side's weights. The tuner fills them in real numbers, and the search reads integers.
type Tables[T int16 | float32] struct {
	// The evaluation, for the side to move, adds up both sides' combos and the mover's context.
	ToMove, Waiting [pattern.NumPatterns]T
	Context         [Contexts]T
	// A move's score adds up the combo that it makes, the one that it spoils, and its distances from the last two moves.
	Makes, Spoils       [pattern.NumPatterns]T
	NearOwn, NearTheirs [Distances]T
}

// Weights holds Black's tables and White's.
type Weights [2]Tables[int16]

// Context numbers the kinds of threat that both sides have in store, in a position with no Verdict and no need to block.
func Context(b *pattern.Board) int {
	return b.ThreatCounts(b.Turn()).Mask()&15 | b.ThreatCounts(b.Turn().Other()).Mask()&31<<4
}

// Distance numbers how far a cell lies from an earlier move, which may be NoCell.
func Distance(b *pattern.Board, c, earlier pattern.Cell) int {
	if earlier == pattern.NoCell {
		return noDistance
	}
	p, q := b.Point(c), b.Point(earlier)
	return distanceOf(p.X-q.X, p.Y-q.Y)
}

func distanceOf(dx, dy int) int {
	dx, dy = min(max(dx, -dx), farthest), min(max(dy, -dy), farthest)
	return max(dx, dy)*(farthest+1) + min(dx, dy)
}

// A file of weights is this line, the weights, and the CRC-32 of both. Numbers are little-endian.
const weightsSignature = "plywood-mnk-weights 1\n"

// Encode returns the weights' file.
func (w *Weights) Encode() []byte {
	file, _ := binary.Append([]byte(weightsSignature), binary.LittleEndian, w) // cannot fail: the size is fixed
	return binary.LittleEndian.AppendUint32(file, crc32.ChecksumIEEE(file))
}

// DecodeWeights reads a file of weights.
func DecodeWeights(file []byte) (*Weights, error) {
	w := new(Weights)
	_, err := binary.Decode(file[min(len(file), len(weightsSignature)):], binary.LittleEndian, w)
	if err != nil || string(w.Encode()) != string(file) {
		return nil, errors.New("not a file of weights that this Plywood reads, or a damaged one")
	}
	return w, nil
}

var (
	//go:embed freestyle.weights
	freestyleFile []byte
	//go:embed renju.weights
	renjuFile []byte

	freestyleWeights = sync.OnceValues(func() (*Weights, error) { return DecodeWeights(freestyleFile) })
	renjuWeights     = sync.OnceValues(func() (*Weights, error) { return DecodeWeights(renjuFile) })
)

// ShippedWeights returns the weights inside the binary, which callers share and must not change.
// Those for freestyle gomoku serve every game but renju.
func ShippedWeights(variant mnk.Variant) (*Weights, error) {
	if variant == mnk.Renju {
		return renjuWeights()
	}
	return freestyleWeights()
}
