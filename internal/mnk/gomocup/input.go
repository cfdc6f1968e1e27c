package gomocup

import (
	"bufio"
	"strings"

	"github.com/plywood-games/plywood/internal/usertext"
)

const (
	maxLine      = 1 << 13 // leaves room for a folder's path
	maxLookahead = 1000    // lines
)

// input reads the manager's lines on a goroutine of its own, so that END and YXSTOP are seen during a search.
type input struct {
	lines <-chan inputLine
	ahead []inputLine // seen during a search, and not yet carried out
}

type inputLine struct {
	text string // not blank, and with single spaces between its words
	err  error
}

// newInput reads until done is closed.
func newInput(in *bufio.Reader, done <-chan struct{}) *input {
	lines := make(chan inputLine)
	go func() {
		for {
			text, err := usertext.ReadLine(in, maxLine)
			words := strings.Fields(text)
			if err == nil && len(words) == 0 {
				continue
			}
			select {
			case lines <- inputLine{strings.Join(words, " "), err}:
			case <-done:
				return
			}
		}
	}()
	return &input{lines: lines}
}

func (in *input) next() (string, error) {
	var line inputLine
	if len(in.ahead) > 0 {
		line, in.ahead = in.ahead[0], in.ahead[1:]
	} else {
		line = <-in.lines
	}
	return line.text, line.err
}

// peekCommand waits for the next command other than INFO, and returns its word in capitals. It leaves the lines to be read,
// and returns "" when done is closed. It looks no further, since only a script sends more before it has its answer.
func (in *input) peekCommand(done <-chan struct{}) string {
	for i := range maxLookahead {
		if i == len(in.ahead) {
			select {
			case line := <-in.lines:
				in.ahead = append(in.ahead, line)
			case <-done:
				return ""
			}
		}
		if word, _, _ := strings.Cut(in.ahead[i].text, " "); !strings.EqualFold(word, "INFO") {
			return strings.ToUpper(word)
		}
	}
	return ""
}
