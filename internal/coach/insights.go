package coach

import (
	"math"
	"slices"
	"time"

	"github.com/plywood-games/plywood/internal/game"
)

// LeastGames is how many reviewed games it takes to tell anything about a player.
const LeastGames = 5

// Insights is what many games say about a player.
type Insights struct {
	Reviewed   int     // games
	Moves      int     // the player's, in those
	Accuracy   float64 // the mean of those games
	Weaknesses []Weakness
	Trend      Trend
	Phases     [game.Endgame + 1]Stretch // each accuracy is the mean of the games that had the phase

	Winning    int       // finished games in which the player stood winning
	ThrownAway []Example // those of them that were not won, the latest first, each at the last winning position
	// ThrownOffBoard is how many of those ended while the player still stood winning: on time, say.
	ThrownOffBoard int

	Calm, Hurried Rate
	Departures    Departures
}

// TooFew reports whether there are too few reviewed games to tell.
func (in Insights) TooFew() bool { return in.Reviewed < LeastGames }

// InsightsOf sums up a player's games, which come the latest first.
func InsightsOf(games []GameFacts) Insights {
	reviewed := slices.DeleteFunc(slices.Clone(games), func(g GameFacts) bool { return !g.Reviewed })
	in := Insights{Reviewed: len(reviewed), Accuracy: meanAccuracy(reviewed), Trend: trendOf(reviewed), Departures: departuresIn(games)}
	var withPhase [len(in.Phases)]float64
	for _, g := range reviewed {
		for phase, stretch := range g.Phases {
			if stretch.Moves > 0 {
				withPhase[phase]++
				in.Phases[phase].add(stretch.Rate)
				in.Phases[phase].Accuracy += (stretch.Accuracy - in.Phases[phase].Accuracy) / withPhase[phase]
				in.Moves += stretch.Moves
			}
		}
		in.addWinning(g)
		in.Calm.add(g.Calm)
		in.Hurried.add(g.Hurried)
	}
	if !in.TooFew() {
		in.Weaknesses = weaknessesIn(reviewed)
	}
	return in
}

func (in *Insights) addWinning(g GameFacts) {
	if !g.WasWinning || g.Result == game.Unknown {
		return
	}
	in.Winning++
	if g.Result != game.Won {
		in.ThrownAway = append(in.ThrownAway, g.LastWinning)
		if g.EndedWinning {
			in.ThrownOffBoard++
		}
	}
}

func meanAccuracy(games []GameFacts) (mean float64) {
	for _, g := range games {
		mean += g.Accuracy / float64(len(games))
	}
	return mean
}

// beyondChance is how many standard errors a difference must have before it is called one.
const beyondChance = 2

// ErrsMoreThan reports whether mistakes are more frequent than in some other moves, by more than chance would give.
func (r Rate) ErrsMoreThan(other Rate) bool {
	if r.Moves == 0 || other.Moves == 0 {
		return false
	}
	pooled := float64(r.Mistakes+other.Mistakes) / float64(r.Moves+other.Moves)
	return r.Share()-other.Share() > beyondChance*math.Sqrt(pooled*(1-pooled)*(1/float64(r.Moves)+1/float64(other.Moves)))
}

// Share returns the part of the moves that are mistakes or blunders.
func (r Rate) Share() float64 { return float64(r.Mistakes) / float64(max(r.Moves, 1)) }

// WeakestPhase returns the one with the most mistakes a move, if it stands out from the rest of the game.
func (in Insights) WeakestPhase() (weakest game.Phase, standsOut bool) {
	var rest Rate
	for phase, stretch := range in.Phases {
		if stretch.Share() > in.Phases[weakest].Share() {
			weakest = game.Phase(phase)
		}
	}
	for phase, stretch := range in.Phases {
		if game.Phase(phase) != weakest {
			rest.add(stretch.Rate)
		}
	}
	return weakest, in.Phases[weakest].ErrsMoreThan(rest)
}

// Trend is the accuracy over time.
type Trend struct {
	Periods        []Period // the earliest first
	Earlier, Later float64  // the mean of each half of the games
	// Direction is 1 or -1 if the halves differ by more than chance would give.
	Direction int
}

// Period is some games in a row.
type Period struct {
	From, To time.Time // zero where a game has no date
	Games    int
	Accuracy float64
}

func trendOf(latestFirst []GameFacts) (t Trend) {
	const mostPeriods, leastInPeriod = 12, 3
	games := slices.Clone(latestFirst)
	slices.Reverse(games)
	periods := min(mostPeriods, len(games)/leastInPeriod)
	for i := range periods {
		part := games[i*len(games)/periods : (i+1)*len(games)/periods]
		t.Periods = append(t.Periods, Period{part[0].Date, part[len(part)-1].Date, len(part), meanAccuracy(part)})
	}
	earlier, later := games[:len(games)/2], games[len(games)/2:]
	t.Earlier, t.Later = meanAccuracy(earlier), meanAccuracy(later)
	if len(earlier) >= LeastGames && math.Abs(t.Later-t.Earlier) > max(1, beyondChance*math.Hypot(standardError(earlier), standardError(later))) {
		t.Direction = int(math.Copysign(1, t.Later-t.Earlier))
	}
	return t
}

func standardError(games []GameFacts) float64 {
	accuracies := make([]float64, len(games))
	for i, g := range games {
		accuracies[i] = g.Accuracy
	}
	return deviation(accuracies) / math.Sqrt(float64(len(games)-1))
}
