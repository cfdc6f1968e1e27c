package i18n

import (
	"time"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/i18n/messages"
)

// InExercise returns the printer for an exercise's position.
func (p Printer) InExercise(e app.Exercise) PositionPrinter {
	return PositionPrinter{p, e.Game, e.Position, e.Seats()}
}

// PracticeTitle names a round of drills.
func (p Printer) PracticeTitle(topic app.Topic) string {
	if topic.Motif == "" {
		return p.Text("practice.title", nil)
	}
	return messages.Capitalised(p.Text("weakness."+string(topic.Motif), nil))
}

// Task sets an exercise.
func (p Printer) Task(e app.Exercise) string {
	return p.Text("practice.task", args{"Name": p.InExercise(e).Mover(), "Move": e.Mistake.Label})
}

// Feedback answers the last thing that the person did in an exercise, or is "" if they have done nothing.
func (p Printer) Feedback(practice app.Practice) string {
	at, f := p.InExercise(practice.Exercise), practice.Feedback
	switch {
	case f.Kind == app.Hinted:
		return p.Text("practice.hint", at.Idea(f.Solution))
	case f.Kind == app.Revealed:
		return p.Text("practice.answer", args{"Move": at.Spoken(f.Solution.Move), "Why": p.Finding(f.Solution.Merit.Finding)})
	case f.Kind == app.Answered && f.Verdict.Right:
		return p.Text("practice.right", f.Answer.Label)
	case f.Kind == app.Answered:
		return p.Text("practice.wrong", args{"Move": f.Answer.Label, "Why": p.Finding(f.Verdict.Why.Finding)})
	default:
		return ""
	}
}

// Unscheduled warns that progress in the drills is not being saved, or is "" if it is.
func (p Printer) Unscheduled(f app.Feedback) string {
	if f.SaveErr == nil {
		return ""
	}
	return p.Text("practice.unsaved", cause(f.SaveErr))
}

// NothingDue says when there will be something to practise.
func (p Printer) NothingDue(s app.Schedule) string {
	var wait string
	switch until := time.Until(s.Next); {
	case s.Next.IsZero():
		return p.Text("practice.nothing_yet", nil)
	case until < time.Hour:
		wait = p.Count(int(until.Minutes())+1, "minute")
	case until < 36*time.Hour:
		wait = p.Count(int(until.Round(time.Hour).Hours()), "hour")
	default:
		wait = p.Count(int(until.Hours()/24+0.5), "day")
	}
	return p.Text("practice.nothing_due", wait)
}
