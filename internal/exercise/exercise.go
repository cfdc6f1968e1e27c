// Package exercise rules on a person's moves toward a goal, and answers them. Drills, puzzles and the steps of a lesson are all exercises.
package exercise

import (
	"context"
	"slices"

	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/finding"
	"github.com/plywood-games/plywood/internal/game"
)

// Exercise is a goal in a position, with the right moves and their replies so far. It is a value.
type Exercise struct {
	Game  game.Game
	Start game.Step // has no move if none led there
	Goal  Goal
	Line  []game.Step
}

// Goal says which moves are right. The same moves always get the same ruling.
type Goal interface {
	// Rule judges a legal move in the exercise's position.
	Rule(ctx context.Context, c *coach.Coach, e Exercise, move game.Step) (Ruling, error)
	// Best returns a move that is right there.
	Best(ctx context.Context, c *coach.Coach, e Exercise) (game.Move, error)
}

// Ruling is the answer to a move.
type Ruling struct {
	Verdict Verdict
	// Then is the reply to a right move, or the refutation of a wrong one.
	Then []game.Step
	Why  finding.Finding // what goes wrong, if a pattern shows it
}

// Verdict is what a move does for the goal.
type Verdict string

// After these the move stays on the board.
const (
	Right  Verdict = "right"
	Solved Verdict = "solved"
	// Hopeless ends a drill in which every move loses.
	Hopeless Verdict = "hopeless"
)

// After these it is taken back.
const (
	// Sound is a good move that is not what was asked for.
	Sound     Verdict = "sound"
	Wrong     Verdict = "wrong"
	LosesWin  Verdict = "loses_win"
	LosesDraw Verdict = "loses_draw"
	// Failed is a small game that was not won, or a win that has slipped away. The exercise starts again.
	Failed Verdict = "failed"
)

// Stands reports whether the move stays on the board.
func (v Verdict) Stands() bool { return v == Right || v.Ends() }

// Ends reports whether nothing is left to do.
func (v Verdict) Ends() bool { return v == Solved || v == Hopeless }

// Last returns the step to the position on the board.
func (e Exercise) Last() game.Step {
	if len(e.Line) == 0 {
		return e.Start
	}
	return e.Line[len(e.Line)-1]
}

// Position returns the one on the board.
func (e Exercise) Position() game.Position { return e.Last().Position }

// Seats has the person as the player who starts.
func (e Exercise) Seats() game.Seats { return game.SeatFor(e.Start.Position.Turn().Player) }

// Flipped reports whether the board is to be shown upside down.
func (e Exercise) Flipped() bool {
	return e.Game.About().Style.Flips(e.Seats().Colors(e.Start.Position.Turn()))
}

// Moves returns those of Line.
func (e Exercise) Moves() []game.Move { return game.MovesOf(e.Line) }

// value returns what a position's outcome is worth to the person.
func (e Exercise) value(p game.Position) game.Value {
	return p.Outcome().Result.For(e.Start.Position.Turn().Color)
}

// After returns the exercise once a move has had its ruling.
func (e Exercise) After(move game.Step, r Ruling) Exercise {
	if r.Verdict.Stands() {
		e.Line = slices.Concat(e.Line, []game.Step{move}, r.Then)
	} else if r.Verdict == Failed {
		e.Line = nil
	}
	return e
}

// Solve plays the best moves until the exercise ends, one is not taken, or the line has so many plies. It returns the last verdict.
func (e Exercise) Solve(ctx context.Context, c *coach.Coach, mostPlies int) (_ Exercise, verdict Verdict, err error) {
	for verdict = Right; verdict == Right && len(e.Line) < mostPlies; {
		best, err := e.Goal.Best(ctx, c, e)
		if err != nil {
			return e, verdict, err
		}
		move, err := game.PlayText(e.Game, e.Position(), string(best))
		if err != nil {
			return e, verdict, err
		}
		ruling, err := e.Goal.Rule(ctx, c, e, move)
		if err != nil {
			return e, verdict, err
		}
		if verdict = ruling.Verdict; verdict.Stands() {
			e = e.After(move, ruling)
		}
	}
	return e, verdict, nil
}

// refutation returns the play after a wrong move: as far as its finding needs, or else the reply alone.
func (e Exercise) refutation(verdict Verdict, move game.Step, judged coach.Verdict) Ruling {
	const mostPlies = 8
	line := judged.Played.Moves[:min(len(judged.Played.Moves), 2)]
	if len(judged.Why.Line) > len(line) {
		line = judged.Why.Line[:min(len(judged.Why.Line), mostPlies)]
	}
	return Ruling{verdict, game.Follow(e.Game, move.Position, line[1:]), judged.Why.Finding}
}

// refuted has the coach judge a move that the goal does not take.
func (e Exercise) refuted(ctx context.Context, c *coach.Coach, move game.Step, best game.Move) (Ruling, error) {
	judged, err := c.JudgeAnswer(ctx, e.Game, e.Position(), move.Move, best)
	// A review forgives a slower mate. Here it would let a person guess for free.
	mateIn, isSlower := judged.Best.Score.MateIn, judged.Played.Score.MateIn != judged.Best.Score.MateIn
	if err != nil || judged.Judgement == coach.OK && (mateIn <= 0 || !isSlower) {
		return Ruling{Verdict: Sound}, err
	}
	return e.refutation(Wrong, move, judged), nil
}

// engineMove returns the best by a deep search.
func (e Exercise) engineMove(ctx context.Context, c *coach.Coach) (game.Move, error) {
	line, err := c.Outlook(ctx, e.Game, e.Position())
	if err != nil {
		return "", err
	} else if len(line.Moves) == 0 {
		return "", game.ErrOver(e.Position().Outcome())
	}
	return line.Moves[0], nil
}
