package nnue

import (
	"unsafe"

	"github.com/plywood-games/plywood/internal/chess"
)

// StackDepth is the number of positions that a Stack holds, the root included.
const StackDepth = 256

// Stack follows a search down a line of moves. A move is only noted; the neurons are brought up
// to date when a position is evaluated, which many never are.
type Stack struct {
	neurons [StackDepth][2]Row        // first, to keep the alignment of the allocation
	seen    [2][2][KingZones]sighting // by side, mirroring and zone
	changes [StackDepth]change
	network *Network
	top     uint8
}

// sighting is the last position that was computed afresh in one view. The next one differs from it by few pieces.
type sighting struct {
	neurons  Row
	position chess.Position
	_        [256 - unsafe.Sizeof(chess.Position{})]byte // keeps the next row on a cache line
}

type placed struct {
	piece  chess.Piece
	square chess.Square
}

// change is what a move did to the board. A second piece is NoPiece where there is none.
type change struct {
	added, removed [2]placed
	state          [2]state
}

// state says how one side's neurons stand at one ply.
type state uint8

const (
	behind  state = iota // they follow from the ply before
	current              // they are up to date
	moved                // the king changed the view, and so every input
)

// NewStack returns a stack that evaluates with the given network.
func NewStack(network *Network) *Stack {
	s := &Stack{network: network}
	for side := range s.seen {
		for mirrored := range s.seen[side] {
			for zone := range KingZones {
				s.seen[side][mirrored][zone].neurons = network.Bias
			}
		}
	}
	return s
}

// Reset makes a position the root.
func (s *Stack) Reset(p *chess.Position) {
	s.top = 0
	s.refresh(p, chess.White)
	s.refresh(p, chess.Black)
}

// Push notes a move that is about to be played in p. A null move needs no note.
func (s *Stack) Push(p *chess.Position, m chess.Move) {
	s.top++
	c := &s.changes[s.top]
	piece, to := p.At(m.From()), m.To()
	*c = change{removed: [2]placed{{piece, m.From()}}}
	switch {
	case m.IsCastle():
		kingTo, rookTo := m.CastleTargets()
		c.removed[1], c.added[1] = placed{p.At(to), to}, placed{p.At(to), rookTo}
		to = kingTo
	case m.IsCapture():
		c.removed[1] = placed{p.At(m.VictimSquare()), m.VictimSquare()}
	}
	if m.IsPromotion() {
		piece = chess.NewPiece(piece.Color(), m.Promotion())
	}
	c.added[0] = placed{piece, to}
	if side := piece.Color(); piece.Kind() == chess.King && ViewOf(side, m.From()) != ViewOf(side, to) {
		c.state[side] = moved
	}
}

// Pop takes back the last Push.
func (s *Stack) Pop() { s.top-- }

// Evaluate scores p, which must be the position that the pushed moves lead to, for its side to move.
func (s *Stack) Evaluate(p *chess.Position) int {
	s.catchUp(p, chess.White)
	s.catchUp(p, chess.Black)
	neurons, us, bucket := &s.neurons[s.top], p.Turn()&1, Bucket(p.Occupied().Count())
	sum := int64(activate(&neurons[us], &neurons[us^1], &s.network.Output[bucket]))
	sum += int64(s.network.OutputBias[bucket]) * HiddenScale
	return int(sum * (CentipawnsPerLogit * UnitsPerCentipawn) / (HiddenScale * HiddenScale * OutputScale))
}

func (s *Stack) catchUp(p *chess.Position, side chess.Color) {
	side &= 1
	ply := s.top
	for s.changes[ply].state[side] == behind {
		ply--
	}
	view := ViewOf(side, p.King(side))
	row := func(at placed) *Row { return &s.network.Input[view.Input(at.piece, at.square)] }
	if s.changes[ply].state[side] == moved {
		s.refresh(p, side)
		// Taking plain moves back, toward the king's, spares their siblings a refresh each.
		for at := s.top; at != ply && s.changes[at].removed[1].piece == chess.NoPiece; at-- {
			c := &s.changes[at]
			addSub(&s.neurons[at-1][side], &s.neurons[at][side], row(c.removed[0]), row(c.added[0]))
			s.changes[at-1].state[side] = current
		}
		return
	}
	for ; ply != s.top; ply++ {
		c, from, to := &s.changes[ply+1], &s.neurons[ply][side], &s.neurons[ply+1][side]
		switch {
		case c.removed[1].piece == chess.NoPiece:
			addSub(to, from, row(c.added[0]), row(c.removed[0]))
		case c.added[1].piece == chess.NoPiece:
			addSubSub(to, from, row(c.added[0]), row(c.removed[0]), row(c.removed[1]))
		default:
			addSub(to, from, row(c.added[0]), row(c.removed[0]))
			addSub(to, to, row(c.added[1]), row(c.removed[1]))
		}
		c.state[side] = current
	}
}

// refresh computes one side's neurons from the board, without help from the plies before.
func (s *Stack) refresh(p *chess.Position, side chess.Color) {
	var buffers [2][32]uint16
	added, removed, view := buffers[0][:0], buffers[1][:0], ViewOf(side, p.King(side))
	last := &s.seen[side][view.flips&1][view.zone]
	was := &last.position
	changed := p.Side(chess.White) ^ was.Side(chess.White)
	for kind := chess.Pawn; kind <= chess.King; kind++ {
		changed |= p.OfKind(kind) ^ was.OfKind(kind)
	}
	for b := changed & p.Occupied(); b != 0; b = b.Rest() {
		added = append(added, view.Input(p.At(b.First()), b.First()))
	}
	for b := changed & was.Occupied(); b != 0; b = b.Rest() {
		removed = append(removed, view.Input(was.At(b.First()), b.First()))
	}
	*was = *p
	combine(&last.neurons, &last.neurons, &s.network.Input, added, removed)
	s.neurons[s.top][side] = last.neurons
	s.changes[s.top].state[side] = current
}
