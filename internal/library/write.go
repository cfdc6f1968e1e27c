package library

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/rogpeppe/go-internal/lockedfile"
	"github.com/rogpeppe/go-internal/robustio"

	"github.com/plywood-games/plywood/internal/refusal"
)

const draftPrefix = ".draft-"

// draft writes data beside its final place, under a name that lists pass over.
// Durable waits until it is on the disk, so that a power cut cannot leave an empty file after the rename.
func draft(folder string, data []byte, durable bool) (path string, err error) {
	file, err := os.CreateTemp(folder, draftPrefix)
	if errors.Is(err, fs.ErrNotExist) {
		if err = os.MkdirAll(folder, 0o700); err == nil {
			file, err = os.CreateTemp(folder, draftPrefix)
		}
	}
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

// replace writes a file whole, by a rename.
func replace(path string, data []byte, durable bool) error {
	written, err := draft(filepath.Dir(path), data, durable)
	if err == nil {
		err = publish(written, path)
	}
	return unwritable(filepath.Dir(path), err)
}

func replaceJSON(path string, value any) error {
	data, err := json.MarshalIndent(value, "", "  ")
	if err != nil {
		return err
	}
	return replace(path, append(data, '\n'), true)
}

// unwritable names the folder rather than a draft, whose name means nothing to a person.
func unwritable(folder string, err error) error {
	if err == nil {
		return nil
	}
	return refusal.Reason("data_folder.unwritable").Because(withoutPath(err), refusal.Facts{"Path": folder})
}

// lock takes a lock that other processes respect. Where there can be none, the caller goes on without.
func lock(path string) (unlock func()) {
	if unlock, err := lockedfile.MutexAt(path).Lock(); err == nil {
		return unlock
	}
	return func() {}
}

// lockGames makes reading a game's file and replacing it one step.
func (l *Library) lockGames() (unlock func()) {
	path := filepath.Join(l.games, ".lock")
	there, _ := isFolder(l.games) // whoever reads the folder reports it
	if there && !l.has(filepath.Base(path)) {
		_ = l.journalled(gamesFolder, "", func() error { return os.WriteFile(path, nil, 0o600) }) // lock fails too
	}
	return lock(path)
}

// draftsFolder lies in each folder that the index follows, so that writing a draft does not move the stamp.
const draftsFolder = ".drafts"

// prepare makes a folder that the index follows, and returns its folder of drafts.
func (l *Library) prepare(f folder) (drafts string, err error) {
	drafts = filepath.Join(l.folderPath(f), draftsFolder)
	if _, err = os.Stat(drafts); err != nil {
		err = l.journalled(f, "", func() error { return os.MkdirAll(drafts, 0o700) })
	}
	return drafts, unwritable(l.folderPath(f), err)
}

// draftIn writes a draft for a folder that the index follows.
func (l *Library) draftIn(f folder, data []byte, durable bool) (path string, err error) {
	drafts, err := l.prepare(f)
	if err != nil {
		return "", err
	}
	if path, err = draft(drafts, data, durable); err != nil {
		return "", unwritable(l.folderPath(f), err)
	}
	// The system's own time is coarse. An exact one keeps the order of saves, and no edit by hand can have the same.
	_ = os.Chtimes(path, time.Time{}, time.Now())
	return path, nil
}

// publishIn gives a draft its name in a folder that the index follows.
func (l *Library) publishIn(f folder, draft, name string) error {
	folder := l.folderPath(f)
	return unwritable(folder, l.journalled(f, idOf(name), func() error { return publish(draft, filepath.Join(folder, name)) }))
}
