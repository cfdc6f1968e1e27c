package format

import (
	"runtime"

	"github.com/plywood-games/plywood/internal/format/pgn"
)

// job is a game that has been read, and has yet to be decoded and passed on.
type job struct {
	Found
	text *pgn.Text // nil if it could not be read
}

// batch is some games that one goroutine decodes.
type batch struct {
	jobs []job
	size int
	done chan struct{}
}

// batchSize bounds memory. It is about the size of fifteen usual games.
const batchSize = 1 << 18

// sizeOf is roughly the bytes that a game takes once it is decoded, as far as a batch cares.
func sizeOf(text *pgn.Text) (size int) {
	const perGame, perItem = 1024, 100
	if text != nil {
		for _, item := range text.Items {
			size += perItem + len(item.Text)
		}
		for _, tag := range text.Tags {
			size += len(tag.Value)
		}
	}
	return perGame + size
}

// enqueue has a game decoded on another processor. It passes on the earliest games once every processor has work.
func (r *reader) enqueue(j job) {
	r.filling.jobs, r.filling.size = append(r.filling.jobs, j), r.filling.size+sizeOf(j.text)
	if r.filling.size >= batchSize {
		r.startBatch()
		r.drain(min(runtime.NumCPU(), mostBatches) * batchSize * 3 / 2)
	}
}

// mostBatches is enough to keep up with the one goroutine that reads and saves.
const mostBatches = 4

func (r *reader) startBatch() {
	b := r.filling
	b.done = make(chan struct{})
	r.filling, r.queue, r.queued = batch{}, append(r.queue, b), r.queued+b.size
	go func() {
		defer close(b.done)
		for i := range b.jobs {
			r.decodeJob(&b.jobs[i])
		}
	}()
}

// drain passes games on until those that wait are no larger than a size.
func (r *reader) drain(size int) {
	for r.queued > size {
		b := r.queue[0]
		r.queue[0], r.queue, r.queued = batch{}, r.queue[1:], r.queued-b.size
		<-b.done
		for _, j := range b.jobs {
			r.deliver(j)
		}
	}
}

// flush passes on all games that wait.
func (r *reader) flush() {
	if len(r.filling.jobs) > 0 {
		r.startBatch()
	}
	r.drain(0)
}
