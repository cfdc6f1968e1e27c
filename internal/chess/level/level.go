// Package level weakens the chess engine in the ways that people are weak. A level sees less far, fails
// to notice some moves, and picks among those that look good by chance and by taste. It never throws
// a piece away on purpose: every blunder is something that it did not see.
package level

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/chess/search"
)

type level struct {
	elo   int // an estimate on the scale of engines: see docs/performance.md
	depth int
	nodes uint64
	lines int // how many moves it weighs
	// blur is the loss in centipawns that makes a move e times less likely to be picked.
	blur float64
	// blindness is the chance of not noticing a short quiet reply. Other moves are scaled from it.
	blindness float64
}

var levels = [...]level{
	{elo: 650, depth: 1, nodes: 2_000, lines: 40, blur: 110, blindness: 1.1},
	{elo: 850, depth: 1, nodes: 2_000, lines: 30, blur: 85, blindness: 0.62},
	{elo: 1000, depth: 2, nodes: 4_000, lines: 20, blur: 70, blindness: 0.45},
	{elo: 1200, depth: 2, nodes: 4_000, lines: 14, blur: 50, blindness: 0.24},
	{elo: 1400, depth: 3, nodes: 6_000, lines: 10, blur: 36, blindness: 0.125},
	{elo: 1600, depth: 4, nodes: 8_000, lines: 6, blur: 27, blindness: 0.08},
	{elo: 1750, depth: 5, nodes: 10_000, lines: 4, blur: 18, blindness: 0.04},
	{elo: 1850, depth: 6, nodes: 12_000, lines: 4, blur: 16, blindness: 0.035},
	{elo: 1950, depth: 7, nodes: 16_000, lines: 3, blur: 12, blindness: 0.022},
}

// Weakened is the number of levels below full strength. They count from 1.
const Weakened = len(levels)

// Elo returns a weakened level's estimated rating.
func Elo(number int) int { return levels[number-1].elo }

// ForElo returns the level for one move at a rating. Between two levels it mixes their moves.
func ForElo(elo int, random *rand.Rand) int {
	number := 1
	for number < Weakened && elo > Elo(number)+random.IntN(Elo(number+1)-Elo(number)) {
		number++
	}
	return number
}

const (
	// A move that looks this many blurs worse than the best is never picked.
	worstChoice = 2.5
	// In the first moves even a strong level weighs several, so that its games differ.
	openingMoves, openingLines, openingBlur = 5, 4, 14
	// With the game all but over, every level looks this far, or it could not finish it.
	finishingDepth, finishingNodes = 7, 12_000
)

// Choose picks a move in a position that has one. It keeps the clock and the root moves of the limits
// given, and returns the search with its choice as the only line. It makes the engine forget earlier
// searches, so on one thread the choice depends only on the game and the random numbers.
func Choose(ctx context.Context, engine *search.Engine, game *chess.Game, number int, limits search.Limits, random *rand.Rand) search.Info {
	l, p := levels[number-1], &game.Position
	switch {
	case isMoppingUp(p):
		l = level{depth: max(l.depth, finishingDepth), nodes: max(l.nodes, finishingNodes), lines: 1}
	case p.MoveNumber() <= openingMoves:
		l.lines, l.blur = max(l.lines, openingLines), max(l.blur, openingBlur)
	}
	eyes := sight{l.blindness, random.Uint64()}
	limits.Depth, limits.Nodes, limits.MultiPV = l.depth, l.nodes, l.lines
	if l.blindness > 0 {
		limits.Overlooks = eyes.overlooks
		if len(limits.Moves) == 0 {
			limits.Moves = slices.DeleteFunc(p.LegalMoves(), func(m chess.Move) bool { return eyes.overlooks(p, m, chess.NoMove, 0) })
		}
	}
	engine.NewGame()
	info := engine.Search(ctx, game, limits, nil)

	choice, best, top := 0, math.Inf(-1), float64(info.Lines[0].Score.Centipawns())
	for i, line := range info.Lines {
		// Whoever sees that taking a piece is best will take it, one way or another.
		if first := info.Lines[0].Moves[0]; first.IsCapture() && p.Victim(first) != chess.Pawn && line.Moves[0].To() != first.To() {
			continue
		}
		score := float64(line.Score.Centipawns())
		// Taking the highest of the scores plus Gumbel noise samples their softmax.
		liking := score + l.blur*(appeal(p, line.Moves[0])-math.Log(random.ExpFloat64()))
		if _, forced := line.Score.Mate(); liking > best && (i == 0 || !forced && line.Depth > 0 && score >= top-worstChoice*l.blur) {
			choice, best = i, liking
		}
	}
	info.Lines = info.Lines[choice : choice+1]
	return info
}

// isMoppingUp reports whether the opponent is down to its king and a few pawns, against a rook or more, or to the king alone.
func isMoppingUp(p *chess.Position) bool {
	us, them := p.Side(p.Turn()), p.Side(p.Turn().Other())
	return !them.Several() || !(them&^p.OfKind(chess.Pawn)).Several() && them.Count() <= 4 && us&p.StraightSliders() != 0
}
