package line

import (
	"fmt"
	"io"
	"strings"
	"sync"
	"time"

	"github.com/plywood-games/plywood/internal/ui/canvas"
)

// Status tells of long work as it goes on: on one line that is written over, or in plain mode on a new line now and then.
type Status struct {
	out  io.Writer
	done chan struct{}

	mutex  sync.Mutex
	width  int // of the text that is on the line
	closed bool
}

// NewStatus starts to tell, if anybody is watching. It must be closed.
func NewStatus(out io.Writer, watched, plain bool, text func() string) *Status {
	s, interval := &Status{out: out, done: make(chan struct{})}, 250*time.Millisecond
	if plain {
		interval = 5 * time.Second
	}
	go func() {
		for watched {
			select {
			case <-s.done:
				return
			case <-time.After(interval):
				s.Above(func() { s.show(text(), plain) })
			}
		}
	}()
	return s
}

// show needs the lock. A terminal that cannot be written to needs no progress.
func (s *Status) show(text string, plain bool) {
	switch {
	case s.closed:
	case plain:
		_, _ = fmt.Fprintln(s.out, text)
	default:
		s.width = canvas.Width(text)
		_, _ = io.WriteString(s.out, text)
	}
}

// Above clears the line for other output.
func (s *Status) Above(write func()) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.width > 0 {
		_, _ = io.WriteString(s.out, "\r"+strings.Repeat(" ", s.width)+"\r")
		s.width = 0
	}
	write()
}

// Close clears the line.
func (s *Status) Close() {
	close(s.done)
	s.Above(func() { s.closed = true })
}
