package chessgame

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"github.com/plywood-games/plywood/internal/chess/level"
	"github.com/plywood-games/plywood/internal/chess/search"
	"github.com/plywood-games/plywood/internal/chess/syzygy"
	"github.com/plywood-games/plywood/internal/game"
)

// The levels and their ratings are those of UCI.
var _ [game.MaxLevel - 1][game.MinRating][game.MaxRating]struct{} = [level.Count][level.MinRating][level.MaxRating]struct{}{}

type engine struct {
	rules  rules
	full   *search.Engine
	weak   *level.Player  // made when it is first needed
	tables *syzygy.Tables // may be nil
}

func (g rules) NewEngine(options game.EngineOptions) (game.Engine, error) {
	if options.Program != "" {
		return &outsideEngine{options: options}, nil
	}
	full, err := search.New(search.Options{Hash: options.Megabytes, Threads: options.Threads})
	if err != nil {
		return nil, err
	}
	e := &engine{rules: g, full: full}
	if options.Tables != "" {
		if e.tables, err = syzygy.Open(options.Tables, options.OnProblem); err != nil {
			options.OnProblem(err)
		}
		full.UseTables(e.tables)
	}
	return e, nil
}

// CheckTables refuses folders that hold no endgame tables.
func CheckTables(folders string) error {
	tables, err := syzygy.Open(folders, nil)
	return errors.Join(err, tables.Close())
}

func (e *engine) Clear() { e.full.NewGame() }

func (e *engine) Close() error {
	err := errors.Join(e.full.Close(), e.tables.Close())
	if e.weak != nil {
		err = errors.Join(err, e.weak.Close())
	}
	return err
}

func (e *engine) Search(ctx context.Context, at game.Position, limits game.Limits, progress func(game.Info)) (game.Info, error) {
	p := own(at)
	if p.Outcome().Over() {
		return game.Info{}, nil
	}
	var report func(search.Info)
	if progress != nil {
		report = func(info search.Info) { progress(p.translate(info)) }
	}
	return p.translate(e.full.Search(ctx, &p.game, search.Limits{Depth: limits.Depth, Nodes: limits.Nodes, Time: limits.Time, MultiPV: limits.MultiPV, Careful: true}, report)), nil
}

// moveOverhead is what saving a move may take off the clock.
const moveOverhead = 10 * time.Millisecond

func (e *engine) Choose(ctx context.Context, at game.Position, strength game.Strength, clock game.Clock, random *rand.Rand) (_ game.Decision, err error) {
	if err := game.CheckChoice(e.rules, at, strength); err != nil {
		return game.Decision{}, err
	}
	p, limits := own(at), search.Limits{}
	if clock != (game.Clock{}) {
		limits.Clock = &search.Clock{Remaining: clock.Remaining, Increment: clock.Increment, Overhead: moveOverhead}
	}
	if strength.Level < game.MaxLevel {
		if e.weak == nil {
			if e.weak, err = level.NewPlayer(); err != nil {
				return game.Decision{}, err
			}
		}
		choice := e.weak.Choose(ctx, p.situation(strength.Elo()), limits, random)
		return game.Decision{Move: p.canonical(choice.Move()), Doubt: choice.Doubt}, nil
	}
	limits.Time = game.FullStrengthTime
	if p.board().CountMoves() == 1 {
		limits.Depth = 1
	}
	return game.Decision{Move: p.canonical(e.full.Search(ctx, &p.game, limits, nil).Lines[0].Moves[0])}, nil
}

func (p *position) translate(info search.Info) game.Info {
	result := game.Info{Depth: info.Depth, Nodes: info.Nodes}
	for _, found := range info.Lines {
		line := game.Line{Moves: p.canonicalLine(found.Moves), Score: game.Score{Centipawns: found.Score.Centipawns()}}
		moves, forced := found.Score.Mate()
		switch {
		case forced:
			line.Score = game.Score{MateIn: moves}
		case found.Score.TableWin() > 0:
			line.Score.Proven = game.Won
		case found.Score.TableWin() < 0:
			line.Score.Proven = game.Lost
		case info.Proven:
			line.Score = game.Score{Proven: game.Drawn}
		}
		result.Lines = append(result.Lines, line)
	}
	return result
}
