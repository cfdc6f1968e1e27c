package usertext

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// Encoding is how a file spells its characters.
type Encoding = encoding.Encoding

// FindEncoding returns the encoding with a WHATWG name, such as windows-1251, and nil for no name.
func FindEncoding(name string) (Encoding, error) {
	if name == "" {
		return nil, nil
	}
	found, err := htmlindex.Get(name)
	if err != nil {
		english := fmt.Errorf("there is no encoding %s: the names are like windows-1251, gbk and shift_jis", Quote(name)) // Not translated here.
		return nil, &Refusal{english, "reading.no_such_encoding", map[string]any{"Text": name}}
	}
	return found, nil
}

// Narrow turns UTF-16 and UTF-32 into UTF-8, and passes any other text through, for Text to finish.
func Narrow(r io.Reader) io.Reader {
	in := bufio.NewReader(r)
	start, _ := in.Peek(4) // the next read meets any error again
	is := func(mark string) bool { return bytes.HasPrefix(start, []byte(mark)) }
	// Without a byte-order mark, UTF-16 shows in the zero halves of its ASCII letters.
	zeroAt := func(i int) bool { return len(start) == 4 && start[i] == 0 && start[i+2] == 0 && start[1-i] != 0 }
	switch {
	case is("\xff\xfe\x00\x00") || is("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM).NewDecoder().Reader(in)
	case is("\xff\xfe") || zeroAt(1):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder().Reader(in)
	case is("\xfe\xff") || zeroAt(0):
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewDecoder().Reader(in)
	default:
		return in
	}
}

// Rune decodes the first character as UTF-8, or failing that as Windows-1252, which covers Latin-1.
// Deciding for each character also reads files that were joined from both.
func Rune(text []byte) (r rune, size int) {
	r, size = utf8.DecodeRune(text)
	if size == 1 && r == utf8.RuneError {
		r = charmap.Windows1252.DecodeByte(text[0])
	}
	return r, size
}

// Text decodes bytes as Rune does.
func Text(text []byte) string {
	if utf8.Valid(text) {
		return string(text)
	}
	var decoded strings.Builder
	for len(text) > 0 {
		r, size := Rune(text)
		decoded.WriteRune(r)
		text = text[size:]
	}
	return decoded.String()
}
