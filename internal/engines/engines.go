// Package engines lends engines to whoever has to think, so that many games share a few of them,
// and the searches that run at once are bounded.
package engines

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"sync"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/refusal"
)

// Pool holds engines of one size, for any game. It is safe for concurrent use.
type Pool struct {
	options game.EngineOptions
	slots   chan struct{}
	lend    func(game.Engine) game.Engine // wraps an engine for its borrower

	mutex sync.Mutex
	idle  []idle // the one that has waited longest first
}

type idle struct {
	gameID string
	engine game.Engine
}

// NewPool returns a pool that runs at most size searches at once. Engines are made when they are first needed.
func NewPool(size int, options game.EngineOptions) *Pool {
	return &Pool{options: options, slots: make(chan struct{}, size), lend: func(engine game.Engine) game.Engine { return engine }}
}

// Use waits its turn, and lends an engine to work. A panic there comes back as an error, so that a
// front end can restore the terminal and the game is not lost.
func (p *Pool) Use(ctx context.Context, g game.Game, work func(game.Engine) error) (err error) {
	select {
	case p.slots <- struct{}{}:
		defer func() { <-p.slots }()
	case <-ctx.Done():
		return ctx.Err()
	}
	defer func() {
		if cause := recover(); cause != nil {
			err = refusal.Reason("engine_fault.failed").With(refusal.Facts{"Panic": fmt.Sprint(cause), "Stack": string(debug.Stack())})
		}
	}()
	id := g.About().ID
	engine := p.take(id)
	if engine == nil {
		if engine, err = g.NewEngine(p.options); err != nil {
			return err
		}
	}
	err = work(p.lend(engine))
	return errors.Join(err, p.put(idle{id, engine}))
}

// Search is Use for one search. Unlike an engine, it returns an error if ctx has ended.
func (p *Pool) Search(ctx context.Context, g game.Game, at game.Position, limits game.Limits, progress func(game.Info)) (info game.Info, err error) {
	err = p.Use(ctx, g, func(engine game.Engine) (err error) {
		if info, err = engine.Search(ctx, at, limits, progress); err != nil {
			return err
		}
		return ctx.Err()
	})
	return info, err
}

func (p *Pool) take(gameID string) game.Engine {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	for i, waiting := range slices.Backward(p.idle) {
		if waiting.gameID == gameID {
			p.idle = slices.Delete(p.idle, i, i+1)
			return waiting.engine
		}
	}
	return nil
}

func (p *Pool) put(returned idle) error {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.idle = append(p.idle, returned)
	if len(p.idle) <= cap(p.slots) {
		return nil
	}
	oldest := p.idle[0]
	p.idle = slices.Delete(p.idle, 0, 1)
	return oldest.engine.Close()
}

// Close frees the engines that are not in use.
func (p *Pool) Close() (err error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	for _, waiting := range p.idle {
		err = errors.Join(err, waiting.engine.Close())
	}
	p.idle = nil
	return err
}

// Set is the pools of a process. They are apart so that a short search never queues behind a long one.
type Set struct {
	Quick *Pool // one thread each, for searches that count nodes
	Deep  *Pool // every thread, for searches that count time
	// Analysis serves the analysis board. It is Deep, unless the person has named an engine of their own.
	Analysis *Pool
}

// DeepSearches is how many searches of the Deep pool run at once.
const DeepSearches = 4

// NewSet sizes the pools for that many processors, and that many threads in a deep search.
func NewSet(processors, threads int, aids game.Aids) Set {
	ours := aids
	ours.Program = ""
	s := Set{
		Quick: NewPool(processors+2, game.EngineOptions{Threads: 1, Megabytes: 16, Aids: ours}),
		Deep:  NewPool(DeepSearches, game.EngineOptions{Threads: threads, Megabytes: 64, Aids: ours}),
	}
	s.Analysis = s.Deep
	if aids.Program != "" {
		s.Analysis = NewPool(DeepSearches, game.EngineOptions{Threads: threads, Megabytes: 64, Aids: aids})
	}
	return s
}

// Threads returns how many threads can search at once.
func (s Set) Threads() int {
	return cap(s.Quick.slots)*s.Quick.options.Threads + cap(s.Deep.slots)*s.Deep.options.Threads
}

// Close frees the pools.
func (s Set) Close() error { return errors.Join(s.Quick.Close(), s.Deep.Close(), s.Analysis.Close()) }
