package app

import (
	"os"
	"path/filepath"
	"slices"

	"github.com/plywood-games/plywood/internal/finding"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/lesson"
	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/puzzle"
	"github.com/plywood-games/plywood/internal/refusal"
)

// Lessons returns the shipped ones, and then those in the data folder. One there replaces a shipped one of the same ID.
func (a *App) Lessons() ([]lesson.Lesson, []error) {
	shipped, flaws := a.shippedLessons()
	own, problems := lesson.InFolder(os.DirFS(filepath.Join(a.home, "lessons")), a.Games)
	lessons := slices.Clone(shipped)
	for _, l := range own {
		if at := slices.IndexFunc(lessons, func(other lesson.Lesson) bool { return other.ID == l.ID }); at >= 0 {
			lessons[at] = l
		} else {
			lessons = append(lessons, l)
		}
	}
	return lessons, slices.Concat(flaws, problems)
}

func (p *Practice) openLesson() error {
	lessons, _ := p.app.Lessons() // the path reports what cannot be read
	at := lesson.Index(lessons, p.Lesson)
	if at < 0 {
		return refusal.NoSuchLesson.With(refusal.Facts{"Text": p.Lesson})
	} else if at+1 < len(lessons) {
		p.Following = lessons[at+1]
	}
	p.Unit, p.Lesson = lessons[at], lessons[at].ID
	p.At = min(max(p.At, 0), len(p.Unit.Steps)-1)
	p.Exercise = p.Unit.Steps[p.At].Exercise
	return nil
}

// FinishesLesson reports whether a lesson's last step has been done.
func (p Practice) FinishesLesson() bool { return p.Done && p.At == len(p.Unit.Steps)-1 }

// nextStep goes on to the next lesson after the last, and ends after the last lesson.
func (p Practice) nextStep() (Practice, error) {
	switch {
	case p.At+1 < len(p.Unit.Steps):
		return p.app.Practice(Round{Kind: LessonRound, Lesson: p.Lesson, At: p.At + 1})
	case p.Following.ID != "":
		return p.app.Practice(Round{Kind: LessonRound, Lesson: p.Following.ID})
	default:
		return Practice{Round: Round{Kind: LessonRound, Lesson: p.Lesson}, app: p.app}, nil
	}
}

func (p *Practice) keepLesson() {
	if p.FinishesLesson() {
		p.SaveErr = p.app.progress().Add(library.Event{Lesson: p.Lesson})
	}
}

// Path is all that a person can learn from, and how far they are.
type Path struct {
	Lessons  []lesson.Lesson
	Finished map[string]bool // by a lesson's ID
	Puzzles  []PuzzleStanding
	Schedule Schedule
	// Next is the one step to suggest. NextLesson is its lesson, if it is one.
	Next       Round
	NextLesson lesson.Lesson
	Problems   []error
}

// PuzzleStanding is a person's in one game.
type PuzzleStanding struct {
	Game   game.Game
	Rating Rating
}

// Themes returns those to offer.
func (s PuzzleStanding) Themes() []finding.Motif { return puzzle.Themes(s.Game.About().ID) }

// Path reads the person's progress.
func (a *App) Path() Path {
	events, problem := a.progress().Events()
	path := Path{Finished: map[string]bool{}, Schedule: a.Schedule(Topic{})}
	path.Lessons, path.Problems = a.Lessons()
	if problem != nil {
		path.Problems = append(path.Problems, problem)
	}
	for _, id := range puzzle.Games {
		g, _ := a.Games.Lookup(id) // a test opens each one's puzzles
		path.Puzzles = append(path.Puzzles, PuzzleStanding{g, puzzleRecordOf(events, id).rating()})
	}
	var latest library.Event
	for _, latest = range events {
		path.Finished[latest.Lesson] = true
	}
	a.suggest(&path, latest)
	return path
}

// suggest puts the drills that are due first. Otherwise the person goes on with what they did last.
// A newcomer starts with the first lesson, unless they have shown that they can play.
func (a *App) suggest(path *Path, latest library.Event) {
	from := lesson.Index(path.Lessons, latest.Lesson) + 1
	next := slices.IndexFunc(path.Lessons[from:], func(l lesson.Lesson) bool { return !path.Finished[l.ID] })
	switch {
	case len(path.Schedule.Due) > 0:
		path.Next = Round{}
	case slices.Contains(puzzle.Games, latest.Game):
		path.Next = Round{Kind: PuzzleRound, Topic: Topic{Game: latest.Game}}
	case next < 0 || latest.Lesson == "" && a.hasWonAtChess():
		path.Next = Round{Kind: PuzzleRound, Topic: Topic{Game: puzzle.Games[0]}}
	default:
		path.NextLesson = path.Lessons[from+next]
		path.Next = Round{Kind: LessonRound, Lesson: path.NextLesson.ID}
	}
}

func (a *App) hasWonAtChess() bool {
	levels := a.Scoreboard(a.Games.Default()).Levels
	return slices.ContainsFunc(levels[:], func(t Tally) bool { return t.Wins > 0 })
}
