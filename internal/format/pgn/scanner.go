package pgn

import (
	"bytes"
	"errors"
	"io"
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/usertext"
)

// scanner cuts a stream of bytes into words, tags and comments, and counts its lines.
type scanner struct {
	in        io.Reader
	buffer    []byte
	rest      []byte // the part of the buffer that is yet to be scanned
	err       error  // why no more will come; io.EOF at the end
	read      int64
	line      int
	midLine   bool // something has been scanned on this line
	blankLine int  // the last one
	// inSquareBrackets says that a variation in them is open, so that a closing one ends a word.
	inSquareBrackets bool

	undone     []byte // the lines that start with undonePrefix, without it
	undoneLine int    // the first of them
}

const bufferSize = 4 * MaxTag

func (s *scanner) offset() int64 { return s.read - int64(len(s.rest)) }

// peek returns at least that many bytes, unless the stream ends first.
func (s *scanner) peek(least int) []byte {
	if len(s.rest) < least && s.err == nil {
		s.refill(least)
	}
	return s.rest
}

func (s *scanner) refill(least int) {
	kept := copy(s.buffer, s.rest)
	n, err := io.ReadAtLeast(s.in, s.buffer[kept:], least-kept)
	s.err = err
	if errors.Is(err, io.ErrUnexpectedEOF) {
		s.err = io.EOF
	}
	s.rest, s.read = s.buffer[:kept+n], s.read+int64(n)
}

func (s *scanner) skip(n int) { s.rest, s.midLine = s.rest[n:], true }

// skipLineEnd takes CR, LF or both. It must be at one.
func (s *scanner) skipLineEnd() {
	if bytes.HasPrefix(s.peek(2), []byte("\r\n")) {
		s.rest = s.rest[1:]
	}
	if !s.midLine {
		s.blankLine = s.line
	}
	s.rest, s.midLine = s.rest[1:], false
	s.line++
}

// isGap includes invisible marks, and the Ctrl-Z and zeros with which old programs end a file.
func isGap(r rune) bool {
	return unicode.IsSpace(r) || r == 0 || r == 0x1a || unicode.Is(unicode.Cf, r)
}

// next skips to the start of a token, and returns its first byte.
func (s *scanner) next() (first byte, more bool) {
	for len(s.peek(utf8.UTFMax)) > 0 {
		first = s.rest[0]
		switch {
		case first == '\n' || first == '\r':
			s.skipLineEnd()
		case first == ' ' || first == ',' || first == 0:
			s.rest = s.rest[1:]
		case first == '%' && !s.midLine:
			s.skipEscapedLine()
		case first > ' ' && first < utf8.RuneSelf:
			return first, true
		default:
			r, size := usertext.Rune(s.rest)
			if !isGap(r) {
				return first, true
			}
			s.rest = s.rest[size:]
		}
	}
	return 0, false
}

var endsWord = func() (ends [utf8.RuneSelf]bool) {
	for _, c := range "\x00\x1a\t\n\v\f\r {}()[;,$" {
		ends[c] = true
	}
	return ends
}()

// Old books mark a check with a dagger, and mate with a double one.
var typography = strings.NewReplacer("…", "...", "†", "+", "‡", "#")

// word returns the next word in ASCII where that can be. One that is too long comes back in pieces.
func (s *scanner) word() (word string, tooLong bool) {
	text, n, ascii := s.peek(MaxWord+2*utf8.UTFMax), 0, true
	for n < len(text) && n <= MaxWord {
		size := 1
		if text[n] >= utf8.RuneSelf {
			var r rune
			r, size = usertext.Rune(text[n:])
			if n > 0 && unicode.IsSpace(r) {
				break
			}
			ascii = false
			if n == 0 && strings.ContainsRune(prefixSymbols, r) {
				n = size
				break
			}
		} else if n > 0 && (endsWord[text[n]] || text[n] == ']' && s.inSquareBrackets) {
			break
		}
		n += size
	}
	s.skip(n)
	if ascii {
		return string(text[:n]), n > MaxWord
	}
	return typography.Replace(usertext.Plain(usertext.Text(text[:n]))), n > MaxWord
}

// until appends what comes before one of the bytes given, until the text is past a limit.
func (s *scanner) until(text []byte, stops string, limit int) []byte {
	for len(s.peek(1)) > 0 {
		n := bytes.IndexAny(s.rest, stops)
		piece := s.rest
		if n >= 0 {
			piece = piece[:n]
		}
		if len(text) <= limit {
			text = append(text, piece...)
		}
		s.skip(len(piece))
		if n >= 0 {
			break
		}
	}
	return text
}

func (s *scanner) restOfLine() []byte { return s.until(nil, "\r\n", MaxComment) }

// skipEscapedLine takes a line that starts with %, and sets it aside if it is one of Plywood's.
func (s *scanner) skipEscapedLine() {
	if !bytes.HasPrefix(s.peek(len(undonePrefix)), []byte(undonePrefix)) || len(s.undone) > MaxSize {
		s.restOfLine()
		return
	}
	if s.undone == nil {
		s.undoneLine = s.line
	}
	s.skip(len(undonePrefix))
	s.undone = append(s.until(s.undone, "\r\n", MaxSize), '\n')
}

var (
	errOpenComment = refusal.Reason("pgn.open_comment")
	errLongComment = refusal.Reason("pgn.long_comment").AtMost(MaxComment)
	// One tag may be quoted in a comment. Three in a row are the next game, and so is an Event tag after an empty line.
	tagSection = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(\[\w+\s+".*"\]\s*){3}`) })
)

// comment reads a comment of either kind, from its first byte.
func (s *scanner) comment() (comment string, err error) {
	var text []byte
	inBraces := s.rest[0] == '{'
	s.skip(1)
	if inBraces {
		text, err = s.untilBrace()
	} else {
		text = s.restOfLine()
	}
	comment = strings.TrimSpace(usertext.Text(text))
	if err == nil && len(text) > MaxComment/growth && max(len(text), len(usertext.Printable(comment))) > MaxComment {
		err = errLongComment
	}
	return comment, err
}

func (s *scanner) untilBrace() (text []byte, err error) {
	const lookAhead = 512
	for text = s.until(text, "}\r\n", MaxComment); len(s.rest) > 0; text = s.until(text, "}\r\n", MaxComment) {
		if s.rest[0] == '}' {
			s.skip(1)
			return text, nil
		}
		s.skipLineEnd()
		if len(text) <= MaxComment {
			text = append(text, '\n')
		}
		if ahead := s.peek(lookAhead); len(ahead) > 1 && ahead[0] == '[' && ahead[1] != '%' &&
			(tagSection().Match(ahead[:min(len(ahead), lookAhead)]) || bytes.HasPrefix(ahead, []byte(`[Event "`)) && bytes.HasSuffix(text, []byte("\n\n"))) {
			break
		}
	}
	return nil, errOpenComment
}

// peekLine returns the rest of the line, or MaxTag bytes of it.
func (s *scanner) peekLine() []byte {
	line := s.peek(MaxTag)
	line = line[:min(len(line), MaxTag)]
	for _, end := range []byte("\n\r") {
		if n := bytes.IndexByte(line, end); n >= 0 {
			line = line[:n]
		}
	}
	return line
}

var errBadTag = refusal.Reason("pgn.bad_tag").AtMost(MaxTag)

// peekTag reads the tag that starts here, and says how many bytes it has. With an error, the value is the line.
func (s *scanner) peekTag() (tag Tag, size int, err error) {
	line := s.peekLine()
	size = tagSize(line)
	if size > 0 {
		body := strings.TrimFunc(usertext.Text(line[1:size-1]), isGap)
		n := strings.IndexFunc(body+" ", func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' && r != '-' })
		if value, quoted := unquote(strings.TrimFunc(body[n:], isGap)); n > 0 && (quoted || !strings.Contains(value, `"`)) {
			tag = (Tag{body[:n], value, s.line})
			if size < MaxTag/growth || len(tag.format()) <= MaxTag {
				return tag, size, nil
			}
		}
	}
	return Tag{Value: usertext.Text(line), Line: s.line}, len(line), errBadTag
}

// tagSize finds the end of a tag: a quote and a bracket, since people leave quotes in a value
// unescaped. Failing that it is the first bracket, or the line's last if it ends in one.
func tagSize(line []byte) int {
	for i, quotes := 0, 0; i < len(line); i++ {
		switch line[i] {
		case '\\':
			i++
		case '"':
			quotes++
			if after := bytes.TrimLeft(line[i+1:], " \t\u00a0"); quotes > 1 && len(after) > 0 && after[0] == ']' {
				return len(line) - len(after) + 1
			}
		case ']':
			if quotes == 0 {
				return i + 1
			}
		}
	}
	if trimmed := bytes.TrimSpace(line); bytes.HasSuffix(trimmed, []byte("]")) {
		return len(trimmed)
	}
	return 0
}

var unescaper = strings.NewReplacer(`\"`, `"`, `\\`, `\`)

func unquote(text string) (value string, quoted bool) {
	const quotes = `"'“”„‘’«»`
	first, opening := utf8.DecodeRuneInString(text)
	last, closing := utf8.DecodeLastRuneInString(text[opening:])
	if !strings.ContainsRune(quotes, first) || !strings.ContainsRune(quotes, last) {
		return text, false
	}
	value = text[opening : len(text)-closing]
	if strings.Contains(value, `\`) {
		value = unescaper.Replace(value)
	}
	return value, true
}
