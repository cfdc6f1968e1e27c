// Package player combines the search and the solver into an opponent, at every level from random to full strength.
package player

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/mnk/nnue"
	"github.com/plywood-games/plywood/internal/mnk/pattern"
	"github.com/plywood-games/plywood/internal/mnk/search"
	"github.com/plywood-games/plywood/internal/mnk/solve"
)

// Options sizes a player.
type Options struct {
	Memory  int // megabytes for the tables, at least MinMemory
	Threads int
}

// MinMemory is what the smallest tables take.
const MinMemory = 4

// Player plays by one set of rules, and does one thing at a time.
type Player struct {
	engine *search.Engine
	solver *solve.Solver
	// The weak levels have their own engine: they need one thread, and must not see full-strength results.
	weak     *search.Engine
	patterns *pattern.Board
	network  *nnue.Evaluator
}

// New returns a player, which must be closed.
func New(rules mnk.Rules, options Options) (p *Player, err error) {
	const weakHash = 1
	p = new(Player)
	solverMemory := max(options.Memory/4, 2)
	if err := rules.Check(); err != nil {
		return nil, err
	}
	model, err := nnue.ShippedModel(rules)
	if err != nil {
		return nil, err
	}
	if p.engine, err = search.New(rules, search.Options{Hash: options.Memory - solverMemory - weakHash, Threads: options.Threads}); err != nil {
		return nil, err
	}
	if p.weak, err = search.New(rules, search.Options{Hash: weakHash, Threads: 1}); err != nil {
		return nil, errors.Join(err, p.engine.Close())
	}
	if p.solver, err = solve.New(rules, solverMemory); err != nil {
		return nil, errors.Join(err, p.engine.Close(), p.weak.Close())
	}
	p.patterns = pattern.NewBoard(rules)
	p.network = nnue.NewEvaluator(model, p.patterns)
	return p, nil
}

// Close frees the tables.
func (p *Player) Close() error {
	return errors.Join(p.engine.Close(), p.weak.Close(), p.solver.Close())
}

// Clear empties the tables of the full-strength search and of the solver.
func (p *Player) Clear() {
	p.engine.NewGame()
	p.solver.Clear()
}

// Analysis is the search's lines, with the position's value if the solver has proven it.
// The first line then starts with a move that keeps that value.
type Analysis struct {
	search.Info
	Value solve.Value
}

// The solver's share of the time or nodes. It has a real chance on a small board, and otherwise only looks for forcing wins.
const (
	smallBoard             = 64 // empty cells
	smallShare, largeShare = 0.8, 0.06
	// untimedNodes stands in when only a depth is given.
	untimedNodes = 500_000
)

// splitLimits returns a fraction of the nodes and of the time that is left.
func splitLimits(limits search.Limits, part float64) solve.Limits {
	l := solve.Limits{Nodes: uint64(float64(limits.Nodes) * part)}
	if !limits.Deadline.IsZero() {
		l.Deadline = time.Now().Add(time.Duration(float64(time.Until(limits.Deadline)) * part))
	}
	if limits.Nodes > 0 {
		l.Nodes++
	} else if limits.Deadline.IsZero() {
		l.Nodes = uint64(untimedNodes * part)
	}
	return l
}

// Analyse works at full strength on an unfinished game. Cancelling it gives the best so far.
func (p *Player) Analyse(ctx context.Context, b *mnk.Board, limits search.Limits, report func(search.Info)) Analysis {
	part := largeShare
	if b.Empty() <= smallBoard {
		part = smallShare
	}
	proof := p.solver.Solve(ctx, b, splitLimits(limits, part), nil)

	// With the value proven, the search gets less time: it only picks the quickest win or the best draw.
	searchLimits := limits
	if proof.Value == solve.Win || proof.Value == solve.Draw {
		searchLimits.Deadline = splitLimits(limits, 0.4).Deadline
	}
	a := Analysis{p.engine.Search(ctx, search.Position{Stones: b.Stones(), Turn: b.Turn()}, searchLimits, report), proof.Value}
	a.Nodes += proof.Nodes
	if !p.keepsValue(ctx, b, a.Lines[0], proof, splitLimits(limits, part)) {
		a.moveToFront(*proof.Best)
	}
	return a
}

// keepsValue reports whether the search's move keeps the value that the solver proved. On a large board, a win by the
// search is trusted if the solver cannot decide.
func (p *Player) keepsValue(ctx context.Context, b *mnk.Board, line search.Line, proof solve.Result, limits solve.Limits) bool {
	if proof.Value == solve.Unknown || proof.Value == solve.Loss || line.Moves[0] == *proof.Best {
		return true
	}
	next, _ := b.Play(line.Moves[0]) // the search's moves are legal
	reply := p.solver.Solve(ctx, &next, limits, nil).Value
	if proof.Value == solve.Win {
		return reply == solve.Loss || reply == solve.Unknown && line.Score.PliesToWin() > 0 && b.Empty() > smallBoard
	}
	return reply == solve.Draw
}

// moveToFront puts the line with the solver's move first. If there is none, the move replaces the last line.
func (a *Analysis) moveToFront(best mnk.Point) {
	at := slices.IndexFunc(a.Lines, func(l search.Line) bool { return l.Moves[0] == best })
	if at < 0 {
		at = len(a.Lines) - 1
		a.Lines[at] = search.Line{Moves: []mnk.Point{best}}
	}
	first := a.Lines[at]
	copy(a.Lines[1:], a.Lines[:at])
	a.Lines[0] = first
}
