package api

import (
	"slices"
	"time"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/finding"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/i18n"
	"github.com/plywood-games/plywood/internal/puzzle"
)

// Path is the page of lessons and practice.
type Path struct {
	Title    string      `json:"title"`
	Next     PathStep    `json:"next"`
	Groups   []PathGroup `json:"groups"`
	Problems []string    `json:"problems"`
}

// PathGroup is a chapter of lessons, or the ways to practise.
type PathGroup struct {
	Title string     `json:"title"`
	Steps []PathStep `json:"steps"`
}

// PathStep is something to do.
type PathStep struct {
	Label    string     `json:"label"`
	Detail   string     `json:"detail"`
	Leads    string     `json:"leads" oneof:"round sparring drills"`
	Round    app.Round  `json:"round"`
	Finished bool       `json:"finished"`
	Themes   []PathStep `json:"themes,omitempty"`
	// Picture is a lesson's first position, with its Shapes.
	Picture *Picture `json:"picture,omitempty"`
	Shapes  []Shape  `json:"shapes,omitempty"`
}

func (w Writer) pathStep(o i18n.Offer) PathStep {
	step := PathStep{Label: o.Label, Detail: o.Detail, Leads: string(o.Leads), Round: o.Round, Finished: o.Finished, Themes: each(o.Themes, w.pathStep)}
	for _, first := range atMost(o.Lesson.Steps, 1) {
		step.Picture, step.Shapes = new(w.picture(first.Game, first.Start)), shapesOf(first.Game, first.Start.Position, first.Shapes)
	}
	return step
}

// LearningPath describes a person's.
func (w Writer) LearningPath(path app.Path) Path {
	groups := each(w.Path(path), func(g i18n.Group) PathGroup { return PathGroup{g.Title, each(g.Offers, w.pathStep)} })
	return Path{w.Text("path.title", nil), w.pathStep(w.NextStep(path)), groups, w.problemTexts(path.Problems)}
}

// Schedule is the drills, the one that is due soonest first.
type Schedule struct {
	Drills   []ScheduledDrill `json:"drills"`
	Due      int              `json:"due"`
	Total    int              `json:"total"`
	Problems []string         `json:"problems"`
}

// ScheduledDrill is a drill in the page's list.
type ScheduledDrill struct {
	Picture
	ID      string `json:"id"`
	Flipped bool   `json:"flipped"`
	What    string `json:"what"`
	When    string `json:"when"`
}

// Schedule describes the person's first drills.
func (w Writer) Schedule(a *app.App) Schedule {
	const mostListed = 120
	s := a.Schedule(app.Topic{})
	all := slices.Concat(s.Due, s.Later)
	drills := each(a.Drills(atMost(all, mostListed)), func(d app.Drill) ScheduledDrill {
		what, when := w.DrillRow(d)
		return ScheduledDrill{w.picture(d.Exercise.Game, d.Exercise.Start), d.ID(), d.Exercise.Flipped(), what, when}
	})
	return Schedule{drills, len(s.Due), len(all), w.problemTexts(s.Problems)}
}

// Chances describes those of a sparring game.
func (w Writer) Chances(s app.Sparred) Insights { return w.report(w.Sparred(s), s.Game, nil) }

// DrillOutput is a line of `drill list --json`.
type DrillOutput struct {
	ID       string          `json:"id"`
	Game     string          `json:"game"`
	Position string          `json:"position"`
	Played   game.Move       `json:"played"`
	Motifs   []finding.Motif `json:"motifs"`
	Due      time.Time       `json:"due"`
	Source   string          `json:"source,omitempty"`
	Ply      int             `json:"ply,omitempty"`
}

// DrillOutputOf leaves out the answer.
func DrillOutputOf(d app.Drill) DrillOutput {
	return DrillOutput{d.ID(), d.Game, d.Position, d.Played, append([]finding.Motif{}, d.Motifs...), d.Due, d.Source, d.Ply}
}

// PuzzleOutput is a line of `puzzles list --json`.
type PuzzleOutput struct {
	ID       string          `json:"id"`
	Game     string          `json:"game"`
	Position string          `json:"position"` // with the solver to move
	Solution []game.Move     `json:"solution"`
	Rating   int             `json:"rating"`
	Motifs   []finding.Motif `json:"motifs"`
}

// PuzzleOutputOf plays the mistake that sets the puzzle.
func PuzzleOutputOf(g game.Game, p puzzle.Puzzle) (PuzzleOutput, error) {
	steps, err := p.Steps(g)
	if err != nil {
		return PuzzleOutput{}, err
	}
	return PuzzleOutput{p.ID, g.About().ID, g.Setup(steps[0].Position), p.Moves[1:], p.Rating, p.Motifs()}, nil
}
