package store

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

	"github.com/plywood-games/plywood/internal/record"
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
	err := os.Rename(draft, path)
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
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	}
	return fmt.Errorf("cannot write to %s: %w", folder, err)
}

// Slot is the place of one game that is being played. One goroutine uses it at a time.
type Slot struct {
	store    *Store
	id, path string
	content  []byte // what the file should hold; nil before the first save
}

// NewSlot returns a slot with a new ID, and as yet no file.
func (s *Store) NewSlot() *Slot {
	return &Slot{store: s, id: time.Now().Format("20060102-150405-") + strings.ToLower(rand.Text()[:5])}
}

// ID names the game. A save can change it.
func (s *Slot) ID() string { return s.id }

// Used reports whether the slot has a file.
func (s *Slot) Used() bool { return s.content != nil }

// Save replaces the game's file. If somebody else has changed that file, it is left to them, and the game moves to a new ID.
func (s *Slot) Save(r *record.Record) error {
	folder, data := s.store.games, r.Encode()
	if bytes.Equal(data, s.content) {
		return nil
	}
	written, err := draft(folder, data, true)
	if err != nil {
		return unwritable(folder, err)
	}
	// The lock keeps the look and the rename together. Where the system has no locks, the look alone has to do.
	if unlock, err := lockedfile.MutexAt(filepath.Join(folder, ".lock")).Lock(); err == nil {
		defer unlock()
	}
	for {
		if s.path == "" {
			s.path = filepath.Join(folder, s.id+record.Extension(r.Game))
		}
		if found, err := readFile(s.path); errors.Is(err, fs.ErrNotExist) || err == nil && s.Used() && bytes.Equal(found, s.content) {
			break
		} else if err != nil && !s.Used() {
			discard(written)
			return unwritable(folder, err)
		}
		*s = *s.store.NewSlot()
	}
	if err := publish(written, s.path); err != nil {
		return unwritable(folder, err)
	}
	s.content = data
	return nil
}

// Importer adds games that were played elsewhere, each only once.
type Importer struct {
	store *Store
	ids   map[string]string // by fingerprint
}

// NewImporter takes stock of the games that are there.
func (s *Store) NewImporter() *Importer {
	importer := &Importer{s, map[string]string{}}
	games, _ := s.List() // a damaged file is no copy of anything
	for _, saved := range games {
		importer.ids[saved.fingerprint] = saved.ID
	}
	return importer
}

// Add saves a game unless it is there already, and returns its ID either way.
func (im *Importer) Add(r *record.Record) (id string, added bool, err error) {
	// Writing may change a text, so the fingerprint is that of the game as it will be read back.
	data := r.Encode()
	text, err := parse(data)
	if err != nil {
		return "", false, err
	}
	fingerprint := record.Fingerprint(text)
	if id, known := im.ids[fingerprint]; known {
		return id, false, nil
	}
	id = "import-" + fingerprint
	if _, err := im.store.find(id); err == nil {
		id = im.store.NewSlot().ID() // the earlier import has been edited or damaged since
	}
	// The source still exists, so there is no need to wait for the disk.
	if err := replace(filepath.Join(im.store.games, id+record.Extension(r.Game)), data, false); err != nil {
		return "", false, err
	}
	im.ids[fingerprint] = id
	return id, true, nil
}
