package player

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/mnk/pattern"
	"github.com/plywood-games/plywood/internal/mnk/search"
)

// FullStrength is the top level.
const FullStrength = len(levels) + 1

// level is a weakened player. It may overlook a threat, looks little or not at all ahead, and picks among good moves by chance.
type level struct {
	// wander is the chance of playing a random move among the stones, as level 1 always does.
	wander float64
	// finishes says that it does not wander past a win in one move.
	finishes bool
	// The chances of overlooking a row that wins next move, and one that wins in two.
	missFour, missThree float64
	// With no nodes it goes by the look of each move alone.
	nodes        uint64
	depth, lines int
	// blur is the loss in points that makes a move e times less likely to be picked.
	blur float64
}

// The span from random play to a strong game is so wide that each step is as large as a player can take.
var levels = [...]level{
	{wander: 1},
	{wander: 0.91, missFour: 0.45, missThree: 0.70, blur: 420},
	{wander: 0.72, finishes: true, missFour: 0.40, missThree: 0.70, blur: 400},
	{wander: 0.36, finishes: true, missFour: 0.35, missThree: 0.65, blur: 360},
	{wander: 0.08, finishes: true, missFour: 0.25, missThree: 0.52, blur: 300},
	{missFour: 0.08, missThree: 0.26, blur: 210},
	{missFour: 0.02, missThree: 0.10, nodes: 500, depth: 1, lines: 4, blur: 60},
	{missThree: 0.02, nodes: 1_000, depth: 2, lines: 3, blur: 50},
	{nodes: 1_500, depth: 4, lines: 2, blur: 40},
}

// Choose picks a move in an unfinished game, at a level from 1 to FullStrength. Only FullStrength heeds
// the limits; below it the choice depends only on the position and the random numbers.
func (p *Player) Choose(ctx context.Context, b *mnk.Board, number int, limits search.Limits, random *rand.Rand) mnk.Point {
	if number == FullStrength {
		limits.SkipLosingMoves = true
		return p.Analyse(ctx, b, limits, nil).Lines[0].Moves[0]
	}
	pb, seen := p.patterns, search.Position{Stones: b.Stones(), Turn: b.Turn()}
	l := levels[number-1]
	pb.Load(seen.Stones, seen.Turn)
	if random.Float64() < l.wander && (!l.finishes || pb.StaticResult() != 1) {
		cells := p.touching(&seen.Stones)
		return pb.Point(cells[random.IntN(len(cells))])
	}
	if stone, missed := p.overlook(&seen.Stones, l, random); missed {
		// A stone that both sides have is of use to neither, so the threat is gone.
		seen.Stones.Toggle(seen.Turn, stone)
		pb.Load(seen.Stones, seen.Turn)
	}
	var lines []search.Line
	if l.nodes == 0 {
		lines = p.firstImpressions(&seen.Stones)
	} else {
		p.weak.NewGame()
		lines = p.weak.Search(ctx, seen, search.Limits{Depth: l.depth, Nodes: l.nodes, MultiPV: l.lines, SkipLosingMoves: true}, nil).Lines
	}
	choice, best := b.Moves()[0], math.Inf(-1)
	for _, line := range lines {
		// Taking the highest of the scores plus Gumbel noise samples their softmax.
		if blurred := float64(line.Score) - l.blur*math.Log(random.ExpFloat64()); blurred > best && b.Foul(line.Moves[0]) == mnk.NoFoul {
			choice, best = line.Moves[0], blurred
		}
	}
	return choice
}

// nearby returns the legal moves close to the stones, or all if there are none.
func (p *Player) nearby() []pattern.Cell {
	pb := p.patterns
	if cells := slices.DeleteFunc(pb.AppendNear(nil), pb.Forbidden); len(cells) > 0 {
		return cells
	}
	return slices.DeleteFunc(pb.AppendEmpty(nil), pb.Forbidden)
}

// touching returns the legal moves next to a stone, where a beginner plays. On a small board every move is close enough.
func (p *Player) touching(stones *mnk.Stones) []pattern.Cell {
	const smallBoard = 16
	near := p.nearby()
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

// firstImpressions scores each move by what it makes and what it spoils.
func (p *Player) firstImpressions(stones *mnk.Stones) (lines []search.Line) {
	pb := p.patterns
	us, cells := pb.Turn(), p.touching(stones)
	switch {
	case pb.StaticResult() == 1:
		cells = pb.AppendThreats(nil, us, pattern.MakesFive)
	case pb.StaticResult() >= 0 && pb.MustBlock():
		cells = []pattern.Cell{pb.ForcedBlock()}
	case pb.StaticResult() == 3:
		cells = pb.AppendThreats(nil, us, pattern.MakesOpenFour)
	case pb.MustDefend() && !pb.MustBlock():
		if defences := slices.DeleteFunc(pb.AppendDefences(nil), pb.Forbidden); len(defences) > 0 {
			cells = defences
		}
	}
	for _, c := range cells {
		t := &p.weights[us]
		score := search.Score(t.PolicyAttack[pb.Pattern(us, c)]) + search.Score(t.PolicyDefence[pb.Pattern(us.Other(), c)])
		lines = append(lines, search.Line{Moves: []mnk.Point{pb.Point(c)}, Score: score})
	}
	return lines
}

// People miss a diagonal more often than a straight row, and a row with a gap more often than a solid one.
const diagonalFactor, gapFactor = 1.3, 1.3

// overlook decides whether the opponent's strongest threat goes unseen, and then returns one of its stones.
func (p *Player) overlook(stones *mnk.Stones, l level, random *rand.Rand) (stone mnk.Point, missed bool) {
	pb := p.patterns
	if !pb.MustDefend() {
		return stone, false
	}
	them, chance := pb.Turn().Other(), l.missThree
	if pb.MustBlock() {
		chance = l.missFour
	}
	danger, along := pb.StrongestThreat(them), 0
	for d := range mnk.Directions {
		if pb.Shape(them, danger, d) > pb.Shape(them, danger, along) {
			along = d
		}
	}
	at, direction := pb.Point(danger), mnk.Directions[along]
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
