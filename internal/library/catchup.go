package library

import (
	"context"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/plywood-games/plywood/internal/library/index"
)

// lockIndex keeps two processes from doing the same work. Where the system has no locks, both do it.
func (l *Library) lockIndex() (unlock func()) { return lock(filepath.Join(l.indexFolder, "lock")) }

// catchUp makes the index agree with the files. Its state has just been read.
func (l *Library) catchUp(ctx context.Context, db *index.DB) error {
	games := db.State().Games
	sweep := l.index.sweepDue.Swap(false) || games <= l.sweeps.always || games <= l.sweeps.atFirst && l.index.lastSweep.IsZero()
	if !sweep {
		l.sweepLater(ctx)
		if l.isQuiet(db.State().Stamps, l.index.uncut) {
			return nil
		}
	}
	if l.index.file != nil {
		defer l.lockIndex()()
	}
	if err := db.ReadState(); err != nil { // another process may have had the lock
		return err
	}
	changed := l.readJournal(db.State().Stamps, l.index.uncut)
	namesOf := l.namesOf
	if sweep || !changed.complete {
		l.index.lastSweep = time.Now()
		files, stale, err := l.staleGames(ctx, db.Stamps)
		if err != nil {
			return err
		}
		changed.ids, namesOf = append(changed.ids, stale...), files.namesOf
	}
	if err := l.reindex(ctx, db, changed, namesOf); err != nil {
		return err
	}
	l.index.uncut = nil
	if len(changed.lines) > 0 && (l.index.file == nil || l.cutJournal(changed.lines) != nil) {
		l.index.uncut = changed.lines
	}
	return nil
}

// reindex reads games into the index. It commits a block at a time, so that memory is bounded and a kill loses little work.
func (l *Library) reindex(ctx context.Context, db *index.DB, changed changes, namesOf func(id string) []string) error {
	if len(changed.ids) == 0 && changed.stamps == db.State().Stamps {
		return nil
	}
	seen := make(map[string]bool, len(changed.ids))
	ids := slices.DeleteFunc(changed.ids, func(id string) (again bool) {
		again, seen[id] = seen[id], true
		return again
	})
	for {
		entries := make([]index.Entry, min(len(ids), index.BlockSize))
		inParallel(len(entries), func(i int) { entries[i] = l.entryFor(ids[i], namesOf) })
		if ids = ids[len(entries):]; len(ids) == 0 {
			return db.Apply(entries, changed.stamps)
		}
		if err := db.Apply(entries, [2]int64{unknownStamp, unknownStamp}); err != nil {
			return err
		}
		if err := ctx.Err(); err != nil {
			return err
		}
	}
}

func inParallel(count int, work func(i int)) {
	var next atomic.Int64
	var group sync.WaitGroup
	for range min(count, runtime.NumCPU()) {
		group.Go(func() {
			for i := int(next.Add(1)) - 1; i < count; i = int(next.Add(1)) - 1 {
				work(i)
			}
		})
	}
	group.Wait()
}
