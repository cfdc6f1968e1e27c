package library

import (
	"context"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/plywood-games/plywood/internal/library/index"
)

// An edit in place leaves a folder's stamp as it is. Only a sweep finds it, which compares every file's size and time with the index's.
type sweepPolicy struct {
	always, atFirst int // up to so many games, every query sweeps, and a process's first does
	// A larger library is swept in the background: soon after a query, but not often.
	delay, interval time.Duration
}

var usualSweeps = sweepPolicy{always: 200, atFirst: 2000, delay: 2 * time.Second, interval: time.Minute}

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
	var listing map[string][]string
	if sweep || !changed.complete {
		l.index.lastSweep = time.Now()
		var stale []string
		var err error
		if listing, stale, err = l.staleGames(ctx, db.Stamps); err != nil {
			return err
		}
		changed.ids = append(changed.ids, stale...)
	}
	if err := l.reindex(ctx, db, changed, listing); err != nil {
		return err
	}
	l.index.uncut = nil
	if len(changed.lines) > 0 && (l.index.file == nil || l.cutJournal(changed.lines) != nil) {
		l.index.uncut = changed.lines
	}
	return nil
}

// reindex reads games into the index. It commits a block at a time, so that memory is bounded and a kill loses little work.
// The listing has the names of each ID's files, or is nil.
func (l *Library) reindex(ctx context.Context, db *index.DB, changed changes, listing map[string][]string) error {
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
		inParallel(len(entries), func(i int) { entries[i] = l.entryFor(ids[i], listing) })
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

// stampSource is index.DB.Stamps.
type stampSource func(after int, use func(id string, stamp int64)) (last int, err error)

// staleGames is a sweep. It returns the names of each ID's files, and the IDs on which they and the index disagree.
func (l *Library) staleGames(ctx context.Context, indexed stampSource) (listing map[string][]string, stale []string, err error) {
	names, err := filesIn(l.games, func(name string) bool { return isGameFile(name) || needsImport(name) })
	if err != nil {
		return nil, nil, l.unreadable(err)
	}
	for _, folder := range []string{l.games, l.reviews} {
		_, _ = filesIn(filepath.Join(folder, draftsFolder), func(string) bool { return false }) // a listing removes old drafts
	}
	listing = make(map[string][]string, len(names))
	for _, name := range names {
		listing[idOf(name)] = append(listing[idOf(name)], name)
	}
	unindexed := make(map[string]bool, len(listing))
	for id := range listing {
		unindexed[id] = true
	}
	for after := 0; ; {
		var ids []string
		var stamps []int64
		after, err = indexed(after, func(id string, stamp int64) { ids, stamps = append(ids, id), append(stamps, stamp) })
		if err == nil {
			err = ctx.Err()
		}
		if err != nil || after == 0 {
			return listing, append(stale, slices.Sorted(maps.Keys(unindexed))...), err
		}
		differs := make([]bool, len(ids))
		inParallel(len(ids), func(i int) { differs[i] = l.statGame(ids[i], listing[ids[i]]).stamp() != stamps[i] })
		for i, id := range ids {
			delete(unindexed, id)
			if differs[i] {
				stale = append(stale, id)
			}
		}
	}
}

// sweepLater starts a sweep in the background, if one is due. It holds the index only for moments.
func (l *Library) sweepLater(ctx context.Context) {
	if time.Since(l.index.lastSweep) < l.sweeps.interval {
		return
	}
	l.index.lastSweep = time.Now()
	l.index.sweep = time.AfterFunc(l.sweeps.delay, func() {
		_, stale, err := l.staleGames(ctx, func(after int, use func(string, int64)) (last int, err error) {
			l.index.mutex.Lock()
			defer l.index.mutex.Unlock()
			if l.index.db == nil {
				return 0, context.Canceled
			}
			return l.index.db.Stamps(after, use)
		})
		if err == nil { // the next query meets any error again
			l.markStale(stale...)
		}
	})
}

// markStale has the next query read some games again.
func (l *Library) markStale(ids ...string) {
	for _, id := range ids {
		_ = l.journalled(gamesFolder, id, func() error { return nil }) // this change cannot fail
	}
}

// noticeEdit compares a game that is being opened with the index. It never waits for a rebuild.
func (l *Library) noticeEdit(id string) {
	if !l.index.mutex.TryLock() {
		return
	}
	defer l.index.mutex.Unlock()
	if _, err := os.Stat(l.indexPath()); err != nil || l.openIndex() != nil {
		return // the next query mends it
	}
	if number, stamp, err := l.index.db.Lookup(id); err == nil && number != 0 && stamp != l.statGame(id, usualNames(id)).stamp() {
		l.markStale(id)
	}
}
