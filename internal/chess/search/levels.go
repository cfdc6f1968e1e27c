package search

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/plywood-games/plywood/internal/chess"
)

// level is a weakened player. It searches little, and picks among its best few moves by chance.
type level struct {
	depth int
	nodes uint64
	lines int
	// blur is the loss in centipawns that makes a move e times less likely to be picked.
	blur float64
}

var levels = [...]level{
	{depth: 1, nodes: 2_000, lines: 64, blur: 400},
	{depth: 1, nodes: 2_000, lines: 32, blur: 200},
	{depth: 1, nodes: 3_000, lines: 16, blur: 120},
	{depth: 2, nodes: 5_000, lines: 10, blur: 75},
	{depth: 3, nodes: 8_000, lines: 6, blur: 50},
	{depth: 4, nodes: 15_000, lines: 5, blur: 30},
	{depth: 6, nodes: 30_000, lines: 4, blur: 18},
	{depth: 8, nodes: 60_000, lines: 3, blur: 10},
	{depth: 12, nodes: 150_000, lines: 2, blur: 5},
}

// WeakLevels is the number of levels below full strength.
const WeakLevels = len(levels)

// finishingDepth lets even the weakest level mate a bare king, so that a lost game does not drag on.
const finishingDepth = 6

// ChooseWeakly picks a move at a level from 1 to WeakLevels, in a position that has one.
// It forgets earlier searches, so on one thread the choice depends only on the game and the random numbers.
func (e *Engine) ChooseWeakly(ctx context.Context, game *chess.Game, number int, random *rand.Rand) chess.Move {
	l, p := levels[number-1], &game.Position
	limits := Limits{Depth: l.depth, Nodes: l.nodes, Lines: l.lines}
	if !p.Side(p.Turn().Other()).Several() {
		limits = Limits{Depth: max(l.depth, finishingDepth), Nodes: l.nodes * finishingDepth}
	}
	e.NewGame()
	choice, best := chess.NoMove, math.Inf(-1)
	for _, line := range e.Search(ctx, game, limits, nil).Lines {
		// Taking the highest of the scores plus Gumbel noise samples their softmax.
		if blurred := float64(line.Score.Centipawns()) - l.blur*math.Log(random.ExpFloat64()); blurred > best && (line.Depth > 0 || choice == chess.NoMove) {
			choice, best = line.Moves[0], blurred
		}
	}
	return choice
}
