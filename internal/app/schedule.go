package app

import (
	"slices"
	"sort"
	"time"

	"github.com/plywood-games/plywood/internal/finding"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/usertext"
)

// Exercise is a drill, ready to be shown.
type Exercise struct {
	Game     game.Game
	Position game.Position
	Mistake  game.MoveInfo
	drill    library.Drill
	deck     *library.Deck
}

// ID names the exercise.
func (e Exercise) ID() string { return e.drill.ID() }

// Seats has the person as the player to move.
func (e Exercise) Seats() game.Seats { return game.SeatFor(e.Position.Turn().Player) }

// Flipped reports whether the board is to be shown upside down.
func (e Exercise) Flipped() bool {
	return e.Game.About().Style.Flips(e.Seats().Colors(e.Position.Turn()))
}

// deck returns the person's drills.
func (a *App) deck() *library.Deck { return a.decks.Of(a.Person().ID) }

func (a *App) exercise(id string) (Exercise, error) {
	deck := a.deck()
	drill, err := deck.Load(id)
	if err != nil {
		return Exercise{}, err
	}
	return a.exerciseOf(deck, drill)
}

func (a *App) exerciseOf(deck *library.Deck, drill library.Drill) (Exercise, error) {
	g, p, err := drill.Start(a.Games)
	if err != nil {
		return Exercise{}, err
	}
	mistake, err := g.Parse(p, string(drill.Played))
	return Exercise{g, p, mistake, drill, deck}, err
}

// Topic picks drills. The zero Topic has them all.
type Topic struct {
	Game  string        `json:"game,omitempty"`
	Motif finding.Motif `json:"motif,omitempty"`
}

// Topic returns the topic of a game's name and a motif, as people type them. Either may be empty.
func (a *App) Topic(gameName, motif string) (t Topic, err error) {
	t.Motif = finding.Motif(usertext.Fold(motif))
	if t.Motif != "" && !slices.Contains(finding.Motifs, t.Motif) {
		return t, refusal.NoSuchMotif.With(refusal.Facts{"Text": motif})
	}
	if gameName != "" {
		g, err := a.FindBoard(gameName)
		if err != nil {
			return t, err
		}
		t.Game = g.About().ID
	}
	return t, nil
}

func (t Topic) has(d library.Drill) bool {
	return (t.Game == "" || t.Game == d.Game) && (t.Motif == "" || slices.Contains(d.Motifs, t.Motif))
}

// Schedule is the state of the drills.
type Schedule struct {
	Due      []Exercise
	Next     time.Time // when the first of the others is due; zero if there is none
	Problems []error
}

// Schedule reads the person's drills.
func (a *App) Schedule() Schedule { return a.scheduleOf(Topic{}, 0, false) }

// scheduleOf gives at most so many due drills of a topic, or with 0 all. Early takes them as due before their time.
func (a *App) scheduleOf(topic Topic, most int, early bool) Schedule {
	deck, now := a.deck(), time.Now()
	drills, problems := deck.All()
	s := Schedule{Problems: problems}
	for _, drill := range drills {
		switch {
		case !topic.has(drill):
		case drill.Due.After(now) && !early:
			s.Next = drill.Due
			return s
		case most == 0 || len(s.Due) < most:
			if e, err := a.exerciseOf(deck, drill); err != nil {
				s.Problems = append(s.Problems, err)
			} else {
				s.Due = append(s.Due, e)
			}
		}
	}
	return s
}

// DueCount returns how many of the person's drills are due.
func (a *App) DueCount() int {
	drills, _ := a.deck().All() // damaged files are reported when a round begins
	now := time.Now()
	return sort.Search(len(drills), func(i int) bool { return drills[i].Due.After(now) })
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
