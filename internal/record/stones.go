package record

import (
	"cmp"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/plywood-games/plywood/internal/format/pgn"
	"github.com/plywood-games/plywood/internal/usertext"
)

func lazyPattern(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

var (
	psqHeader = lazyPattern(`(?i)^piskvorky\s+(\d+)\s*x\s*(\d+)`)
	psqMove   = lazyPattern(`^(\d+)\s*,\s*(\d+)\s*(,\s*-?\d*)?$`)
	psqStatus = lazyPattern(`^-?\d+(,.*)?$`)
	stone     = lazyPattern(`(?i)[a-z]\d\d?`)
	stoneList = lazyPattern(`(?i)^([\s,;]*(\d+\.+\s*)?[a-z]\d\d?)+[\s,;.]*$`)
	// No chess game starts with these, while a gomoku game starts near the middle.
	notChess  = lazyPattern(`(?i)^(1\.\s*)?([a-h](\d\d|[5-9])|[i-z]\d)`)
	lineBreak = lazyPattern(`\r\n|\r|\n`)
)

// lines is for files that are small enough to be held whole.
func lines(text string) []string { return lineBreak().Split(text, -1) }

// readPSQ reads a record of the Piskvork manager: a header, a line for each move, and perhaps the players' names.
func readPSQ(in io.Reader, fallback string) (*pgn.Game, error) {
	text := &pgn.Game{Number: 1, Line: 1, Result: pgn.Unfinished}
	data, err := io.ReadAll(io.LimitReader(in, pgn.MaxSize+1))
	if err != nil {
		return nil, err
	} else if len(data) > pgn.MaxSize {
		return nil, text.Fault(1, "Piskvorky", fmt.Sprintf("a game may have at most %d bytes", pgn.MaxSize))
	}
	var size, names []string
	movesEnded, ending := 0, "" // the first line after the moves
	for i, line := range lines(usertext.Text(data)) {
		line = usertext.Plain(line)
		switch move := psqMove().FindStringSubmatch(line); {
		case line == "":
		case size == nil:
			size = psqHeader().FindStringSubmatch(line)
		case move != nil && movesEnded > 0:
			return nil, text.Fault(movesEnded, ending, "this is no move, yet more moves follow it")
		case move == nil && movesEnded == 0 && strings.Count(line, ",") > 1:
			return nil, text.Fault(i+1, line, "a move is a column, a row and a time, as in 8,8,0")
		case move != nil:
			x, _ := strconv.Atoi(move[1])
			if x < 1 || x > 26 {
				return nil, text.Fault(i+1, line, "the column is off the board; columns and rows count from 1")
			}
			text.Items = append(text.Items, pgn.Item{Line: i + 1, Text: string(rune('a'+x-1)) + move[2]})
		default:
			movesEnded, ending = cmp.Or(movesEnded, i+1), cmp.Or(ending, line)
			if !psqStatus().MatchString(line) {
				names = append(names, line)
			}
		}
	}
	if size == nil {
		return nil, text.Fault(1, "Piskvorky", "the board's size must follow on the same line")
	}
	switch rules, _, _ := strings.Cut(cmp.Or(fallback, "gomoku"), ":"); {
	case fallback == "" && size[1] != size[2]:
		fallback = "mnk:" + size[1] + "," + size[2] + ",5"
	case strings.HasPrefix(rules, "gomoku") && size[1] == size[2]:
		fallback = rules + ":" + size[1]
	case !strings.HasPrefix(fallback, "mnk:"+size[1]+","+size[2]+",") && (rules != "renju" || size[1] != "15" || size[2] != "15"):
		return nil, text.Fault(1, size[0], "the board is not that of "+fallback)
	}
	text.Tags = []pgn.Tag{{Name: tagGame, Value: fallback, Line: 1}}
	if len(names) >= 2 {
		text.Set("First", names[0])
		text.Set("Second", names[1])
	}
	return text, nil
}

// isStoneList reports whether a text is only cells, as in "h8 i9" or "h8i9", and is not meant as chess.
func isStoneList(text, fallback string) bool {
	return stoneList().MatchString(text) && (fallback == "" && notChess().MatchString(text) || fallback != "" && !strings.HasPrefix(fallback, "chess"))
}

func readStoneList(list string) *pgn.Game {
	text := &pgn.Game{Number: 1, Line: 1, Result: pgn.Unfinished}
	for i, line := range lines(list) {
		for _, cell := range stone().FindAllString(line, -1) {
			text.Items = append(text.Items, pgn.Item{Line: i + 1, Text: cell})
		}
	}
	return text
}
