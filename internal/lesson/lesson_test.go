package lesson_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/engines"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/game/registry"
	"github.com/plywood-games/plywood/internal/lesson"
)

func newCoach(t *testing.T) *coach.Coach {
	set := engines.NewSet(2, 1, game.Aids{})
	t.Cleanup(func() { _ = set.Close() })
	return coach.New(set, 1)
}

func TestEveryShippedLessonHoldsToTheRulesAndTheEngine(t *testing.T) {
	lessons, problems := lesson.Shipped(registry.Games())
	if len(lessons) < 40 || problems != nil {
		t.Errorf("%d lessons: %v", len(lessons), problems)
	}
	c := newCoach(t)
	for i, l := range lessons {
		t.Run(l.ID, func(t *testing.T) {
			t.Parallel()
			if err := l.Check(t.Context(), c); err != nil || lesson.Index(lessons, l.ID) != i {
				t.Errorf("at %d of the path: %v", i, err)
			}
		})
	}
}

func read(steps string) (lesson.Lesson, error) {
	return lesson.Read("10-Mine.toml", strings.NewReader("title = \"Mine\"\n[[step]]\n"+steps), registry.Games())
}

func TestTheCheckFindsALessonThatIsWrong(t *testing.T) {
	c := newCoach(t)
	for steps, want := range map[string]string{
		`moves = "e4 e5 Nf3"` + "\n" + `lines = ["Qh4"]`: "Qh4 is a blunder",
		`goal = "mate"`: "do not reach",
		`position = "8/8/8/4k3/8/8/4P3/4K3 b - - 0 1"` + "\n" + `goal = "win"`:            "do not reach",
		`game = "stars"` + "\n" + `position = "8/8/8/8/8/8/8/B7"` + "\n" + `stars = "a2"`: "do not reach",
	} {
		l, err := read(steps)
		if err == nil {
			err = l.Check(t.Context(), c)
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", steps, err)
		}
	}
}

func TestABadFileIsRefusedWithItsPlace(t *testing.T) {
	for steps, want := range map[string]string{
		`lines = ["e5"]`:                                   `step 1: the line "e5"`,
		`gaol = "mate"`:                                    `no key "step.gaol"`,
		`lines = ["Nf3", "Nf3 Nc6 e4"]`:                    "the same until",
		`goal = mate`:                                      "line 3",
		`goal = "nothing"`:                                 "step 1: a step needs lines",
		`goal = "move"` + "\n" + `shapes = ["z9"]`:         `the shape "z9"`,
		`goal = "move"` + "\n" + `moves = "f3 e5 g4 Qh4#"`: "the game is over",
		`game = "gomoku"` + "\n" + `x = "a1 a1"`:           `"a1" is not an empty cell`,
		`game = "stars"` + "\n" + `stars = "j9"`:           "step 1",
	} {
		if _, err := read(steps); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", steps, err)
		}
	}
}

func TestAFolderKeepsItsGoodLessonsAsEditorsSaveThem(t *testing.T) {
	good := []byte("\uFEFFtitle = \"Caf\u00e9\"\r\n[[step]]\r\ngoal = \"move\"\r\n")
	lessons, problems := lesson.InFolder(fstest.MapFS{
		"2 Second.TOML": {Data: good}, "1-first.toml": {Data: []byte("title = \"Caf\xe9\"\n[[step]]\ngoal = \"move\"")}, "bad.toml": {}, "notes.txt": {}, "._1-first.toml": {},
	}, registry.Games())
	if len(lessons) != 2 || lessons[0].ID != "first" || lessons[1].ID != "second" || lessons[0].Title != "Café" || lessons[1].Title != "Café" || len(problems) != 1 {
		t.Errorf("%+v, %v", lessons, problems)
	}
}

func FuzzRead(f *testing.F) {
	f.Add("game = \"stars\"\nposition = \"8/8/8/8/8/8/8/R7\"\nstars = \"a5\"\nshapes = [\"a1 a5\"]\nlines = [\"Ra5\"]")
	f.Add("game = \"renju\"\nx = \"h8\"\no = \"h9\"\nturn = \"o\"\ngoal = \"draw\"\nhold = 2")
	f.Add("game = \"race\"\nmoves = \"e4 d5 exd5\"\ngoal = \"beat\"")
	f.Fuzz(func(t *testing.T, steps string) {
		l, _ := read(steps)
		for _, step := range l.Steps {
			if step.Goal == nil || len(step.Position().Moves()) == 0 {
				t.Errorf("a step with nothing to do: %+v", step)
			}
		}
	})
}
