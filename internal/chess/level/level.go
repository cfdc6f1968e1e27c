// Package level limits the chess engine's strength in the ways that people are weak. A level searches less deep,
// overlooks some moves, and samples among its best few by a softmax with a prior for natural moves.
// It never gives a piece away on purpose: every blunder comes from a move that it did not see.
package level

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/chess/nnue"
	"github.com/plywood-games/plywood/internal/chess/search"
)

type level struct {
	elo     int // an estimate on the scale of engines: see docs/performance.md
	depth   int
	nodes   uint64
	multiPV int // how many moves it chooses among
	// temperature is the softmax temperature: the loss in centipawns that makes a move e times less likely to be picked.
	temperature float64
	// missRate is the chance of overlooking a short quiet reply. Other moves are scaled from it.
	missRate float64
}

var levels = [...]level{
	{elo: 650, depth: 1, nodes: 2_000, multiPV: 40, temperature: 110, missRate: 1.1},
	{elo: 850, depth: 1, nodes: 2_000, multiPV: 30, temperature: 85, missRate: 0.62},
	{elo: 1000, depth: 2, nodes: 4_000, multiPV: 20, temperature: 70, missRate: 0.45},
	{elo: 1200, depth: 2, nodes: 4_000, multiPV: 14, temperature: 50, missRate: 0.24},
	{elo: 1400, depth: 3, nodes: 6_000, multiPV: 10, temperature: 36, missRate: 0.125},
	{elo: 1600, depth: 4, nodes: 8_000, multiPV: 6, temperature: 27, missRate: 0.08},
	{elo: 1750, depth: 5, nodes: 10_000, multiPV: 4, temperature: 18, missRate: 0.04},
	{elo: 1850, depth: 6, nodes: 12_000, multiPV: 4, temperature: 16, missRate: 0.035},
	{elo: 1950, depth: 7, nodes: 16_000, multiPV: 3, temperature: 12, missRate: 0.022},
}

// Count is the number of levels below full strength. They count from 1.
const Count = len(levels)

// Elo returns a weakened level's estimated rating.
func Elo(number int) int { return levels[number-1].elo }

// ForElo returns the level for one move at a rating. Between two levels it mixes their moves.
func ForElo(elo int, random *rand.Rand) int {
	number := 1
	for number < Count && elo > Elo(number)+random.IntN(Elo(number+1)-Elo(number)) {
		number++
	}
	return number
}

const (
	// A move that looks this many temperatures worse than the best is never picked.
	maxLossInTemperatures = 2.5
	// In the first moves even a strong level chooses among several, so that its games differ.
	openingMoves, openingMultiPV, openingTemperature = 5, 4, 14
	// In a mop-up ending every level searches this far, or it could not force mate.
	mopUpDepth, mopUpNodes = 7, 12_000
)

// Player plays at any level. It has a small engine of its own, which it clears for each move: the choice then depends
// only on the game and the random numbers, and the moves that it overlooks never reach a full-strength hash table.
type Player struct{ engine *search.Engine }

// NewPlayer returns a player, which must be closed. A nil network stands for the shipped one.
func NewPlayer(network *nnue.Network) (*Player, error) {
	engine, err := search.New(search.Options{Hash: 2, Threads: 1, Network: network})
	if err != nil {
		return nil, err
	}
	return &Player{engine}, nil
}

// Close frees the player's hash table.
func (player *Player) Close() error { return player.engine.Close() }

// Choose picks a move in a position that has one, and returns the search with its choice as the only line.
// The search ends at the level's own limits or at those given, whichever come first.
func (player *Player) Choose(ctx context.Context, game *chess.Game, number int, limits search.Limits, random *rand.Rand) search.Info {
	l, p := levels[number-1], &game.Position
	switch {
	case isMoppingUp(p):
		l = level{depth: max(l.depth, mopUpDepth), nodes: max(l.nodes, mopUpNodes), multiPV: 1}
	case p.MoveNumber() <= openingMoves:
		l.multiPV, l.temperature = max(l.multiPV, openingMultiPV), max(l.temperature, openingTemperature)
	}
	filter := moveFilter{l.missRate, random.Uint64()}
	limits.Depth = min(cmp.Or(limits.Depth, l.depth), l.depth)
	limits.Nodes = min(cmp.Or(limits.Nodes, l.nodes), l.nodes)
	limits.MultiPV = l.multiPV
	if l.missRate > 0 {
		limits.Overlooks = filter.overlooks
		if len(limits.Moves) == 0 {
			limits.Moves = slices.DeleteFunc(p.LegalMoves(), func(m chess.Move) bool { return filter.overlooks(p, m, chess.NoMove, 0) })
		}
	}
	player.engine.NewGame()
	info := player.engine.Search(ctx, game, limits, nil)

	choice, best, top := 0, math.Inf(-1), float64(info.Lines[0].Score.Centipawns())
	for i, line := range info.Lines {
		// When the best move captures a piece, only captures on that square are candidates: nobody who sees it declines it.
		if first := info.Lines[0].Moves[0]; first.IsCapture() && p.Victim(first) != chess.Pawn && line.Moves[0].To() != first.To() {
			continue
		}
		score := float64(line.Score.Centipawns())
		// Gumbel-max trick: the highest of the scores plus Gumbel noise is a sample from their softmax.
		noisyScore := score + l.temperature*(movePrior(p, line.Moves[0])-math.Log(random.ExpFloat64()))
		if _, forced := line.Score.Mate(); noisyScore > best && (i == 0 || !forced && line.Depth > 0 && score >= top-maxLossInTemperatures*l.temperature) {
			choice, best = i, noisyScore
		}
	}
	info.Lines = info.Lines[choice : choice+1]
	return info
}

// isMoppingUp reports whether the opponent is down to its king and a few pawns, against a rook or more, or to the king alone.
func isMoppingUp(p *chess.Position) bool {
	us, them := p.Side(p.Turn()), p.Side(p.Turn().Other())
	return !them.MoreThanOne() || !(them&^p.OfKind(chess.Pawn)).MoreThanOne() && them.Count() <= 4 && us&p.StraightSliders() != 0
}
