package solve

import (
	"context"
	"time"
)

// pollNodes is a few tenths of a millisecond of work.
const pollNodes = 128

// meter counts nodes, watches the limits and reports progress.
type meter struct {
	nodes    uint64
	stopped  bool
	stage    string
	ctx      context.Context
	limits   Limits
	progress func(Progress)
	reported time.Time
}

func (m *meter) start(ctx context.Context, limits Limits, progress func(Progress)) {
	*m = meter{ctx: ctx, limits: limits, progress: progress, reported: time.Now()}
}

// tick counts a node, and reports whether to stop.
func (m *meter) tick() bool {
	m.nodes++
	if m.nodes%pollNodes == 0 {
		m.poll()
	}
	return m.stopped
}

func (m *meter) poll() {
	now, l := time.Now(), &m.limits
	m.stopped = m.ctx.Err() != nil || l.Nodes > 0 && m.nodes >= l.Nodes || !l.Deadline.IsZero() && now.After(l.Deadline)
	if m.progress != nil && now.Sub(m.reported) >= time.Second {
		m.reported = now
		m.progress(Progress{m.nodes, m.stage})
	}
}
