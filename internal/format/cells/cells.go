// Package cells reads games that are only lists of cells, such as "h8 i9" or "h8i9".
package cells

import (
	"io"
	"iter"
	"regexp"
	"strings"
	"sync"

	"github.com/plywood-games/plywood/internal/format/pgn"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/usertext"
)

var (
	// The groups are a result, a move number and a cell.
	token     = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(?:(1-0|0-1|1/2-1/2|\*)|(\d+)\.+|([a-zA-Z]\d\d?))`) })
	cell      = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[a-zA-Z]\d`) })
	blankLine = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(\r\n|\n)\s*(\r\n|\n)|\r[ \t]*\r`) })
)

const separators = " \t\r\n,;."

// Starts reports whether the first lines of a file are only cells, in a game whose moves are cells.
func Starts(start string, g game.Game) bool {
	if g.About().InARow == 0 || !cell().MatchString(start) {
		return false
	}
	for rest := strings.TrimLeft(start, separators); rest != ""; {
		size := len(token().FindString(rest))
		if size == 0 {
			return false
		}
		rest = strings.TrimLeft(rest[size:], separators)
	}
	return true
}

// isDoubleSpaced reports whether blank lines part the moves, and not the games: each paragraph has one move, or many have one of each side.
func isDoubleSpaced(start string) bool {
	paragraphs, most := blankLine().Split(start, -1), 0
	for _, paragraph := range paragraphs {
		most = max(most, len(cell().FindAllStringIndex(paragraph, 3)))
	}
	return most == 1 || most == 2 && len(paragraphs) > 2
}

// Read yields the games of a file that begins with start. A game ends at a result, before a move 1, and at a
// blank line unless the numbers go on after it.
func Read(in io.Reader, start string) iter.Seq2[*pgn.Text, error] {
	return func(yield func(*pgn.Text, error) bool) {
		r := reader{yield: yield, doubleSpaced: isDoubleSpaced(start)}
		lines := usertext.NewLineScanner(in, pgn.MaxSize)
		for !r.stopped && lines.Scan() {
			r.line++
			line := usertext.Plain(usertext.Text(lines.Bytes()))
			r.afterBlank = r.afterBlank || line == ""
			r.readLine(line)
		}
		if err := usertext.ScanError(lines, r.line+1, pgn.MaxSize); err != nil && !r.stopped {
			yield(nil, err)
			return
		}
		r.endGame()
	}
}

type reader struct {
	yield        func(*pgn.Text, error) bool
	stopped      bool
	doubleSpaced bool

	line       int
	afterBlank bool
	text       *pgn.Text // nil between games
	fault      error
}

func (r *reader) readLine(line string) {
	for line = strings.TrimLeft(line, separators); line != "" && !r.stopped; line = strings.TrimLeft(line, separators) {
		parts := token().FindStringSubmatch(line)
		if parts == nil {
			word, _, _ := strings.Cut(line, " ")
			r.begin("", word)
			r.fail(word, refusal.Reason("reading.no_cell"))
			return
		}
		line = line[len(parts[0]):]
		result, number, cell := parts[1], parts[2], parts[3]
		if result != "" && r.text != nil {
			r.text.Result = result
			r.endGame()
		} else if result == "" {
			r.begin(strings.TrimSuffix(parts[0], cell), cell)
		}
		if number != "" && number != "1" && len(r.text.Items) == 0 {
			r.fail(parts[0], refusal.Reason("reading.moves_missing"))
		}
		if cell != "" {
			r.text.Add(pgn.Move, r.line, cell)
		}
	}
}

// begin starts a game where one is due. What comes next is a number with its dots, or else a cell.
func (r *reader) begin(number, cell string) {
	underway := r.text != nil && len(r.text.Items) > 0
	switch apart := underway && r.afterBlank && number == ""; {
	case apart && !r.doubleSpaced || underway && number == "1.":
		r.endGame()
	case apart && len(r.text.Warnings) == 0:
		r.text.Warn(r.line, cell, refusal.Reason("reading.blank_lines"))
	}
	if r.text == nil {
		r.text = &pgn.Text{Line: r.line}
	}
	r.afterBlank = false
}

func (r *reader) fail(word string, cause error) {
	if r.fault == nil {
		r.fault = &game.ReadError{Line: r.line, Token: word, Cause: cause}
	}
}

func (r *reader) endGame() {
	if r.text != nil && !r.stopped {
		r.stopped = !r.yield(r.text, r.fault)
	}
	r.text, r.fault = nil, nil
}
