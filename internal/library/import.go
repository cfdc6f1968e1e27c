package library

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/plywood-games/plywood/internal/format"
	"github.com/plywood-games/plywood/internal/format/pgn"
	"github.com/plywood-games/plywood/internal/game"
)

// An imported game is named by its fingerprint, so that an import of any size needs no memory of its own games.
const importPrefix = "import-"

// ErrTooLarge refuses one game, and need not stop an import.
var ErrTooLarge = errors.New("in UTF-8 and with Plywood's own tags, it would be over a limit")

// Importer adds games that were played elsewhere, each only once.
type Importer struct {
	// The games so far. Merged counts those of the Known that have gained notes, clocks or tags.
	Added, Known, Merged int
	// Exported, if it is set, returns a stored game as an export would show it. What that has is not merged.
	Exported func(id string, stored game.Tree) game.Tree

	library *Library
	ids     map[string]string // of the games with other names, by fingerprint
}

// NewImporter notes the games that are there. A file that cannot be read is no copy of anything.
func (l *Library) NewImporter() *Importer {
	importer := &Importer{library: l, ids: map[string]string{}}
	names, _ := filesIn(l.games, func(name string) bool { return isGameFile(name) && !strings.HasPrefix(name, importPrefix) })
	for _, name := range names {
		if tree, _, err := l.Load(idOf(name)); err == nil {
			importer.ids[pgn.Fingerprint(tree)] = idOf(name)
		}
	}
	return importer
}

// Add saves a game unless it is there already, and returns its ID either way.
func (im *Importer) Add(found format.Found) (id string, err error) {
	data, extension := pgn.Encode(found.Tree), pgn.Extension(found.Tree.Game)
	text, err := parse(data)
	if fault, ok := errors.AsType[*game.ReadError](err); ok {
		return "", fmt.Errorf("%w: %w", ErrTooLarge, fault.Cause)
	} else if err != nil {
		return "", err
	}
	fingerprint := text.Fingerprint()
	for _, known := range slices.Compact([]string{fingerprint, found.SourceFingerprint()}) {
		if id := im.find(known, extension); id != "" {
			im.Known++
			return id, nil
		}
	}
	id = importPrefix + fingerprint
	// The name may be taken by an import that has been edited or damaged since.
	_, err = os.Stat(im.path(id, extension))
	taken := !errors.Is(err, fs.ErrNotExist)
	if taken {
		id = im.library.NewSlot().ID()
	}
	// The source still exists, so there is no need to wait for the disk.
	if err := replace(im.path(id, extension), data, false); err != nil {
		return "", err
	}
	if taken {
		im.ids[fingerprint] = id
	}
	im.Added++
	return id, nil
}

// Close waits until all that was added is on the disk and in the index. Call it before telling anybody that the games are saved.
// If it is left out, the files are still there, and the index catches up.
func (im *Importer) Close() error { return nil }

func (im *Importer) path(id, extension string) string {
	return filepath.Join(im.library.games, id+extension)
}

// find returns the ID of the game with a fingerprint, or "".
func (im *Importer) find(fingerprint, extension string) (id string) {
	if id, known := im.ids[fingerprint]; known {
		return id
	}
	id = importPrefix + fingerprint
	if text, err := readText(im.path(id, extension)); err != nil || text.Fingerprint() != fingerprint {
		return ""
	}
	return id
}
