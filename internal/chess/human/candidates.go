package human

import (
	"context"
	"slices"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/chess/nnue"
	"github.com/plywood-games/plywood/internal/chess/search"
)

// Candidate is a legal move with what shallow searches make of it. Its scores are in centipawns, for the mover.
type Candidate struct {
	Move  chess.Move
	Reply chess.Move // the best, if the search has one
	// Static is the evaluation before any reply: what the move looks like.
	Static, Depth1, Depth2 int16
	// Deep is NotSearched for all but the best few moves.
	Deep int16
}

// NotSearched is the deep score of a move that was not among the best.
const NotSearched = -mateScore - 1

// A mate counts as this many centipawns, less a little for each move that it takes.
const mateScore, perMoveToMate = 3000, 100

// The searches behind the candidates. The model is trained on their scores, so it must be trained again when they change.
const (
	wideDepth, wideNodes            = 2, 12_000
	deepDepth, deepNodes, deepMoves = 4, 2_000, 4
)

// Searcher scores moves with a small engine of its own, which it clears for each position, so that the scores depend only on the game.
type Searcher struct {
	engine       *search.Engine
	accumulators *nnue.AccumulatorStack
}

// NewSearcher returns a searcher, which must be closed.
func NewSearcher() (*Searcher, error) {
	network, err := nnue.Shipped()
	if err != nil {
		return nil, err
	}
	engine, err := search.New(search.Options{Hash: 1, Threads: 1})
	if err != nil {
		return nil, err
	}
	return &Searcher{engine, nnue.NewAccumulatorStack(network)}, nil
}

// Close frees the hash table.
func (s *Searcher) Close() error { return s.engine.Close() }

// Search is a deeper look, with empty tables.
func (s *Searcher) Search(ctx context.Context, game *chess.Game, limits search.Limits) search.Info {
	s.engine.NewGame()
	limits.Careful = true
	return s.engine.Search(ctx, game, limits, nil)
}

// Candidates scores every legal move, in the order of Position.LegalMoves. It takes about a millisecond, so it cannot be cancelled.
func (s *Searcher) Candidates(game *chess.Game) []Candidate {
	p := &game.Position
	moves := p.LegalMoves()
	candidates := make([]Candidate, len(moves))
	s.accumulators.Reset(p)
	for i, m := range moves {
		var next chess.Position
		p.PlayUnchecked(m, &next)
		s.accumulators.Push(p, m)
		static := min(max(-s.accumulators.Evaluate(&next)/nnue.UnitsPerCentipawn, -mateScore), mateScore)
		s.accumulators.Pop()
		candidates[i] = Candidate{Move: m, Static: int16(static), Deep: NotSearched}
	}
	if len(moves) < 2 {
		return candidates
	}
	of := func(line search.Line) *Candidate { return &candidates[slices.Index(moves, line.Moves[0])] }

	s.engine.NewGame()
	wide := s.engine.Search(context.Background(), game, search.Limits{Depth: wideDepth, Nodes: wideNodes, MultiPV: len(moves), Careful: true}, func(info search.Info) {
		if info.Depth == 1 {
			for _, line := range info.Lines {
				of(line).Depth1 = Centipawns(line.Score)
			}
		}
	})
	for _, line := range wide.Lines {
		of(line).Depth2 = Centipawns(line.Score)
		if len(line.Moves) > 1 {
			of(line).Reply = line.Moves[1]
		}
	}
	for _, line := range s.engine.Search(context.Background(), game, search.Limits{Depth: deepDepth, Nodes: deepNodes, MultiPV: deepMoves, Careful: true}, nil).Lines {
		if line.Depth > 0 {
			of(line).Deep = Centipawns(line.Score)
		}
	}
	return candidates
}

// Centipawns puts a score on the scale of a Candidate, where a mate is a large number.
func Centipawns(score search.Score) int16 {
	const mostMoves, mostEstimate = 5, mateScore - 6*perMoveToMate
	switch moves, forced := score.Mate(); {
	case !forced:
		return int16(min(max(score.Centipawns(), -mostEstimate), mostEstimate))
	case moves > 0:
		return int16(mateScore - perMoveToMate*min(moves-1, mostMoves))
	default:
		return int16(-mateScore + perMoveToMate*min(-moves, mostMoves))
	}
}
