package format

import (
	"regexp"
	"strings"
	"sync"

	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/usertext"
)

// signatures are the first bytes of files that people bring by mistake, or that have to be converted first.
var signatures = []struct {
	magic string
	kind  refusal.Reason
}{
	{"%PDF-", "looks_like.pdf"},
	{"{\\rtf", "looks_like.rich_text"},
	{"\xd0\xcf\x11\xe0", "looks_like.office"},
	{"\x89PNG", "looks_like.picture"}, {"\xff\xd8\xff", "looks_like.picture"}, {"GIF87a", "looks_like.picture"}, {"GIF89a", "looks_like.picture"},
	{"7z\xbc\xaf", "looks_like.seven_zip"},
	{"Rar!\x1a", "looks_like.rar"},
	{"\xfd7zXZ", "looks_like.xz"},
	{"\xffRenLib", "looks_like.renlib"},
	{"Scid.s", "looks_like.scid"},
	{"SQLite format 3", "looks_like.sqlite"},
	{"\x7fELF", "looks_like.program"}, {"MZ\x90\x00", "looks_like.program"},
}

var (
	hasTag = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\[\w+ "`) })
	// The rows below such a header have moves and positions in them, and would give a fault each.
	tableHeader = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)^(\w+[,;\t])+(fen|moves)([,;\t]\w+)*[\r\n]`) })
)

const table refusal.Reason = "looks_like.table"

// unreadableKind says what a file is, if its start shows that no reader should try it, and is otherwise "".
func unreadableKind(start string) refusal.Reason {
	if tableHeader().MatchString(start) {
		return table
	}
	for _, signature := range signatures {
		if strings.HasPrefix(start, signature.magic) {
			return signature.kind
		}
	}
	// Old programs pad a text with zeros or Ctrl-Z, and a name may hold an escape sequence.
	controls := 0
	for _, c := range []byte(strings.TrimRight(start, "\x00\x1a")) {
		if c < '\t' || c > '\r' && c < ' ' && c != '\x1b' {
			controls++
		}
	}
	if controls > 8 && controls > len(start)/20 && !hasTag().MatchString(start) {
		return "looks_like.binary"
	}
	return ""
}

// describe says what a file without games looks like.
func describe(start string) refusal.Reason {
	text := strings.ToLower(usertext.Plain(usertext.Text([]byte(start))))
	first, _, _ := strings.Cut(text, "\n")
	switch kind := unreadableKind(start); {
	case kind != "":
		return kind
	case strings.Trim(text, "\x00\x1a") == "":
		return "looks_like.empty"
	case strings.Contains(text, "<html") || strings.HasPrefix(text, "<!doctype html"):
		return "looks_like.web_page"
	case strings.HasPrefix(text, "<"):
		return "looks_like.xml"
	case strings.HasPrefix(text, "http://") || strings.HasPrefix(text, "https://"):
		return "looks_like.link"
	case text[0] == '{' || text[0] == '[':
		return "looks_like.json"
	case max(strings.Count(first, ","), strings.Count(first, ";"), strings.Count(first, "\t")) >= 2:
		return table
	default:
		return "looks_like.text"
	}
}
