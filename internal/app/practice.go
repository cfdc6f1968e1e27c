package app

import (
	"context"
	"slices"

	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/exercise"
	"github.com/plywood-games/plywood/internal/finding"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/lesson"
	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/puzzle"
	"github.com/plywood-games/plywood/internal/refusal"
)

// RoundKind is where a round's exercises come from.
type RoundKind string

// The kinds of round.
const (
	DrillRound  RoundKind = ""
	PuzzleRound RoundKind = "puzzles"
	LessonRound RoundKind = "lesson"
)

// Topic picks drills or puzzles. The zero Topic has all drills, or all chess puzzles.
type Topic struct {
	Game  string        `json:"game,omitempty"`
	Motif finding.Motif `json:"motif,omitempty"`
}

// Round is a place in a run of exercises as plain data, so a front end that cannot hold a Practice can keep it.
// A kind with a topic or a lesson starts one.
type Round struct {
	Kind RoundKind `json:"kind,omitempty" oneof:"puzzles lesson"`
	Topic
	Lesson string   `json:"lesson,omitempty"`
	Queue  []string `json:"queue,omitempty"`  // the IDs of the round's drills
	At     int      `json:"at,omitempty"`     // in the queue, or in the lesson's steps
	Puzzle string   `json:"puzzle,omitempty"` // its row
	Attempt
	// Most is how many drills a new round has at most. With 0 it has all.
	Most int `json:"-"`
}

// Attempt is how far a person is in one exercise.
type Attempt struct {
	Played []game.Move `json:"played,omitempty"`
	Hints  int         `json:"hints,omitempty"` // for the move that is to be found now
	Misses int         `json:"misses,omitempty"`
	Helped bool        `json:"helped,omitempty"`
	Done   bool        `json:"done,omitempty"`
	// Switched says that the solver's colours are not as the step starts them.
	Switched bool `json:"switched,omitempty"`
}

// Practice asks the exercises of a round one at a time. It is a value, and each action returns the next.
type Practice struct {
	Round
	// Exercise has no Game if the round has nothing to ask, or has ended.
	exercise.Exercise
	Feedback
	Problems []error // with the files that the round was read from

	// Each kind of round has its own.
	Drill     Drill
	Schedule  Schedule
	Asked     puzzle.Puzzle
	Rating    Rating          // the person's, in puzzles
	Weak      []finding.Motif // the weaknesses that the puzzles are picked by
	Unit      lesson.Lesson
	Following lesson.Lesson // has no ID after the last

	app *App
}

// Feedback is the answer to the last thing that the person did.
type Feedback struct {
	Act    Act
	Answer game.Step // the person's move
	exercise.Ruling
	Hint coach.Hint // for a hint; once an exercise is done, the point of its first move
	// Avoided is the fault of a drill's mistake, where the answer has no point of its own.
	Avoided game.Explanation
	Change  int // in the puzzle rating
	// SaveErr is why the progress could not be saved.
	SaveErr error
}

// Act is what a person does in a round.
type Act string

// The acts.
const (
	Try      Act = "move"
	AskHint  Act = "hint"
	Reveal   Act = "answer"
	GoOn     Act = "next"
	Restart  Act = "again"
	Remove   Act = "remove"
	Colorize Act = "values"
)

// Acts are all that there are.
var Acts = []Act{Try, AskHint, Reveal, GoOn, Restart, Remove, Colorize}

// The hints grow from an idea to the piece or the row, and then to the move.
const (
	IdeaHint = iota + 1
	PlaceHint
	MoveHint
)

// Practice starts a round, or returns to a place in one.
func (a *App) Practice(r Round) (p Practice, err error) {
	p = Practice{Round: r, app: a}
	switch r.Kind {
	case DrillRound:
		err = p.openDrill()
	case PuzzleRound:
		err = p.openPuzzle()
	case LessonRound:
		err = p.openLesson()
	default:
		err = refusal.NoSuchAction.With(refusal.Facts{"Text": string(r.Kind)})
	}
	if err == nil && !p.IsEmpty() {
		p.Line, err = game.ReplayAll(p.Game, p.Start.Position, p.Played)
	}
	return p, err
}

// IsEmpty reports whether there is nothing to ask.
func (p Practice) IsEmpty() bool { return p.Game == nil }

// Length returns how many exercises the round has, or 0 if it has no end.
func (p Practice) Length() int { return len(p.Queue) + len(p.Unit.Steps) }

// Step returns the lesson's, which is zero in other rounds.
func (p Practice) Step() lesson.Step {
	if p.Kind != LessonRound || p.IsEmpty() {
		return lesson.Step{}
	}
	return p.Unit.Steps[p.At]
}

// Offers reports whether an act makes sense now.
func (p Practice) Offers(act Act) bool {
	switch act {
	case GoOn:
		return !p.IsEmpty() || len(p.Schedule.Due) > 0
	case Try, AskHint:
		return !p.IsEmpty() && !p.Done
	case Reveal:
		return p.Offers(Try) && p.Kind != LessonRound
	case Restart:
		return p.Kind == LessonRound && len(p.Line) > 0
	case Remove:
		return !p.IsEmpty() && p.Kind == DrillRound
	case Colorize:
		return p.Offers(Try) && p.Kind == LessonRound && IsSolvable(p.Game)
	default:
		return false
	}
}

// Do carries an act out. The text is the move to try. With an error, the practice stays as it was.
func (p Practice) Do(ctx context.Context, act Act, text string) (next Practice, err error) {
	if !p.Offers(act) {
		return p, refusal.NoSuchAction.With(refusal.Facts{"Text": string(act)})
	}
	next = p
	next.Feedback, next.Problems = Feedback{Act: act}, nil
	switch act {
	case Try:
		err = next.try(ctx, text)
	case AskHint:
		err = next.hint(ctx)
	case Reveal:
		err = next.reveal(ctx)
	case Restart:
		next.Attempt, next.Line = Attempt{Switched: p.Switched}, nil
	case Colorize:
		next.Switched = !p.Switched
	case Remove:
		if err = p.app.RemoveDrill(p.Drill.ID()); err == nil {
			next = p.app.DrillAfter(p.Round)
		}
	case GoOn:
		next, err = p.next()
	}
	if err != nil {
		return p, err
	}
	next.Played = next.Moves()
	return next, nil
}

func (p Practice) next() (Practice, error) {
	switch {
	case p.Kind == LessonRound:
		return p.nextStep()
	case p.Kind == DrillRound && !p.IsEmpty():
		return p.app.DrillAfter(p.Round), nil
	default:
		return p.app.Practice(Round{Kind: p.Kind, Topic: p.Topic, Most: p.Most})
	}
}

func (p *Practice) try(ctx context.Context, text string) (err error) {
	if p.Answer, err = game.PlayText(p.Game, p.Position(), text); err != nil {
		return err
	}
	if p.Ruling, err = p.Goal.Rule(ctx, p.app.Coach, p.Exercise, p.Answer); err != nil {
		return err
	}
	p.Exercise = p.After(p.Answer, p.Ruling)
	switch {
	case p.Verdict.Ends():
		return p.finish(ctx)
	case p.Verdict.Stands() || p.Verdict == exercise.Failed:
		p.Hints = 0
	case p.Kind == LessonRound:
		// Somebody who cannot read has to be shown.
		p.Misses++
		if p.Misses > 1 {
			return p.hint(ctx)
		}
	case p.Verdict != exercise.Sound:
		p.Misses++
		p.settle(library.Missed)
	}
	return nil
}

// hint gives a lesson's move at once. Elsewhere the move counts as a miss.
func (p *Practice) hint(ctx context.Context) error {
	best, err := p.Goal.Best(ctx, p.app.Coach, p.Exercise)
	if err != nil {
		return err
	}
	if p.Kind == LessonRound {
		p.Hints, p.Hint.Move = MoveHint, game.Follow(p.Game, p.Position(), []game.Move{best})[0].MoveInfo
		return nil
	}
	if p.Hint, err = p.app.Coach.HintFor(ctx, p.Game, p.Position(), best); err != nil {
		return err
	}
	p.Hints, p.Helped = min(max(p.Hints, 0)+1, MoveHint), true
	if !p.Hint.Merit.Found() {
		p.Hints = max(p.Hints, PlaceHint)
	}
	if p.Hints == MoveHint {
		p.Misses++
		p.settle(library.Missed)
	} else if p.Kind == PuzzleRound {
		p.settle(library.Hinted)
	}
	return nil
}

// reveal plays the rest of the solution.
func (p *Practice) reveal(ctx context.Context) (err error) {
	const mostPlies = 60
	found := len(p.Line)
	if p.Exercise, p.Verdict, err = p.Solve(ctx, p.app.Coach, mostPlies); err != nil {
		return err
	}
	p.Then, p.Misses = p.Line[found:], p.Misses+1
	return p.finish(ctx)
}

func (p *Practice) finish(ctx context.Context) (err error) {
	if p.Kind != LessonRound && p.Verdict == exercise.Solved {
		if p.Hint, err = p.app.Coach.PointOf(ctx, p.Game, p.Start.Position, p.Line); err != nil {
			return err
		}
	}
	// A move that only avoids harm is explained by the one that did not.
	if p.Kind == DrillRound && p.Verdict == exercise.Solved && !p.Hint.Merit.Found() {
		if p.Avoided, err = p.app.Coach.FaultOf(ctx, p.Game, p.Start.Position, p.Drill.Played, p.Line[0].Move); err != nil {
			return err
		}
	}
	p.Done = true
	switch {
	case p.Misses > 0:
		p.settle(library.Missed)
	case p.Helped:
		p.settle(library.Hinted)
	default:
		p.settle(library.Solved)
	}
	return nil
}

// settle saves how the exercise went. Only the first result counts.
func (p *Practice) settle(result library.Result) {
	switch p.Kind {
	case DrillRound:
		p.reschedule(result)
	case PuzzleRound:
		p.ratePuzzle(result)
	case LessonRound:
		p.keepLesson()
	}
}

// Shown returns the moves that the last act has put on the board. They stay there only if IsTakenBack is false.
func (f Feedback) Shown() []game.Step {
	if f.Act == Try {
		return slices.Concat([]game.Step{f.Answer}, f.Then)
	}
	return f.Then
}

// IsTakenBack reports whether the person's move was not taken.
func (f Feedback) IsTakenBack() bool { return f.Act == Try && !f.Verdict.Stands() }

// ShowsValues reports whether the solver colours the cells.
func (p Practice) ShowsValues() bool { return p.Offers(Colorize) && p.Step().Values != p.Switched }

// Shapes returns what to draw on the board: the solver's colours, and a hint or else the lesson's own.
func (p Practice) Shapes() (shapes []game.Shape) {
	if p.ShowsValues() {
		shapes = cellValues(p.Game, p.Position())
	}
	view, cells := p.Game.View(p.Position()), p.Hint.Move.Cells
	switch {
	case p.Done:
	case len(cells) > 0 && p.Hints == MoveHint:
		shapes = append(shapes, view.Shape(game.Green, cells))
	case len(cells) > 1 && p.Hints == PlaceHint:
		shapes = append(shapes, view.Shape(game.Green, cells[:1]))
	case len(p.Line) == 0:
		shapes = append(shapes, p.Step().Shapes...)
	default:
		// An arrow stays for as long as its star does.
		for _, shape := range p.Step().Shapes {
			if to, found := view.Find(shape.To); found && view.Has(game.Star, to) {
				shapes = append(shapes, shape)
			}
		}
	}
	return shapes
}
