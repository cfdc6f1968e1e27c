// Package epd reads a line that holds a chess position: a FEN, or an EPD record with its operations.
package epd

import (
	"bytes"
	"regexp"
	"strings"
	"sync"
)

// Line is a position as it is written. No rule has checked it.
type Line struct {
	FEN string
	// Words is how many words of the line the FEN and its label take.
	Words int
	// Operations is the rest of the line, if that is EPD's operations. Otherwise moves may follow.
	Operations string
	ID         string // the id operation's text
}

// MinSlashes is the fewest slashes in a position. A board with a rank or two missing counts, so that it is refused and not skipped.
const MinSlashes = 5

var (
	// The groups are a label such as "FEN:", the FEN, and its counters. UCI has the word "moves" after them.
	position = sync.OnceValue(func() *regexp.Regexp {
		const board, castling, enPassant = `\w{1,9}(?:/\w{0,9}){5,9}`, `[-A-HKQa-hkq]{1,4}`, `(?:-|[a-hA-H][1-8])`
		return regexp.MustCompile(`^((?i:fen)\s+|\pL[\pL ]{0,30}:\s*|\d+[.)]\s+)?["'\[]?(` + board + `(?:\s+\pL(?:\s+` + castling + `(?:\s+` + enPassant + `)?)?)?)` +
			`((?:\s+(?:-?\d+|-)){0,2})["'\]]?(?:\s+moves)?(?:\s|$|[;,\[])`)
	})
	anywhere = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`[1-8pnbrqkPNBRQK]+(/[1-8pnbrqkPNBRQK]+){7}\s+[wb]\b`)
	})
	// A game's score in square brackets, as in data for tuning, is kept like an operation.
	startsOperations = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^([;#]|\[[-\d./]+\]|(am|bm|c\d|ce|dm|fmvn|hmvc|id|pv)\s|[a-zA-Z]{2}[a-zA-Z_]*(\s[^;]*)?;)`)
	})
	operation = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`([a-zA-Z]\w*)\s*((?:"[^"]*"|[^;"])*)`) })
)

// Index returns where a whole position starts in a line of prose, or -1. A row of a table does not count.
func Index(line []byte) int {
	if at := anywhere().FindIndex(line); at != nil && bytes.Count(line, []byte(",")) < 5 {
		return at[0]
	}
	return -1
}

// Parse reads a line, if it starts with a position.
func Parse(text string) (line Line, ok bool) {
	parts := position().FindStringSubmatch(text)
	if parts == nil || !strings.ContainsAny(parts[2], "12345678") || !strings.ContainsAny(parts[2], "kKpP") {
		return line, false
	}
	line = Line{FEN: parts[2] + parts[3], Words: len(strings.Fields(parts[0]))}
	rest := strings.TrimSpace(text[len(strings.TrimRight(parts[0], ";[")):])
	if !startsOperations().MatchString(rest) {
		return line, true
	}
	line.Operations = strings.TrimLeft(rest, "; \t")
	halfmoveClock, moveNumber := "0", "1"
	for _, op := range operation().FindAllStringSubmatch(rest, -1) {
		switch operand := strings.Trim(op[2], "\" \t"); op[1] {
		case "id":
			line.ID = operand
		case "hmvc":
			halfmoveClock = operand
		case "fmvn":
			moveNumber = operand
		}
	}
	if len(strings.Fields(line.FEN)) == 4 {
		line.FEN += " " + halfmoveClock + " " + moveNumber
	}
	return line, true
}
