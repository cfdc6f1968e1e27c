// Package webpage takes the text out of HTML, for games that were copied from a page's source.
package webpage

import (
	"bytes"
	"errors"
	"io"
	"regexp"
	"slices"
	"sync"

	"golang.org/x/net/html"

	"github.com/plywood-games/plywood/internal/refusal"
)

var (
	markup = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)</?(!doctype|html|body|br|p|div|pre|span|li|td|b|strong|code)(\s[^<>]*)?/?>|&(quot|nbsp|#34|#160);`)
	})
	// Markup in a comment or in a tag's value belongs to the game.
	quoted = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`\{[^}]*(\}|$)|\[\w+\s+"[^\r\n]*?("\s*\]|$)|(^|\s);[^\r\n]*|(?m:^%.*)`)
	})
)

// Starts reports whether the start of a file has HTML around its games.
func Starts(start string) bool {
	return markup().MatchString(start) && markup().MatchString(quoted().ReplaceAllString(start, ""))
}

var (
	// breaks are the elements that end a line.
	breaks = []string{"br", "p", "div", "pre", "li", "tr", "td", "h1", "h2", "h3", "h4", "h5", "h6", "blockquote", "textarea"}
	hidden = []string{"script", "style", "title"}
)

// maxRun is the most bytes between two elements.
const maxRun = 8 << 20

// Text returns a page's text.
func Text(page io.Reader) io.Reader {
	tokens := html.NewTokenizer(page)
	tokens.SetMaxBuf(maxRun)
	return &reader{tokens: tokens, atLineStart: true}
}

type reader struct {
	tokens                        *html.Tokenizer
	text                          []byte // yet to be read
	hiding, breakDue, atLineStart bool
}

func (r *reader) Read(buffer []byte) (int, error) {
	for len(r.text) == 0 {
		switch kind := r.tokens.Next(); {
		case kind == html.ErrorToken && errors.Is(r.tokens.Err(), html.ErrBufferExceeded):
			return 0, refusal.Reason("reading.web_page").AtMost(maxRun)
		case kind == html.ErrorToken:
			return 0, r.tokens.Err()
		case kind == html.TextToken && !r.hiding:
			r.take(r.tokens.Text())
		case kind != html.TextToken:
			name, _ := r.tokens.TagName()
			r.hiding = kind == html.StartTagToken && slices.Contains(hidden, string(name))
			r.breakDue = r.breakDue || slices.Contains(breaks, string(name))
		}
	}
	n := copy(buffer, r.text)
	r.text = r.text[n:]
	return n, nil
}

// take adds a line end only where the source has none, so that lines keep their numbers.
func (r *reader) take(text []byte) {
	if r.breakDue && !r.atLineStart && !bytes.HasPrefix(text, []byte("\n")) {
		text = append([]byte("\n"), text...)
	}
	r.text, r.breakDue, r.atLineStart = text, false, bytes.HasSuffix(text, []byte("\n"))
}
