// Package datagen makes training data: Plywood plays quick games, and a teacher scores side lines.
//
// The teacher is any UCI engine, or a network of Stockfish's that runs in this process. Most of a shallow search's cost
// is the UCI round trip, so an engine is asked for many lines at once, by MultiPV.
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
	"github.com/plywood-games/plywood/internal/lab/halfka"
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
	Network string // if set, the path of a network that teaches in the engine's place
	Depth   int
	Lines   int // labels in a family
	Every   int // plies from one family to the next, on average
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
	network          *halfka.Network
	games, positions atomic.Int64
}

// Run writes shards until it has enough games or ctx ends, which is no error. It reports now and then, and at the end.
func Run(ctx context.Context, options Options, report func(Progress)) (err error) {
	r := &run{Options: options}
	if options.Network != "" {
		if r.network, err = halfka.Load(options.Network); err != nil {
			return err
		}
	}
	if err := os.MkdirAll(options.Folder, 0o755); err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	start := time.Now()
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
	gen, teacher := generator{Options: r.Options, random: rand.New(rand.NewPCG(r.Seed, uint64(worker)))}, filepath.Base(r.Network)
	gen.walker = &walker{random: gen.random}
	if r.network != nil {
		gen.walker.teacher = halfka.NewEvaluator(r.network)
	} else {
		pinToProcessor(worker)
		if gen.teacher, err = uciclient.Start(ctx, r.Teacher); err != nil {
			return fmt.Errorf("%w (name a teacher with --teacher)", err)
		}
		gen.teacher.BlockThread()
		defer gen.teacher.Close()
		if err := errors.Join(gen.teacher.Set("Hash", teacherHash), gen.teacher.Set("MultiPV", r.Lines)); err != nil {
			return err
		}
		teacher = fmt.Sprintf("%s at depth %d", gen.teacher.Name, r.Depth)
	}
	if gen.engine, err = search.New(search.Options{Hash: 1, Threads: 1}); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, gen.engine.Close()) }()
	path := filepath.Join(r.Folder, fmt.Sprintf("%d-%d%s", r.Seed, worker, shard.Extension))
	out, err := shard.Create(path, "labelled by "+teacher)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s exists, and the same seed would give the same games: choose another --seed", path)
	} else if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, out.Close()) }()

	for played := 0; played < r.Games || r.Games == 0; played++ {
		if ctx.Err() != nil {
			return nil
		}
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
