package app

import (
	"cmp"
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

// scoreboardOf suggests a level that goes up after a win, and down after two losses in a row.
func scoreboardOf(scores library.Scores, g game.Game) Scoreboard {
	last, before := scores.Latest[0], scores.Latest[1]
	board := Scoreboard{Next: cmp.Or(last.Level, g.About().DefaultLevel)}
	if last.Value == game.Won {
		board.Next = min(last.Level+1, game.MaxLevel)
	} else if last.Value == game.Lost && before.Value == game.Lost && before.Level == last.Level {
		board.Next = max(last.Level-1, game.MinLevel)
	}
	for level, counts := range scores.Counts {
		board.Levels[level] = Tally{counts[game.Won], counts[game.Drawn], counts[game.Lost]}
	}
	return board
}

// Scoreboard returns that of the app's person.
func (a *App) Scoreboard(g game.Game) Scoreboard {
	scores, _ := a.Library.Scores(g, a.Person(), time.Time{}) // a folder that cannot be read is reported where games are listed
	return scoreboardOf(scores, g)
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

// Advice reads the data folder if the game has ended. It counts the games of whoever played this one, but not later ones.
func (a *App) Advice(s *PlayState) Advice {
	uncounted := Advice{Level: s.Level, Next: s.Level}
	person, solo := s.People().Only()
	if !solo || !s.Saved || !s.Outcome().Over() {
		return uncounted
	}
	saved, err := a.Library.Summary(s.ID)
	owner, _ := a.People.Called(s.Name)
	if err != nil || saved.Score() == game.Unknown || saved.Imported && !owner.IsCalled(s.Name) {
		return uncounted
	}
	scores, err := a.Library.Scores(s.Game, owner, saved.Ended())
	if err != nil {
		return uncounted
	}
	board, level := scoreboardOf(scores, s.Game), s.ScoredLevel()
	return Advice{true, saved.Score() != s.Outcome().Result.For(person), level, board.Next, board.Levels[level]}
}
