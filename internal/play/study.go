package play

import (
	"context"
	"errors"
	"time"

	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/record"
)

// Learners returns the sides whose mistakes are a person's own. In a game from elsewhere that is the
// side with their name, or both if neither has it.
func Learners(r *record.Record, name string) game.Seats {
	if r.Source == nil {
		return r.Seats
	}
	if players := r.Players(); (players[game.First] == name) != (players[game.Second] == name) {
		return game.Seats{players[game.First] == name, players[game.Second] == name}
	}
	return game.Seats{true, true}
}

// KeepDrills saves some sides' mistakes for practice, and returns how many of them are new.
func (l *Lobby) KeepDrills(review *coach.Review, sides game.Seats) (added int, err error) {
	for _, drill := range review.Drills(sides, time.Now().Truncate(time.Second)) {
		isNew, err := l.Store.AddDrill(drill)
		if err != nil {
			return added, err
		} else if isNew {
			added++
		}
	}
	return added, nil
}

// Exercise is a drill, ready to be shown.
type Exercise struct {
	Game     game.Game
	Position game.Position
	Played   game.MoveInfo // the mistake
	// Unsaved says why the schedule could not be saved.
	Unsaved error
	drill   library.Drill
}

// ID names the exercise.
func (e *Exercise) ID() string { return e.drill.ID() }

// Agenda is the state of the drills.
type Agenda struct {
	Due, Later []*Exercise
	Next       time.Time // when the first of Later is due
	Problems   []error
}

// Agenda reads the drills.
func (l *Lobby) Agenda() (a Agenda) {
	var drills []library.Drill
	drills, a.Problems = l.Store.Drills()
	for _, drill := range drills {
		g, p, err := l.Store.Pose(drill)
		if err != nil {
			a.Problems = append(a.Problems, err)
			continue
		}
		exercise := &Exercise{Game: g, Position: p, Played: game.Follow(p, []game.Move{drill.Played})[0].MoveInfo, drill: drill}
		if !drill.Due.After(time.Now()) {
			a.Due = append(a.Due, exercise)
		} else if a.Later = append(a.Later, exercise); a.Next.IsZero() {
			a.Next = drill.Due
		}
	}
	return a
}

// reschedule heeds only the first try at a drill that is due: after that it is due no longer.
func (l *Lobby) reschedule(e *Exercise, right bool) {
	if now := time.Now(); !e.drill.Due.After(now) {
		e.drill = coach.Rescheduled(e.drill, right, now)
		e.Unsaved = l.Store.SaveDrill(e.drill)
	}
}

// Answer marks a legal move.
func (l *Lobby) Answer(ctx context.Context, e *Exercise, m game.Move) (coach.Mark, error) {
	mark, err := l.Coach.Check(ctx, e.Game, e.Position, e.drill, m)
	if err == nil {
		l.reschedule(e, mark.Right)
	}
	return mark, err
}

// Solution returns an exercise's idea and its answer. Showing the answer counts as a miss.
func (l *Lobby) Solution(ctx context.Context, e *Exercise, showAnswer bool) (coach.Hint, error) {
	hint, err := l.Coach.Solution(ctx, e.Game, e.Position, e.drill)
	if err == nil && showAnswer {
		l.reschedule(e, false)
	}
	return hint, err
}

// ErrNoMoves refuses the review of a game that has not begun.
var ErrNoMoves = errors.New("there is no move to review yet")
