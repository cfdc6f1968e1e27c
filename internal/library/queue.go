package library

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// queueFormat is the version of the queue's file that this release writes. It reads all up to it.
const queueFormat = 1

// ReviewJob asks for the review of every game that a filter picks.
type ReviewJob struct {
	Filter Filter `json:"filter"`
	Games  int    `json:"games"` // that had no review when it was asked for
}

type queueFile struct {
	Format int         `json:"format"`
	Jobs   []ReviewJob `json:"jobs"`
}

// ReviewQueue holds the jobs that are not done, so that they outlast the process. It is safe for concurrent use.
type ReviewQueue struct{ folder string }

// OpenReviewQueue touches nothing on disk.
func OpenReviewQueue(home string) ReviewQueue { return ReviewQueue{filepath.Join(home, "reviews")} }

func (q ReviewQueue) path() string { return filepath.Join(q.folder, "queue.json") }

// Jobs returns them in the order in which they were asked for.
func (q ReviewQueue) Jobs() ([]ReviewJob, error) {
	var file queueFile
	text, err := readEdited(q.path())
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err == nil {
		err = json.Unmarshal([]byte(text), &file)
	}
	if err == nil {
		err = checkFormat(file.Format, queueFormat)
	}
	if err != nil {
		return nil, damaged(q.path(), err)
	}
	return file.Jobs, nil
}

// Add puts a job at the end, in place of any with the same filter.
func (q ReviewQueue) Add(job ReviewJob) error {
	return q.change(func(jobs []ReviewJob) []ReviewJob { return append(slices.DeleteFunc(jobs, job.sameAs), job) })
}

// Remove takes a job out.
func (q ReviewQueue) Remove(job ReviewJob) error {
	return q.change(func(jobs []ReviewJob) []ReviewJob { return slices.DeleteFunc(jobs, job.sameAs) })
}

// Clear takes all jobs out.
func (q ReviewQueue) Clear() error { return q.change(func([]ReviewJob) []ReviewJob { return nil }) }

func (job ReviewJob) sameAs(other ReviewJob) bool {
	a, _ := json.Marshal(job.Filter) // a filter always encodes
	b, _ := json.Marshal(other.Filter)
	return bytes.Equal(a, b)
}

func (q ReviewQueue) change(edit func([]ReviewJob) []ReviewJob) error {
	if err := os.MkdirAll(q.folder, 0o700); err != nil {
		return unwritable(q.folder, err)
	}
	defer lock(filepath.Join(q.folder, ".lock"))()
	jobs, _ := q.Jobs() // a damaged queue holds nothing that cannot be asked for again
	return replaceJSON(q.path(), queueFile{queueFormat, edit(jobs)})
}

// Claim waits until no other process works on the queue. Where the system has no locks, both do the work.
func (q ReviewQueue) Claim(ctx context.Context) (release func(), err error) {
	claimed := make(chan func())
	go func() {
		unlock := lock(filepath.Join(q.folder, ".worker"))
		select {
		case claimed <- unlock:
		case <-ctx.Done():
			unlock()
		}
	}()
	select {
	case release = <-claimed:
		return release, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}
