package nnue

import "github.com/plywood-games/plywood/internal/chess"

// StackDepth is the number of positions that a Stack holds, the root included.
const StackDepth = 256

// Stack follows a search down a line of moves. A move is only noted; the neurons are brought up
// to date when a position is evaluated, which many never are.
type Stack struct {
	neurons [StackDepth][2]Row // first, to keep the alignment of the allocation
	changes [StackDepth]change
	network *Network
	top     uint8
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
	behind   state = iota // they follow from the ply before
	current               // they are up to date
	mirrored              // the king crossed the middle, so every input changed
)

// NewStack returns a stack that evaluates with the given network.
func NewStack(network *Network) *Stack { return &Stack{network: network} }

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
	if piece.Kind() == chess.King && (m.From()^to)&4 != 0 {
		c.state[piece.Color()] = mirrored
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
	if s.changes[ply].state[side] == mirrored {
		s.refresh(p, side)
		return
	}
	view := ViewOf(side, p.King(side))
	row := func(at placed) *Row { return &s.network.Input[view.Input(at.piece, at.square)] }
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

// refresh computes one side's neurons from the whole board.
func (s *Stack) refresh(p *chess.Position, side chess.Color) {
	var buffer [32]uint16
	inputs, view := buffer[:0], ViewOf(side, p.King(side))
	for b := p.Occupied(); b != 0; b = b.Rest() {
		inputs = append(inputs, view.Input(p.At(b.First()), b.First()))
	}
	sumRows(&s.neurons[s.top][side], &s.network.Bias, &s.network.Input, inputs)
	s.changes[s.top].state[side] = current
}
