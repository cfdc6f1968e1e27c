package lesson

import (
	"context"
	"errors"

	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/exercise"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/refusal"
)

// Check holds a lesson to the engine: the hints must solve each step, and no move that a step's lines teach may be a mistake.
func (l Lesson) Check(ctx context.Context, c *coach.Coach) (err error) {
	for i, step := range l.Steps {
		if flaw := step.check(ctx, c); flaw != nil {
			err = errors.Join(err, refusal.Reason("lesson_file.flaw").Because(flaw, refusal.Facts{"Lesson": l.ID, "Step": i + 1}))
		}
	}
	return err
}

func (s Step) check(ctx context.Context, c *coach.Coach) error {
	const mostPlies = 200
	played, verdict, err := s.Solve(ctx, c, mostPlies)
	if err != nil {
		return err
	} else if verdict != exercise.Solved {
		return s.unsolved(played, verdict)
	}
	lines, _ := s.Goal.(exercise.Lines)
	for _, line := range lines {
		p := s.Start.Position
		for ply, step := range game.Follow(s.Game, p, line) {
			if ply%2 == 0 {
				judged, err := c.JudgeAnswer(ctx, s.Game, p, step.Move, "")
				if err != nil {
					return err
				} else if judged.Judgement >= coach.Mistake {
					return refusal.Reason("lesson_file.bad_move").With(refusal.Facts{"Move": step.Label, "Blunder": judged.Judgement == coach.Blunder, "Best": judged.Best.Moves[0]})
				}
			}
			p = step.Position
		}
	}
	return nil
}

// unsolved says where and why the best moves fall short.
func (s Step) unsolved(played exercise.Exercise, verdict exercise.Verdict) error {
	cause := refusal.Reason("lesson_file.no_move")
	switch playOut, isPlayOut := s.Goal.(exercise.PlayOut); {
	case verdict == exercise.Right:
		cause = "lesson_file.endless"
	case s.GoalName == "stars":
		cause = "lesson_file.no_safe_way"
	case isPlayOut && len(playOut.Method) > 0:
		cause = "lesson_file.result_lost"
	case isPlayOut || s.GoalName == "beat":
		cause = "lesson_file.no_result"
	}
	return refusal.Reason("lesson_file.unsolved").Because(cause, refusal.Facts{"Goal": s.GoalName, "Moves": played.Moves()})
}
