package app

import (
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/library"
)

// Tally counts a person's results against one level.
type Tally struct{ Wins, Draws, Losses int }

// Scoreboard is a person's results against the computer in one game. It is worked out from the saved games.
type Scoreboard struct {
	Levels [game.MaxLevel + 1]Tally
	Next   int // the level to suggest
}

// ScoreboardOf reads a list of games, the latest first. The suggestion goes up after a win, and down after two losses in a row.
func ScoreboardOf(games []library.Summary, g game.Game) Scoreboard {
	about := g.About()
	board, played := Scoreboard{Next: about.DefaultLevel}, 0
	lostAt := 0 // the level of the latest game, if that was lost
	for _, saved := range games {
		person, solo := saved.People.Only()
		if !saved.Own || !solo || saved.SetUp || saved.Plies == 0 || saved.Result == game.Unfinished || saved.Game.About().ID != about.ID {
			continue
		}
		played++
		if played == 1 {
			board.Next = saved.Level
		}
		tally := &board.Levels[saved.Level]
		switch saved.Result {
		case game.Draw:
			tally.Draws++
		case game.WinFor(person):
			tally.Wins++
			if played == 1 {
				board.Next = min(saved.Level+1, game.MaxLevel)
			}
		default:
			tally.Losses++
			if played == 1 {
				lostAt = saved.Level
			} else if played == 2 && lostAt == saved.Level {
				board.Next = max(saved.Level-1, game.MinLevel)
			}
		}
	}
	return board
}

// Scoreboard is ScoreboardOf the games in the data folder.
func (a *App) Scoreboard(g game.Game) Scoreboard {
	games, _ := a.Library.List() // damaged files are reported where games are listed
	return ScoreboardOf(games, g)
}

// SuggestedLevel returns the level for a person's next game.
func (a *App) SuggestedLevel(g game.Game) int { return a.Scoreboard(g).Next }

// Advice is what follows a game: the score against its level, and the level for a rematch.
type Advice struct {
	Counted     bool // the game is on the scoreboard; one from a position that was set up is not
	Level, Next int
	Tally       Tally
}

// Advice reads the data folder if the game has ended and counts.
func (a *App) Advice(s *PlayState) Advice {
	if _, solo := s.Seats.Solo(); !solo || !s.Saved || !s.Outcome().Over() || s.Plies() == 0 || s.IsSetUp() {
		return Advice{Level: s.Level, Next: s.Level}
	}
	board := a.Scoreboard(s.Game)
	return Advice{true, s.Level, board.Next, board.Levels[s.Level]}
}
