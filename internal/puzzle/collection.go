package puzzle

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"sort"
	"strings"
	"sync"

	"github.com/klauspost/compress/zstd"

	"github.com/plywood-games/plywood/internal/finding"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/refusal"
)

// Games are the IDs of those that have puzzles. Imports are of the first.
var Games = []string{"chess", "gomoku", "renju"}

//go:embed shipped/*.csv.zst
var packed embed.FS

// shipped holds a function for each game, which unpacks its file when it is first needed.
var shipped = func() map[string]func() []byte {
	files := map[string]func() []byte{}
	for _, id := range Games {
		files[id] = sync.OnceValue(func() []byte {
			data, _ := packed.ReadFile("shipped/" + id + ".csv.zst") // a test reads every file
			data, _ = zstd.DecodeTo(nil, data)
			return data
		})
	}
	return files
}()

// A file of puzzles is in the order of its bands of rating, so a binary search finds one, and no index is needed.
const bandWidth, bands = 50, mostRating/bandWidth + 1

// Collection is the shipped puzzles and those in a data folder. It is safe for concurrent use.
type Collection struct{ folder string }

// Open touches nothing on disk.
func Open(home string) Collection { return Collection{filepath.Join(home, "puzzles")} }

func (c Collection) path(gameID string) string { return filepath.Join(c.folder, gameID+".csv") }

// files calls use for the shipped puzzles of a game, and then for the imported ones.
func (c Collection) files(gameID string, use func(*io.SectionReader) error) error {
	if shipped[gameID] == nil {
		return nil
	}
	data := shipped[gameID]()
	if err := use(io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data)))); err != nil {
		return err
	}
	return c.imported(gameID, use)
}

func (c Collection) imported(gameID string, use func(*io.SectionReader) error) error {
	// Opening a named pipe would never return.
	info, err := os.Stat(c.path(gameID))
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return refusal.Reason("puzzle_file.not_plain").With(refusal.Facts{"Path": c.path(gameID)})
	}
	file, err := os.Open(c.path(gameID))
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()      // it was only read
	if info, err = file.Stat(); err != nil { // an import may have replaced it
		return err
	}
	return use(io.NewSectionReader(file, 0, info.Size()))
}

// All yields a game's puzzles, and an error for each row that is none.
func (c Collection) All(g game.Game) iter.Seq2[Puzzle, error] {
	return func(yield func(Puzzle, error) bool) {
		stopped := errors.New("stopped")
		err := c.files(g.About().ID, func(file *io.SectionReader) error {
			for p, err := range Read(file, g) {
				if err != nil {
					err = fmt.Errorf("%s: %w", c.path(g.About().ID), err)
				}
				if !yield(p, err) {
					return stopped
				}
			}
			return nil
		})
		if err != nil && !errors.Is(err, stopped) {
			yield(Puzzle{}, err)
		}
	}
}

// ParseRow reads what AppendRow writes. It does not check the moves.
func ParseRow(row string) (Puzzle, error) { return ownLayout.parse(strings.Split(row, ",")) }

// window returns the whole rows that start in some bytes of a file. It leaves out the first, which is cut or the header.
func window(file *io.SectionReader, from, size int64) []string {
	data := make([]byte, size+longestRow)
	n, _ := file.ReadAt(data, from) // what cannot be read has no puzzles
	rows := strings.Split(string(data[:n]), "\n")
	return rows[min(1, len(rows)-1) : len(rows)-1]
}

// startOf returns the offset after which the rows of a band and the higher ones begin.
func startOf(file *io.SectionReader, band int) int64 {
	return int64(sort.Search(int(file.Size()), func(offset int) bool {
		for _, row := range window(file, int64(offset), longestRow) {
			if p, err := ParseRow(row); err == nil {
				return p.Rating/bandWidth >= band
			}
		}
		return true
	}))
}

// Pick draws a puzzle with any of some motifs, or without them any at all, from the band nearest to a rating that has one which is new.
func (c Collection) Pick(g game.Game, rating int, motifs []finding.Motif, isNew func(id string) bool, random *rand.Rand) (picked Puzzle, found bool, err error) {
	const mostRead = 1 << 20 // of one band
	themes := make([]string, len(motifs))
	for i, motif := range motifs {
		themes[i] = strings.ToLower(ThemeOf(motif))
	}
	isWanted := func(theme string) bool { return slices.Contains(themes, strings.ToLower(theme)) }
	for distance := 0; distance < 2*bands && !found && err == nil; distance++ {
		band := min(max(rating, 0), mostRating)/bandWidth + (distance+1)/2*(1-2*(distance%2))
		var candidates []Puzzle
		err = c.files(g.About().ID, func(file *io.SectionReader) error {
			from, to := startOf(file, band), startOf(file, band+1)
			if to <= from {
				return nil
			}
			for _, row := range window(file, from+random.Int64N(max(to-from-mostRead, 1)), min(to-from, mostRead)) {
				if p, err := ParseRow(row); err == nil && p.Rating/bandWidth == band && isNew(p.ID) && (len(themes) == 0 || slices.ContainsFunc(p.Themes, isWanted)) {
					candidates = append(candidates, p)
				}
			}
			return nil
		})
		for _, i := range random.Perm(len(candidates)) {
			if _, damaged := candidates[i].Steps(g); damaged == nil {
				return candidates[i], true, err
			}
		}
	}
	return picked, false, err
}

// Themes returns the motifs of which a game has a fair number of shipped puzzles, the most frequent first.
func Themes(gameID string) []finding.Motif {
	if known, ok := themes.Load(gameID); ok || shipped[gameID] == nil {
		motifs, _ := known.([]finding.Motif)
		return motifs
	}
	const least = 20
	counts := map[string]int{}
	for row := range bytes.Lines(shipped[gameID]()) {
		for theme := range bytes.FieldsSeq(row[bytes.LastIndexByte(row, ',')+1:]) {
			counts[string(theme)]++
		}
	}
	motifs := slices.DeleteFunc(slices.Clone(finding.Motifs), func(m finding.Motif) bool { return counts[ThemeOf(m)] < least })
	slices.SortStableFunc(motifs, func(a, b finding.Motif) int { return counts[ThemeOf(b)] - counts[ThemeOf(a)] })
	themes.Store(gameID, motifs)
	return motifs
}

var themes sync.Map
