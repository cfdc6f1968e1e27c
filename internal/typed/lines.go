package typed

import (
	"bufio"
	"errors"
	"io"
	"strings"
)

// ErrLongLine says that a line was over the limit. It has been skipped, and reading can go on.
var ErrLongLine = errors.New("the line is too long")

// ReadLine returns the next line without its ending, holding at most limit bytes of it in memory.
// A last line needs no ending; after it comes io.EOF.
func ReadLine(in *bufio.Reader, limit int) (string, error) {
	var line []byte
	for size := 0; ; {
		piece, err := in.ReadSlice('\n')
		if size += len(piece); size <= limit+len("\r\n") {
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
