package chessgame

import (
	"context"
	"errors"
	"math/rand/v2"

	"github.com/plywood-games/plywood/internal/chess/level"
	"github.com/plywood-games/plywood/internal/chess/search"
	"github.com/plywood-games/plywood/internal/game"
)

// The weak levels have an engine of their own, because they need one thread and no memory of hints.
const weakHash = 2

var _ [game.MaxLevel - 1]struct{} = [level.Weakened]struct{}{}

type engine struct{ full, weak *search.Engine }

func (rules) NewEngine(options game.EngineOptions) (game.Engine, error) {
	full, err := search.New(search.Options{Hash: options.Megabytes, Threads: options.Threads})
	if err != nil {
		return nil, err
	}
	weak, err := search.New(search.Options{Hash: weakHash, Threads: 1})
	if err != nil {
		return nil, errors.Join(err, full.Close())
	}
	return &engine{full, weak}, nil
}

func (e *engine) Close() error { return errors.Join(e.full.Close(), e.weak.Close()) }

func (e *engine) Search(ctx context.Context, at game.Position, limits game.Limits, progress func(game.Info)) (game.Info, error) {
	p, err := game.Own[*position](at)
	if err != nil || p.Outcome().Over() {
		return game.Info{}, err
	}
	var report func(search.Info)
	if progress != nil {
		report = func(info search.Info) { progress(p.translate(info)) }
	}
	return p.translate(e.full.Search(ctx, &p.game, search.Limits{Depth: limits.Depth, Nodes: limits.Nodes, Time: limits.Time, MultiPV: limits.MultiPV}, report)), nil
}

func (e *engine) Choose(ctx context.Context, at game.Position, number int, random *rand.Rand) (game.Move, error) {
	p, err := game.Own[*position](at)
	if err == nil {
		err = game.CheckChoice(at, number)
	}
	if err != nil {
		return "", err
	}
	if number < game.MaxLevel {
		return p.canonical(level.Choose(ctx, e.weak, &p.game, number, search.Limits{}, random).Lines[0].Moves[0]), nil
	}
	limits := search.Limits{Time: game.ThinkingTime(ctx)}
	if p.board().CountMoves() == 1 {
		limits.Depth = 1
	}
	return p.canonical(e.full.Search(ctx, &p.game, limits, nil).Lines[0].Moves[0]), nil
}

func (p *position) translate(info search.Info) game.Info {
	result := game.Info{Depth: info.Depth, Nodes: info.Nodes}
	for _, found := range info.Lines {
		line := game.Line{Score: game.Score{Points: found.Score.Centipawns()}}
		if moves, forced := found.Score.Mate(); forced {
			line.Score = game.Score{WinIn: moves}
		}
		for _, m := range found.Moves {
			line.Moves = append(line.Moves, p.canonical(m))
		}
		result.Lines = append(result.Lines, line)
	}
	return result
}
