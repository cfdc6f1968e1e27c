package library

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/rogpeppe/go-internal/lockedfile"
)

// Listing a large folder takes longer than a query may, so the index goes by the folder's modification time: its stamp.
// Plywood's own writes move that too. Each therefore adds a line to a journal, with its game's ID and the stamp before
// and after. If the lines lead from the index's stamp to the folder's, only those games are read again. If they do
// not, somebody else has been there, or a write was cut short, and the folder is listed.

// folder is one of those that the index follows.
type folder int

const (
	gamesFolder folder = iota
	reviewsFolder
)

// The stamps that are no time.
const (
	unknownStamp = 0 // equals none, not even itself
	noFolder     = -1
)

func (l *Library) folderPath(f folder) string { return [...]string{l.games, l.reviews}[f] }

func (l *Library) journalPath() string { return filepath.Join(l.indexFolder, "journal") }

func (l *Library) folderStamp(f folder) int64 {
	info, err := os.Stat(l.folderPath(f))
	if errors.Is(err, fs.ErrNotExist) {
		return noFolder
	} else if err != nil {
		return unknownStamp
	}
	return info.ModTime().UnixNano()
}

// tick is at least the step of the clock that a modification time was read from: two seconds on FAT, and less than 20 ms where there are fractions.
func tick(modified time.Time) time.Duration {
	if modified.Nanosecond() == 0 {
		return 2 * time.Second
	}
	return 20 * time.Millisecond
}

// isRacy reports whether a further change could get the same modification time.
func isRacy(modified time.Time) bool { return time.Since(modified).Abs() <= tick(modified) }

// settle returns a stamp that any later change to the folder will move. To that end it sets a recent time back a little.
func (l *Library) settle(f folder) int64 {
	stamp := l.folderStamp(f)
	modified := time.Unix(0, stamp)
	if !isRacy(modified) {
		return stamp
	}
	step := tick(modified)
	if os.Chtimes(l.folderPath(f), time.Time{}, modified.Add(-step-rand.N(step))) != nil {
		return unknownStamp
	}
	return l.folderStamp(f)
}

func (l *Library) lockJournal(flag int) (*lockedfile.File, error) {
	journal, err := lockedfile.OpenFile(l.journalPath(), flag|os.O_CREATE, 0o600)
	if errors.Is(err, fs.ErrNotExist) && os.MkdirAll(l.indexFolder, 0o700) == nil {
		return lockedfile.OpenFile(l.journalPath(), flag|os.O_CREATE, 0o600)
	}
	return journal, err
}

// journalled makes a quick change to a folder, and tells the index without waiting for it. The ID is "" if no game changes.
// A journal that cannot be written only costs a listing.
func (l *Library) journalled(f folder, id string, change func() error) error {
	journal, err := l.lockJournal(os.O_RDWR | os.O_APPEND) // Windows cannot lock a file that can only be appended to
	if err != nil {
		return change()
	}
	before := l.folderStamp(f)
	err = change()
	_, _ = fmt.Fprintf(journal, "%d %d %d %q\n", f, before, l.settle(f), id)
	_ = journal.Close()
	return err
}

// changes is what has happened to the folders since the index had some stamps.
type changes struct {
	ids      []string
	complete bool     // no other game has changed
	stamps   [2]int64 // for the index, once it has caught up
	lines    []byte   // the whole journal
}

// readJournal skips lines that have been dealt with, but could not be cut.
func (l *Library) readJournal(since [2]int64, done []byte) (c changes) {
	journal, err := l.lockJournal(os.O_RDWR)
	if err != nil {
		journal, err = lockedfile.Open(l.journalPath())
	}
	if err == nil {
		defer func() { _ = journal.Close() }() // it was only read
		c.lines, _ = io.ReadAll(journal)       // a missing line breaks the chain
	}
	c.ids, c.stamps, c.complete = followJournal(since, bytes.TrimPrefix(c.lines, done))
	for f, stamp := range c.stamps {
		if stamp == unknownStamp || stamp != l.folderStamp(folder(f)) {
			c.complete, c.stamps[f] = false, l.settle(folder(f))
		}
	}
	return c
}

// followJournal returns the IDs in some lines, the stamps that they lead to, and whether each line starts where the last has ended.
func followJournal(stamps [2]int64, lines []byte) (ids []string, _ [2]int64, unbroken bool) {
	unbroken = true
	for line := range strings.Lines(string(lines)) {
		f, before, after, id, ok := parseJournalLine(line)
		if !ok {
			unbroken = false
			continue
		}
		unbroken = unbroken && before != unknownStamp && before == stamps[f]
		stamps[f] = after
		if isPlainName(id) {
			ids = append(ids, id)
		}
	}
	return ids, stamps, unbroken
}

func parseJournalLine(line string) (f folder, before, after int64, id string, ok bool) {
	fields := strings.SplitN(strings.TrimSuffix(line, "\n"), " ", 4)
	if len(fields) != 4 || fields[0] != "0" && fields[0] != "1" {
		return f, before, after, id, false
	}
	var errs [3]error
	before, errs[0] = strconv.ParseInt(fields[1], 10, 64)
	after, errs[1] = strconv.ParseInt(fields[2], 10, 64)
	id, errs[2] = strconv.Unquote(fields[3])
	return folder(fields[0][0] - '0'), before, after, id, errors.Join(errs[:]...) == nil
}

// cutJournal removes the lines that the index has caught up with.
func (l *Library) cutJournal(done []byte) error {
	return lockedfile.Transform(l.journalPath(), func(lines []byte) ([]byte, error) { return bytes.TrimPrefix(lines, done), nil })
}

// isQuiet reports whether nothing has happened since the index had some stamps. It takes no lock.
func (l *Library) isQuiet(since [2]int64, done []byte) bool {
	if journal, err := os.Stat(l.journalPath()); err == nil && journal.Size() != int64(len(done)) {
		return false
	}
	for f, stamp := range since {
		if stamp == unknownStamp || stamp != l.folderStamp(folder(f)) {
			return false
		}
	}
	return true
}
