package library

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/plywood-games/plywood/internal/refusal"
)

// progressFormat is the version of the lines that this release writes. It reads all up to it.
const progressFormat = 1

// Result is how an exercise went.
type Result string

// The results.
const (
	Solved Result = "solved"
	Hinted Result = "hinted"
	Missed Result = "missed"
)

// Event is a lesson that a person has finished, or their first try at a puzzle.
type Event struct {
	Format int       `json:"format"`
	At     time.Time `json:"at"`
	Lesson string    `json:"lesson,omitempty"`

	Game   string `json:"game,omitempty"`
	Puzzle string `json:"puzzle,omitempty"`
	Rating int    `json:"rating,omitempty"` // the puzzle's
	Result Result `json:"result,omitempty"`
}

// Progress is one person's events: a file that only grows, with a line of JSON for each.
type Progress struct{ path string }

// ProgressOf touches nothing on disk.
func ProgressOf(home, personID string) Progress {
	return Progress{filepath.Join(home, "progress", personID+".jsonl")}
}

// Events returns them in their order. It passes over a damaged line, and reports the first.
func (p Progress) Events() (events []Event, problem error) {
	text, err := readEdited(p.path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, damaged(p.path, err)
	}
	for i, line := range strings.Split(text, "\n") {
		var e Event
		if err = json.Unmarshal([]byte(line), &e); err == nil {
			err = checkFormat(e.Format, progressFormat)
		}
		if err == nil {
			events = append(events, e)
		} else if problem == nil && strings.TrimSpace(line) != "" {
			problem = refusal.Reason("data_folder.damaged_line").Because(err, refusal.Facts{"Line": i + 1, "Path": p.path})
		}
	}
	return events, problem
}

// Add appends an event, and waits until it is on the disk.
func (p Progress) Add(e Event) error {
	e.Format, e.At = progressFormat, time.Now().Truncate(time.Second)
	line, _ := json.Marshal(e) // it is plain data
	folder := filepath.Dir(p.path)
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return unwritable(folder, err)
	}
	file, err := os.OpenFile(p.path, os.O_APPEND|os.O_CREATE|os.O_RDWR, 0o600)
	if err != nil {
		return unwritable(folder, err)
	}
	// A line that a power cut has left open must not take this one with it.
	if info, err := file.Stat(); err == nil && info.Size() > 0 {
		var last [1]byte
		if _, err := file.ReadAt(last[:], info.Size()-1); err != nil || last[0] != '\n' {
			line = append([]byte{'\n'}, line...)
		}
	}
	_, err = file.Write(append(line, '\n'))
	return unwritable(folder, errors.Join(err, file.Sync(), file.Close()))
}
