package record

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"

	"github.com/plywood-games/plywood/internal/format/pgn"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/usertext"
)

// Found is one game of a file, or the reason why it cannot be read.
type Found struct {
	Number int // from 1
	*Record
	Err error
}

// ErrNoGames is the one finding in a file without any.
var ErrNoGames = errors.New("no game was found: Plywood reads PGN, Gomocup's .psq, and lists of moves")

// ReadFile yields the games of a PGN file, a .psq file or a list of gomoku moves. A bad game does not hide
// the others. The fallback, which may be empty, is the game of a text that names none.
func ReadFile(file io.Reader, catalogue game.Catalogue, fallback string) iter.Seq[Found] {
	return func(yield func(Found) bool) {
		next, guess := textsOf(file, fallback)
		for number := 1; ; number++ {
			found := Found{Number: number}
			text, err := next()
			if _, isFault := errors.AsType[*pgn.Error](err); err != nil && !isFault {
				if !errors.Is(err, io.EOF) {
					yield(Found{Number: number, Err: fmt.Errorf("reading stopped: %w", err)})
				} else if number == 1 {
					yield(Found{Number: number, Err: ErrNoGames})
				}
				return
			}
			found.Err = err
			if err == nil {
				found.Record, found.Err = Decode(text, catalogue, cmp.Or(fallback, guess))
			}
			if !yield(found) {
				return
			}
		}
	}
}

// sniffSize is how much of a file decides its format.
const sniffSize = 4096

// textsOf picks the reader for a file, and guesses its game.
func textsOf(file io.Reader, fallback string) (next func() (*pgn.Game, error), guess string) {
	in := bufio.NewReaderSize(usertext.Narrow(file), sniffSize)
	start, _ := in.Peek(sniffSize) // the next read meets any error again
	switch text := usertext.Plain(usertext.Text(start)); {
	case psqHeader().MatchString(text):
		return once(func() (*pgn.Game, error) { return readPSQ(in, fallback) }), ""
	case len(start) < sniffSize && isStoneList(text, fallback):
		return once(func() (*pgn.Game, error) { return readStoneList(text), nil }), "gomoku"
	case notChess().MatchString(text):
		return pgn.NewReader(in).Next, "gomoku"
	default:
		return pgn.NewReader(in).Next, "chess"
	}
}

func once(read func() (*pgn.Game, error)) func() (*pgn.Game, error) {
	done := false
	return func() (*pgn.Game, error) {
		if done {
			return nil, io.EOF
		}
		done = true
		return read()
	}
}
