package api

import (
	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/i18n"
)

// Insights is the page about a player.
type Insights struct {
	Title    string      `json:"title"`
	Game     string      `json:"game"` // "" if there is none
	Kinds    []GameTitle `json:"kinds"`
	Summary  []string    `json:"summary"`
	Sections []Section   `json:"sections"`
}

// Section is one subject of the insights.
type Section struct {
	Title     string     `json:"title"`
	Sentences []string   `json:"sentences"`
	Tip       string     `json:"tip,omitempty"` // only a weakness has one
	Topic     *app.Topic `json:"topic,omitempty"`
	Examples  []Example  `json:"examples"`
	Chart     string     `json:"chart,omitempty" oneof:"bars results course history"`
	Rows      []ChartRow `json:"rows"`
}

// Example is a move in a saved game, with the position before it.
type Example struct {
	Picture
	ID      string  `json:"id"`
	Ply     int     `json:"ply"`
	Move    string  `json:"move"`
	Source  string  `json:"source"`
	Day     string  `json:"day"`
	Shapes  []Shape `json:"shapes"`
	Flipped bool    `json:"flipped"`
}

// ChartRow has percentages, or in a history ratings.
type ChartRow struct {
	Label  string    `json:"label"`
	Text   string    `json:"text"`
	Values []float64 `json:"values"`
}

// Insights describes a player.
func (w Writer) Insights(in app.Insights) Insights {
	return w.report(w.Report(in), in.Game, in.Kinds)
}

func (w Writer) report(report i18n.Report, g game.Game, kinds []game.Game) Insights {
	page := Insights{
		Title: report.Title, Summary: report.Summary,
		Kinds:    each(kinds, w.gameTitle),
		Sections: each(report.Sections, func(s i18n.Section) Section { return w.section(g, s) }),
	}
	if g != nil {
		page.Game = g.About().ID
	}
	return page
}

func (w Writer) section(g game.Game, s i18n.Section) Section {
	section := Section{
		Title: s.Title, Sentences: s.Sentences, Tip: s.Tip, Chart: string(s.Chart.Kind),
		Examples: each(s.Examples, func(e i18n.Example) Example { return w.example(g, e) }),
		Rows:     each(s.Chart.Rows, func(row i18n.Row) ChartRow { return ChartRow(row) }),
	}
	if s.Topic.Motif != "" {
		section.Topic = &s.Topic
	}
	return section
}

// example draws the move that was played, but not the better one, which a drill will ask for.
func (w Writer) example(g game.Game, e i18n.Example) Example {
	var player game.Colors
	player[e.Color] = true
	view, brush := g.View(e.Position), game.Red
	if e.Best == "" {
		brush = game.Blue
	}
	shapes := shapesOf(g, e.Position, []game.Shape{view.Shape(brush, e.Played.Cells)})
	return Example{w.picture(g, game.Step{Position: e.Position}), e.ID, e.Ply, e.Move, e.Source, e.Day, shapes, g.About().Style.Flips(player)}
}

// ReviewAll is the state of the reviews in the background, for a page that shows some games.
type ReviewAll struct {
	Running bool   `json:"running"`
	Done    int    `json:"done"`
	Total   int    `json:"total"`
	Text    string `json:"text"`
	Offer   string `json:"offer"` // names the button that reviews those games; "" if all are reviewed
}

// ReviewAllRequest asks about the games of a filter.
type ReviewAllRequest struct {
	Filter GameFilter `json:"filter"`
	Action string     `json:"action,omitempty" oneof:"start stop"`
}

// ReviewAll describes the progress, and offers to review so many games.
func (w Writer) ReviewAll(progress app.ReviewProgress, unreviewed int) ReviewAll {
	all := ReviewAll{Running: progress.Running, Done: progress.Done, Total: progress.Total, Text: w.ReviewProgress(progress)}
	if unreviewed > 0 {
		all.Offer = w.ReviewOffer(unreviewed)
	}
	return all
}
