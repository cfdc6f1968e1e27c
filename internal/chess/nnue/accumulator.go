package nnue

import (
	"unsafe"

	"github.com/plywood-games/plywood/internal/chess"
)

// StackDepth is the number of positions that an AccumulatorStack holds, the root included.
const StackDepth = 256

// AccumulatorStack holds both sides' accumulators for each ply of a search. Lazy updates: a move is only
// recorded, and the accumulators are updated when a position is evaluated, which many never are.
type AccumulatorStack struct {
	accumulators [StackDepth][2]Row              // first, to keep the alignment of the allocation
	refreshTable [2][2][KingBuckets]refreshEntry // by side, mirroring and king bucket
	dirty        [StackDepth]dirtyPieces
	network      *Network
	top          uint8
}

// refreshEntry is an entry of the accumulator refresh table (Finny table): the last position refreshed in one
// perspective. The next refresh there starts from it, because the two usually differ by few pieces.
type refreshEntry struct {
	accumulator Row
	position    chess.Position
	_           [256 - unsafe.Sizeof(chess.Position{})]byte // keeps the next row on a cache line
}

type pieceSquare struct {
	piece  chess.Piece
	square chess.Square
}

// dirtyPieces is the pieces that a move added and removed. A second piece is NoPiece where there is none.
type dirtyPieces struct {
	added, removed [2]pieceSquare
	state          [2]state
}

// state says whether one side's accumulator is valid at one ply.
type state uint8

const (
	stale        state = iota // it can be updated incrementally from the ply before
	computed                  // it is up to date
	needsRefresh              // the king changed bucket or mirroring, and so every feature
)

// NewAccumulatorStack returns a stack that evaluates with the given network.
func NewAccumulatorStack(network *Network) *AccumulatorStack {
	s := &AccumulatorStack{network: network}
	for side := range s.refreshTable {
		for mirrored := range s.refreshTable[side] {
			for kingBucket := range KingBuckets {
				s.refreshTable[side][mirrored][kingBucket].accumulator = network.Bias
			}
		}
	}
	return s
}

// Reset makes a position the root.
func (s *AccumulatorStack) Reset(p *chess.Position) {
	s.top = 0
	s.refresh(p, chess.White)
	s.refresh(p, chess.Black)
}

// Push records a move that is about to be played in p. A null move needs no Push.
func (s *AccumulatorStack) Push(p *chess.Position, m chess.Move) {
	s.top++
	c := &s.dirty[s.top]
	piece, to := p.At(m.From()), m.To()
	*c = dirtyPieces{removed: [2]pieceSquare{{piece, m.From()}}}
	switch {
	case m.IsCastle():
		kingTo, rookTo := m.CastleTargets()
		c.removed[1], c.added[1] = pieceSquare{p.At(to), to}, pieceSquare{p.At(to), rookTo}
		to = kingTo
	case m.IsCapture():
		c.removed[1] = pieceSquare{p.At(m.VictimSquare()), m.VictimSquare()}
	}
	if m.IsPromotion() {
		piece = chess.NewPiece(piece.Color(), m.Promotion())
	}
	c.added[0] = pieceSquare{piece, to}
	if side := piece.Color(); piece.Kind() == chess.King && PerspectiveOf(side, m.From()) != PerspectiveOf(side, to) {
		c.state[side] = needsRefresh
	}
}

// Pop takes back the last Push.
func (s *AccumulatorStack) Pop() { s.top-- }

// Evaluate scores p, which must be the position that the pushed moves lead to, for its side to move.
func (s *AccumulatorStack) Evaluate(p *chess.Position) int {
	s.update(p, chess.White)
	s.update(p, chess.Black)
	accumulators, us, bucket := &s.accumulators[s.top], p.Turn()&1, OutputBucket(p.Occupied().Count())
	sum := int64(activate(&accumulators[us], &accumulators[us^1], &s.network.Output[bucket], &s.network.Heads[bucket]))
	sum += int64(s.network.OutputBias[bucket]) * HiddenScale
	return int(sum * (CentipawnsPerLogit * UnitsPerCentipawn) / SumScale)
}

// update brings one side's accumulator up to date: incrementally from the last computed ply, or by a refresh.
func (s *AccumulatorStack) update(p *chess.Position, side chess.Color) {
	side &= 1
	ply := s.top
	for s.dirty[ply].state[side] == stale {
		ply--
	}
	perspective := PerspectiveOf(side, p.King(side))
	row := func(at pieceSquare) *Row { return &s.network.Input[perspective.FeatureIndex(at.piece, at.square)] }
	if s.dirty[ply].state[side] == needsRefresh {
		s.refresh(p, side)
		// Update backwards through the non-captures since the king moved, so that their siblings need no refresh.
		for at := s.top; at != ply && s.dirty[at].removed[1].piece == chess.NoPiece; at-- {
			c := &s.dirty[at]
			addSub(&s.accumulators[at-1][side], &s.accumulators[at][side], row(c.removed[0]), row(c.added[0]))
			s.dirty[at-1].state[side] = computed
		}
		return
	}
	for ; ply != s.top; ply++ {
		c, from, to := &s.dirty[ply+1], &s.accumulators[ply][side], &s.accumulators[ply+1][side]
		switch {
		case c.removed[1].piece == chess.NoPiece:
			addSub(to, from, row(c.added[0]), row(c.removed[0]))
		case c.added[1].piece == chess.NoPiece:
			addSubSub(to, from, row(c.added[0]), row(c.removed[0]), row(c.removed[1]))
		default:
			addSub(to, from, row(c.added[0]), row(c.removed[0]))
			addSub(to, to, row(c.added[1]), row(c.removed[1]))
		}
		c.state[side] = computed
	}
}

// refresh computes one side's accumulator from the board and the refresh table, without the plies before.
func (s *AccumulatorStack) refresh(p *chess.Position, side chess.Color) {
	var buffers [2][32]uint16
	added, removed, perspective := buffers[0][:0], buffers[1][:0], PerspectiveOf(side, p.King(side))
	entry := &s.refreshTable[side][perspective.flips&1][perspective.kingBucket]
	cached := &entry.position
	changed := p.Differences(cached)
	for b := changed & p.Occupied(); b != 0; b = b.Rest() {
		added = append(added, perspective.FeatureIndex(p.At(b.First()), b.First()))
	}
	for b := changed & cached.Occupied(); b != 0; b = b.Rest() {
		removed = append(removed, perspective.FeatureIndex(cached.At(b.First()), b.First()))
	}
	*cached = *p
	combine(&entry.accumulator, &entry.accumulator, &s.network.Input, added, removed)
	s.accumulators[s.top][side] = entry.accumulator
	s.dirty[s.top].state[side] = computed
}
