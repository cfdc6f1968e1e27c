package usertext

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
)

// Refusal is an error with the name and the facts of its message, by which package refusal translates it.
// It has its English too, because the catalogue imports this package.
type Refusal struct {
	error
	Reason string
	Facts  map[string]any
}

// Unwrap returns the error in English.
func (r *Refusal) Unwrap() error { return r.error }

// ErrLongLine says that a line was over the limit. It has been skipped, and reading can go on.
var ErrLongLine error = &Refusal{errors.New("the line is too long"), "reading.long_line", nil} // Not translated here.

// ReadLine returns the next line without its ending, holding at most limit bytes of it in memory.
// A last line needs no ending; after it comes io.EOF.
func ReadLine(in *bufio.Reader, limit int) (string, error) {
	var line []byte
	for size := 0; ; {
		piece, err := in.ReadSlice('\n')
		size += len(piece)
		if size <= limit+len("\r\n") {
			line = append(line, piece...)
		}
		if errors.Is(err, bufio.ErrBufferFull) {
			continue
		}
		switch text := strings.TrimRight(string(line), "\r\n"); {
		case err != nil && (size == 0 || !errors.Is(err, io.EOF)):
			return "", err
		case size > len(line) || len(text) > limit:
			return "", ErrLongLine
		default:
			return strings.TrimPrefix(text, "\ufeff"), nil
		}
	}
}

// UntilCtrlD ends the input of a Unix terminal at the first Ctrl-D. After a paste without a last line end,
// the terminal takes that key only to hand over the unfinished line, and would wait for a second.
func UntilCtrlD(terminal io.Reader) io.Reader { return untilCtrlD{terminal} }

type untilCtrlD struct{ terminal io.Reader }

func (u untilCtrlD) Read(buffer []byte) (int, error) {
	n, err := u.terminal.Read(buffer)
	if n > 0 && n < len(buffer) && buffer[n-1] != '\n' {
		return n, io.EOF
	}
	return n, err
}

// EachLine visits the lines of a file, in any encoding that Narrow and Text read, as Plain leaves them.
// It skips blank lines and those that start with #. An error ends it, and gets the line's number.
func EachLine(file io.Reader, visit func(number int, line string) error) error {
	const limit = bufio.MaxScanTokenSize - len("\r\n")
	lines, number := NewLineScanner(Narrow(file), limit), 1
	for ; lines.Scan(); number++ {
		if line := Plain(Text(lines.Bytes())); line != "" && line[0] != '#' {
			if err := visit(number, line); err != nil {
				return fmt.Errorf("line %d: %w", number, err) // Not translated: only the tools of engine authors read such files.
			}
		}
	}
	return ScanError(lines, number, limit)
}

// NewLineScanner returns a scanner of lines that have any kind of line end, and at most about limit bytes.
func NewLineScanner(in io.Reader, limit int) *bufio.Scanner {
	lines := bufio.NewScanner(in)
	lines.Buffer(nil, limit+len("\r\n"))
	lines.Split(scanAnyLineEnd)
	return lines
}

// ScanError returns what stopped such a scanner at a line, or nil if that was the end of its file.
func ScanError(lines *bufio.Scanner, number, limit int) error {
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		english := fmt.Errorf("line %d: %w: the most is %d bytes", number, ErrLongLine, limit) // Not translated here.
		return &Refusal{english, "reading.long_line_at", map[string]any{"Line": number, "Most": limit}}
	}
	return lines.Err()
}

// scanAnyLineEnd is bufio.ScanLines that also ends a line at a lone CR.
func scanAnyLineEnd(data []byte, atEOF bool) (advance int, line []byte, err error) {
	if end := bytes.IndexAny(data, "\r\n"); end >= 0 && end+1 < len(data) && data[end] == '\r' && data[end+1] != '\n' {
		return end + 1, data[:end], nil
	}
	return bufio.ScanLines(data, atEOF)
}
