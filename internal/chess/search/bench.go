package search

import (
	"context"
	_ "embed"
	"errors"
	"strings"
	"time"

	"github.com/plywood-games/plywood/internal/chess"
)

// BenchDepth makes the benchmark last a few seconds.
const BenchDepth = 16

// benchPositions come from the engine's own games, from the opening to the ending.
//
//go:embed bench.fen
var benchPositions string

// Bench searches a fixed set of positions to a depth. On one thread its node count is the same on
// every machine, so it also tells whether a change altered the search.
func Bench(ctx context.Context, depth, threads int, report func(fen string, info Info)) (nodes uint64, elapsed time.Duration, err error) {
	engine, err := New(Options{Hash: DefaultHash, Threads: threads})
	if err != nil {
		return 0, 0, err
	}
	defer func() { err = errors.Join(err, engine.Close()) }()
	engine.NewGame() // touches the memory, which should not be timed
	for fen := range strings.Lines(benchPositions) {
		position, err := chess.ParseFEN(fen, chess.Standard)
		if err != nil {
			return 0, 0, err
		}
		game := chess.NewGame(position)
		info := engine.Search(ctx, &game, Limits{Depth: depth}, nil)
		nodes, elapsed = nodes+info.Nodes, elapsed+info.Elapsed
		report(position.FEN(), info)
	}
	return nodes, elapsed, ctx.Err()
}

// NPS returns the nodes per second (NPS).
func NPS(nodes uint64, elapsed time.Duration) uint64 {
	return uint64(float64(nodes) / max(elapsed, time.Microsecond).Seconds())
}
