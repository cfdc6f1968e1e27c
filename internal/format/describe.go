package format

import (
	"regexp"
	"strings"
	"sync"

	"github.com/plywood-games/plywood/internal/usertext"
)

// signatures are the first bytes of files that people bring by mistake, or that have to be converted first.
var signatures = []struct{ magic, kind string }{
	{"%PDF-", "a PDF"},
	{"{\\rtf", "rich text, which an editor can save as plain text"},
	{"\xd0\xcf\x11\xe0", "an office document"},
	{"\x89PNG", "a picture"}, {"\xff\xd8\xff", "a picture"}, {"GIF87a", "a picture"}, {"GIF89a", "a picture"},
	{"7z\xbc\xaf", "a 7-Zip archive, which has to be unpacked first"},
	{"Rar!\x1a", "a RAR archive, which has to be unpacked first"},
	{"\xfd7zXZ", "an xz archive, which has to be unpacked first"},
	{"\xffRenLib", "a RenLib library"},
	{"Scid.s", "a Scid database, which Scid can export as PGN"},
	{"SQLite format 3", "an SQLite database"},
	{"\x7fELF", "a program"}, {"MZ\x90\x00", "a program"},
}

var (
	hasTag = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\[\w+ "`) })
	// The rows below such a header have moves and positions in them, and would give a fault each.
	tableHeader = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)^(\w+[,;\t])+(fen|moves)([,;\t]\w+)*[\r\n]`) })
)

const table = "a table, such as CSV"

// unreadableKind says what a file is, if its start shows that no reader should try it, and is otherwise "".
func unreadableKind(start string) string {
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
		return "binary data, such as a chess program's own database, which that program can export as PGN"
	}
	return ""
}

// describe says what a file without games looks like.
func describe(start string) string {
	text := strings.ToLower(usertext.Plain(usertext.Text([]byte(start))))
	first, _, _ := strings.Cut(text, "\n")
	switch kind := unreadableKind(start); {
	case kind != "":
		return kind
	case strings.Trim(text, "\x00\x1a") == "":
		return "an empty file"
	case strings.Contains(text, "<html") || strings.HasPrefix(text, "<!doctype html"):
		return "a web page"
	case strings.HasPrefix(text, "<"):
		return "XML or HTML"
	case strings.HasPrefix(text, "http://") || strings.HasPrefix(text, "https://"):
		return "a link, but Plywood works offline and needs the downloaded game"
	case text[0] == '{' || text[0] == '[':
		return "JSON without games"
	case max(strings.Count(first, ","), strings.Count(first, ";"), strings.Count(first, "\t")) >= 2:
		return table
	default:
		return "text without moves"
	}
}
