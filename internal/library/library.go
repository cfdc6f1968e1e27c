// Package library keeps games, reviews, drills and people in the data folder, one plain file each, and finds games by an index.
//
// A file is replaced whole, by a rename, or has a line appended, so a kill at any moment loses nothing that was saved.
// Several processes may share the folder.
package library

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"

	"github.com/adrg/xdg"

	"github.com/plywood-games/plywood/internal/format/pgn"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/refusal"
)

// Home returns the data folder: PLYWOOD_HOME, or the platform's.
func Home() string { return cmp.Or(os.Getenv("PLYWOOD_HOME"), filepath.Join(xdg.DataHome, "plywood")) }

// Library is one data folder. It is safe for concurrent use.
type Library struct {
	home, games, reviews, unstarted, indexFolder string // folders

	registry game.Registry
	usual    game.Game // of a file that names none
	bin      *Library  // a data folder of its own, which has no bin

	index  indexState
	sweeps sweepPolicy
	// written holds the index.Entry of each game that has just been imported, so that its file need not be read.
	written sync.Map
	latest  atomic.Pointer[decoded]
}

// decoded is the last game that was loaded. A page asks for the same one again and again, and a tree can be shared.
type decoded struct {
	data []byte
	tree game.Tree
}

// Open touches nothing on disk. The folder is made when there is something to save.
func Open(home string, registry game.Registry) *Library {
	l := openFolder(home, registry)
	l.bin = openFolder(filepath.Join(home, "bin"), registry)
	return l
}

func openFolder(home string, registry game.Registry) *Library {
	in := func(name string) string { return filepath.Join(home, name) }
	return &Library{
		home: home, games: in("games"), reviews: in("reviews"), unstarted: in("unstarted"), indexFolder: in("index"),
		registry: registry, usual: registry.Default(), sweeps: usualSweeps,
	}
}

// ErrNoSuchGame is wrapped by the error for an ID that names no file.
const ErrNoSuchGame refusal.Reason = "data_folder.no_such_game"

func noSuchGame(id string) error { return ErrNoSuchGame.With(refusal.Facts{"Text": id}) }

// find returns the path of a game in the library itself.
func (l *Library) find(id string) (path string, err error) {
	if _, err := isFolder(l.games); err != nil {
		return "", l.unreadable(err)
	}
	return l.findIn(l.games, id)
}

func (l *Library) findIn(folder, id string) (path string, err error) {
	for _, extension := range knownExtensions() {
		if !isPlainName(id) || !isGameFile(extension) {
			break
		}
		path = filepath.Join(folder, id+extension)
		if _, err := os.Stat(path); err == nil {
			return path, nil
		} else if errors.Is(err, fs.ErrPermission) {
			return "", l.unreadable(err)
		}
	}
	return "", noSuchGame(id)
}

// maxFile leaves room for a game that grew when it was written out.
const maxFile = 2 * pgn.MaxSize

func readFile(path string) ([]byte, error) {
	// Opening a named pipe would never return.
	if info, err := os.Stat(path); err == nil && (!info.Mode().IsRegular() || info.Size() > maxFile) {
		return nil, refusal.Reason("data_folder.not_plain").AtMost(maxFile)
	}
	return os.ReadFile(path)
}

// parse reads a file that must hold one whole game.
func parse(data []byte) (*pgn.Text, error) {
	reader := pgn.NewReader(bytes.NewReader(data))
	text, err := reader.Next()
	switch {
	case errors.Is(err, io.EOF):
		return nil, noGame
	case err != nil:
		return nil, err
	case !text.Closed:
		return nil, cutShort
	}
	if _, err := reader.Next(); !errors.Is(err, io.EOF) {
		return nil, severalGames
	}
	return text, nil
}

func withoutPath(err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err
	}
	return err
}

func damaged(path string, cause error) error {
	return refusal.Reason("data_folder.damaged").Because(withoutPath(cause), refusal.Facts{"Path": path})
}

// decode takes a file that names no game for the usual one: somebody else has put it into the folder.
func (l *Library) decode(data []byte) (game.Tree, error) {
	text, err := parse(data)
	if err != nil {
		return game.Tree{}, err
	}
	return pgn.Decode(text, l.registry, l.usual)
}

// Load reads a game. Saving to the slot replaces it.
func (l *Library) Load(id string) (tree game.Tree, slot *Slot, err error) {
	tree, slot, err = l.load(id)
	l.noticeEdit(id)
	return tree, slot, err
}

func (l *Library) load(id string) (tree game.Tree, slot *Slot, err error) {
	path, err := l.find(id)
	if errors.Is(err, ErrNoSuchGame) {
		path, err = l.findIn(l.unstarted, id)
	}
	if err != nil {
		return tree, nil, err
	}
	data, err := readFile(path)
	if err == nil {
		tree, err = l.treeOf(data)
	}
	if err != nil {
		return tree, nil, damaged(path, err)
	}
	tree.Imported = isImported(id)
	return tree, &Slot{library: l, id: id, path: path, content: data}, nil
}

func (l *Library) treeOf(data []byte) (game.Tree, error) {
	if latest := l.latest.Load(); latest != nil && bytes.Equal(data, latest.data) {
		return latest.tree, nil
	}
	tree, err := l.decode(data)
	if err == nil {
		l.latest.Store(&decoded{data, tree})
	}
	return tree, err
}
