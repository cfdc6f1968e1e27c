package library

import (
	"bytes"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/plywood-games/plywood/internal/format/pgn"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/refusal"
)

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

// encode refuses a file that could not be read back, which would cost the whole game.
func encode(tree game.Tree) ([]byte, error) {
	data := pgn.Encode(tree)
	if err := checkReadable(data); err != nil {
		return nil, refusal.Reason("data_folder.too_large").Because(err, nil)
	}
	return data, nil
}

func checkReadable(data []byte) error {
	_, err := parse(data)
	if fault, ok := errors.AsType[*game.ReadError](err); ok {
		return fault.Cause
	}
	return err
}

// Save replaces the game's file. If somebody else has changed that file, it is left to them, and the game moves to a new ID.
// A game that is played here can be loaded from its first save, but is listed and kept only from its first move.
func (s *Slot) Save(tree game.Tree) error {
	data, err := encode(tree)
	if err != nil || bytes.Equal(data, s.content) {
		return err
	}
	written, err := s.library.draftIn(gamesFolder, data, true)
	if err != nil {
		return err
	}
	defer s.library.lockGames()()
	for !s.isOurs() {
		*s = *s.library.NewSlot()
	}
	return s.publish(tree, written, data)
}

// isOurs reports whether a save would overwrite nothing but what the slot has seen.
func (s *Slot) isOurs() bool {
	if filepath.Dir(s.path) != s.library.games {
		if _, err := s.library.find(s.id); err == nil {
			return false
		}
	}
	if !s.Used() {
		return true
	}
	found, err := readFile(s.path)
	return errors.Is(err, fs.ErrNotExist) || err == nil && bytes.Equal(found, s.content)
}

// publish makes a draft the slot's file. The caller holds the lock.
func (s *Slot) publish(tree game.Tree, written string, data []byte) (err error) {
	l, name, listed := s.library, s.id+pgn.Extension(tree.Game), filepath.Dir(s.path) == s.library.games
	if s.Used() {
		name = filepath.Base(s.path)
	}
	path := filepath.Join(l.games, name)
	if listed || SourceOf(tree) != Played || tree.Plies() > 0 || len(tree.Undone()) > 0 {
		err = l.publishIn(gamesFolder, written, name)
	} else {
		discard(written) // the other folder may be on another drive
		l.sweepUnstarted()
		path = filepath.Join(l.unstarted, name)
		err = replace(path, data, false) // a power cut would cost no move
	}
	if err != nil {
		return err
	}
	if s.Used() && s.path != path {
		discard(s.path)
	}
	s.path, s.content = path, data
	return nil
}

// keepUnstarted is how long a game without a move can be loaded, by a page that was left open.
const keepUnstarted = 7 * 24 * time.Hour

func (l *Library) sweepUnstarted() {
	names, _ := filesIn(l.unstarted, isGameFile) // a later sweep tries again
	for _, name := range names {
		path := filepath.Join(l.unstarted, name)
		if info, err := os.Stat(path); err == nil && time.Since(info.ModTime()) > keepUnstarted {
			discard(path)
		}
	}
}

// Update reads a game, changes it and saves it under the same ID, as one step. It returns what it has saved.
// The change must not save a game itself. If it refuses, the file stays as it is.
func (l *Library) Update(id string, change func(game.Tree) (game.Tree, error)) (game.Tree, error) {
	defer l.lockGames()()
	tree, slot, err := l.load(id)
	if err != nil {
		return game.Tree{}, err
	}
	before := summaryOf(id, tree, slot.SavedAt())
	if tree, err = change(tree); err != nil {
		return game.Tree{}, err
	}
	data, err := encode(tree)
	if err != nil || bytes.Equal(data, slot.content) {
		return tree, err
	}
	// The file's time has said when the game ended. A note must change neither that nor the score.
	if score := before.Score(); score != game.Unknown && tree.Own && tree.Scored.Result == game.Unknown {
		tree.Scored.Result, tree.Scored.At = score, before.Ended()
		data = pgn.Encode(tree)
	}
	written, err := l.draftIn(gamesFolder, data, true)
	if err == nil {
		err = slot.publish(tree, written, data)
	}
	return tree, err
}
