package train

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/plywood-games/plywood/internal/lab/shard"
)

// One game in validationEvery is held out for validation. Games are held out whole, because the positions of one are too alike.
const validationEvery = 100

// usualWindow is how many positions are in memory at once. They take about 45 bytes each.
const usualWindow = 24_000_000

// Data says where the positions to learn from are, and those held out to check the learning. They stay on disk, and
// are read a window at a time, so the memory does not grow with the data.
type Data struct {
	training, validation []block
	games                int
	window               int // in positions
}

// block is a run of games in one shard.
type block struct {
	path string
	shard.Span
	families, positions int
}

func total(blocks []block) (families, positions int) {
	for _, b := range blocks {
		families, positions = families+b.families, positions+b.positions
	}
	return families, positions
}

func (d *Data) String() string {
	families, positions := total(d.training)
	_, heldOut := total(d.validation)
	return fmt.Sprintf("%d games: %d positions in %d families for training, %d for validation", d.games, positions, families, heldOut)
}

// Load checks every shard in a folder, and notes where its games are. A damaged one is reported to warn, and used up
// to the damage. Games that are added later are not used.
func Load(folder string, warn func(error)) (*Data, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	entries = slices.DeleteFunc(entries, func(e os.DirEntry) bool { return !strings.HasSuffix(e.Name(), shard.Extension) })
	parts := make([]Data, len(entries))
	problems := inParallel(len(entries), func(i int) error { return parts[i].index(filepath.Join(folder, entries[i].Name())) })
	data := &Data{window: usualWindow}
	for i, part := range parts {
		if problems[i] != nil {
			warn(fmt.Errorf("%s: %w", entries[i].Name(), problems[i]))
		}
		data.training, data.validation, data.games = append(data.training, part.training...), append(data.validation, part.validation...), data.games+part.games
	}
	_, learnt := total(data.training)
	if _, heldOut := total(data.validation); learnt == 0 || heldOut == 0 {
		return nil, fmt.Errorf("%s has too few games (%d) in files named *%s: lab datagen makes them", folder, data.games, shard.Extension)
	}
	return data, nil
}

func inParallel(count int, work func(i int) error) []error {
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	problems := make([]error, count)
	for i := range count {
		group.Go(func() error {
			problems[i] = work(i)
			return nil
		})
	}
	_ = group.Wait() // the errors are in problems
	return problems
}

// index makes a block of each game that is held out, and one of the games between two of those.
func (d *Data) index(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(shard.Index(file, func(size shard.Size, at shard.Span) {
		blocks, place := &d.training, d.games%validationEvery
		if place == 0 {
			blocks = &d.validation
		}
		d.games++
		if place <= 1 {
			*blocks = append(*blocks, block{path: path, Span: at})
		}
		b := &(*blocks)[len(*blocks)-1]
		b.End, b.families, b.positions = at.End, b.families+size.Families, b.positions+size.Lines
	}), file.Close())
}

// windows cuts a list of blocks into those that are in memory together.
func (d *Data) windows(blocks []block) (windows [][]block) {
	for len(blocks) > 0 {
		count := 0
		for positions := 0; count < len(blocks) && positions < d.window; count++ {
			positions += blocks[count].positions
		}
		windows, blocks = append(windows, blocks[:count]), blocks[count:]
	}
	return windows
}

func readWindow(blocks []block) ([]family, error) {
	runtime.GC() // the last window would otherwise stay until there are two
	parts := make([][]family, len(blocks))
	err := errors.Join(inParallel(len(blocks), func(i int) (err error) {
		parts[i], err = blocks[i].read()
		return err
	})...)
	return slices.Concat(parts...), err
}

func (b block) read() (families []family, err error) {
	file, err := os.Open(b.path)
	if err != nil {
		return nil, err
	}
	families = make([]family, 0, b.families)
	c := newCompiler(b)
	if err = shard.Read(file, b.Span, func(game *shard.Game) { families = c.appendFamilies(families, game) }); err != nil {
		err = fmt.Errorf("%s is damaged, or has changed since the training began: %w", b.path, err)
	}
	return families, errors.Join(err, file.Close())
}
