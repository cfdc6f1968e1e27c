package library

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"github.com/plywood-games/plywood/internal/library/index"
	"github.com/plywood-games/plywood/internal/refusal"
)

// indexVersion goes up whenever the same files would give another index: its layout, a position's key, an opening's name, or what can be read.
const indexVersion = 4

// indexState is the library's connection to its index.
type indexState struct {
	mutex     sync.Mutex
	db        *index.DB
	file      fs.FileInfo // nil if the index is private, since the folder's own cannot be used
	uncut     []byte      // lines of the journal that are dealt with
	lastSweep time.Time
	sweep     *time.Timer
	sweepDue  atomic.Bool // the next query sweeps, however large the library

	// Close cancels the context, which must not wait for the mutex.
	life struct {
		sync.Mutex
		ctx    context.Context
		cancel context.CancelFunc
	}
}

func (l *Library) indexPath() string { return filepath.Join(l.indexFolder, "games.sqlite") }

// untilClose returns a context that the next Close cancels.
func (l *Library) untilClose() context.Context {
	life := &l.index.life
	life.Lock()
	defer life.Unlock()
	if life.ctx == nil || life.ctx.Err() != nil {
		life.ctx, life.cancel = context.WithCancel(context.Background())
	}
	return life.ctx
}

// Close stops any rebuild, and frees the index. A library that is used again opens it again.
func (l *Library) Close() error {
	life := &l.index.life
	life.Lock()
	if life.cancel != nil {
		life.cancel()
	}
	life.Unlock()
	l.index.mutex.Lock()
	defer l.index.mutex.Unlock()
	if l.index.sweep != nil {
		l.index.sweep.Stop()
	}
	err := l.closeIndex()
	if l.bin != nil {
		err = errors.Join(err, l.bin.Close())
	}
	return err
}

func (l *Library) closeIndex() (err error) {
	if l.index.db != nil {
		err = l.index.db.Close()
	}
	l.index.db, l.index.file, l.index.uncut = nil, nil, nil
	return err
}

// openIndex opens the folder's index, also anew if its file has been removed or replaced.
func (l *Library) openIndex() error {
	if l.index.db != nil && l.index.file == nil {
		return nil
	}
	info, err := os.Stat(l.indexPath())
	switch {
	case err == nil && l.index.db != nil && os.SameFile(info, l.index.file):
		return nil
	case err == nil && !info.Mode().IsRegular():
		return index.ErrDamaged
	}
	_ = l.closeIndex() // its file is gone
	if err := os.MkdirAll(l.indexFolder, 0o700); err != nil {
		return err
	}
	db, err := index.Open(l.indexPath(), indexVersion)
	if err != nil {
		return err
	}
	l.index.db = db
	l.index.file, err = os.Stat(l.indexPath())
	return err
}

// renewIndex starts an empty index in place of the folder's.
func (l *Library) renewIndex() error {
	defer l.lockIndex()()
	// A file that stays fails again, and then a private index is used.
	_ = os.Remove(l.indexPath() + "-journal")
	_ = os.Remove(l.indexPath())
	return l.openIndex()
}

func (l *Library) openPrivateIndex() (err error) {
	l.index.db, err = index.Open("", indexVersion)
	return err
}

// withIndex runs work, and after an error runs it again: on a new connection, on a new index, and last on a private one.
// It does nothing while there is no folder of games.
func (l *Library) withIndex(ctx context.Context, work func(db *index.DB) error) (err error) {
	if there, err := isFolder(l.games); err != nil {
		return l.unreadable(err)
	} else if !there {
		return nil
	}
	l.index.mutex.Lock()
	defer l.index.mutex.Unlock()
	for _, open := range []func() error{l.openIndex, l.openIndex, l.renewIndex, l.openPrivateIndex} {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if err = open(); err == nil {
			err = work(l.index.db)
		}
		if err == nil || errors.Is(err, ErrUnreadableFolder) {
			return err
		}
		_ = l.closeIndex() // it has failed already
	}
	return refusal.Reason("data_folder.no_index").Because(err, nil)
}

// query brings the index up to date, and reads it. After an error, read is called again and must start afresh.
func (l *Library) query(read func(db *index.DB) error) error {
	return l.queryIf(func(index.State) bool { return true }, read)
}

// peek is query for an index that has caught up lately. Only one that has just been made anew does so again.
func (l *Library) peek(read func(db *index.DB) error) error {
	return l.queryIf(func(state index.State) bool { return state.Stamps == [2]int64{} }, read)
}

func (l *Library) queryIf(mustCatchUp func(index.State) bool, read func(db *index.DB) error) error {
	ctx := l.untilClose()
	return l.withIndex(ctx, func(db *index.DB) error {
		err := db.ReadState()
		if err == nil && mustCatchUp(db.State()) {
			err = l.catchUp(ctx, db)
		}
		if err != nil {
			return err
		}
		return db.View(func() error { return read(db) })
	})
}
