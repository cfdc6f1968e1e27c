package app

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/rating"
)

// Tally counts a person's results against one level.
type Tally = coach.Results

// Rating is a person's in one game, at some time. It is zero before their first rated game.
type Rating struct {
	Points, Deviation int
	Provisional       bool
	At                time.Time
}

func ratingOf(g rating.Glicko, at time.Time) Rating {
	return Rating{int(math.Round(g.Rating)), int(math.Round(g.Deviation)), g.Provisional(), at}
}

// Scoreboard is a person's results against the computer in one game. It is worked out from the saved games.
type Scoreboard struct {
	Game    game.Game
	Levels  [game.MaxLevel + 1]Tally
	Rating  Rating
	History []Rating      // after each rated game
	Next    game.Strength // to suggest
}

// Games returns how many count, rated or not.
func (b Scoreboard) Games() (games int) {
	for _, tally := range b.Levels {
		games += tally.Games()
	}
	return games
}

// How far an opponent's rating may be off, and the lowest that a person's can get.
const opponentDeviation, lowestRating = 60, 100

func scoreboardOf(scores library.Scores, g game.Game, now time.Time) Scoreboard {
	board := Scoreboard{Game: g}
	for level, counts := range scores.Counts {
		board.Levels[level] = Tally{Wins: counts[game.Won], Draws: counts[game.Drawn], Losses: counts[game.Lost]}
	}
	glicko := rating.Newcomer(game.AtLevel(g.About().DefaultLevel).Elo())
	for i, s := range scores.Rated {
		points := [...]float64{game.Lost: 0, game.Drawn: 0.5, game.Won: 1}[s.Value]
		glicko = glicko.Idle(s.Ended.Sub(scores.Rated[max(i-1, 0)].Ended)).After(rating.Result{Opponent: float64(s.Opponent), Deviation: opponentDeviation, Score: points})
		glicko.Rating = max(glicko.Rating, lowestRating)
		board.History = append(board.History, ratingOf(glicko, s.Ended))
	}
	if len(board.History) > 0 {
		board.Rating = ratingOf(glicko.Idle(now.Sub(board.History[len(board.History)-1].At)), now)
	}
	if scores.Latest[0].Opponent != 0 {
		board.Next = evenMatch(g, board.Rating.Points)
	} else {
		board.Next = game.AtLevel(nextLevel(g, scores.Latest[0], scores.Latest[1]))
	}
	return board
}

// evenMatch returns the opponent nearest to a rating.
func evenMatch(g game.Game, points int) game.Strength {
	const step = 50
	match := game.AtRating(min(max((points+step/2)/step*step, game.MinRating), game.MaxRating))
	if nearest := game.AtLevel(game.AtRating(points).Level); !game.HasRatedPlay(g) || nearest.Level == game.MaxLevel || nearest.Elo() == match.Rating {
		return nearest
	}
	return match
}

// nextLevel follows a player whose games are not rated: it goes up after a win, and down after two losses in a row.
func nextLevel(g game.Game, last, before library.Score) int {
	switch {
	case last.Value == game.Won:
		return min(last.Level+1, game.MaxLevel)
	case last.Value == game.Lost && before.Value == game.Lost && before.Level == last.Level:
		return max(last.Level-1, game.MinLevel)
	default:
		return cmp.Or(last.Level, g.About().DefaultLevel)
	}
}

// Scoreboard returns that of the app's person.
func (a *App) Scoreboard(g game.Game) Scoreboard {
	scores, _ := a.Library.Scores(g, a.Person(), time.Time{}) // a folder that cannot be read is reported where games are listed
	return scoreboardOf(scores, g, time.Now())
}

// Scoreboards returns the person's in a game, or with nil in the one that they have played most.
// It lists that game among those of the menu in which they have a score.
func (a *App) Scoreboards(g game.Game) (chosen Scoreboard, games []game.Game) {
	if g != nil {
		chosen = a.Scoreboard(g)
	} else {
		chosen = a.Scoreboard(a.Games.Default())
	}
	for _, other := range a.Games.Menu {
		board := a.Scoreboard(other)
		if board.Games() > 0 {
			games = append(games, other)
		}
		if g == nil && board.Games() > chosen.Games() {
			chosen = board
		}
	}
	if !slices.ContainsFunc(games, func(other game.Game) bool { return other.About().ID == chosen.Game.About().ID }) {
		games = append(games, chosen.Game)
	}
	return chosen, games
}

// Suggested returns the opponent for a person's next game.
func (a *App) Suggested(g game.Game) game.Strength { return a.Scoreboard(g).Next }

// Advice is what follows a game: the score against its level, the new rating, and the opponent to try next.
type Advice struct {
	Counted  bool // the game is on the scoreboard; one from a position that was set up is not
	Replayed bool // it counts with an earlier result than the one on the board
	Against  game.Strength
	Next     game.Strength
	Tally    Tally
	Rating   Rating // zero unless the game was rated
	Change   int    // in the rating; 0 for the first
}

// Advice reads the data folder if the game has ended. It counts the games of whoever played this one, but not later ones.
func (a *App) Advice(s *PlayState) Advice {
	uncounted := Advice{Against: s.Strength, Next: s.Strength}
	person, solo := s.People().Only()
	if !solo || !s.Saved || !s.Outcome().Over() {
		return uncounted
	}
	saved, err := a.Library.Summary(s.ID)
	owner, _ := a.People.Called(s.Name)
	if err != nil || saved.Score() == game.Unknown || !owner.Played(saved.Settings) {
		return uncounted
	}
	scores, err := a.Library.Scores(s.Game, owner, saved.Ended())
	if err != nil {
		return uncounted
	}
	board := scoreboardOf(scores, s.Game, saved.Ended())
	advice := Advice{Counted: true, Replayed: saved.Score() != s.Outcome().Result.For(person), Against: s.ScoredStrength(), Next: board.Next, Tally: board.Levels[s.ScoredLevel()]}
	if rated := len(board.History); saved.Rated && rated > 0 {
		advice.Rating, advice.Change = board.Rating, board.Rating.Points-board.History[max(rated-2, 0)].Points
	}
	return advice
}
