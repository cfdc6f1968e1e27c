// Package sitejson reads the JSON in which Lichess and Chess.com export games: one game, a list, a game a line, or {"games": [...]}.
package sitejson

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/plywood-games/plywood/internal/format/pgn"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/usertext"
)

var (
	opening = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(\[\s*)?\{\s*"[^"\n]*"\s*:`) })
	// A game a line, as Lichess streams them.
	gameALine = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^\{ ?"id": ?"[^\r\n]*("moves"|"pgn")[^\r\n]*(\}[ \t]*[\r\n]|$)`)
	})
)

// Starts reports whether a text starts as JSON does.
func Starts(text string) bool { return opening().MatchString(text) }

// StartsLate reports whether JSON follows a first line such as a comment or Markdown's fence.
func StartsLate(text string) bool {
	first, rest, _ := strings.Cut(text, "\n")
	return strings.IndexAny(first, "`/#") == 0 && Starts(strings.TrimSpace(rest))
}

type yielder = func(*pgn.Text, error) bool

// errStopped says that the caller wants no more games.
var errStopped = errors.New("stopped")

// Read yields the games of a file that begins with start.
func Read(in io.Reader, start string) iter.Seq2[*pgn.Text, error] {
	return func(yield yielder) {
		read := readValues
		if gameALine().MatchString(start) {
			read = readLines
		}
		if err := read(in, yield); err != nil && !errors.Is(err, errStopped) {
			yield(nil, err)
		}
	}
}

// readLines can go on after a line that is damaged.
func readLines(in io.Reader, yield yielder) error {
	lines, number := usertext.NewLineScanner(in, pgn.MaxSize), 1
	for ; lines.Scan(); number++ {
		line := strings.Trim(usertext.Text(lines.Bytes()), " \t\ufeff\x1a\x00")
		if line != "" && !yield(convert([]byte(line), number)) {
			return nil
		}
	}
	return usertext.ScanError(lines, number, pgn.MaxSize)
}

// stream takes the games from JSON of any size, one at a time.
type stream struct {
	*json.Decoder
	limited *io.LimitedReader
	lines   lineCounter
	yield   yielder
}

type lineCounter int

func (c *lineCounter) Write(data []byte) (int, error) {
	*c += lineCounter(bytes.Count(data, []byte("\n")))
	return len(data), nil
}

// line returns the number of the line that the decoder has reached.
func (s *stream) line() int {
	var ahead lineCounter
	_, _ = io.Copy(&ahead, s.Buffered()) // from memory to a counter
	return 1 + int(s.lines-ahead)
}

func readValues(in io.Reader, yield yielder) error {
	s := &stream{limited: &io.LimitedReader{R: in, N: pgn.MaxSize}, yield: yield}
	s.Decoder = json.NewDecoder(io.TeeReader(s.limited, &s.lines))
	for {
		token, err := s.Token()
		switch {
		case errors.Is(err, io.EOF) && s.limited.N > 0:
			return nil
		case token == json.Delim('{'):
			err = s.readObject()
		case token == json.Delim('['):
			err = s.readList()
		case err == nil:
			err = refusal.Reason("json.no_game")
		}
		switch {
		case err == nil:
		case s.limited.N == 0:
			return refusal.AtLine(s.line(), pgn.ErrLarge)
		case errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF):
			return refusal.AtLine(int(s.lines)+1, refusal.Reason("json.cut_short"))
		default:
			return refusal.AtLine(s.line(), err)
		}
	}
}

// readObject reads a game, or the wrapper of a list of them.
func (s *stream) readObject() error {
	line, fields, wraps := s.line(), map[string]json.RawMessage{}, false
	for s.More() {
		key, err := s.Token()
		if err != nil {
			return err
		}
		if key == "games" {
			wraps, err = true, s.readGames()
		} else {
			var value json.RawMessage
			err = s.Decode(&value)
			fields[fmt.Sprint(key)] = value
		}
		if err != nil {
			return err
		}
	}
	if _, err := s.Token(); err != nil || wraps {
		return err
	}
	object, err := json.Marshal(fields)
	if err != nil {
		return err
	}
	return s.pass(object, line)
}

func (s *stream) readGames() error {
	if token, err := s.Token(); err != nil {
		return err
	} else if token != json.Delim('[') {
		return refusal.Reason("json.no_list")
	}
	return s.readList()
}

func (s *stream) readList() error {
	for s.More() {
		var object json.RawMessage
		if err := s.Decode(&object); err != nil {
			return err
		}
		if err := s.pass(object, s.line()-bytes.Count(object, []byte("\n"))); err != nil {
			return err
		}
	}
	_, err := s.Token()
	return err
}

func (s *stream) pass(object []byte, line int) error {
	s.limited.N = pgn.MaxSize
	if !s.yield(convert(object, line)) {
		return errStopped
	}
	return nil
}

// convert reads one game. It places all of it on the line where its object starts.
func convert(object []byte, line int) (*pgn.Text, error) {
	fault := func(cause error) error { return &game.ReadError{Line: line, Token: string(object), Cause: cause} }
	var g struct {
		chessComGame
		lichessGame
	}
	err := json.Unmarshal(object, &g)
	wrongType, isWrongType := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case !slices.Contains(chessRules, strings.ToLower(g.Rules)):
		return nil, &game.ReadError{Line: line, Token: g.Rules, Cause: pgn.ErrOtherGame}
	case g.PGN != "":
		return g.chessComGame.text(line)
	case isWrongType && wrongType.Field != "":
		return nil, fault(refusal.Reason("json.field").With(refusal.Facts{"Field": strings.TrimPrefix(wrongType.Field, "lichessGame.")}))
	case err != nil && !isWrongType:
		return nil, fault(refusal.Reason("json.damaged").Because(err, nil))
	case g.Moves == nil:
		return nil, fault(refusal.Reason("json.no_moves"))
	}
	return g.lichessGame.text(line), nil
}
