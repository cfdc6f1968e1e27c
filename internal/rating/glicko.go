// Package rating tells how strong a player is: from their results by Glicko-2, and from the moves of one game.
package rating

import (
	"math"
	"time"
)

// Glicko is a rating in Mark Glickman's Glicko-2 system.
type Glicko struct {
	Rating     float64
	Deviation  float64 // the rating's standard error
	Volatility float64 // how much the player's strength is thought to drift in a rating period
}

// As on Lichess, each game is a rating period, a newcomer's deviation is large, and a rating is provisional until it has shrunk.
const (
	firstDeviation, leastDeviation, provisionalDeviation = 500, 45, 110
	firstVolatility, mostVolatility                      = 0.06, 0.1
	// idlePeriod without a game adds as much doubt as one rating period.
	idlePeriod = 5 * 24 * time.Hour
	// tau limits how fast the volatility changes.
	tau = 0.5
	// scale turns rating points into logits.
	scale = 400 / math.Ln10
)

// Newcomer returns the rating of somebody who has yet to play, around a guess.
func Newcomer(guess int) Glicko { return Glicko{float64(guess), firstDeviation, firstVolatility} }

// Provisional reports whether too little is known for the rating to be trusted.
func (g Glicko) Provisional() bool { return g.Deviation > provisionalDeviation }

// Idle returns the rating after a time without games.
func (g Glicko) Idle(d time.Duration) Glicko {
	g.Deviation = min(math.Hypot(g.Deviation, scale*g.Volatility*math.Sqrt(float64(max(d, 0))/float64(idlePeriod))), firstDeviation)
	return g
}

// Result is a game's, with a score of 1, 0.5 or 0.
type Result struct {
	Opponent, Deviation, Score float64
}

// After returns the rating after a period with some results. The steps are those of Glickman's "Example of the Glicko-2 system".
func (g Glicko) After(results ...Result) Glicko {
	// Steps 3 and 4: what the results say, and how far they exceed the expected ones.
	var information, surprise float64
	for _, r := range results {
		weight := 1 / math.Sqrt(1+3*square(r.Deviation/scale/math.Pi))
		expected := 1 / (1 + math.Exp(-weight*(g.Rating-r.Opponent)/scale))
		information += weight * weight * expected * (1 - expected)
		surprise += weight * (r.Score - expected)
	}
	variance := square(g.Deviation / scale)
	// Step 5. The cap keeps one freak result from making every later game swing.
	g.Volatility = min(volatilityAfter(g.Volatility, variance+1/information, surprise/information), mostVolatility)
	// Steps 6 to 8.
	variance = 1 / (1/(variance+g.Volatility*g.Volatility) + information)
	g.Rating += scale * variance * surprise
	g.Deviation = min(max(scale*math.Sqrt(variance), leastDeviation), firstDeviation)
	return g
}

// volatilityAfter finds the likeliest volatility. Bisection is enough: tau keeps the root close to the old value.
func volatilityAfter(volatility, variance, improvement float64) float64 {
	const steps, reach = 24, 2.0
	old := 2 * math.Log(volatility)
	low, high := old-reach, old+reach
	for range steps {
		x := (low + high) / 2
		drift := math.Exp(x)
		if drift*(square(improvement)-variance-drift)/(2*square(variance+drift)) > (x-old)/(tau*tau) {
			low = x
		} else {
			high = x
		}
	}
	return math.Exp((low + high) / 4)
}

func square(x float64) float64 { return x * x }
