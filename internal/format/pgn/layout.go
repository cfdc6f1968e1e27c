package pgn

import (
	"strconv"
	"strings"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/usertext"
)

const lineWidth = 79

var escaper = strings.NewReplacer(`"`, `\"`, `\`, `\\`)

func (t Tag) format() string {
	return "[" + t.Name + ` "` + escaper.Replace(usertext.OneLine(t.Value)) + `"]`
}

// growth is the most bytes that writing makes of one that was read. The limits hold for both forms, so that a file can be read again.
const growth = 3

// layOut writes a game in PGN's export form. Control characters are replaced, so that the text is safe to print.
func (t *Text) layOut(wrapComments bool) []byte {
	w := writer{text: make([]byte, 0, 32*len(t.Tags)+16*len(t.Items)), wrapComments: wrapComments}
	for _, tag := range t.Tags {
		w.text = append(w.text, tag.format()+"\n"...)
	}
	w.newLine()
	w.putItems(t.Items)
	if len(t.Undone) > 0 {
		undone := writer{indent: len(undonePrefix)}
		undone.putItems(t.Undone)
		if w.column > 0 {
			w.newLine()
		}
		for line := range strings.SplitSeq(string(undone.text), "\n") {
			w.text = append(w.text, undonePrefix+line+"\n"...)
		}
	}
	// Other programs would take 0-0 for castling, so only the Result tag holds a penalty.
	if resultNamed(t.Result).IsPenalty() {
		w.put(unfinished)
	} else {
		w.put(t.Result)
	}
	return append(w.text, "\n\n"...)
}

// writable is a comment as it can stand in braces. One that ran to the end of its line may hold a brace, but not every program reads that kind.
func writable(comment string) string {
	return strings.ReplaceAll(usertext.Printable(comment), "}", ")")
}

func (w *writer) putItems(items []Item) {
	afterMove := false // Second's move then needs no number
	for _, item := range items {
		switch {
		case item.Kind == Comment:
			w.putComment(item.Text)
		case item.Kind == Move && item.Number == 0:
			w.put(item.Text)
		case item.Kind == Move && item.Color == game.First:
			w.put(strconv.Itoa(item.Number) + ". " + item.Text)
		case item.Kind == Move && !afterMove:
			w.put(strconv.Itoa(item.Number) + "... " + item.Text)
		default:
			w.put(item.Text)
		}
		afterMove = item.Kind == Move || item.Kind == NAG && afterMove
	}
}

type writer struct {
	text   []byte
	column int
	indent int // left free on each line

	wrapComments bool
}

func (w *writer) newLine() { w.text, w.column = append(w.text, '\n'), 0 }

func (w *writer) putComment(comment string) {
	switch _, isClock := onlyClock(comment); {
	case isClock: // half of a site's game, and in need of nothing
		w.put("{" + comment + "}")
	case w.wrapComments:
		w.put(wrapped("{" + writable(comment) + "}"))
	default:
		w.put("{" + writable(comment) + "}")
	}
}

// joinSpecialLines keeps a comment's own lines from starting as a tag or an escape does.
var joinSpecialLines = strings.NewReplacer("\n[", " [", "\n%", " %")

// wrapped breaks the long lines of a comment at spaces.
func wrapped(comment string) string {
	var text strings.Builder
	for line := range strings.Lines(joinSpecialLines.Replace(comment)) {
		for len(strings.TrimSuffix(line, "\n")) > lineWidth {
			at := breakIn(line)
			if at < 0 {
				break
			}
			text.WriteString(line[:at] + "\n")
			line = line[at+1:]
		}
		text.WriteString(line)
	}
	return text.String()
}

// breakIn returns the last good space that fits a line, or else the first after that, or -1. Other programs take
// a line that starts with % or [ for an escape or a tag, and some miss a command such as [%clk 0:01:00] that is broken.
func breakIn(line string) (at int) {
	at = -1
	inCommand := false
	for i := 1; i+1 < len(line) && (i <= lineWidth || at < 0); i++ {
		inCommand = line[i-1:i+1] == "[%" || inCommand && line[i] != ']'
		next := line[i+1:]
		looksSpecial := next[0] == '%' || next[0] == '[' && !strings.HasPrefix(next, "[%")
		if line[i] == ' ' && next[0] != '\n' && !looksSpecial && !inCommand {
			at = i
		}
	}
	return at
}

// put adds a piece of text, which is never broken.
func (w *writer) put(piece string) {
	switch {
	case w.column == 0:
	case w.column+1+len(piece) > lineWidth-w.indent:
		w.newLine()
	case piece != ")" && w.text[len(w.text)-1] != '(':
		w.text, w.column = append(w.text, ' '), w.column+1
	}
	w.text, w.column = append(w.text, piece...), w.column+len(piece)
	if end := strings.LastIndexByte(piece, '\n'); end >= 0 {
		w.column = len(piece) - end - 1
	}
}
