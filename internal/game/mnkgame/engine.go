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
	searchLimits := search.Limits{Depth: limits.Depth, Nodes: limits.Nodes, Deadline: deadlineAfter(limits.Time), MultiPV: limits.MultiPV}
	switch {
	case p.Outcome().Over():
		return game.Info{}, nil
	case p.inOpening():
		return e.searchOpening(ctx, p, searchLimits, progress), nil
	case p.mustPass():
		return e.searchPass(ctx, p, limits)
	}
	var report func(search.Info)
	if progress != nil {
		report = func(info search.Info) { progress(translate(info)) }
	}
	analysis := e.Analyse(ctx, &p.Board, searchLimits, report)
	info := translate(analysis.Info)
	if analysis.Value != solve.Unknown {
		applyProof(info.Lines, values[analysis.Value])
	}
	return info, nil
}

func (e *engine) searchOpening(ctx context.Context, p *position, limits search.Limits, progress func(game.Info)) (result game.Info) {
	e.AnalyseOpening(ctx, &p.State, limits, func(info player.OpeningInfo) {
		result = game.Info{Depth: info.Depth, Nodes: info.Nodes}
		for _, line := range info.Lines {
			result.Lines = append(result.Lines, game.Line{Moves: movesOf(line.Moves), Score: scoreOf(line.Score)})
		}
		if progress != nil {
			progress(result)
		}
	})
	return result
}

// searchPass is for a position in which a pass is the only move.
func (e *engine) searchPass(ctx context.Context, p *position, limits game.Limits) (game.Info, error) {
	next, line := p.afterPass(), game.Line{Moves: []game.Move{game.PassMove}, Score: game.Score{Proven: game.Drawn}}
	info, err := e.Search(ctx, next, limits, nil)
	if len(info.Lines) > 0 {
		line.Moves, line.Score = append(line.Moves, info.Lines[0].Moves...), info.Lines[0].Score.BackedUp(p.Turn().Player, next.Turn())
	}
	info.Lines = []game.Line{line}
	return info, err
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
		budget = min(budget, search.Clock(clock).Budget(p.Board.Empty()))
	}
	switch limits := (search.Limits{Deadline: time.Now().Add(budget)}); {
	case p.inOpening():
		if budget < game.FullStrengthTime { // time is short, and the weak levels count only nodes
			var cancel context.CancelFunc
			ctx, cancel = context.WithDeadline(ctx, limits.Deadline)
			defer cancel()
		}
		return game.Decision{Move: game.Move(e.ChooseOpening(ctx, &p.State, strength.Level, limits, random).String())}, nil
	case p.mustPass():
		return game.Decision{Move: game.PassMove}, nil
	default:
		return game.Decision{Move: game.Move(e.Player.Choose(ctx, &p.Board, strength.Level, limits, random).String())}, nil
	}
}

func translate(info search.Info) game.Info {
	result := game.Info{Depth: info.Depth, Nodes: info.Nodes}
	for _, found := range info.Lines {
		result.Lines = append(result.Lines, game.Line{Moves: movesOf(found.Moves), Score: scoreOf(found.Score)})
	}
	return result
}

func scoreOf(score search.Score) game.Score {
	switch plies := score.PliesToWin(); {
	case plies > 0:
		return game.Score{MateIn: (plies + 1) / 2}
	case plies < 0:
		return game.Score{MateIn: min(plies/2, -1)}
	default:
		return game.Score{Centipawns: int(score)}
	}
}
