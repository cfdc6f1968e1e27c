// Package psq reads the records of Gomocup's manager, Piskvork: a header, a line for each move, and perhaps the players' names.
package psq

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/plywood-games/plywood/internal/format/cells"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/usertext"
)

// MaxSize is the most bytes in a record.
const MaxSize = 4 << 20

var (
	headerLine = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)^piskvorky\s+(\d+)\s*x\s*(\d+)`) })
	moveLine   = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(\d+)\s*,\s*(\d+)\s*(,\s*-?\d*)?$`) })
	statusLine = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^-?\d+(,.*)?$`) })
)

// Starts reports whether a text starts as a record does.
func Starts(text string) bool { return headerLine().MatchString(text) }

func fault(line int, token string, cause error) error {
	return &game.ReadError{Game: 1, Line: line, Token: token, Cause: cause}
}

// record is a file's lines, sorted by what they are.
type record struct {
	header []string // the whole of it, the width and the height
	moves  []cells.Token
	names  []string
}

// Read reads a record. A file gives only its board's size, so named, which may be nil, gives the rules.
// A fault in the record is a *game.ReadError.
func Read(in io.Reader, games game.Registry, named game.Game) (game.Tree, error) {
	data, err := io.ReadAll(io.LimitReader(in, MaxSize+1))
	if err != nil {
		return game.Tree{}, err
	} else if len(data) > MaxSize {
		return game.Tree{}, fault(1, "Piskvorky", fmt.Errorf("a game may have at most %d bytes", MaxSize))
	}
	r, err := parse(usertext.Text(data))
	if err != nil {
		return game.Tree{}, err
	}
	width, _ := strconv.Atoi(r.header[1]) // too many digits give the largest number, which no board has
	height, _ := strconv.Atoi(r.header[2])
	g, err := games.OnBoard(named, width, height)
	if err != nil {
		return game.Tree{}, fault(1, r.header[0], err)
	} else if g == nil {
		return game.Tree{}, fault(1, r.header[0], errors.New("the board is not that of "+named.About().ID))
	}
	tree, err := cells.Replay(r.moves, g)
	if len(r.names) >= 2 {
		tree.Tags = game.Tags{{Name: "First", Value: r.names[0]}, {Name: "Second", Value: r.names[1]}}
	}
	return tree, err
}

func parse(text string) (r record, err error) {
	movesEnded, ending := 0, "" // the first line after the moves
	for i, line := range usertext.Lines(text) {
		line = usertext.Plain(line)
		switch move := moveLine().FindStringSubmatch(line); {
		case line == "":
		case r.header == nil:
			r.header = headerLine().FindStringSubmatch(line)
		case move != nil && movesEnded > 0:
			return r, fault(movesEnded, ending, errors.New("this is no move, yet more moves follow it"))
		case move == nil && movesEnded == 0 && strings.Count(line, ",") > 1:
			return r, fault(i+1, line, errors.New("a move is a column, a row and a time, as in 8,8,0"))
		case move != nil:
			x, _ := strconv.Atoi(move[1])
			if x < 1 || x > 26 {
				return r, fault(i+1, line, errors.New("the column is off the board; columns and rows count from 1"))
			}
			r.moves = append(r.moves, cells.Token{Line: i + 1, Text: string(rune('a'+x-1)) + move[2]})
		default:
			movesEnded, ending = cmp.Or(movesEnded, i+1), cmp.Or(ending, line)
			if !statusLine().MatchString(line) {
				r.names = append(r.names, line)
			}
		}
	}
	if r.header == nil {
		return r, fault(1, "Piskvorky", errors.New("the board's size must follow on the same line"))
	}
	return r, nil
}
