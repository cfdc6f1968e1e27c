package library

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"

	"github.com/rogpeppe/go-internal/robustio"

	"github.com/plywood-games/plywood/internal/refusal"
)

// A game's review leaves the library after it and comes back before it, so that a kill in between loses neither.

// Delete moves a game to the bin, with its review. An earlier game there with the same ID gets another.
func (l *Library) Delete(id string) error {
	defer l.lockGames()()
	saved, err := l.placeOf(id)
	if err != nil {
		return err
	}
	if earlier, err := l.bin.placeOf(id); err == nil {
		other := l.bin.freeID(id)
		if err := errors.Join(earlier.moveGame(l.bin, other), earlier.moveReview(l.bin, other)); err != nil {
			return err
		}
	}
	if err := saved.moveGame(l.bin, id); err != nil {
		return err
	}
	return saved.moveReview(l.bin, id)
}

// Restore brings a game back from the bin. It keeps its ID, unless another game has taken that.
func (l *Library) Restore(id string) error {
	_, err := l.restore(id)
	return err
}

func (l *Library) restore(id string) (newID string, err error) {
	defer l.lockGames()()
	saved, err := l.bin.placeOf(id)
	if errors.Is(err, ErrNoSuchGame) {
		return "", notInBin{refusal.NotInBin.With(refusal.Facts{"Text": id})}
	} else if err != nil {
		return "", err
	}
	newID = l.freeID(id)
	if err := saved.moveReview(l, newID); err != nil {
		return "", err
	}
	return newID, saved.moveGame(l, newID)
}

// notInBin is also ErrNoSuchGame.
type notInBin struct{ error }

func (e notInBin) Unwrap() []error { return []error{e.error, ErrNoSuchGame} }

// freeID returns an ID, with a number added if a game has it.
func (l *Library) freeID(id string) string {
	for n, free := 2, id; ; n, free = n+1, id+"-"+strconv.Itoa(n) {
		if _, err := l.find(free); err != nil {
			return free
		}
	}
}

// place is where a game's files are.
type place struct {
	library  *Library
	id, path string
}

func (l *Library) placeOf(id string) (place, error) {
	path, err := l.find(id)
	return place{l, id, path}, err
}

func (p place) moveGame(to *Library, id string) error {
	return p.move(gamesFolder, p.path, to, id+filepath.Ext(p.path))
}

func (p place) moveReview(to *Library, id string) error {
	path := p.library.reviewPath(p.id)
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return p.move(reviewsFolder, path, to, id+filepath.Ext(path))
}

// move writes only the library's journal, whichever way the file goes. The bin's index finds its stamp moved, and lists it.
func (p place) move(f folder, path string, to *Library, name string) (err error) {
	if _, err := to.prepare(f); err != nil {
		return err
	}
	rename := func() error { return robustio.Rename(path, filepath.Join(to.folderPath(f), name)) }
	switch {
	case to.bin != nil:
		err = to.journalled(f, idOf(name), rename)
	case p.library.bin != nil:
		err = p.library.journalled(f, p.id, rename)
	default:
		err = rename()
	}
	return unwritable(to.folderPath(f), err)
}
