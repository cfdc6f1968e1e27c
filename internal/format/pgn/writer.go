package pgn

import (
	"strconv"
	"strings"

	"github.com/plywood-games/plywood/internal/usertext"
)

const lineWidth = 79

var escaper = strings.NewReplacer(`"`, `\"`, `\`, `\\`)

func (t Tag) format() string {
	return "[" + t.Name + ` "` + escaper.Replace(usertext.OneLine(t.Value)) + `"]`
}

// growth is the most bytes that writing makes of one that was read. The limits hold for both forms, so that a file can be read again.
const growth = 3

// Format writes a game in PGN's export form. The first move is the ply given, counted from 0 for move 1 of
// the first side. Control characters are replaced, so that the text is safe to print.
func (g *Game) Format(ply int) []byte {
	var w writer
	for _, tag := range g.Tags {
		w.text = append(w.text, tag.format()+"\n"...)
	}
	w.newLine()
	var outer []int // the plies at which the open variations left off
	numbered := false
	for _, item := range g.Items {
		switch item.Kind {
		case Move:
			number := strconv.Itoa(ply/2 + 1)
			if ply%2 == 0 {
				item.Text = number + ". " + item.Text
			} else if !numbered {
				item.Text = number + "... " + item.Text
			}
			ply++
		case Open:
			outer, ply = append(outer, ply), ply-1
		case Close:
			outer, ply = outer[:len(outer)-1], outer[len(outer)-1]
		case Comment:
			// One that ran to the end of its line may hold a brace, but not every program reads that kind.
			item.Text = "{" + strings.ReplaceAll(usertext.Printable(item.Text), "}", ")") + "}"
		}
		numbered = item.Kind == Move || item.Kind == NAG && numbered
		w.put(item.Text)
	}
	w.put(g.Result)
	return append(w.text, "\n\n"...)
}

type writer struct {
	text   []byte
	column int
}

func (w *writer) newLine() { w.text, w.column = append(w.text, '\n'), 0 }

// put adds a piece of text, which is never broken.
func (w *writer) put(piece string) {
	switch {
	case w.column == 0:
	case w.column+1+len(piece) > lineWidth:
		w.newLine()
	case piece != ")" && w.text[len(w.text)-1] != '(':
		w.text, w.column = append(w.text, ' '), w.column+1
	}
	w.text, w.column = append(w.text, piece...), w.column+len(piece)
	if end := strings.LastIndexByte(piece, '\n'); end >= 0 {
		w.column = len(piece) - end - 1
	}
}
