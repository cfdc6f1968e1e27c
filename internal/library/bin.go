package library

import (
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/robustio"
)

func (l *Library) bin() *Library { return Open(filepath.Join(l.home, "bin"), l.registry) }

// Delete moves a game to the bin, with its review.
func (l *Library) Delete(id string) error { return move(id, l, l.bin()) }

// Restore brings a game back from the bin, under the same ID.
func (l *Library) Restore(id string) error { return move(id, l.bin(), l) }

func move(id string, from, to *Library) error {
	path, err := from.find(id)
	if err != nil {
		return err
	}
	for _, paths := range [][2]string{{from.reviewPath(id), to.reviewPath(id)}, {path, filepath.Join(to.games, filepath.Base(path))}} {
		if err = os.MkdirAll(filepath.Dir(paths[1]), 0o700); err == nil {
			err = robustio.Rename(paths[0], paths[1])
		}
	}
	return unwritable(to.games, err)
}
