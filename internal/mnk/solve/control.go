package solve

import (
	"context"
	"time"
)

// pollNodes is a few tenths of a millisecond of work.
const pollNodes = 128

// control counts nodes, checks the limits and reports progress.
type control struct {
	nodes    uint64
	stopped  bool
	stage    string
	ctx      context.Context
	limits   Limits
	progress func(Progress)
	reported time.Time
}

func (c *control) start(ctx context.Context, limits Limits, progress func(Progress)) {
	*c = control{ctx: ctx, limits: limits, progress: progress, reported: time.Now()}
}

// tick counts a node, and reports whether to stop.
func (c *control) tick() bool {
	c.nodes++
	if c.nodes%pollNodes == 0 {
		c.poll()
	}
	return c.stopped
}

func (c *control) poll() {
	now, l := time.Now(), &c.limits
	c.stopped = c.ctx.Err() != nil || l.Nodes > 0 && c.nodes >= l.Nodes || !l.Deadline.IsZero() && now.After(l.Deadline)
	if c.progress != nil && now.Sub(c.reported) >= time.Second {
		c.reported = now
		c.progress(Progress{c.nodes, c.stage})
	}
}
