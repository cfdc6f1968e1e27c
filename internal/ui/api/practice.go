package api

import (
	"slices"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/exercise"
	"github.com/plywood-games/plywood/internal/game"
)

var practiceTypes = []any{PracticeRequest{}, Practice{}, Path{}, Schedule{}, Insights{}, ReviewAllRequest{}, ReviewAll{}}

// MostDrills is how many drills the page is given at a time.
const MostDrills = 20

// Drills is those that are due.
type Drills struct {
	Due      []Exercise `json:"due"`
	Rest     string     `json:"rest"`
	Problems []string   `json:"problems"`
}

// Exercise is the question of a lesson, a puzzle or a drill.
type Exercise struct {
	ID string `json:"id"`
	Picture
	Legal   []Move `json:"legal"`
	Task    string `json:"task"`
	Flipped bool   `json:"flipped"`
}

// Verdict answers a move in a drill, or a request for its hint or its answer.
type Verdict struct {
	Text    string `json:"text"`
	Solved  bool   `json:"solved"`
	Frame   *Frame `json:"frame,omitempty"` // after the move
	Answer  []int  `json:"answer,omitempty"`
	Warning string `json:"warning,omitempty"`
}

// Drills describes the person's that are due.
func (w Writer) Drills(a *app.App) Drills {
	s := a.Schedule(app.Topic{})
	due := each(a.Drills(atMost(s.Due, MostDrills)), func(d app.Drill) Exercise {
		exercise := w.exercise(d.Exercise, w.DrillTask(d))
		exercise.ID = d.ID()
		return exercise
	})
	return Drills{due, w.NothingDue(s), w.problemTexts(s.Problems)}
}

func (w Writer) exercise(e exercise.Exercise, task string) Exercise {
	return Exercise{"", w.picture(e.Game, e.Last()), w.legalMoves(e.Game, e.Position(), e.Game.LegalMoves(e.Position())), task, e.Flipped()}
}

// Verdict describes a practice's feedback.
func (w Writer) Verdict(p app.Practice) Verdict {
	verdict := Verdict{Text: w.Feedback(p), Solved: p.Done, Warning: w.Unscheduled(p.Feedback)}
	if p.Act == app.Try {
		verdict.Frame = new(w.frameOf(p.Game, p.Answer))
	} else if p.Act == app.Reveal && len(p.Then) > 0 {
		verdict.Answer = cellNumbers(p.Game, p.Then[0].Cells)
	}
	return verdict
}

// PracticeRequest is an action at a place. Without an action it opens the place, or starts a round.
type PracticeRequest struct {
	Round  app.Round `json:"round,omitzero"`
	Action app.Act   `json:"action,omitempty" oneof:"move hint answer next again remove values"`
	Move   string    `json:"move,omitempty"`
}

// Practice is a place in a round, with what to show there.
type Practice struct {
	Round  app.Round `json:"round"`
	Title  string    `json:"title"`
	Offers []app.Act `json:"offers"`
	// Exercise is left out if there is nothing to ask, and Rest then says why.
	Exercise *Exercise `json:"exercise,omitempty"`
	Rest     string    `json:"rest,omitempty"`
	Place    string    `json:"place"`
	Steps    int       `json:"steps"` // in the lesson
	Goal     string    `json:"goal"`  // of its step, as the file names it
	Shapes   []Shape   `json:"shapes"`
	Values   bool      `json:"values"` // the solver's colours are on
	// Worth holds the points of the opponent's pieces, by cell, where a lesson shows them.
	Worth []int `json:"worth,omitempty"`
	// Before is the position before the move that sets a puzzle.
	Before *Frame `json:"before,omitempty"`

	// Shown holds the moves that the action has brought, to be played through before the exercise's frame.
	Shown     []Frame `json:"shown"`
	TakenBack bool    `json:"takenBack"`
	Text      string  `json:"text"`
	Warning   string  `json:"warning"`
	Finished  bool    `json:"finished"` // the lesson is
	GoesOn    bool    `json:"goesOn"`   // by itself, since the step has left nothing to read
	// Source and Ply name the move of a saved game that a drill is from, once it is done.
	Source   string   `json:"source,omitempty"`
	Ply      int      `json:"ply,omitempty"`
	Problems []string `json:"problems"` // at the start of a round
}

// Practice describes a practice.
func (w Writer) Practice(p app.Practice) Practice {
	practice := Practice{
		Round: p.Round, Title: w.PracticeTitle(p), Problems: w.problemTexts(p.Problems), Shapes: []Shape{}, Shown: []Frame{},
		Offers: slices.DeleteFunc(slices.Clone(app.Acts), func(act app.Act) bool { return !p.Offers(act) }),
	}
	if p.IsEmpty() {
		practice.Rest = w.Rest(p)
		return practice
	}
	practice.Exercise, practice.Place, practice.Shapes = new(w.exercise(p.Exercise, w.Task(p))), w.Place(p), shapesOf(p.Game, p.Position(), p.Shapes())
	practice.Steps, practice.Goal, practice.Values, practice.Finished = len(p.Unit.Steps), p.Step().GoalName, p.ShowsValues(), p.FinishesLesson()
	practice.Shown = each(p.Shown(), func(step game.Step) Frame { return w.frameOf(p.Game, step) })
	practice.TakenBack, practice.Text, practice.Warning = p.IsTakenBack(), w.Feedback(p), w.Unscheduled(p.Feedback)
	if p.Done {
		practice.GoesOn = p.Kind == app.LessonRound && p.Step().Then == "" && !p.FinishesLesson()
		practice.Source, practice.Ply = p.Drill.Source, p.Drill.Ply
	}
	if p.Kind == app.PuzzleRound && p.Act == "" {
		before, _ := p.Game.Start(p.Asked.Setup) // the puzzle has been played from there
		practice.Before = new(w.frameOf(p.Game, game.Step{Position: before}))
	}
	if p.Step().Worth && !p.Done {
		practice.Worth = each(slices.Concat(p.Game.View(p.Position()).Pieces...), func(piece game.Piece) int {
			if piece.Color == p.Start.Position.Turn().Color {
				return 0
			}
			return piece.Worth
		})
	}
	return practice
}
