package halfka

import "github.com/plywood-games/plywood/internal/chess"

// accumulator is one side's first layer for a position.
type accumulator struct {
	position chess.Position
	values   []int16
	psqt     [stacks]int32
}

// Evaluator scores positions on one thread. It is fastest for those that are a few moves from the last parent.
type Evaluator struct {
	network *Network
	kept    [2][64]accumulator // by side and its king's square: a refresh table
	parent  [2]*accumulator
	last    [2]accumulator
	zeros   []int16
	inputs  []uint8
	hidden  [widthStep]uint8
}

// NewEvaluator returns an evaluator whose parent is the usual start.
func NewEvaluator(n *Network) *Evaluator {
	e := &Evaluator{network: n, zeros: make([]int16, n.width), inputs: make([]uint8, n.width)}
	empty := func() accumulator { return accumulator{values: append([]int16(nil), n.bias...)} }
	for side := range e.kept {
		e.last[side] = empty()
		for king := range e.kept[side] {
			e.kept[side][king] = empty()
		}
	}
	start := chess.Start()
	e.SetParent(&start)
	return e
}

// SetParent names the position that the next ones lie near.
func (e *Evaluator) SetParent(p *chess.Position) {
	for side := range chess.Color(2) {
		a := &e.kept[side][p.King(side)]
		e.update(a, a, p, side)
		e.parent[side] = a
	}
}

// accumulate returns a side's accumulator for p, from the nearest one that has its king on the same square.
func (e *Evaluator) accumulate(p *chess.Position, side chess.Color) *accumulator {
	from, to := &e.kept[side][p.King(side)], &e.last[side]
	if to.position.Pieces(side, chess.King) == p.Pieces(side, chess.King) && p.Differences(&to.position).Count() < p.Differences(&from.position).Count() {
		from = to
	} else if from != e.parent[side] {
		to = from
	}
	e.update(to, from, p, side)
	return to
}

func (e *Evaluator) update(to, from *accumulator, p *chess.Position, side chess.Color) {
	changed, values, psqt := p.Differences(&from.position), from.values, from.psqt
	// next takes a piece off a list, and returns its row. The rows go in pairs, so a short list is padded with zeros.
	next := func(squares *chess.Bitboard, board *chess.Position, sign int32) []int16 {
		if *squares == 0 {
			return e.zeros
		}
		feature := featureOf(side, p.King(side), board.At(squares.First()), squares.First())
		*squares = squares.Rest()
		for i, weight := range (*[stacks]int32)(e.network.psqt[feature*stacks:]) {
			psqt[i] += sign * weight
		}
		return e.network.row(feature)
	}
	for added, removed, more := changed&p.Occupied(), changed&from.position.Occupied(), true; more; more = added|removed != 0 {
		kernel.addSub(to.values, values, next(&added, p, 1), next(&removed, &from.position, -1))
		values = to.values
	}
	to.position, to.psqt = *p, psqt
}

// featureOf sees the board from the side's end, mirrored so that its king is on the kingside.
func featureOf(side chess.Color, king chess.Square, piece chess.Piece, at chess.Square) int {
	king, at = king.Relative(side), at.Relative(side)
	if king.File() < 4 {
		king, at = king^7, at^7
	}
	kind := min(2*int(piece.Kind()-chess.Pawn)+int(piece.Color()^side), 10)
	return (((7-king.Rank())*4+7-king.File())*11+kind)*64 + int(at)
}

// Evaluate returns the network's output for the side to move, in Stockfish's internal units.
func (e *Evaluator) Evaluate(p *chess.Position) int {
	ours, theirs := e.accumulate(p, p.Turn()), e.accumulate(p, p.Turn().Other())
	kernel.multiplyHalves(e.inputs[:len(e.inputs)/2], ours.values)
	kernel.multiplyHalves(e.inputs[len(e.inputs)/2:], theirs.values)

	bucket := (p.Occupied().Count() - 1) / 4
	s := &e.network.stacks[bucket]
	first := s.first.bias
	kernel.addProducts(&first, e.inputs, s.first.weights)
	// The last output skips the other layers. The rest go on both squared and as they are.
	const passed = lanes - 1
	for i, sum := range first[:passed] {
		e.hidden[i], e.hidden[passed+i] = uint8(min(int64(sum)*int64(sum)>>19, 127)), uint8(clip(sum))
	}
	output := int(s.bias) + int(first[passed])*(600*16)/(127*64)
	for half := range s.second {
		second := s.second[half].bias
		kernel.addProducts(&second, e.hidden[:], s.second[half].weights)
		for i, sum := range second {
			output += int(clip(sum)) * int(s.last[half*lanes+i])
		}
	}
	return (output + int(ours.psqt[bucket]-theirs.psqt[bucket])/2) / 16
}

func clip(sum int32) int32 { return min(max(sum>>6, 0), 127) }
