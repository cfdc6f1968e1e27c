package app

import (
	"context"
	"errors"
	"io"
	"os"
	"sync/atomic"

	"github.com/plywood-games/plywood/internal/format"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/usertext"
)

// MostFaults is how many problems, and how many warnings, an import keeps for its result.
const MostFaults = 20

// Import saves the games of one or more files, as they stream by. Only Progress may be called beside Read.
type Import struct {
	// Saved, Refused and Warned, where they are set, hear of each game, each problem and each warning.
	Saved           func(id string)
	Refused, Warned func(error)

	app     *App
	result  ImportResult
	players playerCount
	games   atomic.Int64
	share   atomic.Pointer[func() float64]
}

// ImportResult is what an import has done.
type ImportResult struct {
	*library.Importer
	Whose
	Bad                int     // games that could not be read
	Problems, Warnings []error // the first of them
	Stopped            bool    // it was cancelled, and holds the games up to there
}

// Games counts those that were read, whether new or not.
func (r ImportResult) Games() int { return r.Added + r.Known }

// ImportProgress is how far an import has come.
type ImportProgress struct {
	Games int
	Share float64 // of the current file; 0 where that is not known
}

// Exporter returns a saved game as an export shows it, so that an export which comes back adds nothing.
type Exporter func(a *App, id string, stored game.Tree) game.Tree

// NewImport returns an import for the app's person. It must be closed.
func (a *App) NewImport(exported Exporter) *Import {
	importer := a.Library.NewImporter()
	importer.Exported = func(id string, stored game.Tree) game.Tree { return exported(a, id, stored) }
	return &Import{app: a, result: ImportResult{Importer: importer}, players: newPlayerCount(a.Person())}
}

// Reading returns the options for a file, from the names of its encoding and of the game that it holds. Both may be empty.
func (a *App) Reading(gameName, encoding string) (options format.Options, err error) {
	options.Games = a.Games
	if options.Encoding, err = usertext.FindEncoding(encoding); err == nil && gameName != "" {
		options.Named, err = a.Games.Find(gameName)
	}
	return options, err
}

// Read saves the games of a file, whose size may be 0 for unknown. It fails only if the library cannot be written.
func (im *Import) Read(ctx context.Context, file io.Reader, size int64, options format.Options) error {
	options.Warn = func(warning error) { note(&im.result.Warnings, im.Warned, warning) }
	options.Prepare = library.PrepareImport
	for found := range options.Read(im.measure(file, size)) {
		im.result.Stopped = ctx.Err() != nil
		if im.result.Stopped {
			break
		}
		im.games.Add(1)
		if found.Err != nil {
			im.refuse(found.Err)
		} else if err := im.add(found); err != nil {
			return err
		}
	}
	return nil
}

// ReadFile is Read for a path that a person has typed.
func (im *Import) ReadFile(ctx context.Context, typed string) error {
	file, err := os.Open(typedPath(typed))
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // it was only read
	return im.Read(ctx, file, 0, format.Options{Games: im.app.Games})
}

func (im *Import) add(found format.Found) error {
	id, err := im.result.Add(found)
	if errors.Is(err, library.ErrTooLarge) {
		im.refuse(refusal.Reason("reading.game").Because(err, refusal.Facts{"Number": found.Number}))
		return nil
	} else if err != nil {
		return err
	}
	im.players.add(found.Tree)
	if im.Saved != nil {
		im.Saved(id)
	}
	return nil
}

func (im *Import) refuse(problem error) {
	if !errors.Is(problem, format.ErrNoGames) {
		im.result.Bad++
	}
	note(&im.result.Problems, im.Refused, problem)
}

func note(kept *[]error, listener func(error), fault error) {
	if len(*kept) < MostFaults {
		*kept = append(*kept, fault)
	}
	if listener != nil {
		listener(fault)
	}
}

type countingReader struct {
	io.Reader
	count atomic.Int64
}

func (r *countingReader) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	r.count.Add(int64(n))
	if errors.Is(err, io.ErrUnexpectedEOF) { // which a reader of games would take for the file's end, and so keep half a game
		err = refusal.FileCutShort
	}
	return n, err
}

// measure leaves a file on a disk unwrapped, since a zip would otherwise have to be copied before it is read.
func (im *Import) measure(file io.Reader, size int64) io.Reader {
	counted := &countingReader{Reader: file}
	measured, position := io.Reader(counted), counted.count.Load
	if onDisk, ok := file.(*os.File); ok {
		if info, err := onDisk.Stat(); err == nil && info.Mode().IsRegular() {
			measured, size = file, info.Size()
			position = func() int64 {
				offset, _ := onDisk.Seek(0, io.SeekCurrent) // a file that has been closed shows no progress
				return offset
			}
		}
	}
	im.share.Store(new(func() float64 {
		// A zip is read whole before its first game, or not in order at all.
		if read := position(); read < size {
			return float64(read) / float64(size)
		}
		return 0
	}))
	return measured
}

// Progress is safe to call while another goroutine reads.
func (im *Import) Progress() ImportProgress {
	progress := ImportProgress{Games: int(im.games.Load())}
	if share := im.share.Load(); share != nil {
		progress.Share = (*share)()
	}
	return progress
}

// Close waits until the games are on the disk.
func (im *Import) Close() (ImportResult, error) {
	im.result.Whose = im.players.whose()
	return im.result, im.result.Close()
}
