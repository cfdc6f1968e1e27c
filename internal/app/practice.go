package app

import (
	"context"
	"time"

	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/game"
)

// Practice is a round of the drills that are due, asked one at a time. It is a value, and each action returns the next.
type Practice struct {
	Topic Topic
	Queue []string // the IDs of the round's drills
	At    int
	// Exercise is the drill at that place. Its Game is nil if nothing is due.
	Exercise
	Feedback
	// Schedule is as it was when the round began.
	Schedule Schedule

	app  *App
	most int
}

// Feedback is the answer to the last thing that the person did in an exercise.
type Feedback struct {
	Kind   FeedbackKind
	Solved bool // or given up; only Next is left to do

	Answer   game.Step // the person's move
	Verdict  coach.Verdict
	Solution coach.Hint
	SaveErr  error // why the schedule could not be saved
}

// FeedbackKind is what the person did.
type FeedbackKind uint8

// The kinds of feedback.
const (
	NoFeedback FeedbackKind = iota
	Answered
	Hinted
	Revealed
)

// Practice starts a round of at most so many drills, or with 0 of all that are due.
// Whoever asks for a motif also gets its drills that are not due, after those that are.
func (a *App) Practice(topic Topic, most int) Practice {
	if topic.Motif == "" {
		return a.round(topic, most, false)
	}
	err := a.keepWeaknessDrills(topic)
	p := a.round(topic, most, true)
	if err != nil {
		p.Schedule.Problems = append(p.Schedule.Problems, err)
	}
	return p
}

func (a *App) round(topic Topic, most int, early bool) Practice {
	p := Practice{Topic: topic, Schedule: a.scheduleOf(topic, most, early), app: a, most: most}
	for _, e := range p.Schedule.Due {
		p.Queue = append(p.Queue, e.ID())
	}
	if len(p.Queue) > 0 {
		p.Exercise = p.Schedule.Due[0]
	}
	return p
}

// PracticeAt returns to a place in a round, for a front end that cannot hold the round itself.
func (a *App) PracticeAt(topic Topic, queue []string, at, most int) (p Practice, err error) {
	p = Practice{Topic: topic, Queue: queue, At: at, app: a, most: most}
	if at >= 0 && at < len(queue) {
		p.Exercise, err = a.exercise(queue[at])
		return p, err
	}
	return a.Practice(topic, most), nil
}

// IsEmpty reports whether nothing is due.
func (p Practice) IsEmpty() bool { return p.Game == nil }

// Next goes to the next drill, and after the last starts a new round with what is still due.
func (p Practice) Next() Practice {
	for at := p.At + 1; at < len(p.Queue); at++ {
		if e, err := p.app.exercise(p.Queue[at]); err == nil { // its file may have been deleted
			p.At, p.Exercise, p.Feedback = at, e, Feedback{}
			return p
		}
	}
	return p.app.round(p.Topic, p.most, false)
}

// Shown returns the step to the position on the board: the right answer once it is found, and else none.
func (p Practice) Shown() game.Step {
	if p.Verdict.Right {
		return p.Answer
	}
	return game.Step{Position: p.Position}
}

// SolutionCells returns those of the solution, once it has been revealed.
func (p Practice) SolutionCells() []game.Cell {
	if p.Kind != Revealed {
		return nil
	}
	return p.Solution.Move.Cells
}

// Try judges a typed move.
func (p Practice) Try(ctx context.Context, text string) (Practice, error) {
	step, err := game.PlayText(p.Game, p.Position, text)
	if err != nil {
		return p, err
	}
	verdict, err := p.app.Coach.JudgeAnswer(ctx, p.Game, p.Position, step.Move, p.drill.Played, p.drill.Best)
	if err != nil {
		return p, err
	}
	p.Feedback = Feedback{Kind: Answered, Solved: verdict.Right, Answer: step, Verdict: verdict}
	return p.rescheduled(verdict.Right), nil
}

// Hint gives the solution's idea, at no cost.
func (p Practice) Hint(ctx context.Context) (Practice, error) {
	solution, err := p.app.Coach.HintFor(ctx, p.Game, p.Position, p.drill.Best)
	if err == nil {
		p.Feedback = Feedback{Kind: Hinted, Solution: solution}
	}
	return p, err
}

// Reveal gives the solution, which counts as a miss.
func (p Practice) Reveal(ctx context.Context) (Practice, error) {
	p, err := p.Hint(ctx)
	if err != nil {
		return p, err
	}
	p.Kind, p.Solved = Revealed, true
	return p.rescheduled(false), nil
}

// rescheduled heeds only the first try at a drill that is due: after that it is due no longer.
func (p Practice) rescheduled(right bool) Practice {
	if now := time.Now(); !p.drill.Due.After(now) {
		p.drill = reschedule(p.drill, right, now)
		p.SaveErr = p.deck.Save(p.drill)
	}
	return p
}
