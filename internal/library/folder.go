package library

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"
	"unicode"

	"github.com/plywood-games/plywood/internal/refusal"
)

// staleDraft is the age at which a draft must be that of a process that was killed.
const staleDraft = time.Hour

// isFolder refuses anything else that is there, since opening a named pipe would never return.
func isFolder(path string) (there bool, err error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return false, nil
	case err == nil && !info.IsDir():
		return false, refusal.Reason("data_folder.not_a_folder")
	default:
		return err == nil, err
	}
}

// filesIn returns the names that are wanted. A folder that is not there has none.
// It removes the stale drafts that it passes, which saves a second walk through a large folder.
func filesIn(folder string, wanted func(name string) bool) (names []string, err error) {
	if there, err := isFolder(folder); !there {
		return nil, err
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

var (
	extensions        = []string{".pgn", ".txt"}
	foreignExtensions = []string{".psq", ".sgf", ".rif"}
)

func isPlainName(id string) bool {
	return id != "" && id[0] != '.' && !strings.ContainsAny(id, `/\:`+"\x00")
}

func extensionOf(name string) string { return strings.ToLower(filepath.Ext(name)) }

func isGameFile(name string) bool { return slices.Contains(extensions, extensionOf(name)) }

// needsImport reports whether a file looks like a record that the folder cannot hold as it is.
func needsImport(name string) bool { return slices.Contains(foreignExtensions, extensionOf(name)) }

func idOf(name string) string { return strings.TrimSuffix(name, filepath.Ext(name)) }

// ErrUnreadableFolder is wrapped by the error for a folder whose games cannot be listed.
const ErrUnreadableFolder refusal.Reason = "data_folder.unreadable"

func (l *Library) unreadable(cause error) error {
	return ErrUnreadableFolder.Because(withoutPath(cause), refusal.Facts{"Path": l.games})
}

// spellings returns an extension in every letter case, the lower first.
func spellings(extension string) []string {
	all := []string{""}
	for _, letter := range extension {
		var longer []string
		for _, spelled := range slices.Compact([]rune{letter, unicode.ToUpper(letter)}) {
			for _, start := range all {
				longer = append(longer, start+string(spelled))
			}
		}
		all = longer
	}
	return all
}

// knownExtensions are in the order in which they are preferred where files share an ID.
var knownExtensions = sync.OnceValue(func() []string {
	all := slices.Clone(extensions)
	for _, extension := range slices.Concat(extensions, foreignExtensions) {
		all = append(all, slices.DeleteFunc(spellings(extension), func(e string) bool { return slices.Contains(extensions, e) })...)
	}
	return all
})

func preference(name string) int { return slices.Index(knownExtensions(), filepath.Ext(name)) }

// usualNames are those that Plywood itself gives a game's file.
func usualNames(id string) []string { return []string{id + extensions[0], id + extensions[1]} }

// namesOf returns the files of an ID without listing the folder.
func (l *Library) namesOf(id string) (names []string) {
	var found []fs.FileInfo
	for _, extension := range knownExtensions() {
		info, err := os.Stat(filepath.Join(l.games, id+extension))
		// Where letter case does not count, one file answers to every spelling.
		if errors.Is(err, fs.ErrNotExist) || slices.ContainsFunc(found, func(other fs.FileInfo) bool { return os.SameFile(info, other) }) {
			continue
		}
		names, found = append(names, id+extension), append(found, info)
	}
	return names
}
