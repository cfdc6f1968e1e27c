package player

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/mnk/pattern"
	"github.com/plywood-games/plywood/internal/mnk/search"
)

// MaxLevel is the top level.
const MaxLevel = len(levels) + 1

// level describes a weakened player. It may move at random or miss a threat, searches little or not at all, and
// samples its move from a softmax of the scores.
type level struct {
	// randomRate is the chance of a random move next to a stone. Level 1 plays nothing else.
	randomRate float64
	// takesWins says that a random move never replaces a win in one.
	takesWins bool
	// The chances of missing the opponent's four, and its open three.
	missFour, missThree float64
	// The search's limits. With 0 nodes there is no search, and the policy scores the moves.
	nodes          uint64
	depth, multiPV int
	// temperature scales the softmax: a move that scores this much lower is e times less likely to be picked.
	temperature float64
}

// The range from random play to a strong game is wide, so the steps between levels are large.
// From level 7, which is called strong, no threat is missed.
var levels = [...]level{
	{randomRate: 1},
	{randomRate: 0.91, missFour: 0.45, missThree: 0.70, temperature: 420},
	{randomRate: 0.72, takesWins: true, missFour: 0.40, missThree: 0.70, temperature: 400},
	{randomRate: 0.28, takesWins: true, missFour: 0.33, missThree: 0.62, temperature: 350},
	{randomRate: 0.02, takesWins: true, missFour: 0.18, missThree: 0.40, temperature: 260},
	{missFour: 0.02, missThree: 0.10, nodes: 500, depth: 1, multiPV: 4, temperature: 60},
	{nodes: 1_500, depth: 4, multiPV: 2, temperature: 45},
	{nodes: 5_000, depth: 7, multiPV: 2, temperature: 25},
	{nodes: 20_000, depth: 12, multiPV: 2, temperature: 15},
}

// Choose picks a move in an unfinished game, at a level from 1 to MaxLevel. Only MaxLevel heeds
// the deadline; below it the choice depends only on the position, the other limits and the random numbers.
func (p *Player) Choose(ctx context.Context, b *mnk.Board, number int, limits search.Limits, random *rand.Rand) mnk.Point {
	if number == MaxLevel {
		limits.SkipLosingMoves = true
		return p.Analyse(ctx, b, limits, nil).Lines[0].Moves[0]
	}
	pb, seen := p.patterns, search.Position{Stones: b.Stones(), Turn: b.Turn()}
	l := levels[number-1]
	pb.Load(seen.Stones, seen.Turn)
	if random.Float64() < l.randomRate && (!l.takesWins || pb.StaticResult() != 1) {
		cells := p.adjacentMoves(&seen.Stones)
		return pb.Point(cells[random.IntN(len(cells))])
	}
	if stone, missed := p.missThreat(&seen.Stones, l, random); missed {
		// Hide the threat by making one of its stones a wall, which counts for neither side.
		seen.Stones.Toggle(seen.Turn, stone)
		pb.Load(seen.Stones, seen.Turn)
	}
	var lines []search.Line
	if l.nodes == 0 {
		lines = p.policyLines(&seen.Stones)
	} else {
		depth, nodes := min(cmp.Or(limits.Depth, l.depth), l.depth), min(cmp.Or(limits.Nodes, l.nodes), l.nodes)
		p.weak.NewGame()
		lines = p.weak.Search(ctx, seen, search.Limits{Depth: depth, Nodes: nodes, MultiPV: l.multiPV, SkipLosingMoves: true}, nil).Lines
	}
	choice, best := b.Moves()[0], math.Inf(-1)
	for _, line := range lines {
		// Gumbel-max trick: the highest of the scores plus Gumbel noise is a sample from their softmax.
		if noisy := float64(line.Score) - l.temperature*math.Log(random.ExpFloat64()); noisy > best && b.Foul(line.Moves[0]) == mnk.NoFoul {
			choice, best = line.Moves[0], noisy
		}
	}
	return choice
}

// nearMoves returns the legal moves close to the stones, or all if there are none.
func (p *Player) nearMoves() []pattern.Cell {
	pb := p.patterns
	if cells := slices.DeleteFunc(pb.AppendNear(nil), pb.Forbidden); len(cells) > 0 {
		return cells
	}
	return slices.DeleteFunc(pb.AppendEmpty(nil), pb.Forbidden)
}

// adjacentMoves returns the legal moves next to a stone, where a beginner plays. On a small board every move is close enough.
func (p *Player) adjacentMoves(stones *mnk.Stones) []pattern.Cell {
	const smallBoard = 16
	near := p.nearMoves()
	cells := slices.DeleteFunc(slices.Clone(near), func(c pattern.Cell) bool {
		return !slices.ContainsFunc(mnk.Directions[:], func(d mnk.Point) bool {
			return stones.Taken(p.patterns.Point(c).Step(d, -1)) || stones.Taken(p.patterns.Point(c).Step(d, 1))
		})
	})
	if len(cells) == 0 || len(near) <= smallBoard {
		return near
	}
	return cells
}

// policyLines scores moves by the policy alone. A win or a forced defence narrows the choice.
func (p *Player) policyLines(stones *mnk.Stones) (lines []search.Line) {
	pb := p.patterns
	us, cells := pb.Turn(), p.adjacentMoves(stones)
	switch {
	case pb.StaticResult() == 1:
		cells = pb.AppendThreats(nil, us, pattern.MakesFive)
	case pb.StaticResult() >= 0 && pb.MustBlock():
		cells = pb.AppendBlocks(nil)
	case pb.StaticResult() == 3:
		cells = pb.AppendThreats(nil, us, pattern.MakesOpenFour)
	case pb.MustDefend() && !pb.MustBlock():
		if defences := slices.DeleteFunc(pb.AppendDefences(nil), pb.Forbidden); len(defences) > 0 {
			cells = defences
		}
	}
	logits := make([]int32, len(cells))
	p.network.Policy(logits, cells, pattern.NoCell, pattern.NoCell)
	for i, c := range cells {
		lines = append(lines, search.Line{Moves: []mnk.Point{pb.Point(c)}, Score: search.Score(logits[i])})
	}
	return lines
}

// People miss a diagonal more often than a straight row, and a row with a gap more often than a solid one.
const diagonalFactor, gapFactor = 1.3, 1.3

// missThreat decides at random whether the opponent's strongest threat is missed, and if so returns one of its stones.
func (p *Player) missThreat(stones *mnk.Stones, l level, random *rand.Rand) (stone mnk.Point, missed bool) {
	pb := p.patterns
	if !pb.MustDefend() {
		return stone, false
	}
	them, chance := pb.Turn().Other(), l.missThree
	if pb.MustBlock() {
		chance = l.missFour
	}
	threat, along := pb.StrongestThreat(them), 0
	for d := range mnk.Directions {
		if pb.Shape(them, threat, d) > pb.Shape(them, threat, along) {
			along = d
		}
	}
	at, direction := pb.Point(threat), mnk.Directions[along]
	if direction.X*direction.Y != 0 {
		chance *= diagonalFactor
	}
	if stones.Has(them, at.Step(direction, 1)) && stones.Has(them, at.Step(direction, -1)) {
		chance *= gapFactor
	}
	for _, steps := range [...]int{1, -1, 2, -2} {
		stone = at.Step(direction, steps)
		if stones.Has(them, stone) {
			return stone, random.Float64() < chance
		}
	}
	return stone, false
}
