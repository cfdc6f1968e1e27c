package words

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/play"
	"github.com/plywood-games/plywood/internal/usertext"
)

// Faults counts a side's faults in a review.
func Faults(r *coach.Review, side game.Side) string {
	var parts []string
	for judgement := coach.Inaccuracy; judgement <= coach.Blunder; judgement++ {
		if count := r.Count(side, judgement); count > 0 {
			parts = append(parts, strings.Replace(usertext.Count(count, judgement.String()), "cys", "cies", 1))
		}
	}
	return cmp.Or(strings.Join(parts, ", "), "no mistake")
}

// Judged writes a reviewed move with its number and its symbol.
func Judged(r *coach.Review, ply int) string {
	return Numbered(r.After(ply), r.Turns[ply].Label) + r.Moves[ply].Judgement.Symbol()
}

// Comment says what a review makes of a move.
func Comment(r *coach.Review, ply int) string {
	switch m := r.Moves[ply]; {
	case m.Judgement != coach.OK && m.Lesson.Line[0] == m.Best.Move: // the sentence names the better move
		return usertext.Capitalised(m.Judgement.String()) + ". " + m.Lesson.Sentence
	case m.Judgement != coach.OK:
		return fmt.Sprintf("%s. %s Better was %s.", usertext.Capitalised(m.Judgement.String()), m.Lesson.Sentence, m.Best.Label)
	case m.Best.Move == r.Turns[ply].Move:
		return "The best move."
	default:
		return "A sound move. The engine's choice was " + m.Best.Label + "."
	}
}

// Kept tells of the drills that a review has added.
func Kept(added int, err error) string {
	switch {
	case err != nil:
		return "The mistakes were not kept for practice: " + usertext.Printable(err.Error()) + "."
	case added == 0:
		return ""
	default:
		return usertext.Count(added, "position") + " kept for practice."
	}
}

// Unscheduled warns that progress in the drills is not being saved.
func Unscheduled(err error) string {
	return "Your progress is not being saved: " + usertext.Printable(err.Error()) + "."
}

// Task sets an exercise.
func (s Scene) Task(e *play.Exercise) string {
	return fmt.Sprintf("%s to move. In the game, %s was played. Find a better move.", s.SideName(e.Position.Turn()), e.Played.Label)
}

// Marked gives the verdict on an answer.
func Marked(answer game.MoveInfo, mark coach.Mark) string {
	switch {
	case mark.Right:
		return "Right: " + answer.Label + " is a good move."
	case mark.Why != "":
		return mark.Why + " Try again."
	default:
		return "There is a better move than " + answer.Label + ". Try again."
	}
}

// Answer gives an exercise's solution.
func (s Scene) Answer(solution coach.Hint) string {
	if solution.Why == "" {
		return "The answer is " + s.Spoken(solution.Move) + "."
	}
	return "The answer is " + s.Spoken(solution.Move) + ". " + solution.Why
}

// NothingDue says when there will be something to practise.
func NothingDue(a play.Agenda) string {
	var wait string
	switch until := time.Until(a.Next); {
	case len(a.Later) == 0:
		return "There is nothing to practise yet. Review a game, and your mistakes in it will come up here."
	case until < time.Hour:
		wait = usertext.Count(int(until.Minutes())+1, "minute")
	case until < 36*time.Hour:
		wait = usertext.Count(int(until.Round(time.Hour).Hours()), "hour")
	default:
		wait = usertext.Count(int(until.Hours()/24+0.5), "day")
	}
	return "Nothing more is due. The next position comes back in " + wait + "."
}

// TreeLesson explains minimax for the side to move.
func (s Scene) TreeLesson() string {
	us, them := s.SideName(s.Position.Turn()), s.SideName(s.Position.Turn().Other())
	return fmt.Sprintf("Every score says how good things are for %[1]s. Only the ends of the lines are scored by a search. "+
		"Going back up, %[2]s picks the reply with the lowest score, and %[1]s the move with the highest, so each move is worth what "+
		"its best answer leaves. That is minimax.", us, them)
}

// Score writes a score shortly.
func Score(score game.Score) string {
	switch {
	case score.WinIn > 0:
		return fmt.Sprintf("win in %d", score.WinIn)
	case score.WinIn < 0:
		return fmt.Sprintf("loss in %d", -score.WinIn)
	case score.Proven != game.Unknown:
		return score.Proven.String()
	default:
		return fmt.Sprintf("%+.2f", float64(score.Points)/100)
	}
}

// Reason says where a branch's score comes from.
func (s Scene) Reason(b *coach.Branch) string {
	switch {
	case b.After.Outcome().Over():
		return "the game ends: " + b.After.Outcome().Reason
	case len(b.Replies) == 0:
		return "from a search"
	case b.Side == s.Position.Turn():
		return "the lowest below, " + s.SideName(b.Side.Other()) + "'s pick"
	default:
		return "the highest below, " + s.SideName(b.Side.Other()) + "'s pick"
	}
}
