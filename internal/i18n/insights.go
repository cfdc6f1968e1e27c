package i18n

import (
	"math"
	"slices"
	"time"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/i18n/messages"
)

// Report is a player's insights in words, in the order in which every front end shows them.
type Report struct {
	Title    string
	Summary  []string
	Sections []Section // the weaknesses come first
}

// Section is one subject of a report: sentences first, and the figures behind them.
type Section struct {
	Title     string
	Sentences []string
	Tip       string
	Topic     app.Topic // of the drills to offer, if it has a motif
	Examples  []Example
	Chart     Chart
}

// Example is a move to look at.
type Example struct {
	coach.Example
	Position          game.Position
	Played            game.MoveInfo
	Move, Source, Day string // the numbered move, and the game that it is from
}

// Chart is rows of figures from 0 to 100.
type Chart struct {
	Kind ChartKind
	Rows []Row
}

// ChartKind is the way to draw a chart's rows.
type ChartKind string

// The kinds of chart.
const (
	Bars    ChartKind = "bars"
	Results ChartKind = "results" // each row has the shares of wins, draws and losses
	Course  ChartKind = "course"  // the rows follow each other in time
	History ChartKind = "history" // a course of ratings, which go past 100
)

// Row is one line of a chart.
type Row struct {
	Label, Text string
	Values      []float64
}

// MostExamples is how many a section has.
const MostExamples = 3

type reporter struct {
	Printer
	app.Insights
}

// Report puts insights into words.
func (p Printer) Report(in app.Insights) Report {
	r := reporter{p, in}
	report := Report{Title: p.Text("insights.title", in.Subject.Name), Summary: r.summary()}
	for _, w := range in.Weaknesses {
		report.Sections = append(report.Sections, r.weakness(w))
	}
	if !in.TooFew() {
		report.Sections = append(report.Sections, r.trend(), r.phases(), r.thrownAway(), r.timeTrouble())
	}
	report.Sections = append(report.Sections, r.results(), r.departures())
	report.Sections = slices.DeleteFunc(report.Sections, func(s Section) bool { return len(s.Sentences) == 0 })
	return report
}

func whole(x float64) int { return int(math.Round(x)) }

func (r reporter) summary() []string {
	if r.Games == 0 {
		title := ""
		if r.Game != nil {
			title = r.Title(r.Game.About())
		}
		return []string{r.Text("insights.no_games", args{"Name": r.Subject.Name, "IsPerson": r.CanPractise(), "Game": title})}
	}
	facts := args{"Game": r.Title(r.Game.About()), "Games": r.Games, "Reviewed": r.Games - r.Unreviewed, "Least": coach.LeastGames}
	sentences := []string{r.Text("insights.basis", facts)}
	if r.Reviewed < r.Games-r.Unreviewed {
		sentences[0] += r.Text("insights.latest", r.Reviewed)
	}
	var names []string
	for _, w := range r.Weaknesses {
		names = append(names, r.Text("weakness."+string(w.Motif), nil))
	}
	switch {
	case r.TooFew():
		return append(sentences, r.Text("insights.too_few", facts))
	case names == nil:
		return append(sentences, r.Text("insights.no_weakness", nil))
	default:
		return append(sentences, r.Text("insights.weaknesses", names))
	}
}

func (r reporter) weakness(w coach.Weakness) Section {
	s := Section{Title: messages.Capitalised(r.Text("weakness."+string(w.Motif), nil)), Tip: r.Text("tip."+string(w.Motif), nil)}
	facts := args{
		"Faults": len(w.Faults), "Games": w.Games, "Reviewed": r.Reviewed, "Cost": whole(w.Cost * float64(r.Reviewed) / float64(len(w.Faults))),
		"Missed": w.Missed, "Chances": w.Chances, "Others": len(w.Faults) - w.Missed,
	}
	s.Sentences = []string{r.Text("insights.faults", facts)}
	if w.Chances > 0 {
		s.Sentences = append(s.Sentences, r.Text("insights.missed", facts))
	}
	s.Sentences = append(s.Sentences, r.Plural("insights.opponents", w.Opponents, nil))
	if r.CanPractise() {
		s.Topic = app.Topic{Game: r.Game.About().ID, Motif: w.Motif}
	}
	// Three games show more than three moves of one.
	for _, f := range w.Faults {
		if !slices.ContainsFunc(s.Examples, func(e Example) bool { return e.ID == f.ID }) {
			s.Examples = r.withExample(s.Examples, f.Example)
		}
	}
	return s
}

// withExample adds one, unless there are enough.
func (r reporter) withExample(examples []Example, e coach.Example) []Example {
	if len(examples) == MostExamples {
		return examples
	}
	position, err := r.Game.Start(e.Position)
	if err != nil {
		return examples
	}
	played, err := r.Game.Parse(position, string(e.Played))
	if err != nil {
		return examples
	}
	return append(examples, Example{e, position, played, r.At(r.Game, position).Numbered(played.Label), r.Text("insights.source", r.PlayerName(e.Opponent)), Day(e.Date)})
}

// Day writes a date as ISO 8601 does, or "" for none.
func Day(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.Format(time.DateOnly)
}

func (r reporter) trend() Section {
	t := r.Trend
	facts := args{"Accuracy": whole(r.Accuracy), "Earlier": whole(t.Earlier), "Later": whole(t.Later), "Direction": t.Direction}
	s := Section{Title: r.Text("insights.trend_title", nil), Sentences: []string{r.Text("insights.accuracy", facts)}, Chart: Chart{Kind: Course}}
	if r.Reviewed >= 2*coach.LeastGames {
		s.Sentences = append(s.Sentences, r.Text("insights.trend", facts))
	}
	for _, period := range t.Periods {
		text := r.Text("insights.period", args{"Accuracy": whole(period.Accuracy), "Games": period.Games})
		s.Chart.Rows = append(s.Chart.Rows, Row{r.Text("insights.from", Day(period.From)), text, []float64{period.Accuracy}})
	}
	if len(s.Chart.Rows) < 2 {
		s.Chart = Chart{}
	}
	return s
}

// oneIn returns how many moves there are for each mistake, or 0 if there is none.
func oneIn(rate coach.Rate) int {
	if rate.Mistakes == 0 {
		return 0
	}
	return whole(1 / rate.Share())
}

func (r reporter) phases() Section {
	s := Section{Title: r.Text("insights.phases_title", nil), Sentences: []string{r.Text("insights.even_phases", nil)}, Chart: Chart{Kind: Bars}}
	if weakest, standsOut := r.WeakestPhase(); standsOut {
		s.Sentences[0] = r.Text("insights.weakest_phase", args{"Phase": weakest, "OneIn": oneIn(r.Phases[weakest].Rate)})
	}
	for phase, stretch := range r.Phases {
		if stretch.Moves > 0 {
			text := r.Text("insights.phase", args{"Accuracy": whole(stretch.Accuracy), "Moves": stretch.Moves})
			s.Chart.Rows = append(s.Chart.Rows, Row{messages.Capitalised(r.Text("phase."+game.Phase(phase).String(), nil)), text, []float64{stretch.Accuracy}})
		}
	}
	return s
}

func (r reporter) thrownAway() (s Section) {
	if r.Winning == 0 {
		return s
	}
	s.Title, s.Sentences = r.Text("insights.won_title", nil), []string{r.Text("insights.won", args{"Winning": r.Winning, "Thrown": len(r.ThrownAway), "OffBoard": r.ThrownOffBoard})}
	for _, e := range r.ThrownAway {
		if e.Played != e.Best {
			s.Examples = r.withExample(s.Examples, e)
		}
	}
	return s
}

func (r reporter) timeTrouble() Section {
	const leastMoves = 20
	s := Section{Title: r.Text("insights.clock_title", nil)}
	facts := args{"Moves": r.Hurried.Moves, "Hurried": oneIn(r.Hurried), "Calm": oneIn(r.Calm)}
	switch {
	case r.Calm.Moves == 0:
		return Section{}
	case r.Hurried.ErrsMoreThan(r.Calm) && r.Hurried.Mistakes >= coach.LeastGames:
		s.Sentences = []string{r.Text("insights.hurried", facts)}
	case r.Hurried.Moves < leastMoves:
		s.Sentences = []string{r.Text("insights.seldom_hurried", facts)}
		return s
	default:
		s.Sentences = []string{r.Text("insights.calm", facts)}
	}
	row := func(label string, rate coach.Rate) Row {
		return Row{r.Text(label, nil), r.Text("insights.rate", rate), []float64{100 * rate.Share()}}
	}
	s.Chart = Chart{Bars, []Row{row("insights.with_time", r.Calm), row("insights.short_of_time", r.Hurried)}}
	return s
}

func (r reporter) results() Section {
	const mostOpenings = 8
	s := Section{Title: r.Text("insights.results_title", nil), Chart: Chart{Kind: Results}}
	addRow := func(label string, results coach.Results) {
		share := func(games int) float64 { return 100 * float64(games) / float64(results.Games()) }
		s.Chart.Rows = append(s.Chart.Rows, Row{label, r.Tally(results), []float64{share(results.Wins), share(results.Draws), share(results.Losses)}})
	}
	for c, results := range r.ByColor {
		if results.Games() > 0 {
			color := r.colorName(game.Color(c))
			s.Sentences = append(s.Sentences, r.Text("insights.as_color", args{"Color": color, "Score": whole(results.Score()), "Games": results.Games()}))
			addRow(r.Text("insights.all_as", color), results)
		}
	}
	openings := r.Openings()
	for _, o := range openings[:min(len(openings), mostOpenings)] {
		addRow(r.Text("insights.opening", r.openingFacts(o)), o.Results)
	}
	if best, worst, differ := coach.BestAndWorst(openings); differ {
		s.Sentences = append(s.Sentences, r.Text("insights.best_opening", r.openingFacts(best)), r.Text("insights.worst_opening", r.openingFacts(worst)))
	}
	return s
}

// colorName never uses the marks of line mode, which depend on who played.
func (r reporter) colorName(c game.Color) string {
	return Printer{Catalogue: r.Catalogue}.ColorName(r.Game.About(), c, game.Colors{})
}

func (r reporter) openingFacts(o coach.OpeningResults) args {
	return args{"Name": o.Name, "Color": r.colorName(o.Color), "Score": whole(o.Score()), "Games": o.Games()}
}

func (r reporter) departures() (s Section) {
	d := r.Departures
	if d.Games < coach.LeastGames {
		return s
	}
	s.Title = r.Text("insights.book_title", nil)
	s.Sentences = []string{r.Text("insights.book", args{"Move": (d.UsualPly + 1) / 2, "ByPlayer": d.ByPlayer, "Games": d.Games})}
	for _, habit := range d.Habits {
		for _, e := range r.withExample(nil, habit.Example) {
			e.Source, e.Day = r.Text("insights.habit", habit), ""
			s.Examples = append(s.Examples, e)
		}
	}
	return s
}
