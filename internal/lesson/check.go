package lesson

import (
	"context"
	"errors"
	"fmt"

	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/exercise"
	"github.com/plywood-games/plywood/internal/game"
)

// Check holds a lesson to the engine: the hints must solve each step, and no move that a step's lines teach may be a mistake.
func (l Lesson) Check(ctx context.Context, c *coach.Coach) (err error) {
	for i, step := range l.Steps {
		if flaw := step.check(ctx, c); flaw != nil {
			err = errors.Join(err, fmt.Errorf("%s, step %d: %w", l.ID, i+1, flaw))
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
					return fmt.Errorf("%s is a %s: the engine plays %s", step.Label, judged.Judgement, judged.Best.Moves[0])
				}
			}
			p = step.Position
		}
	}
	return nil
}

// unsolved says where and why the best moves fall short.
func (s Step) unsolved(played exercise.Exercise, verdict exercise.Verdict) error {
	place := "at the start"
	if len(played.Line) > 0 {
		place = fmt.Sprint("after ", played.Moves())
	}
	cause := "no move meets it"
	switch playOut, isPlayOut := s.Goal.(exercise.PlayOut); {
	case verdict == exercise.Right:
		cause = "they go on and on"
	case s.GoalName == "stars":
		cause = "there is no safe way to all the stars and pieces"
	case isPlayOut && len(playOut.Method) > 0:
		cause = "the position, or the next move of its line, does not keep the result"
	case isPlayOut || s.GoalName == "beat":
		cause = "the position does not give that result"
	}
	return fmt.Errorf("the best moves do not reach the goal %s: %s, %s", s.GoalName, place, cause)
}
