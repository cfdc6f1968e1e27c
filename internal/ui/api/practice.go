package api

import (
	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game"
)

var practiceTypes = []any{PracticeRequest{}, Practice{}, Insights{}, ReviewAllRequest{}, ReviewAll{}}

// MostDrills is how many drills the page is given at a time.
const MostDrills = 20

// Drills is those that are due.
type Drills struct {
	Due      []Exercise `json:"due"`
	Rest     string     `json:"rest"`
	Problems []string   `json:"problems"`
}

// Exercise is a drill's question.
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

// Drills describes the schedule.
func (w Writer) Drills(s app.Schedule) Drills {
	return Drills{each(atMost(s.Due, MostDrills), w.exercise), w.NothingDue(s), problemTexts(s.Problems)}
}

func (w Writer) exercise(e app.Exercise) Exercise {
	return Exercise{e.ID(), w.picture(e.Game, game.Step{Position: e.Position}), legalMoves(e.Game, e.Position, e.Game.LegalMoves(e.Position)), w.Task(e), e.Flipped()}
}

// Verdict describes a practice's feedback.
func (w Writer) Verdict(p app.Practice) Verdict {
	verdict := Verdict{Text: w.Feedback(p), Solved: p.Solved, Answer: cellNumbers(p.Game, p.SolutionCells()), Warning: w.Unscheduled(p.Feedback)}
	if p.Kind == app.Answered {
		verdict.Frame = new(frameOf(p.Game, p.Answer))
	}
	return verdict
}

// Round is a place in a round of drills.
type Round struct {
	app.Topic
	Queue []string `json:"queue"`
	At    int      `json:"at"`
}

// PracticeRequest is an action at a place. Without a round, it starts one.
type PracticeRequest struct {
	Round  Round  `json:"round,omitzero"`
	Action string `json:"action,omitempty" oneof:"move hint answer next"`
	Move   string `json:"move,omitempty"`
}

// Practice is a place in a round, with what to show there.
type Practice struct {
	Round Round  `json:"round"`
	Title string `json:"title"`
	// These three are left out if nothing is due, and Rest then says when something will be.
	Exercise *Exercise `json:"exercise,omitempty"`
	Verdict  *Verdict  `json:"verdict,omitempty"`
	Shown    *Frame    `json:"shown,omitempty"`
	Rest     string    `json:"rest,omitempty"`
	Problems []string  `json:"problems"` // at the start of a round
}

// Practice describes a practice.
func (w Writer) Practice(p app.Practice) Practice {
	practice := Practice{Round: Round{p.Topic, append([]string{}, p.Queue...), p.At}, Title: w.PracticeTitle(p.Topic), Problems: problemTexts(p.Schedule.Problems)}
	if p.IsEmpty() {
		practice.Rest = w.NothingDue(p.Schedule)
	} else {
		practice.Exercise, practice.Verdict, practice.Shown = new(w.exercise(p.Exercise)), new(w.Verdict(p)), new(frameOf(p.Game, p.Shown()))
	}
	return practice
}
