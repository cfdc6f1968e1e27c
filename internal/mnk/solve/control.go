package solve

import (
	"context"
	"fmt"
	"strings"
	"time"
)

// pollNodes is a few tenths of a millisecond of work.
const pollNodes = 128

// shownMoves is how many levels of the tree a report of progress covers.
const shownMoves = 3

// moveCount says how far a node's search has come. The moves left include the present one.
type moveCount struct{ tried, left int }

// control counts nodes, checks the limits and reports progress.
type control struct {
	nodes    uint64 // of all threads
	ticks    uint64 // this thread's nodes in the set search
	stopped  bool
	stage    string
	ctx      context.Context
	limits   Limits
	progress func(Progress)
	reported time.Time
	onPoll   func()                // may be nil
	line     [shownMoves]moveCount // at the attacker's first turns
}

func (c *control) start(ctx context.Context, limits Limits, progress func(Progress)) {
	*c = control{ctx: ctx, limits: limits, progress: progress, reported: time.Now()}
}

// tick counts a node, and reports whether to stop.
func (c *control) tick() bool {
	c.ticks++
	c.nodes++
	if c.ticks%pollNodes == 0 {
		c.poll()
	}
	return c.stopped
}

func (c *control) poll() {
	if c.onPoll != nil {
		c.onPoll()
	}
	now, l := time.Now(), &c.limits
	c.stopped = c.ctx.Err() != nil || l.Nodes > 0 && c.nodes >= l.Nodes || !l.Deadline.IsZero() && now.After(l.Deadline)
	if c.progress != nil && now.Sub(c.reported) >= time.Second {
		c.reported = now
		c.progress(Progress{c.nodes, c.stage + c.describeLine()})
	}
}

func (c *control) describeLine() string {
	var counts []string
	for _, level := range c.line {
		if level.left > 0 {
			counts = append(counts, fmt.Sprintf("%d of %d", level.tried+1, level.tried+level.left))
		}
	}
	if counts == nil {
		return ""
	}
	return "; at move " + strings.Join(counts, ", then ")
}
