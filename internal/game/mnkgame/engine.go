package mnkgame

import (
	"context"
	"math/rand/v2"
	"time"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/mnk/player"
	"github.com/plywood-games/plywood/internal/mnk/search"
	"github.com/plywood-games/plywood/internal/mnk/solve"
)

var _ [game.MaxLevel]struct{} = [player.MaxLevel]struct{}{}

type engine struct {
	*player.Player
	rules *rules
}

func (g *rules) NewEngine(options game.EngineOptions) (game.Engine, error) {
	p, err := player.New(g.Rules, player.Options{Memory: options.Megabytes, Threads: options.Threads})
	if err != nil {
		return nil, err
	}
	return &engine{p, g}, nil
}

func deadlineAfter(limit time.Duration) (deadline time.Time) {
	if limit > 0 {
		deadline = time.Now().Add(limit)
	}
	return deadline
}

func (e *engine) Search(ctx context.Context, at game.Position, limits game.Limits, progress func(game.Info)) (game.Info, error) {
	p := e.rules.own(at)
	if p.Outcome().Over() {
		return game.Info{}, nil
	}
	var report func(search.Info)
	if progress != nil {
		report = func(info search.Info) { progress(translate(info)) }
	}
	analysis := e.Analyse(ctx, &p.board, search.Limits{Depth: limits.Depth, Nodes: limits.Nodes, Deadline: deadlineAfter(limits.Time), MultiPV: limits.MultiPV}, report)
	info := translate(analysis.Info)
	if analysis.Value != solve.Unknown {
		applyProof(info.Lines, values[analysis.Value])
	}
	return info, nil
}

// applyProof lets the position's proven value outrank the search's guesses. The first line has it, and no other can do better.
func applyProof(lines []game.Line, value game.Value) {
	for i := range lines {
		switch score := &lines[i].Score; {
		case i == 0 || value == game.Lost:
			score.Proven = value
			if value == game.Drawn || (score.MateIn > 0) != (value == game.Won) {
				*score = game.Score{Proven: value}
			}
		case value == game.Drawn && (score.Centipawns > 0 || score.MateIn > 0):
			*score = game.Score{}
		}
	}
}

func (e *engine) Choose(ctx context.Context, at game.Position, strength game.Strength, clock game.Clock, random *rand.Rand) (game.Decision, error) {
	if err := game.CheckChoice(e.rules, at, strength); err != nil {
		return game.Decision{}, err
	}
	p, budget := e.rules.own(at), game.FullStrengthTime
	if clock != (game.Clock{}) {
		budget = min(budget, search.Clock(clock).Budget(p.board.Empty()))
	}
	point := e.Player.Choose(ctx, &p.board, strength.Level, search.Limits{Deadline: time.Now().Add(budget)}, random)
	return game.Decision{Move: game.Move(point.String())}, nil
}

func translate(info search.Info) game.Info {
	result := game.Info{Depth: info.Depth, Nodes: info.Nodes}
	for _, found := range info.Lines {
		line := game.Line{Score: game.Score{Centipawns: int(found.Score)}}
		if plies := found.Score.PliesToWin(); plies > 0 {
			line.Score = game.Score{MateIn: (plies + 1) / 2}
		} else if plies < 0 {
			line.Score = game.Score{MateIn: plies / 2}
		}
		line.Moves = movesOf(found.Moves)
		result.Lines = append(result.Lines, line)
	}
	return result
}
