package app

import (
	"cmp"
	"slices"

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

// scoredResult is the first that a game had, even if it was taken back.
func scoredResult(saved library.Summary) game.Result {
	return cmp.Or(saved.Scored.Result, saved.Result)
}

// counts reports whether a game is on the scoreboard.
func counts(saved library.Summary) bool {
	_, solo := saved.People.Only()
	ended := saved.Scored.Result != game.Unfinished || saved.Result != game.Unfinished && saved.Plies > 0
	return saved.Own && solo && ended && !saved.SetUp && !saved.Scored.Void
}

// ScoreboardOf reads a list of games, the latest first. The suggestion goes up after a win, and down after two losses in a row.
func ScoreboardOf(games []library.Summary, g game.Game) Scoreboard {
	about := g.About()
	board, played := Scoreboard{Next: about.DefaultLevel}, 0
	lostAt := 0 // the level of the latest game, if that was lost
	for _, saved := range games {
		if !counts(saved) || saved.Game.About().ID != about.ID {
			continue
		}
		person, _ := saved.People.Only()
		level := saved.ScoredLevel()
		played++
		if played == 1 {
			board.Next = level
		}
		tally := &board.Levels[level]
		switch scoredResult(saved) {
		case game.Draw:
			tally.Draws++
		case game.WinFor(person):
			tally.Wins++
			if played == 1 {
				board.Next = min(level+1, game.MaxLevel)
			}
		default:
			tally.Losses++
			if played == 1 {
				lostAt = level
			} else if played == 2 && lostAt == level {
				board.Next = max(level-1, game.MinLevel)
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

// Advice is what follows a game: the score against its level, and the level to try next.
type Advice struct {
	Counted     bool // the game is on the scoreboard; one from a position that was set up is not
	Replayed    bool // it counts with an earlier result than the one on the board
	Level, Next int
	Tally       Tally
}

// Advice reads the data folder if the game has ended. Games that were played later are left out.
func (a *App) Advice(s *PlayState) Advice {
	uncounted := Advice{Level: s.Level, Next: s.Level}
	if _, solo := s.Seats.Solo(); !solo || !s.Saved || !s.Outcome().Over() {
		return uncounted
	}
	games, _ := a.Library.List() // damaged files are reported where games are listed
	at := slices.IndexFunc(games, func(saved library.Summary) bool { return saved.ID == s.ID })
	if at < 0 || !counts(games[at]) {
		return uncounted
	}
	board, level := ScoreboardOf(games[at:], s.Game), s.ScoredLevel()
	return Advice{true, scoredResult(games[at]) != s.Outcome().Result, level, board.Next, board.Levels[level]}
}
