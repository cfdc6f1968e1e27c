package puzzle

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"hash/maphash"
	"io"
	"os"
	"path/filepath"
	"strconv"

	"github.com/rogpeppe/go-internal/lockedfile"
	"github.com/rogpeppe/go-internal/robustio"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/refusal"
)

// Imported counts the rows of an import.
type Imported struct {
	Read, Bad int // puzzles in the file, and rows that are none
	New       int
}

// ErrNoPuzzles refuses a file that does not start like one of puzzles.
const ErrNoPuzzles refusal.Reason = "puzzle_file.no_puzzles"

// mostBadAtStart is how many bad rows show that a file is something else.
const mostBadAtStart = 10

// Import adds a file's puzzles to those that were imported before, and replaces any with the same ID. It tells of each bad row, and of its progress.
// If it fails or is cancelled, nothing changes. It sorts on disk, and holds only a hash of each ID in memory.
func (c Collection) Import(ctx context.Context, g game.Game, file io.Reader, tell func(soFar Imported, bad error)) (result Imported, err error) {
	if err := os.MkdirAll(c.folder, 0o700); err != nil {
		return result, err
	}
	unlock, err := lockedfile.MutexAt(filepath.Join(c.folder, ".lock")).Lock()
	if err != nil {
		return result, err
	}
	defer unlock()
	s := &sorter{folder: filepath.Join(c.folder, ".import"), seed: maphash.MakeSeed(), ids: map[uint64]struct{}{}}
	// One that was killed has left its files.
	if err := errors.Join(os.RemoveAll(s.folder), os.Mkdir(s.folder, 0o700)); err != nil {
		return result, err
	}
	defer func() { err = errors.Join(err, s.close()) }()
	for p, rowErr := range Read(file, g) {
		if _, isRow := errors.AsType[*RowError](rowErr); isRow {
			result.Bad++
		} else if err := cmp.Or(rowErr, ctx.Err()); err != nil {
			return result, err
		} else {
			result.Read++
			s.add(p)
		}
		tell(result, rowErr)
		if s.err != nil || result.Read == 0 && result.Bad >= mostBadAtStart {
			break
		}
	}
	if result.Read == 0 {
		return result, ErrNoPuzzles
	}
	result.New = len(s.ids)
	err = c.imported(g.About().ID, func(old *io.SectionReader) error {
		rows := bufio.NewScanner(old)
		for rows.Scan() && ctx.Err() == nil {
			if p, err := ParseRow(rows.Text()); err != nil && rows.Text()+"\n" != Header {
				s.write(bands-1, []byte(rows.Text()+"\n")) // somebody's edit is not ours to drop
			} else if err == nil && !s.add(p) {
				result.New--
			}
		}
		return rows.Err()
	})
	if err := cmp.Or(err, s.err, ctx.Err()); err != nil {
		return result, err
	}
	return result, s.join(c.path(g.About().ID))
}

// sorter is a bucket sort with a file for each band. It keeps its first error.
type sorter struct {
	folder  string
	files   [bands]*os.File
	writers [bands]*bufio.Writer
	seed    maphash.Seed
	ids     map[uint64]struct{}
	row     []byte
	err     error
}

// add reports whether the puzzle's ID is new, and keeps it only then.
func (s *sorter) add(p Puzzle) bool {
	id := maphash.String(s.seed, p.ID)
	if _, known := s.ids[id]; known {
		return false
	}
	s.ids[id], s.row = struct{}{}, p.AppendRow(s.row[:0])
	s.write(p.Rating/bandWidth, s.row)
	return true
}

func (s *sorter) write(band int, row []byte) {
	if s.files[band] == nil && s.err == nil {
		s.files[band], s.err = os.Create(filepath.Join(s.folder, strconv.Itoa(band)))
		s.writers[band] = bufio.NewWriterSize(s.files[band], 32<<10)
	}
	if s.err == nil {
		_, s.err = s.writers[band].Write(row)
	}
}

// join replaces a file with the bands in their order.
func (s *sorter) join(path string) error {
	joined, err := os.OpenFile(filepath.Join(s.folder, "joined"), os.O_CREATE|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	_, err = joined.WriteString(Header)
	for band, file := range s.files {
		if file != nil && err == nil {
			if err = s.writers[band].Flush(); err == nil {
				_, err = io.Copy(joined, io.NewSectionReader(file, 0, 1<<62))
			}
		}
	}
	if err := errors.Join(err, joined.Sync(), joined.Close()); err != nil {
		return err
	}
	return robustio.Rename(joined.Name(), path)
}

func (s *sorter) close() (err error) {
	for _, file := range s.files {
		if file != nil {
			err = errors.Join(err, file.Close())
		}
	}
	return errors.Join(err, os.RemoveAll(s.folder))
}
