package api

import (
	"time"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game"
)

// Scores describes a person's scoreboard in one of some games, in the form of the insights.
func (w Writer) Scores(board app.Scoreboard, games []game.Game) Insights {
	return w.report(w.Printer.Scores(board), board.Game, games)
}

// RatingOutput is a person's scoreboard in one game.
type RatingOutput struct {
	Game string `json:"game"`
	*RatedOutput
	History   []RatedOutput `json:"history"`
	Levels    []LevelOutput `json:"levels"`
	Suggested LevelOutput   `json:"suggested"`
}

// RatedOutput is a rating at some time.
type RatedOutput struct {
	Rating      int       `json:"rating"`
	Deviation   int       `json:"deviation"`
	Provisional bool      `json:"provisional"`
	At          time.Time `json:"at"`
}

// LevelOutput is an opponent, with the score against its level.
type LevelOutput struct {
	Level  int `json:"level"`
	Rating int `json:"rating"`
	Wins   int `json:"wins"`
	Draws  int `json:"draws"`
	Losses int `json:"losses"`
}

// RatingOutput describes a scoreboard.
func (Writer) RatingOutput(board app.Scoreboard) RatingOutput {
	rated := func(r app.Rating) RatedOutput {
		return RatedOutput{r.Points, r.Deviation, r.Provisional, r.At.Truncate(time.Second)}
	}
	against := func(s game.Strength) LevelOutput {
		tally := board.Levels[s.Level]
		return LevelOutput{s.Level, s.Elo(), tally.Wins, tally.Draws, tally.Losses}
	}
	output := RatingOutput{Game: board.Game.About().ID, History: each(board.History, rated), Suggested: against(board.Next)}
	if len(board.History) > 0 {
		output.RatedOutput = new(rated(board.Rating))
	}
	for level := game.MinLevel; level <= game.MaxLevel; level++ {
		output.Levels = append(output.Levels, against(game.AtLevel(level)))
	}
	return output
}
