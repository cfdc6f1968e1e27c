package puzzles

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/puzzle"
)

// isAnswer reports whether a move does for a step of a solution: it is that step's, or wins at once.
func isAnswer(from game.Position, m game.Move, step game.Step) bool {
	if m == step.Move || !step.Position.Outcome().Over() {
		return m == step.Move
	}
	after, err := from.Play(m)
	return err == nil && after.Outcome().Result == step.Position.Outcome().Result
}

// Features describes how hard a puzzle is for people, mostly by how unlikely the move model finds its moves at three ratings.
func Features(g game.Game, predictor game.Predictor, p *puzzle.Puzzle) ([]float64, error) {
	steps, err := p.Steps(g)
	if err != nil {
		return nil, err
	}
	var surprises [3][]float64 // by rating, then by move
	var checks, captures, quiet, sacrificed, choices float64
	solver, start := steps[0].Position.Turn().Color, g.View(steps[0].Position)
	for ply := 1; ply < len(steps); ply += 2 {
		from, view := steps[ply-1].Position, g.View(steps[ply-1].Position)
		forecast := predictor.Predict(from)
		for i, rating := range [...]int{900, 1500, 2200} {
			found := 1e-4
			for _, prediction := range forecast(rating) {
				if isAnswer(from, prediction.Move, steps[ply]) {
					found += prediction.Probability
				}
			}
			surprises[i] = append(surprises[i], -math.Log(min(found, 1)))
		}
		d := g.Describe(from, steps[ply].Move)
		isCheck, isCapture := d.Check || steps[ply].Position.Outcome().Over(), d.Captures != ""
		checks, captures, quiet = checks+number(isCheck), captures+number(isCapture), quiet+number(!isCheck && !isCapture)
		sacrificed, choices = max(sacrificed, float64(start.Lead(solver)-view.Lead(solver))), choices+math.Log(float64(len(from.Moves())))
	}
	moves, first, end := float64(len(steps)/2), g.Describe(steps[0].Position, steps[1].Move), steps[len(steps)-1].Position
	mates, endView := number(end.Outcome().Over()), g.View(end)
	features := []float64{
		1, math.Log(moves), number(moves == 1), number(moves == 2), number(moves == 3), mates, mates * math.Log(moves),
		checks / moves, captures / moves, quiet / moves, math.Sqrt(quiet), math.Sqrt(sacrificed), choices / moves,
		number(first.Check), number(first.Captures != ""), number(first.Piece == "pawn"), number(first.Piece == "king"),
		number(g.Phase(end) == game.Endgame), math.Tanh(float64(start.Lead(solver)) / 4), (1 - mates) * math.Tanh(float64(endView.Lead(solver))/6),
	}
	for _, byMove := range surprises {
		sum := 0.0
		for _, surprise := range byMove {
			sum += surprise
		}
		for _, x := range []float64{sum, slices.Max(byMove), byMove[0], byMove[len(byMove)-1]} {
			features = append(features, x, math.Sqrt(x), math.Exp(-x))
		}
		features = append(features, mates*math.Sqrt(sum))
	}
	return features, nil
}

func number(b bool) float64 {
	if b {
		return 1
	}
	return 0
}

// Weights turn features into a rating.
type Weights []float64

// Fit is ridge regression, by the normal equations.
func Fit(features [][]float64, ratings []float64) Weights {
	const ridge = 1.0
	n := len(features[0])
	rows := make([][]float64, n)
	for i := range rows {
		rows[i] = make([]float64, n+1)
		rows[i][i] = ridge
		for example, x := range features {
			for j := range n {
				rows[i][j] += x[i] * x[j]
			}
			rows[i][n] += x[i] * ratings[example]
		}
	}
	// Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting.
	for i, pivot := range rows {
		for other, row := range rows {
			if other == i {
				continue
			}
			factor := row[i] / pivot[i]
			for j := range row {
				row[j] -= factor * pivot[j]
			}
		}
	}
	weights := make(Weights, n)
	for i, row := range rows {
		weights[i] = row[n] / row[i]
	}
	return weights
}

// Rating applies the weights.
func (w Weights) Rating(features []float64) (rating float64) {
	for i, x := range features {
		rating += w[i] * x
	}
	return rating
}

// Compare returns Pearson's correlation of the weights' ratings with the true ones, and their mean distance.
func (w Weights) Compare(features [][]float64, ratings []float64) (correlation, distance float64) {
	var sumX, sumY, sumXX, sumYY, sumXY float64
	for i, y := range ratings {
		x := w.Rating(features[i])
		sumX, sumY, sumXX, sumYY, sumXY, distance = sumX+x, sumY+y, sumXX+x*x, sumYY+y*y, sumXY+x*y, distance+math.Abs(x-y)
	}
	n := float64(len(ratings))
	return (n*sumXY - sumX*sumY) / math.Sqrt((n*sumXX-sumX*sumX)*(n*sumYY-sumY*sumY)), distance / n
}

// RateByLevels returns the rating of the lowest level that finds the whole solution in three tries of four.
func RateByLevels(ctx context.Context, g game.Game, engine game.Engine, p *puzzle.Puzzle) (int, error) {
	steps, err := p.Steps(g)
	random := rand.New(rand.NewPCG(1, 1))
	solves := func(level int) bool {
		for ply := 1; ply < len(steps) && err == nil; ply += 2 {
			var decision game.Decision
			if decision, err = engine.Choose(ctx, steps[ply-1].Position, game.AtLevel(level), game.Clock{}, random); !isAnswer(steps[ply-1].Position, decision.Move, steps[ply]) {
				return false
			}
		}
		return true
	}
	level := game.MinLevel
	for ; level < game.MaxLevel; level++ {
		solved, missed := 0, 0
		for solved < 3 && missed < 2 {
			if solves(level) {
				solved++
			} else {
				missed++
			}
		}
		if missed < 2 {
			break
		}
	}
	return game.AtLevel(level).Elo(), err
}
