// Package line is the front end that only prints lines and reads lines. It moves no cursor and uses
// no colour, so it suits pipes and screen readers.
package line

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/plywood-games/plywood/internal/typed"
)

// maxLine is far above any move or command.
const maxLine = 1000

// Console is the conversation with a person.
type Console struct {
	in  *bufio.Reader
	out io.Writer
	// live is set at a terminal, where commands may interrupt the computer. From a pipe each line
	// waits for its turn, so that a script plays the same game every time.
	live    bool
	pending chan input // the read in progress, if any
	held    []input    // typed while the computer was thinking
	failed  error      // the first write that failed
}

type input struct {
	text string
	err  error
}

// NewConsole returns a console. Live says that a person is typing at a terminal.
func NewConsole(in *bufio.Reader, out io.Writer, live bool) *Console {
	return &Console{in: in, out: out, live: live}
}

func (c *Console) print(text string) {
	if _, err := io.WriteString(c.out, text); c.failed == nil {
		c.failed = err
	}
}

func (c *Console) say(format string, args ...any) { c.print(fmt.Sprintf(format, args...) + "\n") }

// complain prints an error as a sentence.
func (c *Console) complain(err error) { c.say("%s.", capitalised(err.Error())) }

func capitalised(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

// listen starts to read a line, unless that has begun. Whoever receives it must clear pending.
func (c *Console) listen() <-chan input {
	if c.pending == nil {
		c.pending = make(chan input, 1)
		go func(result chan<- input) {
			text, err := typed.ReadLine(c.in, maxLine)
			result <- input{typed.Plain(text), err}
		}(c.pending)
	}
	return c.pending
}

// ask prompts until it gets a line of a sane length. At the end of input it returns io.EOF.
func (c *Console) ask(prompt string) (string, error) {
	for {
		c.print(prompt)
		if c.failed != nil {
			return "", c.failed
		}
		var line input
		echoed := c.live && len(c.held) == 0
		if len(c.held) > 0 {
			line, c.held = c.held[0], c.held[1:]
		} else {
			line, c.pending = <-c.listen(), nil
		}
		if !echoed || errors.Is(line.err, io.EOF) {
			c.print("\n")
		}
		if !errors.Is(line.err, typed.ErrLongLine) {
			return line.text, line.err
		}
		c.say("That line is too long: the most is %d characters.", maxLine)
	}
}

// wrap joins words into indented lines that fit a small terminal.
func wrap(words []string) string {
	const width = 76
	var text strings.Builder
	used := 0
	for _, word := range words {
		if used > 0 && used+len(word) > width {
			text.WriteString("\n")
			used = 0
		}
		text.WriteString("  " + word)
		used += 2 + len(word)
	}
	return text.String()
}
