package library

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/plywood-games/plywood/internal/format/pgn"
	"github.com/plywood-games/plywood/internal/record"
)

// An imported game is named by its fingerprint, so that an import of any size needs no memory of its own games.
const importPrefix = "import-"

// ErrTooLarge refuses one game, and need not stop an import.
var ErrTooLarge = errors.New("in UTF-8 and with Plywood's own tags, it would be over a limit")

// Importer adds games that were played elsewhere, each only once.
type Importer struct {
	Added, Known int // games so far

	store *Store
	ids   map[string]string // of the games with other names, by fingerprint
}

// NewImporter takes stock of the games that are there. A file that cannot be read is no copy of anything.
func (s *Store) NewImporter() *Importer {
	importer := &Importer{store: s, ids: map[string]string{}}
	names, _ := filesIn(s.games, func(name string) bool { return isGameFile(name) && !strings.HasPrefix(name, importPrefix) })
	for _, name := range names {
		if text, err := readText(filepath.Join(s.games, name)); err == nil {
			importer.ids[record.Fingerprint(text)] = idOf(name)
		}
	}
	return importer
}

// Add saves a game unless it is there already, and returns its ID either way.
func (im *Importer) Add(r *record.Record) (id string, err error) {
	// Writing may change a text, so the fingerprint is that of the game as it will be read back.
	data := r.Encode()
	text, err := parse(data)
	if fault, ok := errors.AsType[*pgn.Error](err); ok {
		return "", fmt.Errorf("%w: %s", ErrTooLarge, fault.Reason)
	} else if err != nil {
		return "", err
	}
	fingerprint := record.Fingerprint(text)
	if id, known := im.ids[fingerprint]; known {
		im.Known++
		return id, nil
	}
	pathOf := func(id string) string { return filepath.Join(im.store.games, id+record.Extension(r.Game)) }
	id = importPrefix + fingerprint
	earlier, err := readText(pathOf(id))
	if err == nil && record.Fingerprint(earlier) == fingerprint {
		im.Known++
		return id, nil
	}
	taken := !errors.Is(err, fs.ErrNotExist) // by an import that has been edited or damaged since
	if taken {
		id = im.store.NewSlot().ID()
	}
	// The source still exists, so there is no need to wait for the disk.
	if err := replace(pathOf(id), data, false); err != nil {
		return "", err
	}
	if taken {
		im.ids[fingerprint] = id
	}
	im.Added++
	return id, nil
}
