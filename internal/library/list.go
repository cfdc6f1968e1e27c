package library

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/plywood-games/plywood/internal/format/pgn"
)

// Summary is a saved game in a list.
type Summary struct {
	ID    string
	Saved time.Time // when its file was last written
	pgn.Header

	Date                Date
	Source              Source
	Event, Opening, ECO string
	Reviewed            bool
	Accuracy            [2]float64 // by colour, once it is reviewed
}

// listed is what was found in a file, which holds while the file stays the same.
type listed struct {
	info    fs.FileInfo
	summary Summary
	err     error
}

// staleDraft is the age at which a draft must be that of a process that was killed.
const staleDraft = time.Hour

// filesIn returns the names that are wanted. A folder that is not there has none.
func filesIn(folder string, wanted func(name string) bool) (names []string, err error) {
	switch info, err := os.Stat(folder); {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err == nil && !info.IsDir(): // opening a named pipe would never return
		return nil, errors.New("it is not a folder")
	}
	opened, err := os.Open(folder)
	if err != nil {
		return nil, err
	}
	defer func() { _ = opened.Close() }() // it was only read
	for {
		batch, err := opened.Readdirnames(1024)
		for _, name := range batch {
			if strings.HasPrefix(name, draftPrefix) {
				path := filepath.Join(folder, name)
				if info, err := os.Lstat(path); err == nil && time.Since(info.ModTime()) > staleDraft {
					discard(path)
				}
			} else if isPlainName(name) && wanted(name) {
				names = append(names, name)
			}
		}
		if err != nil {
			slices.Sort(names)
			if errors.Is(err, io.EOF) {
				err = nil
			}
			return names, err
		}
	}
}

func extensionOf(name string) string { return strings.ToLower(filepath.Ext(name)) }

func isGameFile(name string) bool { return slices.Contains(extensions, extensionOf(name)) }

// needsImport reports whether a file looks like a record that the folder cannot hold as it is.
func needsImport(name string) bool {
	return slices.Contains([]string{".psq", ".sgf", ".rif"}, extensionOf(name))
}

func idOf(name string) string { return strings.TrimSuffix(name, filepath.Ext(name)) }

// ErrUnreadableFolder is wrapped by the error for a folder whose games cannot be listed.
var ErrUnreadableFolder = errors.New("the saved games cannot be read")

func (l *Library) unreadable(cause error) error {
	return fmt.Errorf("%w from %s: %w", ErrUnreadableFolder, l.games, withoutPath(cause))
}

// List returns the saved games, the latest first, and an error for each file that cannot be read.
// An error for the folder itself comes first.
func (l *Library) List() (games []Summary, problems []error) {
	names, err := filesIn(l.games, func(name string) bool { return isGameFile(name) || needsImport(name) })
	if err != nil {
		problems = append(problems, l.unreadable(err))
	}
	l.mutex.Lock()
	defer l.mutex.Unlock()
	files, workers := make([]listed, len(names)), runtime.NumCPU()
	var group sync.WaitGroup
	for first := range workers {
		group.Go(func() {
			for i := first; i < len(names); i += workers {
				files[i] = l.readListed(names[i])
			}
		})
	}
	group.Wait()

	l.known, games = make(map[string]listed, len(names)), make([]Summary, 0, len(names))
	named := make(map[string]bool, len(names))
	for i, file := range files {
		l.known[names[i]] = file
		if file.err == nil && named[file.summary.ID] {
			file.err = errors.New("another game has the same name: rename one")
		}
		if file.err == nil {
			named[file.summary.ID] = true
			games = append(games, file.summary)
		} else if !errors.Is(file.err, fs.ErrNotExist) {
			problems = append(problems, damaged(filepath.Join(l.games, names[i]), file.err))
		}
	}
	slices.SortFunc(games, func(a, b Summary) int { return cmp.Or(b.Saved.Compare(a.Saved), strings.Compare(b.ID, a.ID)) })
	return games, problems
}

func (l *Library) readListed(name string) (file listed) {
	path := filepath.Join(l.games, name)
	file.info, file.err = os.Stat(path)
	if file.err != nil {
		return file
	}
	if needsImport(name) {
		file.err = errors.New("it is not in Plywood's format: use games import")
		return file
	}
	if old := l.known[name]; old.info != nil && os.SameFile(old.info, file.info) && old.info.Size() == file.info.Size() && old.info.ModTime().Equal(file.info.ModTime()) {
		return old
	}
	file.summary, file.err = l.summarise(path)
	file.summary.ID, file.summary.Saved = idOf(name), file.info.ModTime()
	return file
}

// summarise replays a game only if its checksum does not vouch for the moves.
func (l *Library) summarise(path string) (summary Summary, err error) {
	text, err := readText(path)
	if err != nil {
		return summary, err
	}
	if summary.Header, err = pgn.ReadHeader(text, l.registry, l.usual); err != nil || summary.Intact {
		return summary, err
	}
	tree, err := l.decode(text)
	if err == nil {
		summary.Game, summary.Plies, summary.Result = tree.Game, tree.Plies(), tree.Outcome().Result
	}
	return summary, err
}
