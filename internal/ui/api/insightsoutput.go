package api

import (
	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/i18n"
)

// InsightsOutput is what the insights command prints. An accuracy is null where no reviewed game has it.
type InsightsOutput struct {
	Name       string                   `json:"name"`
	Game       string                   `json:"game"`
	Games      int                      `json:"games"`
	Reviewed   int                      `json:"reviewed"`
	TooFew     bool                     `json:"too_few"`
	Summary    []string                 `json:"summary"`
	Accuracy   *float64                 `json:"accuracy"`
	Weaknesses []WeaknessOutput         `json:"weaknesses"`
	Trend      []PeriodOutput           `json:"trend"`
	Phases     map[string]PhaseOutput   `json:"phases"`
	Sides      map[string]ResultsOutput `json:"sides"`
	Openings   []OpeningOutput          `json:"openings"`
	Departures DeparturesOutput         `json:"departures"`
	Winning    int                      `json:"winning"`
	ThrownAway []ExampleOutput          `json:"thrown_away"`
	Clock      map[string]RateOutput    `json:"clock"`
}

// WeaknessOutput is a motif that costs a player much.
type WeaknessOutput struct {
	Motif    string          `json:"motif"`
	Count    int             `json:"count"`
	Games    int             `json:"games"`
	Cost     float64         `json:"cost"`
	Chances  int             `json:"chances"`
	Missed   int             `json:"missed"`
	Examples []ExampleOutput `json:"examples"`
}

// ExampleOutput is a move in a saved game.
type ExampleOutput struct {
	ID       string    `json:"id"`
	Ply      int       `json:"ply"`
	Position string    `json:"position"`
	Move     game.Move `json:"move"`
	Best     game.Move `json:"best,omitempty"`
}

// PeriodOutput is some reviewed games in a row.
type PeriodOutput struct {
	From     string  `json:"from"`
	Games    int     `json:"games"`
	Accuracy float64 `json:"accuracy"`
}

// RateOutput counts the mistakes and blunders in some moves.
type RateOutput struct {
	Moves    int `json:"moves"`
	Mistakes int `json:"mistakes"`
}

// PhaseOutput is a player's moves in one phase.
type PhaseOutput struct {
	RateOutput
	Accuracy *float64 `json:"accuracy"`
}

// ResultsOutput counts a player's finished games.
type ResultsOutput struct {
	Games  int `json:"games"`
	Wins   int `json:"wins"`
	Draws  int `json:"draws"`
	Losses int `json:"losses"`
}

// OpeningOutput is a player's results on one side of a family of openings.
type OpeningOutput struct {
	Opening string `json:"opening"`
	Side    string `json:"side"`
	ResultsOutput
}

// DeparturesOutput is where a player's games leave the named openings.
type DeparturesOutput struct {
	Games    int `json:"games"`
	ByPlayer int `json:"by_player"`
	Ply      int `json:"ply"`
}

// InsightsOutput describes a player.
func (w Writer) InsightsOutput(in app.Insights) InsightsOutput {
	output := InsightsOutput{
		Name: in.Subject.Name, Game: in.Filter().Game, Games: in.Games, Reviewed: in.Reviewed, TooFew: in.TooFew(), Summary: w.Report(in).Summary,
		Accuracy: accuracyOf(in.Accuracy, in.Reviewed), Weaknesses: each(in.Weaknesses, weaknessOutput),
		Trend: each(in.Trend.Periods, func(p coach.Period) PeriodOutput { return PeriodOutput{i18n.Day(p.From), p.Games, tenths(p.Accuracy)} }),
		Openings: each(in.Openings(), func(o coach.OpeningResults) OpeningOutput {
			return OpeningOutput{o.Name, o.Color.String(), resultsOutput(o.Results)}
		}),
		Phases: map[string]PhaseOutput{}, Sides: map[string]ResultsOutput{},
		Departures: DeparturesOutput{in.Departures.Games, in.Departures.ByPlayer, in.Departures.UsualPly},
		Winning:    in.Winning, ThrownAway: each(in.ThrownAway, exampleOutput),
		Clock: map[string]RateOutput{"calm": RateOutput(in.Calm), "time_trouble": RateOutput(in.Hurried)},
	}
	for phase, stretch := range in.Phases {
		output.Phases[game.Phase(phase).String()] = PhaseOutput{RateOutput(stretch.Rate), accuracyOf(stretch.Accuracy, stretch.Moves)}
	}
	for c, results := range in.ByColor {
		output.Sides[game.Color(c).String()] = resultsOutput(results)
	}
	return output
}

func accuracyOf(accuracy float64, count int) *float64 {
	if count == 0 {
		return nil
	}
	return new(tenths(accuracy))
}

func weaknessOutput(w coach.Weakness) WeaknessOutput {
	const mostExamples = 20
	examples := each(atMost(w.Faults, mostExamples), func(f coach.Fault) ExampleOutput { return exampleOutput(f.Example) })
	return WeaknessOutput{string(w.Motif), len(w.Faults), w.Games, tenths(w.Cost), w.Chances, w.Missed, examples}
}

func exampleOutput(e coach.Example) ExampleOutput {
	return ExampleOutput{e.ID, e.Ply, e.Position, e.Played, e.Best}
}

func resultsOutput(r coach.Results) ResultsOutput {
	return ResultsOutput{r.Games(), r.Wins, r.Draws, r.Losses}
}
