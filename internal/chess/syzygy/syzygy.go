// Package syzygy reads Ronald de Man's endgame tables.
//
// A WDL table says whether a position is won, drawn or lost. A DTZ table gives the distance to zeroing: the plies to the
// capture, pawn move or mate that keeps that result. probe.go has the queries, index.go turns a position into its place
// in a table, file.go finds the parts of a file, and values.go unpacks them.
package syzygy

import (
	"errors"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"
	"sync"

	"github.com/edsrzf/mmap-go"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/refusal"
)

// Tables is the tables of some folders. A file is mapped into memory when it is first needed. It is safe for
// concurrent use.
type Tables struct {
	byMaterial map[material]*[2]table // by kind, for every ending of up to maxPieces, whether its files exist or not
	maxPieces  int
	files      int
	onProblem  func(error)
}

// kind is what a table holds.
type kind uint8

const (
	wdlKind kind = iota
	dtzKind
)

var extensions = [...]string{wdlKind: ".rtbw", dtzKind: ".rtbz"}

// table is one file.
type table struct {
	ending
	kind kind
	path string // empty if the file is missing

	load, complain sync.Once
	memory         mmap.MMap
	parts          [][2]part // by the leading pawn's file, and by the side to move
	problem        error     // why it could not be loaded
}

// Open finds the tables in folders that are separated as in PATH. Each table that then proves to be missing or damaged
// is reported once to onProblem, from whichever goroutine needed it. The tables must be closed.
func Open(folders string, onProblem func(error)) (*Tables, error) {
	t, paths := &Tables{byMaterial: map[material]*[2]table{}, onProblem: onProblem}, map[string]string{}
	for _, folder := range filepath.SplitList(folders) {
		if folder == "" {
			continue
		}
		entries, err := os.ReadDir(folder)
		if err != nil {
			return nil, refusal.Reason("table_file.unreadable").Because(err, nil)
		}
		for _, entry := range entries {
			paths[strings.ToLower(entry.Name())] = filepath.Join(folder, entry.Name())
		}
	}
	for _, e := range allEndings() {
		tables := new([2]table)
		for k, extension := range extensions {
			tables[k].ending, tables[k].kind, tables[k].path = e, kind(k), paths[strings.ToLower(e.name()+extension)]
			if tables[k].path != "" {
				t.files++
			}
		}
		if tables[wdlKind].path != "" {
			t.maxPieces = max(t.maxPieces, e.material.pieces())
		}
		t.byMaterial[e.material], t.byMaterial[e.material.flipped()] = tables, tables
	}
	if t.maxPieces == 0 {
		return nil, refusal.Reason("table_file.none").With(refusal.Facts{"Path": folders})
	}
	return t, nil
}

// Close unmaps the files. No probe may be running.
func (t *Tables) Close() (err error) {
	if t == nil {
		return nil
	}
	for _, tables := range t.byMaterial {
		for k := range tables {
			if tables[k].memory != nil {
				err = errors.Join(err, tables[k].memory.Unmap())
			}
		}
	}
	return err
}

// Files returns how many files were found.
func (t *Tables) Files() int { return t.files }

// MaxPieces returns the most pieces of any table, with the kings and pawns. Without tables it is 0.
func (t *Tables) MaxPieces() int {
	if t == nil {
		return 0
	}
	return t.maxPieces
}

// Covers reports whether a position may be in the tables: it has few enough pieces, and no castling rights.
func (t *Tables) Covers(p *chess.Position) bool {
	return p.Occupied().Count() <= t.MaxPieces() && p.CastlingRooks() == 0
}

// errDamaged is for whatever in a file contradicts the format.
const errDamaged refusal.Reason = "table_file.damaged"

// withTable runs read on a position's table, and reports whether all went well.
func (t *Tables) withTable(p *chess.Position, k kind, read func(*table) error) bool {
	tb := &t.byMaterial[materialOf(p)][k]
	tb.load.Do(func() { tb.problem = guarded(tb, (*table).open) })
	err := tb.problem
	if err == nil {
		err = guarded(tb, read)
	}
	if err != nil {
		tb.complain.Do(func() {
			t.onProblem(refusal.Reason("table_file.not_used").Because(err, refusal.Facts{"Name": tb.name() + extensions[k]}))
		})
	}
	return err == nil
}

// guarded turns a read outside the file into an error. Go checks every index, so the readers need not. A file that
// shrinks or leaves with its drive while it is mapped makes a fault, which is caught too.
func guarded(tb *table, read func(*table) error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if recover() != nil {
			err = errDamaged
		}
	}()
	return read(tb)
}

func (tb *table) open() error {
	if tb.path == "" {
		return refusal.Reason("table_file.missing")
	}
	// Opening a pipe would wait for ever.
	info, err := os.Stat(tb.path)
	if err != nil {
		return err
	} else if !info.Mode().IsRegular() || info.Size()%64 != checksumBytes {
		return errDamaged
	}
	file, err := os.Open(tb.path)
	if err != nil {
		return err
	}
	tb.memory, err = mmap.Map(file, mmap.RDONLY, 0)
	if err = errors.Join(err, file.Close()); err != nil {
		return err
	}
	return tb.parse(tb.memory)
}
