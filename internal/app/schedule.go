package app

import (
	"time"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/library"
)

// Exercise is a drill, ready to be shown.
type Exercise struct {
	Game     game.Game
	Position game.Position
	Mistake  game.MoveInfo
	drill    library.Drill
}

// ID names the exercise.
func (e Exercise) ID() string { return e.drill.ID() }

// Seats has the person as the player to move.
func (e Exercise) Seats() game.Seats { return game.SeatFor(e.Position.Turn().Player) }

// Flipped reports whether the board is to be shown upside down.
func (e Exercise) Flipped() bool {
	return e.Game.About().Style.Flips(e.Seats().Colors(e.Position.Turn()))
}

func (a *App) exercise(id string) (Exercise, error) {
	drill, err := a.Library.LoadDrill(id)
	if err != nil {
		return Exercise{}, err
	}
	return a.exerciseOf(drill)
}

func (a *App) exerciseOf(drill library.Drill) (Exercise, error) {
	g, p, err := a.Library.DrillPosition(drill)
	if err != nil {
		return Exercise{}, err
	}
	mistake, err := g.Parse(p, string(drill.Played))
	return Exercise{g, p, mistake, drill}, err
}

// Schedule is the state of the drills.
type Schedule struct {
	Due      []Exercise
	Next     time.Time // when the first of the others is due; zero if there is none
	Problems []error
}

// Schedule reads the drills.
func (a *App) Schedule() Schedule {
	drills, problems := a.Library.Drills()
	s := Schedule{Problems: problems}
	for _, drill := range drills {
		if drill.Due.After(time.Now()) {
			s.Next = drill.Due
			break
		}
		if e, err := a.exerciseOf(drill); err != nil {
			s.Problems = append(s.Problems, err)
		} else {
			s.Due = append(s.Due, e)
		}
	}
	return s
}

// intervals are those of the spaced repetition: the time until a drill comes back, by the number of right answers in a row.
var intervals = [...]time.Duration{10 * time.Minute, day, 3 * day, 7 * day, 21 * day, 60 * day}

const day = 24 * time.Hour

func reschedule(d library.Drill, right bool, now time.Time) library.Drill {
	d.Streak = max(d.Streak, 0) + 1
	if !right {
		d.Streak = 0
	}
	d.Due = now.Add(intervals[min(max(d.Streak, 0), len(intervals)-1)]).Truncate(time.Second)
	return d
}
