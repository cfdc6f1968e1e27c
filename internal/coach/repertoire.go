package coach

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/plywood-games/plywood/internal/game"
)

// Results counts a player's finished games.
type Results struct{ Wins, Draws, Losses int }

// Games returns how many there are.
func (r Results) Games() int { return r.Wins + r.Draws + r.Losses }

// Score returns the share of the points, from 0 to 100.
func (r Results) Score() float64 { return float64(100*r.Wins+50*r.Draws) / float64(max(r.Games(), 1)) }

func (r *Results) add(v game.Value) {
	switch v {
	case game.Won:
		r.Wins++
	case game.Drawn:
		r.Draws++
	default:
		r.Losses++
	}
}

// OpeningResults is a player's results with one colour in one family of openings.
type OpeningResults struct {
	Name  string
	Color game.Color
	Results
}

// Repertoire is a player's results by colour and by opening. The zero Repertoire is empty.
type Repertoire struct {
	ByColor  [2]Results
	openings map[OpeningResults]Results // the key has no results
}

// Add counts a game, if it is finished. Variations count under the name of their family, which stands before the colon.
func (r *Repertoire) Add(opening string, c game.Color, v game.Value) {
	if v == game.Unknown {
		return
	}
	r.ByColor[c].add(v)
	if opening == "" {
		return
	}
	if r.openings == nil {
		r.openings = map[OpeningResults]Results{}
	}
	family, _, _ := strings.Cut(opening, ":")
	key := OpeningResults{Name: family, Color: c}
	results := r.openings[key]
	results.add(v)
	r.openings[key] = results
}

// Openings returns the most played first.
func (r *Repertoire) Openings() (openings []OpeningResults) {
	for key, results := range r.openings {
		openings = append(openings, OpeningResults{key.Name, key.Color, results})
	}
	slices.SortFunc(openings, func(a, b OpeningResults) int {
		return cmp.Or(b.Games()-a.Games(), strings.Compare(a.Name, b.Name), cmp.Compare(a.Color, b.Color))
	})
	return openings
}

// BestAndWorst compares the openings that have LeastGames. They differ if chance would seldom part their scores so far.
func BestAndWorst(openings []OpeningResults) (best, worst OpeningResults, differ bool) {
	openings = slices.DeleteFunc(slices.Clone(openings), func(o OpeningResults) bool { return o.Games() < LeastGames })
	if len(openings) < 2 {
		return best, worst, false
	}
	byScore := func(a, b OpeningResults) int { return cmp.Compare(a.Score(), b.Score()) }
	best, worst = slices.MaxFunc(openings, byScore), slices.MinFunc(openings, byScore)
	const deviationOfAGame = 50
	return best, worst, best.Score()-worst.Score() > beyondChance*deviationOfAGame*math.Sqrt(1/float64(best.Games())+1/float64(worst.Games()))
}

// Departures is where a player's games leave the named openings.
type Departures struct {
	Games    int // that were in them, and left
	ByPlayer int // those in which it was the player's move that left
	UsualPly int // the median, from 1
	Habits   []Habit
}

// Habit is a move of the player's own that has left the named openings more than once.
type Habit struct {
	Departure // the latest
	Games     int
}

func departuresIn(games []GameFacts) (d Departures) {
	const mostHabits = 3
	var plies []int
	habits := map[string]*Habit{}
	for _, g := range games {
		if g.Departure == nil {
			continue
		}
		plies = append(plies, g.Departure.Ply)
		if !g.Departure.ByPlayer {
			continue
		}
		d.ByPlayer++
		key := g.Departure.Position + " " + string(g.Departure.Played)
		if habits[key] == nil {
			habits[key] = &Habit{Departure: *g.Departure}
		}
		habits[key].Games++
	}
	if len(plies) > 0 {
		slices.Sort(plies)
		d.Games, d.UsualPly = len(plies), plies[len(plies)/2]
	}
	for _, habit := range slices.SortedFunc(maps.Values(habits), func(a, b *Habit) int { return cmp.Or(b.Games-a.Games, strings.Compare(a.ID, b.ID)) }) {
		if habit.Games > 1 && len(d.Habits) < mostHabits {
			d.Habits = append(d.Habits, *habit)
		}
	}
	return d
}
