package i18n

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/exercise"
	"github.com/plywood-games/plywood/internal/finding"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/i18n/messages"
)

// InExercise returns the printer for the position on an exercise's board.
func (p Printer) InExercise(e exercise.Exercise) PositionPrinter {
	return PositionPrinter{p, e.Game, e.Position(), e.Seats()}
}

// Theme names a motif in the plural. One that only an imported puzzle has goes by its own words.
func (p Printer) Theme(motif finding.Motif) string {
	if motif != app.OwnWeaknesses && !slices.Contains(finding.Motifs, motif) {
		return string(motif)
	}
	return p.Text("weakness."+string(motif), nil)
}

// PracticeTitle names a round.
func (p Printer) PracticeTitle(practice app.Practice) string {
	switch {
	case practice.Unit.Title != "":
		return p.Lesson(practice.Unit).Title
	case practice.Motif != "":
		return messages.Capitalised(p.Theme(practice.Motif))
	default:
		return p.Text("practice.title", string(practice.Kind))
	}
}

// Place says where in its round an exercise is, without a full stop.
func (p Printer) Place(practice app.Practice) string {
	return p.Text("practice.place", args{"Kind": string(practice.Kind), "Number": practice.At + 1, "Of": practice.Length(), "Rating": practice.Rating})
}

// DrillTask sets a drill.
func (p Printer) DrillTask(d app.Drill) string {
	return p.Text("practice.task", args{"Name": p.InExercise(d.Exercise).Mover(), "Move": p.Move(d.Mistake.Label)})
}

// Task sets an exercise.
func (p Printer) Task(practice app.Practice) string {
	practice.Unit = p.Lesson(practice.Unit)
	switch step := practice.Step(); {
	case practice.Kind == app.DrillRound:
		return p.DrillTask(practice.Drill)
	case practice.Kind == app.PuzzleRound:
		at, weak := p.InExercise(practice.Exercise), []string{}
		for _, motif := range practice.Weak {
			weak = append(weak, p.Theme(motif))
		}
		return p.Text("practice.puzzle", args{
			"Name": at.Name(practice.Start.Position.Turn().Color), "Move": p.Move(practice.Start.Label), "Weak": weak, "NoneKnown": practice.Motif == app.OwnWeaknesses && len(weak) == 0,
		})
	case step.Say == "":
		return p.Text("lesson_goal."+step.GoalName, nil)
	default:
		return step.Say
	}
}

// Feedback answers the last thing that the person did in an exercise, or is "" if there is nothing to say.
func (p Printer) Feedback(practice app.Practice) string {
	practice.Unit = p.Lesson(practice.Unit)
	switch {
	case practice.IsEmpty():
		return ""
	case practice.Act == app.AskHint:
		return p.growingHint(practice)
	case practice.Act == app.Reveal:
		before := practice.Exercise
		before.Line = before.Line[:len(before.Line)-len(practice.Then)]
		at := p.InExercise(before)
		answer := at.Line(practice.Then)
		if len(practice.Then) == 1 {
			answer = at.Spoken(practice.Then[0].MoveInfo)
		}
		return p.Sentences(p.Text("practice.answer", answer), p.conclusion(practice))
	case practice.Act != app.Try:
		return ""
	case practice.IsTakenBack():
		return p.Sentences(p.miss(practice), p.growingHint(practice))
	case practice.Verdict == exercise.Hopeless:
		return p.Text("practice.hopeless", nil)
	case practice.Done && practice.Kind == app.LessonRound:
		return p.Sentences(p.Text("practice.well_done", nil), practice.Step().Then)
	case practice.Done:
		return p.Sentences(p.Text("practice.right", p.Move(practice.Answer.Label)), p.conclusion(practice))
	default:
		reply := ""
		if len(practice.Then) > 0 {
			reply = p.At(practice.Game, practice.Answer.Position).Spoken(practice.Then[0].MoveInfo)
		}
		return strings.TrimSpace(p.Text("practice.go_on", args{"Lesson": practice.Kind == app.LessonRound, "Reply": reply}))
	}
}

func (p Printer) miss(practice app.Practice) string {
	shown, why := practice.Shown(), p.Finding(practice.Why)
	end := shown[len(shown)-1].Position
	if end.Outcome().Ending == game.PieceTaken {
		return p.Text("practice.taken", nil)
	}
	if why == "" && len(practice.Then) > 0 {
		why = p.Text("practice.reply", p.At(practice.Game, practice.Answer.Position).Line(practice.Then))
	}
	if practice.Why.Kind == "" && end.Outcome().Over() {
		why = p.Sentences(why, PositionPrinter{p, practice.Game, end, practice.Seats()}.Status(end.Outcome()))
	}
	facts := args{"Move": p.Move(practice.Answer.Label), "Goal": practice.Step().GoalName, "Explained": practice.Why.Kind != ""}
	return p.Sentences(p.Text("practice_verdict."+string(practice.Verdict), facts), why, p.Text("practice.again", practice.Verdict == exercise.Failed))
}

// growingHint is "" unless the last act has brought one.
func (p Printer) growingHint(practice app.Practice) string {
	at, hint := p.InExercise(practice.Exercise), practice.Hint
	switch {
	case hint.Move.Move == "":
		return ""
	case practice.Hints == app.MoveHint:
		return p.Text("hint.move", args{"Move": at.Spoken(hint.Move), "Why": ""})
	case practice.Hints == app.PlaceHint:
		hint.Merit = game.Explanation{}
	}
	return p.Text("practice.hint", at.Idea(hint))
}

// conclusion gives the point of a drill or a puzzle, and what it has meant for the person.
func (p Printer) conclusion(practice app.Practice) string {
	point := p.Finding(practice.Hint.Merit.Finding)
	if practice.Kind == app.DrillRound {
		return p.Sentences(point, p.Text("practice.avoided", p.Finding(practice.Avoided.Finding)), p.Text("practice.comes_back", p.Wait(practice.Drill.Due)))
	}
	return p.Sentences(point, p.Text("practice.rated", args{"Rating": practice.Asked.Rating, "Change": practice.Change, "Helped": practice.Helped && practice.Misses == 0}))
}

// Unscheduled warns that progress is not being saved, or is "" if it is.
func (p Printer) Unscheduled(f app.Feedback) string {
	if f.SaveErr == nil {
		return ""
	}
	return p.Text("practice.unsaved", p.Cause(f.SaveErr))
}

// Wait says how long it is until a time, or is "" if that has come.
func (p Printer) Wait(due time.Time) string {
	switch until := time.Until(due); {
	case until <= 0:
		return ""
	case until < time.Hour:
		return p.Count(int(until.Minutes())+1, "minute")
	case until < 36*time.Hour:
		return p.Count(int(until.Round(time.Hour).Hours()), "hour")
	default:
		return p.Count(int(until.Hours()/24+0.5), "day")
	}
}

// NothingDue says when the first drill that is not due will be.
func (p Printer) NothingDue(s app.Schedule) string {
	if len(s.Later) == 0 {
		return p.Text("practice.nothing_yet", nil)
	}
	return p.Text("practice.nothing_due", cmp.Or(p.Wait(s.Later[0].Due), p.Count(1, "minute")))
}

// Rest says why a round has nothing more to ask.
func (p Printer) Rest(practice app.Practice) string {
	if practice.Kind == app.LessonRound {
		return p.Text("practice.last_lesson", nil)
	} else if due := len(practice.Schedule.Due); due > 0 {
		return p.Text("practice.still_due", p.Count(due, "position"))
	}
	if practice.Topic != (app.Topic{}) && len(practice.Schedule.Later) == 0 {
		return p.Text("practice.none_such", nil)
	}
	return p.NothingDue(practice.Schedule)
}

// DrillRow describes a drill in a list, and says when it is due.
func (p Printer) DrillRow(d app.Drill) (what, when string) {
	var motifs []string
	for _, motif := range d.Motifs {
		motifs = append(motifs, p.Theme(motif))
	}
	at := p.InExercise(d.Exercise)
	return p.Text("practice.row", args{"Game": p.Title(at.Game.About()), "Move": at.Numbered(d.Mistake.Label), "Motifs": motifs[:min(len(motifs), 2)]}), p.Text("practice.due", p.Wait(d.Due))
}

// CellValues lists the cells by the solver's colours among some shapes, or is "".
func (p Printer) CellValues(shapes []game.Shape) string {
	var parts []string
	for _, brush := range []game.Brush{game.WinBrush, game.DrawBrush, game.LossBrush} {
		var cells []string
		for _, shape := range shapes {
			if shape.Brush == brush {
				cells = append(cells, shape.From)
			}
		}
		if cells != nil {
			parts = append(parts, p.Text("cell_value."+brush.Name(), strings.Join(cells, " ")))
		}
	}
	return p.Sentences(parts...)
}
