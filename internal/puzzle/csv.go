package puzzle

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/plywood-games/plywood/internal/format/archive"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/usertext"
)

// Header starts every file that Plywood writes.
const Header = "PuzzleId,FEN,Moves,Rating,Themes\n"

// The limits of a row.
const longestRow, longestID, mostRating = 4096, 32, 3999

// layout says in which columns a file has the ID, the position, the moves, the rating and the themes.
type layout [5]int

var (
	ownLayout     = layout{0, 1, 2, 3, 4}
	lichessLayout = layout{0, 1, 2, 3, 7} // for a part of that file, which has no header
)

// RowError is a row that is no puzzle. Reading goes on after it.
type RowError struct {
	Line int
	Err  error
}

func (e *RowError) Error() string { return e.Worded().Error() }
func (e *RowError) Unwrap() error { return e.Err }

// Worded returns the fault with its line.
func (e *RowError) Worded() *refusal.Error { return refusal.AtLine(e.Line, e.Err) }

// Read yields the puzzles of a game in a CSV file, which may be compressed. Any error but a *RowError is the last.
func Read(file io.Reader, g game.Game) iter.Seq2[Puzzle, error] {
	return func(yield func(Puzzle, error) bool) {
		for inner, err := range archive.Files(file, archive.Usual) {
			if err != nil {
				yield(Puzzle{}, err)
				return
			} else if !readRows(inner, g, yield) {
				return
			}
		}
	}
}

func readRows(file io.Reader, g game.Game, yield func(Puzzle, error) bool) (more bool) {
	lines, number, columns := usertext.NewLineScanner(usertext.Narrow(file), longestRow), 1, lichessLayout
	for ; lines.Scan(); number++ {
		fields, err := splitRow(usertext.Plain(lines.Text()))
		if named, isHeader := layoutOf(fields); isHeader {
			columns = named
			continue
		} else if err == nil && strings.Join(fields, "") == "" {
			continue
		}
		var p Puzzle
		if err == nil {
			p, err = columns.parse(fields)
		}
		if err == nil {
			err = p.canonicalise(g)
		}
		if err != nil {
			err = &RowError{number, err}
		}
		if !yield(p, err) {
			return false
		}
	}
	if err := usertext.ScanError(lines, number, longestRow); err != nil {
		yield(Puzzle{}, err)
		return false
	}
	return true
}

// splitRow also takes a spreadsheet's semicolons or tabs, whichever of the three comes first.
func splitRow(row string) ([]string, error) {
	separator := ","
	if at := strings.IndexAny(row, ",;\t"); at >= 0 {
		separator = row[at : at+1]
	}
	if !strings.Contains(row, `"`) {
		return strings.Split(row, separator), nil // as Lichess writes it, and several times as fast
	}
	reader := csv.NewReader(strings.NewReader(row))
	reader.Comma = rune(separator[0])
	fields, err := reader.Read()
	if misquoted, ok := errors.AsType[*csv.ParseError](err); ok {
		err = misquoted.Err
	}
	return fields, err
}

func layoutOf(fields []string) (l layout, isHeader bool) {
	for i, names := range [...][]string{{"puzzleid", "id"}, {"fen"}, {"moves"}, {"rating"}, {"themes"}} {
		l[i] = slices.IndexFunc(fields, func(field string) bool {
			return slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(strings.TrimSpace(field), name) })
		})
		if l[i] < 0 {
			return l, false
		}
	}
	return l, true
}

func (l layout) parse(fields []string) (p Puzzle, err error) {
	if least := slices.Max(l[:]) + 1; len(fields) < least {
		return p, refusal.Reason("puzzle_file.columns").With(refusal.Facts{"Least": least, "Found": len(fields)})
	}
	field := func(i int) string { return strings.TrimSpace(fields[l[i]]) }
	p.ID, p.Setup = field(0), field(1)
	if p.ID == "" || len(p.ID) > longestID || strings.ContainsFunc(p.ID, func(r rune) bool { return isNoLetterOrDigit(r) && !strings.ContainsRune("+-._", r) }) {
		return p, refusal.Reason("puzzle_file.bad_id").With(refusal.Facts{"Text": p.ID, "Most": longestID})
	}
	for move := range strings.FieldsSeq(field(2)) {
		p.Moves = append(p.Moves, game.Move(move))
	}
	rating, err := strconv.ParseFloat(field(3), 64)
	if p.Rating = int(rating); err != nil || float64(p.Rating) != rating || p.Rating < 0 || p.Rating > mostRating {
		return p, refusal.Reason("puzzle_file.rating").With(refusal.Facts{"Text": field(3), "Most": mostRating})
	}
	p.Themes = strings.Fields(field(4))
	if at := slices.IndexFunc(p.Themes, func(theme string) bool { return strings.ContainsFunc(theme, isNoLetterOrDigit) }); at >= 0 {
		return p, refusal.Reason("puzzle_file.theme").With(refusal.Facts{"Text": p.Themes[at]})
	}
	return p, nil
}

// canonicalise checks the puzzle by the rules, and leaves its position and moves as the game writes them.
func (p *Puzzle) canonicalise(g game.Game) error {
	at, err := g.Start(p.Setup)
	if err != nil {
		return err
	} else if len(p.Moves) == 0 || len(p.Moves)%2 == 1 {
		return errNoSolution
	}
	p.Setup = g.Setup(at)
	for i, m := range p.Moves {
		step, err := game.PlayText(g, at, string(m))
		if err != nil {
			return refusal.Reason("puzzle_file.move").Because(err, refusal.Facts{"Number": i + 1, "Text": string(m)})
		}
		p.Moves[i], at = step.Move, step.Position
	}
	return nil
}

// AppendRow writes the puzzle under Header. No field of a puzzle needs quotes.
func (p *Puzzle) AppendRow(row []byte) []byte {
	row = fmt.Appendf(row, "%s,%s,", p.ID, p.Setup)
	for _, m := range p.Moves {
		row = append(append(row, m...), ' ')
	}
	return fmt.Appendf(row[:len(row)-1], ",%d,%s\n", p.Rating, strings.Join(p.Themes, " "))
}
