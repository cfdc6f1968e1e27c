package train

import (
	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/chess/nnue"
	"github.com/plywood-games/plywood/internal/lab/shard"
)

// sample is a position in 40 bytes, with its label.
type sample struct {
	planes   [4]chess.Bitboard // one for each bit of a piece, so that two positions are quick to compare
	expected float32           // the teacher's score as an expected result for the side to move
	kings    [2]chess.Square
	turn     chess.Color
}

func newSample(p *chess.Position, score int16) sample {
	s := sample{
		planes:   [4]chess.Bitboard{p.Side(chess.Black)},
		expected: sigmoid(float32(score) / nnue.CentipawnsPerLogit),
		kings:    [2]chess.Square{p.King(chess.White), p.King(chess.Black)},
		turn:     p.Turn(),
	}
	for kind := chess.Pawn; kind <= chess.King; kind++ {
		for bit := range 3 {
			s.planes[1+bit] |= p.OfKind(kind) * chess.Bitboard(kind>>bit&1)
		}
	}
	return s
}

func (s *sample) occupied() chess.Bitboard { return s.planes[1] | s.planes[2] | s.planes[3] }

func (s *sample) perspective(side chess.Color) nnue.Perspective {
	return nnue.PerspectiveOf(side, s.kings[side])
}

// differences returns the squares on which two positions differ.
func (s *sample) differences(other *sample) (squares chess.Bitboard) {
	for i, plane := range &s.planes {
		squares |= plane ^ other.planes[i]
	}
	return squares
}

// appendFeatures lists the input features of the pieces on some squares.
func (s *sample) appendFeatures(inputs []uint16, perspective nnue.Perspective, squares chess.Bitboard) []uint16 {
	for b := squares & s.occupied(); b != 0; b = b.Rest() {
		at := b.First() & 63
		piece := s.planes[0]>>at&1 | s.planes[1]>>at&1<<1 | s.planes[2]>>at&1<<2 | s.planes[3]>>at&1<<3
		inputs = append(inputs, perspective.FeatureIndex(chess.Piece(piece), at))
	}
	return inputs
}

// family is the labelled positions that branch from one position of a game, the best line's first.
// They share most of their pieces, so their accumulators are updated incrementally from the parent's.
type family struct {
	parent   sample // has no label
	children []sample
	result   shard.Result
}

func countPositions(families []family) (count int) {
	for i := range families {
		count += len(families[i].children)
	}
	return count
}

func appendFamilies(families []family, game *shard.Game) []family {
	p := game.Start
	for _, ply := range game.Plies {
		if len(ply.Lines) > 0 {
			f := family{newSample(&p, 0), make([]sample, len(ply.Lines)), game.Result}
			for i, line := range ply.Lines {
				end := after(p, line.Moves...)
				f.children[i] = newSample(&end, line.Score)
			}
			families = append(families, f)
		}
		p = after(p, ply.Move)
	}
	return families
}

// after plays moves that the shard's reader has checked.
func after(p chess.Position, moves ...chess.Move) chess.Position {
	for _, m := range moves {
		before := p
		before.PlayUnchecked(m, &p)
	}
	return p
}
