package i18n

import (
	"strconv"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game"
)

// LevelName describes a level in a word or two.
func (p Printer) LevelName(level int) string { return p.Text("level."+strconv.Itoa(level), nil) }

// Strength names an opponent in a game: its level and that level's name, and in chess its rating.
func (p Printer) Strength(g game.Game, s game.Strength) string {
	return p.Text("scores.strength", args{"Strength": s, "Name": p.LevelName(s.Level), "Rated": game.HasRatedPlay(g) && s.Level < game.MaxLevel})
}

// Tally writes a person's results.
func (p Printer) Tally(t app.Tally) string { return p.Text("play.tally", t) }

// Advice gives the score against a level, the new rating and the opponent to try next, or "" if the game did not count.
func (p Printer) Advice(advice app.Advice) string {
	if !advice.Counted {
		return ""
	}
	return p.Text("play.advice", advice)
}

// Standing says what a person's rating is, and whom to play next.
func (p Printer) Standing(board app.Scoreboard) string { return p.Text("scores.standing", board) }

// mostHistory is how many ratings a chart shows.
const mostHistory = 20

// Scores puts a scoreboard into words: the rating's history, and the score against every level.
func (p Printer) Scores(board app.Scoreboard) Report {
	history := Section{Title: p.Text("scores.history", nil), Sentences: []string{p.Text("scores.rated", board)}}
	if !game.HasRatedPlay(board.Game) {
		history.Sentences = append(history.Sentences, p.Text("scores.own_scale", nil))
	}
	// A long history is thinned evenly, and keeps its first and its last game.
	games := len(board.History)
	for i, shown := 0, min(games, mostHistory); i < shown && games > 1; i++ {
		at := i * (games - 1) / (shown - 1)
		r := board.History[at]
		history.Chart.Kind = History
		history.Chart.Rows = append(history.Chart.Rows, Row{p.Text("scores.after", args{"Game": at + 1, "At": r.At}), strconv.Itoa(r.Points), []float64{float64(r.Points)}})
	}
	levels := Section{Title: p.Text("scores.levels", nil), Sentences: []string{p.Text("scores.counted", game.HasRatedPlay(board.Game))}, Chart: Chart{Kind: Results}}
	for level := game.MinLevel; level <= game.MaxLevel; level++ {
		row := Row{p.Strength(board.Game, game.AtLevel(level)), p.Text("scores.unplayed", nil), []float64{}}
		if t := board.Levels[level]; t.Games() > 0 {
			share := 100 / float64(t.Games())
			row.Text, row.Values = p.Tally(t), []float64{share * float64(t.Wins), share * float64(t.Draws), share * float64(t.Losses)}
		}
		levels.Chart.Rows = append(levels.Chart.Rows, row)
	}
	return Report{p.Text("scores.title", p.Title(board.Game.About())), []string{p.Standing(board)}, []Section{history, levels}}
}
