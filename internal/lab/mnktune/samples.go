package mnktune

import (
	"math"
	"slices"
	"unsafe"

	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/mnk/pattern"
	"github.com/plywood-games/plywood/internal/mnk/search"
)

// floatWeights holds the weights in logits, or their gradient.
type floatWeights [2]search.SideWeights[float32]

const weightCount = int(unsafe.Sizeof(floatWeights{}) / 4)

func (t *floatWeights) flat() *[weightCount]float32 {
	return (*[weightCount]float32)(unsafe.Pointer(t))
}

func flatten(w *search.Weights) *[weightCount]int16 { return (*[weightCount]int16)(unsafe.Pointer(w)) }

// sample is a training position: its features and its targets.
type sample struct {
	turn        mnk.Side
	threatState int
	patterns    [2][]patternCount // the mover's and the other side's
	target      float32           // the mover's expected result
	moves       []candidate
	chosen      int // the index of the search's move, or -1 if there is no policy target
}

type patternCount struct {
	pattern pattern.Pattern
	count   uint16
}

type candidate struct {
	attack, defence            pattern.Pattern
	ownDistance, theirDistance uint8
}

func sigmoid(x float32) float32 { return float32(1 / (1 + math.Exp(float64(-x)))) }

// samplesOf returns a game's searched positions that have no static result and no forced block. The evaluation's
// target blends the game's result with the search's score.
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
			// In a lost position every move loses, so the choice is no target for the policy.
			if m.Score.PliesToWin() < 0 {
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
	s := sample{turn: us, threatState: search.ThreatState(pb), chosen: slices.Index(cells, chosen), moves: make([]candidate, len(cells))}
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
			if p := pb.Pattern(side, c); counts[p] > 0 {
				s.patterns[i], counts[p] = append(s.patterns[i], patternCount{p, counts[p]}), 0
			}
		}
	}
	return s
}

// evalLoss returns the evaluation's cross-entropy on a sample, as in Texel tuning, and adds to the gradient.
func (s *sample) evalLoss(t, gradient *floatWeights) float64 {
	us, them := s.turn, s.turn.Other()
	logit := t[us].EvalThreats[s.threatState]
	for _, c := range s.patterns[0] {
		logit += t[us].EvalToMove[c.pattern] * float32(c.count)
	}
	for _, c := range s.patterns[1] {
		logit += t[them].EvalWaiting[c.pattern] * float32(c.count)
	}
	delta := sigmoid(logit) - s.target
	gradient[us].EvalThreats[s.threatState] += delta
	for _, c := range s.patterns[0] {
		gradient[us].EvalToMove[c.pattern] += delta * float32(c.count)
	}
	for _, c := range s.patterns[1] {
		gradient[them].EvalWaiting[c.pattern] += delta * float32(c.count)
	}
	return math.Log1p(math.Exp(float64(logit))) - float64(s.target*logit)
}

// policyLoss returns the cross-entropy of the policy's softmax against the search's move, and adds to the gradient.
func (s *sample) policyLoss(weights, gradients *floatWeights) float64 {
	if s.chosen < 0 {
		return 0
	}
	t, gradient := &weights[s.turn], &gradients[s.turn]
	var buffer [pattern.MaxCells]float64
	exps, total := buffer[:len(s.moves)], 0.0
	for i, m := range s.moves {
		exps[i] = math.Exp(float64(t.PolicyAttack[m.attack] + t.PolicyDefence[m.defence] + t.PolicyOwnDistance[m.ownDistance] + t.PolicyTheirDistance[m.theirDistance]))
		total += exps[i]
	}
	loss := math.Log(total / exps[s.chosen])
	exps[s.chosen] -= total
	for i, m := range s.moves {
		delta := float32(exps[i] / total)
		gradient.PolicyAttack[m.attack] += delta
		gradient.PolicyDefence[m.defence] += delta
		gradient.PolicyOwnDistance[m.ownDistance] += delta
		gradient.PolicyTheirDistance[m.theirDistance] += delta
	}
	return loss
}
