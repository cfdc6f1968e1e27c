// Package line is the front end that only prints lines and reads lines. It moves no cursor and uses
// no colour, so it suits pipes and screen readers.
package line

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync/atomic"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/i18n"
	"github.com/plywood-games/plywood/internal/i18n/messages"
	"github.com/plywood-games/plywood/internal/ui/canvas"
	"github.com/plywood-games/plywood/internal/usertext"
)

// maxLine is far above any move or command.
const maxLine = 1000

// Console is the conversation with a person.
type Console struct {
	// LanguageOf, if it is set, gives the language for somebody who takes over at the menu, or "" to keep it.
	LanguageOf func(*app.App) string

	app      *app.App
	words    i18n.Printer
	learner  app.Learner
	in       *bufio.Reader
	out, log io.Writer
	// live is set at a terminal, where commands may interrupt the computer. From a pipe each line
	// waits for its turn, so that a script plays the same game every time.
	live    bool
	pending chan input // the read in progress, if any
	held    []input    // typed while the computer was thinking
	failed  error      // the first write that failed

	last      *app.PlayState // of the latest game
	boardless bool           // moves are told without a board, which a screen reader would spell out
	numbered  bool           // the stones
	warned    bool           // that saving fails

	inGame     bool                               // closeOnSignal has the signals
	cancelWork atomic.Pointer[context.CancelFunc] // what Ctrl-C stops in place of the game
}

type input struct {
	text    string // as usertext.Plain gives it, for moves and commands
	asTyped string // for comments, names and paths
	err     error
}

// NewConsole returns a console. Live says that a person is typing at a terminal.
func NewConsole(a *app.App, words i18n.Printer, in *bufio.Reader, out, log io.Writer, live bool) *Console {
	// A script sees the same boards whatever its person prefers.
	return &Console{app: a, words: words, in: in, out: out, log: log, live: live, numbered: live && a.ShowsNumbers()}
}

func (c *Console) print(text string) {
	_, err := io.WriteString(c.out, text)
	if c.failed == nil {
		c.failed = err
	}
}

func (c *Console) say(format string, args ...any) { c.print(fmt.Sprintf(format, args...) + "\n") }

type args = messages.Args

func (c *Console) sayText(id string, data any) { c.say("%s", c.words.Text(id, data)) }

func (c *Console) sayIfAny(text string) {
	if text != "" {
		c.say("%s", text)
	}
}

// warnOnce is for the failure to save, which would otherwise be told after every move.
func (c *Console) warnOnce(text string) {
	if text != "" && !c.warned {
		c.warned = true
		c.warn(text)
	}
}

// warn is for trouble that is no part of the conversation. If that fails there is nowhere left to say so.
func (c *Console) warn(text string) { _, _ = fmt.Fprintln(c.log, text) }

func (c *Console) complain(err error) { c.say("%s", c.words.Sentence(err)) }

// succeeded tells the person about an error, and reports whether there was none.
func (c *Console) succeeded(err error) bool {
	if err != nil {
		c.complain(err)
	}
	return err == nil
}

// listen starts to read a line, unless that has begun. Whoever receives it must clear pending.
func (c *Console) listen() <-chan input {
	if c.pending == nil {
		c.pending = make(chan input, 1)
		go func(result chan<- input) {
			text, err := usertext.ReadLine(c.in, maxLine)
			result <- input{usertext.Plain(text), strings.TrimSpace(text), err}
		}(c.pending)
	}
	return c.pending
}

// ask prompts until it gets a line of a sane length. At the end of input it returns io.EOF.
func (c *Console) ask(prompt string) (string, error) {
	line := c.askUntil(prompt, nil)
	return line.text, line.err
}

// Not translated, as it is never shown.
var errInterrupted = errors.New("something happened before a line came")

// askUntil is ask that returns the line in both forms, and gives up when a channel is closed.
func (c *Console) askUntil(prompt string, interrupt <-chan struct{}) input {
	for {
		c.print(prompt)
		if c.failed != nil {
			return input{err: c.failed}
		}
		var line input
		echoed := c.live && len(c.held) == 0
		if len(c.held) > 0 {
			line, c.held = c.held[0], c.held[1:]
		} else {
			select {
			case line = <-c.listen():
				c.pending = nil
			case <-interrupt:
				c.print("\n")
				return input{err: errInterrupted}
			}
		}
		if !echoed || errors.Is(line.err, io.EOF) {
			c.print("\n")
		}
		if !errors.Is(line.err, usertext.ErrLongLine) {
			return line
		}
		c.sayText("line.too_long", maxLine)
	}
}

// lineWidth fits a small terminal.
const lineWidth = 79

// wrap joins items into indented lines.
func wrap(items []string, indent, gap string) string {
	var lines []string
	for _, item := range items {
		if last := len(lines) - 1; last >= 0 && canvas.Width(lines[last]+gap+item) <= lineWidth {
			lines[last] += gap + item
		} else {
			lines = append(lines, indent+item)
		}
	}
	return strings.Join(lines, "\n")
}

func paragraph(text, indent string) string {
	lines := canvas.Flow(text, lineWidth-len(indent))
	for i := range lines {
		lines[i] = indent + lines[i]
	}
	return strings.Join(lines, "\n") + "\n"
}
