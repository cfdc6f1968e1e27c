package app

import (
	"cmp"
	"slices"
	"time"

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

// scoredResult is the person's first in a game, even if it was taken back. It is Unknown if the game does not count.
func scoredResult(saved library.Summary) game.Value {
	switch person, solo := saved.People.Only(); {
	case !saved.Own || saved.SetUp || saved.Scored.Void:
		return game.Unknown
	case saved.Scored.Result != game.Unknown || !solo || saved.Plies == 0:
		return saved.Scored.Result
	default:
		return saved.Result.For(person)
	}
}

// scoredGames returns those that count in one game, the last to have ended first.
func scoredGames(games []library.Summary, g game.Game) (scored []library.Summary) {
	for _, saved := range games {
		if scoredResult(saved) != game.Unknown && saved.Game.About().ID == g.About().ID {
			scored = append(scored, saved)
		}
	}
	ended := func(saved library.Summary) time.Time { return cmp.Or(saved.Scored.At, saved.Saved) }
	slices.SortStableFunc(scored, func(a, b library.Summary) int { return ended(b).Compare(ended(a)) })
	return scored
}

// ScoreboardOf reads a list of games, the latest first. The suggestion goes up after a win, and down after two losses in a row.
func ScoreboardOf(games []library.Summary, g game.Game) Scoreboard {
	board, played := Scoreboard{Next: g.About().DefaultLevel}, 0
	lostAt := 0 // the level of the latest game, if that was lost
	for _, saved := range scoredGames(games, g) {
		level := saved.ScoredLevel()
		played++
		if played == 1 {
			board.Next = level
		}
		tally := &board.Levels[level]
		switch scoredResult(saved) {
		case game.Drawn:
			tally.Draws++
		case game.Won:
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
	person, solo := s.People().Only()
	if !solo || !s.Saved || !s.Outcome().Over() {
		return uncounted
	}
	games, _ := a.Library.List() // damaged files are reported where games are listed
	games = scoredGames(games, s.Game)
	at := slices.IndexFunc(games, func(saved library.Summary) bool { return saved.ID == s.ID })
	if at < 0 {
		return uncounted
	}
	board, level := ScoreboardOf(games[at:], s.Game), s.ScoredLevel()
	return Advice{true, scoredResult(games[at]) != s.Outcome().Result.For(person), level, board.Next, board.Levels[level]}
}
