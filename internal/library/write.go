package library

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/rogpeppe/go-internal/lockedfile"
	"github.com/rogpeppe/go-internal/robustio"

	"github.com/plywood-games/plywood/internal/format/pgn"
	"github.com/plywood-games/plywood/internal/game"
)

const draftPrefix = ".draft-"

// draft writes data beside its final place, under a name that lists pass over.
// Durable waits until it is on the disk, so that a power cut cannot leave an empty file after the rename.
func draft(folder string, data []byte, durable bool) (path string, err error) {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return "", err
	}
	file, err := os.CreateTemp(folder, draftPrefix)
	if err != nil {
		return "", err
	}
	if _, err = file.Write(data); err == nil && durable {
		err = file.Sync()
	}
	if err = errors.Join(err, file.Close()); err != nil {
		discard(file.Name())
	}
	return file.Name(), err
}

// discard removes a draft. One that stays does no harm, and a later list sweeps it away.
func discard(path string) { _ = os.Remove(path) }

func publish(draft, path string) error {
	err := robustio.Rename(draft, path) // Windows refuses while a reader or a virus scanner has the file open
	if err != nil {
		discard(draft)
	}
	return err
}

// replace writes a file whose name says what it holds, so that writers cannot disagree.
func replace(path string, data []byte, durable bool) error {
	written, err := draft(filepath.Dir(path), data, durable)
	if err == nil {
		err = publish(written, path)
	}
	return unwritable(filepath.Dir(path), err)
}

// unwritable names the folder rather than a draft, whose name means nothing to a person.
func unwritable(folder string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write to %s: %w", folder, withoutPath(err))
}

// Slot is the place of one game that is being played. One goroutine uses it at a time.
type Slot struct {
	library  *Library
	id, path string
	content  []byte // what the file should hold; nil before the first save
}

// NewSlot returns a slot with a new ID, and as yet no file.
func (l *Library) NewSlot() *Slot {
	return &Slot{library: l, id: time.Now().Format("20060102-150405-") + strings.ToLower(rand.Text()[:5])}
}

// ID names the game. A save can change it.
func (s *Slot) ID() string { return s.id }

// Used reports whether the slot has a file.
func (s *Slot) Used() bool { return s.content != nil }

// SavedAt returns when the slot's file was last written, or the present if it has none.
func (s *Slot) SavedAt() time.Time {
	if info, err := os.Stat(s.path); err == nil {
		return info.ModTime()
	}
	return time.Now()
}

// Save replaces the game's file. If somebody else has changed that file, it is left to them, and the game moves to a new ID.
func (s *Slot) Save(tree game.Tree) error {
	folder, data := s.library.games, pgn.Encode(tree)
	if bytes.Equal(data, s.content) {
		return nil
	}
	// A file that could not be read back would cost the whole game.
	if _, err := parse(data); err != nil {
		if fault, ok := errors.AsType[*game.ReadError](err); ok {
			err = fault.Cause
		}
		return fmt.Errorf("its file would be over a limit: %w", err)
	}
	written, err := draft(folder, data, true)
	if err != nil {
		return unwritable(folder, err)
	}
	// The lock makes the check and the rename one step. Where the system has no locks, the check alone has to do.
	if unlock, err := lockedfile.MutexAt(filepath.Join(folder, ".lock")).Lock(); err == nil {
		defer unlock()
	}
	for {
		if s.path == "" {
			s.path = filepath.Join(folder, s.id+pgn.Extension(tree.Game))
		}
		if found, err := readFile(s.path); errors.Is(err, fs.ErrNotExist) || err == nil && s.Used() && bytes.Equal(found, s.content) {
			break
		} else if err != nil && !s.Used() {
			discard(written)
			return unwritable(folder, err)
		}
		*s = *s.library.NewSlot()
	}
	if err := publish(written, s.path); err != nil {
		return unwritable(folder, err)
	}
	s.content = data
	return nil
}

// Update reads a game, changes it and saves it under the same ID, as one step. It returns what it has saved.
// The change must not save a game itself. If it refuses, the file stays as it is.
func (l *Library) Update(id string, change func(game.Tree) (game.Tree, error)) (game.Tree, error) {
	if unlock, err := lockedfile.MutexAt(filepath.Join(l.games, ".lock")).Lock(); err == nil {
		defer unlock()
	}
	tree, slot, err := l.Load(id)
	if err == nil {
		tree, err = change(tree)
	}
	if err != nil {
		return game.Tree{}, err
	}
	data := pgn.Encode(tree)
	if _, err := parse(data); err != nil {
		return game.Tree{}, fmt.Errorf("its file would be over a limit: %w", err)
	}
	return tree, replace(slot.path, data, true)
}
