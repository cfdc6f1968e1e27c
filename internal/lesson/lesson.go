// Package lesson reads lessons from TOML files: those that Plywood ships, and a teacher's own. docs/lessons.md has the format.
package lesson

import (
	"cmp"
	"embed"
	"errors"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"github.com/plywood-games/plywood/internal/exercise"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/usertext"
)

// Lesson is a few steps on one subject.
type Lesson struct {
	ID, Title, Chapter string
	Steps              []Step
	Shipped            bool // and so translated
}

// Step is one exercise of a lesson.
type Step struct {
	exercise.Exercise
	GoalName  string       // as the file has it
	Say, Then string       // before the step, and once it is done
	Shapes    []game.Shape // shown until the first move
	Worth     bool         // the opponent's pieces show their points
	Values    bool         // the solver's colours are on from the start
}

//go:embed shipped/*.toml
var shipped embed.FS

// Shipped returns Plywood's own lessons, in the order of the path.
func Shipped(games game.Registry) ([]Lesson, []error) {
	folder, _ := fs.Sub(shipped, "shipped") // it is embedded
	lessons, problems := InFolder(folder, games)
	for i := range lessons {
		lessons[i].Shipped = true
	}
	return lessons, problems
}

// InFolder returns a folder's lessons in the order of their files' names, and an error for each file that is none.
func InFolder(folder fs.FS, games game.Registry) (lessons []Lesson, problems []error) {
	entries, err := fs.ReadDir(folder, ".")
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		problems = append(problems, err)
	}
	for _, entry := range entries {
		name := entry.Name()
		if !strings.EqualFold(path.Ext(name), ".toml") || strings.HasPrefix(name, ".") {
			continue
		}
		if l, err := readFile(folder, name, games); err != nil {
			problems = append(problems, refusal.Reason("lesson_file.unreadable").Because(err, refusal.Facts{"Name": name}))
		} else {
			lessons = append(lessons, l)
		}
	}
	return lessons, problems
}

func readFile(folder fs.FS, name string, games game.Registry) (Lesson, error) {
	// Opening a named pipe would never return.
	if info, err := fs.Stat(folder, name); err != nil || !info.Mode().IsRegular() {
		return Lesson{}, cmp.Or[error](err, refusal.Reason("lesson_file.not_plain"))
	}
	file, err := folder.Open(name)
	if err != nil {
		return Lesson{}, err
	}
	defer func() { _ = file.Close() }() // it was only read
	return Read(name, file, games)
}

// maxFile is the most bytes in a lesson's file.
const maxFile = 64 << 10

// Read takes the lesson's ID from its file's name, without the number that orders it.
func Read(name string, in io.Reader, games game.Registry) (Lesson, error) {
	data, err := io.ReadAll(io.LimitReader(usertext.Narrow(in), maxFile+1))
	if err != nil {
		return Lesson{}, err
	} else if len(data) > maxFile {
		return Lesson{}, refusal.Reason("lesson_file.large").AtMost(maxFile)
	}
	var file struct {
		Title, Chapter, Game string
		Step                 []writtenStep
	}
	meta, err := toml.Decode(usertext.Text(data), &file)
	switch {
	case err != nil:
		return Lesson{}, err
	case len(meta.Undecoded()) > 0:
		return Lesson{}, refusal.Reason("lesson_file.no_such_key").With(refusal.Facts{"Key": meta.Undecoded()[0].String()})
	case usertext.OneLine(file.Title) == "" || len(file.Step) == 0:
		return Lesson{}, refusal.Reason("lesson_file.incomplete")
	}
	stem := strings.TrimSuffix(name, path.Ext(name))
	l := Lesson{ID: usertext.Fold(cmp.Or(strings.TrimLeft(stem, "0123456789-_ "), stem)), Title: usertext.OneLine(file.Title), Chapter: usertext.OneLine(file.Chapter)}
	for i, written := range file.Step {
		written.Game, written.Goal = usertext.Fold(cmp.Or(written.Game, file.Game, "chess")), usertext.Fold(written.Goal)
		step, err := written.step(games)
		if err != nil {
			return Lesson{}, refusal.Reason("lesson_file.step").Because(err, refusal.Facts{"Step": i + 1})
		}
		l.Steps = append(l.Steps, step)
	}
	return l, nil
}

// Index returns the place of the lesson with an ID or a title, or -1.
func Index(lessons []Lesson, name string) int {
	name = usertext.Fold(name)
	if at := slices.IndexFunc(lessons, func(l Lesson) bool { return l.ID == name }); at >= 0 {
		return at
	}
	return slices.IndexFunc(lessons, func(l Lesson) bool { return usertext.Fold(l.Title) == name })
}
