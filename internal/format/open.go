package format

import (
	"bufio"
	"cmp"
	"io"
	"iter"
	"strings"

	"github.com/plywood-games/plywood/internal/format/cells"
	"github.com/plywood-games/plywood/internal/format/pgn"
	"github.com/plywood-games/plywood/internal/format/psq"
	"github.com/plywood-games/plywood/internal/format/rif"
	"github.com/plywood-games/plywood/internal/format/sgf"
	"github.com/plywood-games/plywood/internal/format/sitejson"
	"github.com/plywood-games/plywood/internal/format/webpage"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/usertext"
)

// sniffSize is how much of a file decides its format.
const sniffSize = 4096

// sniffed is a file whose start has been looked at.
type sniffed struct {
	*bufio.Reader
	raw   string
	start string // as plain text
}

func sniff(file io.Reader) sniffed {
	in := bufio.NewReaderSize(file, sniffSize)
	raw, _ := in.Peek(sniffSize) // the next read meets any error again
	return sniffed{in, string(raw), usertext.Plain(usertext.Text(raw))}
}

// wholeWords leaves out a word at the end that may go on in the file.
func (s sniffed) wholeWords() string {
	if len(s.raw) < sniffSize {
		return s.start
	}
	return s.start[:max(0, strings.LastIndexAny(s.start, " \t\r\n,;"))]
}

type texts = iter.Seq2[*pgn.Text, error]

// open returns the games of a file, and the game of those that name none.
func (o Options) open(file sniffed) (_ texts, fallback game.Game) {
	if o.Encoding != nil {
		file = sniff(o.Encoding.NewDecoder().Reader(file))
	} else {
		wide := strings.Contains(file.raw, "\x00")
		file = sniff(usertext.Narrow(file))
		// A file that an editor has saved again as Unicode still has its old declaration.
		if charset := declaredCharset(file.start); charset != "" && !wide && !strings.HasPrefix(file.raw, byteOrderMark) {
			encoding, err := usertext.FindEncoding(charset)
			if err != nil {
				return only(refusal.Reason("reading.other_encoding").Because(err, nil)), nil
			}
			file = sniff(encoding.NewDecoder().Reader(file))
		}
	}
	if strings.HasPrefix(file.raw, byteOrderMark) {
		_, _ = file.Discard(len(byteOrderMark)) // it has been seen
	}
	fallback = cmp.Or(o.Named, o.Games.Guess(file.start))
	switch {
	case unreadableKind(file.raw) != "":
		return only(nil), nil
	case psq.Starts(file.start):
		return psq.Read(file, o.Games, o.Named), fallback
	case sgf.Starts(file.start):
		return sgf.Read(file, o.Games, o.Named), fallback
	case rif.Starts(file.start):
		return rif.Read(file, o.Games, o.Named), fallback
	case sitejson.Starts(file.start):
		return sitejson.Read(file, file.start), fallback
	case sitejson.StartsLate(file.start):
		return only(refusal.AtLine(1, refusal.Reason("json.starts_late"))), nil
	case webpage.Starts(file.start):
		file = sniff(webpage.Text(file))
		fallback = cmp.Or(o.Named, o.Games.Guess(file.start))
	}
	if start := file.wholeWords(); cells.Starts(start, fallback) {
		return cells.Read(file, start), fallback
	}
	return pgn.Read(file), fallback
}

const byteOrderMark = "\ufeff"

// declaredCharset returns the encoding that a file says it has, or "".
func declaredCharset(start string) string {
	switch {
	case sgf.Starts(start):
		return sgf.Charset(start)
	case rif.Starts(start):
		return rif.Charset(start)
	default:
		return ""
	}
}

// only yields no game, and an error if there is one.
func only(err error) texts {
	return func(yield func(*pgn.Text, error) bool) {
		if err != nil {
			yield(nil, err)
		}
	}
}
