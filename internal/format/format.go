// Package format reads a file of games in whichever format it has. The packages below it each read or write a game tree.
package format

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"iter"

	"github.com/plywood-games/plywood/internal/format/cells"
	"github.com/plywood-games/plywood/internal/format/pgn"
	"github.com/plywood-games/plywood/internal/format/psq"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/usertext"
)

// Found is one game of a file, or the reason why it cannot be read.
type Found struct {
	Number int // from 1
	Tree   game.Tree
	Err    error

	source *pgn.Text // nil in other formats
}

// SourceFingerprint is the game's pgn.Fingerprint with its notes laid out as its file had them. Format 1 named imports by this.
func (f Found) SourceFingerprint() string {
	if f.source == nil {
		return pgn.Fingerprint(f.Tree)
	}
	return f.source.FingerprintWithTagsOf(f.Tree)
}

// ErrNoGames is the one thing found in a file without any.
var ErrNoGames = errors.New("no game was found: Plywood reads PGN, Gomocup's .psq, and lists of moves")

// sniffSize is how much of a file decides its format.
const sniffSize = 4096

// Read yields the games of a PGN file, a .psq file or a list of cells. A bad game does not hide the others.
// Named, which may be nil, is the game of a text that names none.
func Read(file io.Reader, games game.Registry, named game.Game) iter.Seq[Found] {
	return func(yield func(Found) bool) {
		in := bufio.NewReaderSize(usertext.Narrow(file), sniffSize)
		sniffed, _ := in.Peek(sniffSize) // the next read meets any error again
		start, fallback := usertext.Plain(usertext.Text(sniffed)), named
		if fallback == nil {
			fallback = games.Guess(start)
		}
		switch {
		case psq.Starts(start):
			tree, err := psq.Read(in, games, named)
			yield(Found{Number: 1, Tree: tree, Err: stopped(err)})
		case len(sniffed) < sniffSize && cells.IsList(start, fallback):
			tree, err := cells.Read(start, fallback)
			yield(Found{Number: 1, Tree: tree, Err: err})
		default:
			readPGN(pgn.NewReader(in), games, fallback, yield)
		}
	}
}

func readPGN(reader *pgn.Reader, games game.Registry, fallback game.Game, yield func(Found) bool) {
	for number := 1; ; number++ {
		text, err := reader.Next()
		if errors.Is(err, io.EOF) {
			if number == 1 {
				yield(Found{Number: number, Err: ErrNoGames})
			}
			return
		}
		found := Found{Number: number, Err: stopped(err), source: text}
		if err == nil {
			found.Tree, found.Err = pgn.Decode(text, games, fallback)
		}
		if !yield(found) || isFatal(err) {
			return
		}
	}
}

// isFatal reports whether an error is the file's, and not one game's.
func isFatal(err error) bool {
	_, inOneGame := errors.AsType[*game.ReadError](err)
	return err != nil && !inOneGame
}

func stopped(err error) error {
	if isFatal(err) {
		return fmt.Errorf("reading stopped: %w", err)
	}
	return err
}
