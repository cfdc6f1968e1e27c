package app

import (
	"cmp"
	"context"
	"slices"
	"sort"
	"time"

	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/exercise"
	"github.com/plywood-games/plywood/internal/finding"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/puzzle"
	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/usertext"
)

// Drill is one of the person's mistakes, ready to be asked.
type Drill struct {
	library.Drill
	Exercise exercise.Exercise
	Mistake  game.MoveInfo
}

// deck returns the person's drills.
func (a *App) deck() *library.Deck { return a.decks.Of(a.Person().ID) }

func (a *App) drill(id string) (Drill, error) {
	stored, err := a.deck().Load(id)
	if err != nil {
		return Drill{}, err
	}
	return a.drillOf(stored)
}

func (a *App) drillOf(stored library.Drill) (Drill, error) {
	g, start, err := stored.Start(a.Games)
	if err != nil {
		return Drill{}, err
	}
	mistake, err := g.Parse(start.Position, string(stored.Played))
	return Drill{stored, exercise.Exercise{Game: g, Start: start, Goal: exercise.Better{Mistake: stored.Played, Instead: stored.Best}}, mistake}, err
}

// Topic returns the topic of a game's name and a motif, as people type them. Either may be empty.
func (a *App) Topic(gameName, motif string) (t Topic, err error) {
	t.Motif = finding.Motif(usertext.Fold(motif))
	if !slices.Contains(finding.Motifs, t.Motif) {
		t.Motif = cmp.Or(puzzle.ReadMotif(motif), t.Motif)
	}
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

// Schedule is the state of a topic's drills. Each list has the soonest first.
type Schedule struct {
	Due, Later []library.Drill
	Problems   []error
}

// Schedule reads the person's drills.
func (a *App) Schedule(topic Topic) Schedule {
	drills, problems := a.deck().All()
	drills, now := slices.DeleteFunc(drills, func(d library.Drill) bool { return !topic.has(d) }), time.Now()
	due := sort.Search(len(drills), func(i int) bool { return drills[i].Due.After(now) })
	return Schedule{drills[:due:due], drills[due:], problems}
}

// Drills makes some of a schedule's ready to be shown.
func (a *App) Drills(stored []library.Drill) (drills []Drill) {
	for _, one := range stored {
		if d, err := a.drillOf(one); err == nil { // the deck has checked it
			drills = append(drills, d)
		}
	}
	return drills
}

// RemoveDrill is for good: a later review does not bring it back.
func (a *App) RemoveDrill(id string) error {
	d, err := a.deck().Load(id)
	if err != nil {
		return err
	}
	d.Removed = true
	return a.deck().Save(d)
}

// openDrill starts a round if there is no queue. Whoever asks for a motif also gets its drills that are not due, after those that are.
func (p *Practice) openDrill() (err error) {
	if p.Topic, err = p.app.Topic(p.Topic.Game, string(p.Motif)); err != nil {
		return err
	}
	if p.At < 0 || p.At >= len(p.Queue) {
		if p.Motif != "" {
			if err := p.app.keepWeaknessDrills(p.Topic); err != nil {
				p.Problems = append(p.Problems, err)
			}
		}
		p.Round, p.Schedule = Round{Topic: p.Topic, Most: p.Most}, p.app.Schedule(p.Topic)
		p.Problems = append(p.Problems, p.Schedule.Problems...)
		for i, d := range slices.Concat(p.Schedule.Due, p.Schedule.Later) {
			if (p.Most == 0 || i < p.Most) && (i < len(p.Schedule.Due) || p.Motif != "") {
				p.Queue = append(p.Queue, d.ID())
			}
		}
	}
	if len(p.Queue) > 0 {
		p.Drill, err = p.app.drill(p.Queue[p.At])
		p.Exercise = p.Drill.Exercise
	}
	return err
}

// DrillAfter goes on from a place in a round of drills, even if the drill there is gone. After the last it ends the round.
func (a *App) DrillAfter(r Round) Practice {
	for at := max(r.At+1, 0); at < len(r.Queue); at++ {
		if next, err := a.Practice(Round{Topic: r.Topic, Queue: r.Queue, At: at}); err == nil { // its file may have been deleted
			return next
		}
	}
	return Practice{Round: Round{Topic: r.Topic}, Feedback: Feedback{Act: GoOn}, Schedule: a.Schedule(r.Topic), app: a}
}

// OneMoveDrill opens a drill that its first good move solves.
func (a *App) OneMoveDrill(id string) (Practice, error) {
	p, err := a.Practice(Round{Queue: []string{id}})
	p.Goal = exercise.Better{Mistake: p.Drill.Played, Instead: p.Drill.Best, OneMove: true}
	return p, err
}

// intervals are those of the spaced repetition: the time until a drill comes back, by the number of right answers in a row.
var intervals = [...]time.Duration{10 * time.Minute, day, 3 * day, 7 * day, 21 * day, 60 * day}

const day = 24 * time.Hour

// reschedule heeds only the first result of a drill that is due: after that it is due no longer.
// A hinted answer adds nothing to the streak, and comes back within a day.
func (p *Practice) reschedule(result library.Result) {
	d, now := &p.Drill.Drill, time.Now()
	if d.Due.After(now) {
		return
	}
	interval := 0
	d.Streak = max(d.Streak, 0)
	switch result {
	case library.Solved:
		d.Streak = min(d.Streak, len(intervals)) + 1
		interval = min(d.Streak, len(intervals)-1)
	case library.Hinted:
		interval = min(d.Streak, 1)
	case library.Missed:
		d.Streak = 0
	}
	d.Due = now.Add(intervals[interval]).Truncate(time.Second)
	p.SaveErr = p.app.deck().Save(*d)
}

// keepDrills leaves out the moves of an opening rule, which have no one answer to learn.
func (a *App) keepDrills(id string, r *coach.Review, person library.Person, colors game.Colors) (added int, err error) {
	for ply, m := range r.Moves {
		if m.Judgement < coach.Mistake || m.Hopeless || !colors[m.Color] || game.TaskAt(r.After(ply)).IsSet() {
			continue
		}
		isNew, err := a.decks.Of(person.ID).Add(newDrill(id, r.Tree, ply, m.Best.Move, m.Fault.MainMotifs()))
		if err != nil {
			return added, err
		} else if isNew {
			added++
		}
	}
	return added, nil
}

// newDrill returns one that is due now, for the move after some plies of a game.
func newDrill(id string, tree game.Tree, ply int, best game.Move, motifs []finding.Motif) library.Drill {
	g := tree.Game
	d := library.Drill{Game: g.About().ID, Position: g.Setup(tree.After(ply)), Played: tree.Node(ply + 1).Move, Best: best, Motifs: motifs, Due: time.Now().Truncate(time.Second)}
	if id != "" {
		d.Source, d.Ply = id, ply+1
	}
	// Where play went on past a draw that nobody claimed, the history would end the drill before it begins.
	if ply == 0 || tree.After(ply).Outcome().Over() {
		return d
	}
	isReversible := func(ply int) bool {
		n := tree.Node(ply + 1)
		return len(n.Cells) > 1 && n.Captures.Kind == "" && g.Describe(tree.After(ply), n.Move).Piece != "pawn"
	}
	from := ply - 1
	for from > 0 && isReversible(from) {
		from--
	}
	d.Before, d.History = g.Setup(tree.After(from)), movesOf(tree.MainLine()[from:ply])
	return d
}

// keepWeaknessDrills adds the drills that a topic lacks, if it is a weakness: their games may have been reviewed before they were known as the person's.
func (a *App) keepWeaknessDrills(topic Topic) error {
	const most = 40                    // each waits for the disk
	g, _ := a.Games.Lookup(topic.Game) // without one, Insights picks
	in, err := a.Insights(context.Background(), "", g)
	at := slices.IndexFunc(in.Weaknesses, func(w coach.Weakness) bool { return w.Motif == topic.Motif })
	if err != nil || at < 0 {
		return err
	}
	faults := in.Weaknesses[at].Faults
	for _, f := range faults[:min(len(faults), most)] {
		// The game may have changed a moment ago.
		if tree, _, gone := a.Library.Load(f.ID); gone == nil && !f.Hopeless && f.Ply <= tree.Plies() && tree.Node(f.Ply).Move == f.Played {
			_, addErr := a.deck().Add(newDrill(f.ID, tree, f.Ply-1, f.Best, f.Motifs))
			err = cmp.Or(err, addErr)
		}
	}
	return err
}
