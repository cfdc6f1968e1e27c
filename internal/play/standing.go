package play

import (
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/library"
)

// Tally counts a person's results against one level.
type Tally struct{ Wins, Draws, Losses int }

// Standing is a person's record against the computer in one game. It is worked out from the saved games.
type Standing struct {
	Levels [game.MaxLevel + 1]Tally
	Next   int // the level to suggest
}

// StandingIn reads a list of games, the latest first. The suggestion goes up after a win, and down after two losses in a row.
func StandingIn(games []library.Summary, g game.Game) Standing {
	about := g.About()
	standing, played := Standing{Next: about.DefaultLevel}, 0
	lostAt := 0 // the level of the latest game, if that was lost
	for _, saved := range games {
		person, solo := saved.Seats.Solo()
		if !saved.Own || !solo || saved.SetUp || saved.Plies == 0 || saved.Result == game.Unfinished || saved.Game.About().ID != about.ID {
			continue
		}
		played++
		if played == 1 {
			standing.Next = saved.Level
		}
		switch tally := &standing.Levels[saved.Level]; saved.Result {
		case game.Draw:
			tally.Draws++
		case game.WinFor(person):
			tally.Wins++
			if played == 1 {
				standing.Next = min(saved.Level+1, game.MaxLevel)
			}
		default:
			tally.Losses++
			if played == 1 {
				lostAt = saved.Level
			} else if played == 2 && lostAt == saved.Level {
				standing.Next = max(saved.Level-1, game.MinLevel)
			}
		}
	}
	return standing
}

// Counts reports whether a game is in its player's standing. One from a position that was set up is not.
func (s *State) Counts() bool {
	_, solo := s.Seats.Solo()
	return solo && s.Saved && s.Outcome().Over() && len(s.Turns) > 0 && !s.IsSetUp()
}

// Standing is StandingIn for the games in the data folder.
func (l *Lobby) Standing(g game.Game) Standing {
	games, _ := l.Store.List() // damaged files are reported where games are listed
	return StandingIn(games, g)
}

// Suggest returns the level for a person's next game.
func (l *Lobby) Suggest(g game.Game) int { return l.Standing(g).Next }
