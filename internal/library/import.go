package library

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/plywood-games/plywood/internal/format"
	"github.com/plywood-games/plywood/internal/format/pgn"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/library/index"
)

// An imported game is named by its fingerprint, so that two imports of one file cannot add it twice, even at the same time.
const importPrefix = "import-"

func isImported(id string) bool { return strings.HasPrefix(id, importPrefix) }

// ErrTooLarge refuses one game, and need not stop an import.
var ErrTooLarge = errors.New("in UTF-8 and with Plywood's own tags, it would be over a limit")

// Importer adds games that were played elsewhere, each only once. One goroutine uses it at a time.
type Importer struct {
	// The games so far. Merged counts those of the Known that have gained notes, clocks or tags.
	Added, Known, Merged int
	// Exported, if it is set, returns a stored game as an export would show it. What that has is not merged.
	Exported func(id string, stored game.Tree) game.Tree

	library     *Library
	stored, bin *copyFinder
	unindexed   int
}

// NewImporter brings the index up to date, so as to know the games that are there.
func (l *Library) NewImporter() *Importer {
	return &Importer{library: l, stored: newCopyFinder(l), bin: newCopyFinder(l.bin)}
}

// Add saves a game, or merges it into the copy that is there already, and returns its ID either way.
// A copy in the bin is restored, and counts as added.
func (im *Importer) Add(found format.Found) (id string, err error) {
	g, err := prepareImport(found)
	if err != nil {
		return "", err
	}
	if id, err = im.stored.find(g); err != nil {
		return "", err
	} else if id != "" {
		merged, err := im.merge(id, g)
		if err == nil {
			im.Known++
		}
		if merged {
			im.Merged++
		}
		return id, err
	}
	if id, err = im.bin.find(g); err == nil && id != "" {
		if id, err = im.library.restore(id); err == nil {
			_, err = im.merge(id, g)
		}
	} else if err == nil {
		id, err = im.write(g)
	}
	if err != nil {
		return "", err
	}
	im.Added++
	im.stored.add(id, g.identity)
	if im.unindexed++; im.unindexed >= index.BlockSize {
		err = im.Close()
	}
	return id, err
}

// Close brings the index up to date. If it is left out, the games are saved all the same, and the next query does so.
func (im *Importer) Close() error {
	im.unindexed = 0
	return im.stored.catchUp()
}

// incoming is a game that is being imported.
type incoming struct {
	format.Found
	data     []byte
	name     string // of its file, if that is free
	identity identity
}

func prepareImport(found format.Found) (*incoming, error) {
	data, fingerprint, surelyReadable := pgn.EncodeWithFingerprint(found.Tree)
	if !surelyReadable {
		if err := checkReadable(data); err != nil {
			return nil, fmt.Errorf("%w: %w", ErrTooLarge, err)
		}
	}
	return &incoming{found, data, importPrefix + fingerprint + pgn.Extension(found.Tree.Game), identify(found.Tree)}, nil
}

func (im *Importer) write(g *incoming) (id string, err error) {
	l := im.library
	// The source still exists, so there is no need to wait for the disk.
	written, err := l.draftIn(gamesFolder, g.data, false)
	if err != nil {
		return "", err
	}
	id, extension := idOf(g.name), filepath.Ext(g.name)
	if l.has(g.name) && !l.holds(g.name, g.data) {
		id = l.freeID(id) // an import that has been changed or damaged since
	}
	if err := l.publishIn(gamesFolder, written, id+extension); err != nil {
		return "", err
	}
	if found := l.statGame(id, []string{id + extension}); len(found.files) == 1 && found.review == nil {
		if indexed, err := indexedGame(summaryOf(id, g.Tree, found.files[0].ModTime()), g.Tree, g.identity); err == nil {
			l.written.Store(id, index.Entry{ID: id, Stamp: found.stamp(), Game: indexed})
		}
	}
	return id, nil
}

func (l *Library) has(name string) bool {
	_, err := os.Lstat(filepath.Join(l.games, name))
	return err == nil
}

func (l *Library) holds(name string, data []byte) bool {
	found, err := readFile(filepath.Join(l.games, name))
	return err == nil && bytes.Equal(found, data)
}

var errNothingNew = errors.New("the copy adds nothing")

func (im *Importer) merge(id string, g *incoming) (merged bool, err error) {
	if im.library.holds(id+filepath.Ext(g.name), g.data) {
		return false, nil
	}
	_, err = im.library.Update(id, func(stored game.Tree) (game.Tree, error) {
		tree, changed := merge(stored, g.Tree, stored)
		if changed && im.Exported != nil {
			tree, changed = merge(stored, g.Tree, im.Exported(id, stored))
		}
		if !changed {
			return tree, errNothingNew
		}
		if err := checkReadable(pgn.Encode(tree)); err != nil {
			return tree, fmt.Errorf("%w: %w", ErrTooLarge, err)
		}
		return tree, nil
	})
	if errors.Is(err, errNothingNew) {
		return false, nil
	}
	return err == nil, err
}
