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
func (t *Text) layOut() []byte {
	var w writer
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
	w.put(t.Result)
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
			w.put("{" + writable(item.Text) + "}")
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
}

func (w *writer) newLine() { w.text, w.column = append(w.text, '\n'), 0 }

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
