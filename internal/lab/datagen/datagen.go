// Package datagen makes training data: Plywood plays quick games, and a teacher, which is any UCI engine, scores side lines.
//
// Most of a shallow search's cost is the UCI round trip, so one MultiPV search with many lines gives the cheapest labels.
package datagen

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"github.com/plywood-games/plywood/internal/chess/search"
	"github.com/plywood-games/plywood/internal/chess/uciclient"
	"github.com/plywood-games/plywood/internal/lab/shard"
)

const (
	teacherHash      = 2 // megabytes; a small table is quick to clear and stays in the cache
	progressInterval = 30 * time.Second
)

// Options describes a run.
type Options struct {
	Folder  string
	Teacher string // the engine's path
	Depth   int
	Lines   int // the teacher's MultiPV
	Every   int // plies from one teacher search to the next, on average
	Workers int // each has its own teacher and shard
	Games   int // for each worker; 0 goes on until the context ends
	Seed    uint64
}

// Progress counts what a run has written.
type Progress struct {
	Games, Positions int64
	Elapsed          time.Duration
}

type run struct {
	Options
	games, positions atomic.Int64
}

// Run writes shards until it has enough games or ctx ends, which is no error. It reports now and then, and at the end.
func Run(ctx context.Context, options Options, report func(Progress)) error {
	if err := os.MkdirAll(options.Folder, 0o755); err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	r, start := &run{Options: options}, time.Now()
	failures := make([]error, options.Workers)
	var workers sync.WaitGroup
	for worker := range options.Workers {
		workers.Go(func() {
			if err := r.work(ctx, worker); err != nil && ctx.Err() == nil {
				failures[worker] = err
				cancel()
			}
		})
	}
	done := make(chan struct{})
	go func() { workers.Wait(); close(done) }()
	for ticks := time.Tick(progressInterval); ; {
		finished := false
		select {
		case <-ticks:
		case <-done:
			finished = true
		}
		report(Progress{r.games.Load(), r.positions.Load(), time.Since(start)})
		if finished {
			return errors.Join(failures...)
		}
	}
}

func (r *run) work(ctx context.Context, worker int) (err error) {
	pinToProcessor(worker)
	t, err := uciclient.Start(ctx, r.Teacher)
	if err != nil {
		return fmt.Errorf("%w (name a teacher with --teacher)", err)
	}
	t.BlockThread()
	defer t.Close()
	if err := errors.Join(t.Set("Hash", teacherHash), t.Set("MultiPV", r.Lines)); err != nil {
		return err
	}
	engine, err := search.New(search.Options{Hash: 1, Threads: 1})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, engine.Close()) }()
	path := filepath.Join(r.Folder, fmt.Sprintf("%d-%d%s", r.Seed, worker, shard.Extension))
	out, err := shard.Create(path, fmt.Sprintf("labelled by %s at depth %d", t.Name, r.Depth))
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s exists, and the same seed would give the same games: choose another --seed", path)
	} else if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, out.Close()) }()

	gen := generator{r.Options, t, engine, rand.New(rand.NewPCG(r.Seed, uint64(worker)))}
	for played := 0; played < r.Games || r.Games == 0; played++ {
		game, err := gen.play(ctx)
		if err != nil {
			return err
		}
		if err := out.Write(game); err != nil {
			return err
		}
		r.games.Add(1)
		for _, ply := range game.Plies {
			r.positions.Add(int64(len(ply.Lines)))
		}
	}
	return nil
}
