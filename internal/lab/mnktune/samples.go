package mnktune

import (
	"math"
	"slices"
	"unsafe"

	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/mnk/pattern"
	"github.com/plywood-games/plywood/internal/mnk/search"
)

// tables is the weights in logits. Gradients have the same shape.
type tables [2]search.SideWeights[float32]

const weightCount = int(unsafe.Sizeof(tables{}) / 4)

func (t *tables) flat() *[weightCount]float32 { return (*[weightCount]float32)(unsafe.Pointer(t)) }

func flatten(w *search.Weights) *[weightCount]int16 { return (*[weightCount]int16)(unsafe.Pointer(w)) }

// sample is a position as the weights see it.
type sample struct {
	turn    mnk.Side
	context int
	combos  [2][]counted // the mover's and the other side's
	target  float32      // the mover's expected result
	moves   []candidate
	chosen  int // the index of the search's move, or -1 if it teaches nothing
}

type counted struct {
	combo pattern.Pattern
	count uint16
}

type candidate struct {
	makes, spoils       pattern.Pattern
	nearOwn, nearTheirs uint8
}

func sigmoid(x float32) float32 { return float32(1 / (1 + math.Exp(float64(-x)))) }

// samplesOf returns the positions of a game in which the search had a free choice.
func samplesOf(pb *pattern.Board, game *Game, resultShare float32) (samples []sample) {
	pb.Load(mnk.Stones{}, mnk.Black)
	theirLast, ownLast := pattern.NoCell, pattern.NoCell
	for _, m := range game.Moves {
		c := pb.Cell(m.Point)
		if m.Searched && pb.StaticResult() == 0 && !pb.MustBlock() {
			s := newSample(pb, c, ownLast, theirLast)
			result := float32(game.Result) / 2
			if pb.Turn() == mnk.White {
				result = 1 - result
			}
			s.target = resultShare*result + (1-resultShare)*sigmoid(float32(m.Score)/search.PointsPerLogit)
			if m.Score.Plies() < 0 {
				s.chosen = -1
			}
			samples = append(samples, s)
		}
		pb.Play(c)
		theirLast, ownLast = c, theirLast
	}
	return samples
}

func newSample(pb *pattern.Board, chosen, ownLast, theirLast pattern.Cell) sample {
	us := pb.Turn()
	cells := slices.DeleteFunc(search.GenerateMoves(pb, nil), pb.Forbidden)
	s := sample{turn: us, context: search.ThreatState(pb), chosen: slices.Index(cells, chosen), moves: make([]candidate, len(cells))}
	for i, c := range cells {
		s.moves[i] = candidate{pb.Pattern(us, c), pb.Pattern(us.Other(), c), uint8(search.Distance(pb, c, ownLast)), uint8(search.Distance(pb, c, theirLast))}
	}
	var counts [pattern.NumPatterns]uint16
	empty := pb.AppendEmpty(cells[:0])
	for i, side := range []mnk.Side{us, us.Other()} {
		for _, c := range empty {
			counts[pb.Pattern(side, c)]++
		}
		for _, c := range empty {
			if combo := pb.Pattern(side, c); counts[combo] > 0 {
				s.combos[i], counts[combo] = append(s.combos[i], counted{combo, counts[combo]}), 0
			}
		}
	}
	return s
}

// learnValue returns the evaluation's cross-entropy on a sample, and adds to the gradient.
func (s *sample) learnValue(t, gradient *tables) float64 {
	us, them := s.turn, s.turn.Other()
	logit := t[us].EvalThreats[s.context]
	for _, c := range s.combos[0] {
		logit += t[us].EvalToMove[c.combo] * float32(c.count)
	}
	for _, c := range s.combos[1] {
		logit += t[them].EvalWaiting[c.combo] * float32(c.count)
	}
	slope := sigmoid(logit) - s.target
	gradient[us].EvalThreats[s.context] += slope
	for _, c := range s.combos[0] {
		gradient[us].EvalToMove[c.combo] += slope * float32(c.count)
	}
	for _, c := range s.combos[1] {
		gradient[them].EvalWaiting[c.combo] += slope * float32(c.count)
	}
	return math.Log1p(math.Exp(float64(logit))) - float64(s.target*logit)
}

// learnChoice returns the cross-entropy of the move scores' softmax on a sample, and adds to the gradient.
func (s *sample) learnChoice(weights, gradients *tables) float64 {
	if s.chosen < 0 {
		return 0
	}
	t, gradient := &weights[s.turn], &gradients[s.turn]
	var buffer [pattern.MaxCells]float64
	odds, total := buffer[:len(s.moves)], 0.0
	for i, m := range s.moves {
		odds[i] = math.Exp(float64(t.PolicyAttack[m.makes] + t.PolicyDefence[m.spoils] + t.PolicyOwnDistance[m.nearOwn] + t.PolicyTheirDistance[m.nearTheirs]))
		total += odds[i]
	}
	loss := math.Log(total / odds[s.chosen])
	odds[s.chosen] -= total
	for i, m := range s.moves {
		slope := float32(odds[i] / total)
		gradient.PolicyAttack[m.makes] += slope
		gradient.PolicyDefence[m.spoils] += slope
		gradient.PolicyOwnDistance[m.nearOwn] += slope
		gradient.PolicyTheirDistance[m.nearTheirs] += slope
	}
	return loss
}
