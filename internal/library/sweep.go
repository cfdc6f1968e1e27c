package library

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// An edit in place leaves a folder's stamp as it is. Only a sweep finds it, which compares every file's size and time with the index's.
type sweepPolicy struct {
	always, atFirst int // up to so many games, every query sweeps, and a process's first does
	// A larger library is swept in the background: soon after a query, but not often.
	delay, interval time.Duration
}

var usualSweeps = sweepPolicy{always: 200, atFirst: 2000, delay: 2 * time.Second, interval: time.Minute}

// stampSource is index.DB.Stamps.
type stampSource func(after int, use func(id string, stamp int64)) (last int, err error)

// listing is the names of a folder's files, sorted by ID.
type listing []string

// span returns where an ID's files stand.
func (files listing) span(id string) (from, to int) {
	from, _ = slices.BinarySearchFunc(files, id, func(name, id string) int { return strings.Compare(idOf(name), id) })
	for to = from; to < len(files) && idOf(files[to]) == id; {
		to++
	}
	return from, to
}

func (files listing) namesOf(id string) []string {
	from, to := files.span(id)
	return files[from:to]
}

// staleGames is a sweep. It returns the folder's files, and the IDs on which they and the index disagree.
func (l *Library) staleGames(ctx context.Context, indexed stampSource) (files listing, stale []string, err error) {
	files, err = filesIn(l.games, func(name string) bool { return isGameFile(name) || needsImport(name) })
	if err != nil {
		return nil, nil, l.unreadable(err)
	}
	slices.SortFunc(files, func(a, b string) int { return strings.Compare(idOf(a), idOf(b)) })
	for _, folder := range []string{l.games, l.reviews} {
		_, _ = filesIn(filepath.Join(folder, draftsFolder), func(string) bool { return false }) // a listing removes old drafts
	}
	upToDate := make([]bool, len(files))
	for after, more := 0, true; more; more = after != 0 {
		var ids []string
		var stamps []int64
		after, err = indexed(after, func(id string, stamp int64) { ids, stamps = append(ids, id), append(stamps, stamp) })
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return nil, nil, err
		}
		inParallel(len(ids), func(i int) {
			from, to := files.span(ids[i])
			if from == to {
				return
			}
			same := l.statGame(ids[i], files[from:to]).stamp() == stamps[i]
			for at := from; at < to; at++ {
				upToDate[at] = same
			}
			ids[i] = ""
		})
		stale = append(stale, slices.DeleteFunc(ids, func(id string) bool { return id == "" })...) // their files are gone
	}
	for at, name := range files {
		if !upToDate[at] {
			stale = append(stale, idOf(name))
		}
	}
	return files, stale, nil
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
