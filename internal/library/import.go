package library

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/plywood-games/plywood/internal/format"
	"github.com/plywood-games/plywood/internal/format/pgn"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/library/index"
	"github.com/plywood-games/plywood/internal/refusal"
)

// An imported game is named by its fingerprint, so that two imports of one file cannot add it twice, even at the same time.
const importPrefix = "import-"

func isImported(id string) bool { return strings.HasPrefix(id, importPrefix) }

// ErrTooLarge refuses one game, and need not stop an import.
const ErrTooLarge refusal.Reason = "data_folder.import_too_large"

// Importer adds games that were played elsewhere, each only once. One goroutine uses it at a time.
type Importer struct {
	// The games so far. Merged counts those of the Known that have gained notes, clocks or tags.
	Added, Known, Merged int
	// Exported, if it is set, returns a stored game as an export would show it. What that has is not merged.
	Exported func(id string, stored game.Tree) game.Tree

	library     *Library
	stored, bin *copyFinder // the second may be nil
	unindexed   int
}

// NewImporter brings the index up to date, so as to know the games that are there.
func (l *Library) NewImporter() *Importer {
	im := &Importer{library: l, stored: newCopyFinder(l)}
	if there, _ := isFolder(l.bin.games); there {
		im.bin = newCopyFinder(l.bin)
	}
	return im
}

// Add saves a game, or merges it into the copy that is there already, and returns its ID either way.
// A copy in the bin is restored, and counts as added.
func (im *Importer) Add(found format.Found) (id string, err error) {
	g, prepared := found.Prepared.(*incoming)
	if !prepared {
		g = prepareImport(found.Tree)
	}
	if g.err != nil {
		return "", g.err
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
	id, err = im.addMissing(g)
	if err != nil {
		return "", err
	}
	im.Added++
	im.stored.add(id, g.identity)
	im.unindexed++
	if im.unindexed >= index.BlockSize {
		im.unindexed, err = 0, im.stored.catchUp()
	}
	return id, err
}

func (im *Importer) addMissing(g *incoming) (id string, err error) {
	if im.bin != nil {
		id, _ = im.bin.find(g) // a bin that cannot be read restores nothing
	}
	if id == "" {
		return im.write(g)
	}
	if id, err = im.library.restore(id); err == nil {
		_, err = im.merge(id, g)
	}
	return id, err
}

// Close brings the index up to date. If it is left out, the games are saved all the same, and the next query does so.
func (im *Importer) Close() error {
	// A change by hand in the very moment of one of ours goes unnoticed, and a long import has many such moments.
	if im.Added >= index.BlockSize {
		im.library.index.sweepDue.Store(true)
	}
	return im.stored.catchUp()
}

// incoming is a game that is being imported, with all that can be worked out without the library.
type incoming struct {
	game.Tree
	data     []byte
	name     string // of its file, if that is free
	identity identity
	summary  Summary
	indexed  undescribed
	err      error
}

// PrepareImport is for format.Options.Prepare. It does most of the work of Importer.Add ahead, on other processors.
func PrepareImport(tree game.Tree) any { return prepareImport(tree) }

func prepareImport(tree game.Tree) *incoming {
	data, fingerprint, small := pgn.EncodeWithFingerprint(tree)
	if !small {
		if err := checkReadable(data); err != nil {
			return &incoming{err: ErrTooLarge.Because(err, nil)}
		}
	}
	id := importPrefix + fingerprint
	g := &incoming{Tree: tree, data: data, name: id + pgn.Extension(tree.Game), identity: identify(tree), summary: summaryOf(id, tree, time.Time{})}
	g.indexed = indexedGame(g.summary, tree, g.identity)
	return g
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
		g.summary.ID, g.summary.Saved = id, found.files[0].ModTime()
		if indexed, err := g.indexed.describe(g.summary); err == nil {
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

// Not translated: it only ends an update.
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
			return tree, ErrTooLarge.Because(err, nil)
		}
		return tree, nil
	})
	if errors.Is(err, errNothingNew) {
		return false, nil
	}
	return err == nil, err
}
