package mnktrain

import (
	"math"
	"slices"

	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/mnk/nnue"
	"github.com/plywood-games/plywood/internal/mnk/pattern"
	"github.com/plywood-games/plywood/internal/mnk/search"
)

// sample is a training position: its inputs and its targets.
type sample struct {
	turn      mnk.Side
	cells     []pattern.Lines // those of the candidate moves, and then all others that are not bare
	distances [][2]uint8      // of the candidate moves
	chosen    int             // the index of the search's move, or -1 if there is no policy target
	target    float32         // the mover's expected result
}

// Targets says what the value learns from.
type Targets struct {
	// Lambda is that of TD(λ): a position's target is this share of the next one's, and for the rest its own score.
	Lambda      float64
	ResultShare float64 // of the game's result, which is then mixed in
}

func sigmoid(x float64) float64 { return 1 / (1 + math.Exp(-x)) }

// of returns the mover's expected result before each searched move. A move made at random says nothing about the
// position before it, so no target reaches back across one.
func (t Targets) of(game *Game) []float64 {
	targets, result := make([]float64, len(game.Moves)), float64(game.Result)/2
	next, hasNext := result, true // for Black
	for i, m := range slices.Backward(game.Moves) {
		own := sigmoid(float64(m.Score) / nnue.PointsPerLogit)
		if i%2 == 1 {
			own = 1 - own
		}
		if hasNext && m.Score.PliesToWin() == 0 {
			own += t.Lambda * (next - own)
		}
		targets[i], next, hasNext = own+t.ResultShare*(result-own), own, m.Searched
		if i%2 == 1 {
			targets[i] = 1 - targets[i]
		}
	}
	return targets
}

// sampler turns the games of one set of rules into samples.
type sampler struct {
	board *pattern.Board
	grid  *nnue.Grid
	moves []pattern.Cell
	cells []pattern.Lines
}

func newSampler(rules mnk.Rules) *sampler {
	board := pattern.NewBoard(rules)
	board.Load(mnk.Stones{}, mnk.Black)
	return &sampler{board: board, grid: nnue.NewGrid(board)}
}

// appendSamples appends a game's searched positions that have no static result and no forced block, since a search
// evaluates no others.
func (s *sampler) appendSamples(samples []sample, game *Game, targets Targets) []sample {
	b, theirLast, ownLast := s.board, pattern.NoCell, pattern.NoCell
	for i, target := range targets.of(game) {
		m := game.Moves[i]
		c := b.Cell(m.Point)
		if m.Searched && b.StaticResult() == 0 && !b.MustBlock() {
			next := s.sample(ownLast, theirLast)
			// In a lost position every move loses, so the choice is no target for the policy.
			if m.Score.PliesToWin() >= 0 {
				next.chosen = slices.Index(s.moves, c)
			}
			next.target = float32(target)
			samples = append(samples, next)
		}
		b.Play(c)
		theirLast, ownLast = c, theirLast
	}
	for range game.Moves {
		b.Undo()
	}
	return samples
}

func (s *sampler) sample(ownLast, theirLast pattern.Cell) sample {
	b := s.board
	s.moves, s.cells = slices.DeleteFunc(search.GenerateMoves(b, s.moves[:0]), b.Forbidden), s.cells[:0]
	distances := make([][2]uint8, len(s.moves))
	var isMove [pattern.CellSlots]bool
	for i, c := range s.moves {
		s.cells, isMove[c] = append(s.cells, b.LinesAt(c)), true
		distances[i] = [2]uint8{s.grid.Distance(c, ownLast), s.grid.Distance(c, theirLast)}
	}
	for c := range b.Size() {
		if lines := b.LinesAt(c); !isMove[c] && lines != 0 {
			s.cells = append(s.cells, lines)
		}
	}
	return sample{turn: b.Turn(), cells: slices.Clone(s.cells), distances: distances, chosen: -1}
}
