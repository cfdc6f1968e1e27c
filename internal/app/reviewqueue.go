package app

import (
	"context"
	"errors"
	"sync"

	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/engines"
	"github.com/plywood-games/plywood/internal/library"
)

// backgroundReviewer works through the review queue, on engines that give way to all others.
type backgroundReviewer struct {
	queue   library.ReviewQueue
	engines engines.Set
	coach   *coach.Coach

	mutex   sync.Mutex
	stop    context.CancelFunc // nil while it rests
	failure error
	working sync.WaitGroup
}

// newBackgroundReviewer leaves half the processors alone, so that the machine stays quick and quiet.
func newBackgroundReviewer(home string, foreground engines.Set, processors int) *backgroundReviewer {
	workers := max(processors/2, 1)
	set := foreground.Background(workers)
	return &backgroundReviewer{queue: library.OpenReviewQueue(home), engines: set, coach: coach.New(set, workers)}
}

// ReviewProgress is the state of the reviews in the background.
type ReviewProgress struct {
	Running     bool
	Done, Total int   // games
	Failure     error // why they stopped early
}

// ReviewInBackground reviews the games of a filter that have no review. ResumeBackgroundReview goes on with them after a restart.
func (a *App) ReviewInBackground(f library.Filter) error {
	games, err := a.Unreviewed(f)
	if err != nil || games == 0 {
		return err
	}
	if err := a.background.queue.Add(library.ReviewJob{Filter: f, Games: games}); err != nil {
		return err
	}
	a.ResumeBackgroundReview()
	return nil
}

// ResumeBackgroundReview starts on the queue, if anything is in it.
func (a *App) ResumeBackgroundReview() {
	b := a.background
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if jobs, _ := b.queue.Jobs(); len(jobs) == 0 || b.stop != nil { // BackgroundReview reports a damaged queue
		return
	}
	ctx, stop := context.WithCancel(context.Background())
	b.stop, b.failure = stop, nil
	b.working.Go(func() {
		defer stop()
		for more := true; more; {
			more = b.goesOnAfter(ctx, a.doFirstJob(ctx))
		}
	})
}

// goesOnAfter looks at the queue under the lock, so that no job is added just as the work ends.
func (b *backgroundReviewer) goesOnAfter(ctx context.Context, err error) bool {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if ctx.Err() != nil {
		return false
	}
	if jobs, _ := b.queue.Jobs(); err == nil && len(jobs) > 0 {
		return true
	}
	b.stop, b.failure = nil, err
	return false
}

// Not translated: it only ends an update.
var errQueueCleared = errors.New("another Plywood has cleared the queue")

func (a *App) doFirstJob(ctx context.Context) error {
	queue := a.background.queue
	release, err := queue.Claim(ctx)
	if err != nil {
		return err
	}
	defer release()
	jobs, err := queue.Jobs()
	if len(jobs) == 0 {
		return err
	}
	// A game that cannot be read is passed over. The list of games reports it.
	err = a.reviewAll(ctx, a.background.coach, jobs[0].Filter, func(Reviewed) error {
		if left, _ := queue.Jobs(); len(left) == 0 {
			return errQueueCleared
		}
		return nil
	})
	if errors.Is(err, errQueueCleared) {
		return nil
	} else if err != nil {
		return err
	}
	return queue.Remove(jobs[0])
}

// BackgroundReview returns the progress of the queue's first job, whichever process works on it.
func (a *App) BackgroundReview() ReviewProgress {
	b := a.background
	b.mutex.Lock()
	failure := b.failure
	b.mutex.Unlock()
	jobs, err := b.queue.Jobs()
	if len(jobs) == 0 || failure != nil {
		return ReviewProgress{Failure: errors.Join(failure, err)}
	}
	left, err := a.Unreviewed(jobs[0].Filter)
	total := max(jobs[0].Games, left)
	return ReviewProgress{true, total - left, total, err}
}

// StopBackgroundReview drops what is left to do. The reviews that were made stay.
func (a *App) StopBackgroundReview() error {
	a.background.pause()
	return a.background.queue.Clear()
}

func (b *backgroundReviewer) pause() {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if b.stop != nil {
		b.stop()
	}
	b.stop, b.failure = nil, nil
}

// close keeps the queue for the next start.
func (b *backgroundReviewer) close() error {
	b.pause()
	b.working.Wait()
	return b.engines.Close()
}
