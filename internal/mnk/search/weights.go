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

// The sizes of the tables indexed by ThreatState and Distance.
const (
	NumThreatStates = 16 * 32
	NumDistances    = 6 * 6
	maxDistance     = 5
	noDistance      = NumDistances - 1
)

// SideWeights holds one side's weights, in the order of the file. The tuner uses floats, and the search integers.
type SideWeights[T int16 | float32] struct {
	// The evaluation is the sum over the empty cells of the mover's EvalToMove and the opponent's EvalWaiting, by
	// pattern, plus the mover's EvalThreats. All are from the mover's point of view.
	EvalToMove, EvalWaiting [pattern.NumPatterns]T
	EvalThreats             [NumThreatStates]T
	// The policy orders moves. It is the sum of weights for the pattern that a move makes, the opponent's pattern that
	// it blocks, and its distance from each side's last move.
	PolicyAttack, PolicyDefence            [pattern.NumPatterns]T
	PolicyOwnDistance, PolicyTheirDistance [NumDistances]T
}

// Weights holds Black's weights and White's.
type Weights [2]SideWeights[int16]

// ThreatState returns the index into EvalThreats: a bit for each kind of threat that each side can make. StaticResult
// must be 0, and MustBlock false.
func ThreatState(b *pattern.Board) int {
	return b.ThreatCounts(b.Turn()).Mask()&15 | b.ThreatCounts(b.Turn().Other()).Mask()&31<<4
}

// Distance returns the policy's index for the offset between a cell and an earlier move, which may be NoCell.
func Distance(b *pattern.Board, c, earlier pattern.Cell) int {
	if earlier == pattern.NoCell {
		return noDistance
	}
	p, q := b.Point(c), b.Point(earlier)
	return distanceOf(p.X-q.X, p.Y-q.Y)
}

func distanceOf(dx, dy int) int {
	dx, dy = min(max(dx, -dx), maxDistance), min(max(dy, -dy), maxDistance)
	return max(dx, dy)*(maxDistance+1) + min(dx, dy)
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

// DefaultWeights returns the embedded weights, which callers share and must not change.
// Those for freestyle gomoku serve every game but renju.
func DefaultWeights(variant mnk.Variant) (*Weights, error) {
	if variant == mnk.Renju {
		return renjuWeights()
	}
	return freestyleWeights()
}
