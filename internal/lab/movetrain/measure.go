package movetrain

import (
	"fmt"
	"math"
	"slices"

	"github.com/plywood-games/plywood/internal/chess/human"
	"github.com/plywood-games/plywood/internal/rating"
)

// Fit is how well a network predicts some examples.
type Fit struct {
	Examples int
	Matches  float64 // the share in which the likeliest move is the person's
	Loss     float64 // the mean cross-entropy, in nats
}

// Measure takes the examples after a ply, by players within some ratings.
func Measure(n *human.Network, examples []Example, afterPly, lowest, highest int) (fit Fit) {
	w := worker{network: n}
	for i := range examples {
		if e := &examples[i]; e.Ply > afterPly && e.Rating >= lowest && e.Rating <= highest {
			w.predict(e, e.Position)
			fit.Examples++
			fit.Loss -= math.Log(w.probabilities[e.Chosen])
			if slices.Index(w.probabilities, slices.Max(w.probabilities)) == e.Chosen {
				fit.Matches++
			}
		}
	}
	count := float64(max(fit.Examples, 1))
	return Fit{fit.Examples, fit.Matches / count, fit.Loss / count}
}

// String gives the matches with their 95% interval, as if the positions were independent.
func (f Fit) String() string {
	interval := 1.96 * math.Sqrt(f.Matches*(1-f.Matches)/float64(max(f.Examples, 1)))
	return fmt.Sprintf("%.1f%% ± %.1f of %d moves matched, loss %.4f", 100*f.Matches, 100*interval, f.Examples, f.Loss)
}

// Estimates is how well the ratings of some players are told from one game each.
type Estimates struct {
	Players       int
	Error, Spread float64 // the mean distance of a rating from its estimate, and from the mean of all
	Covered       float64 // the share of the ratings that are within their ranges
	Width         float64 // of a range
}

// MeasureEstimates takes the players within some ratings, as a review does.
func MeasureEstimates(n *human.Network, examples []Example, lowest, highest int) (e Estimates) {
	type player struct{ game, color, rating int }
	w, evidence := worker{network: n}, map[player]*rating.Evidence{}
	for _, example := range examples {
		who := player{example.Game, example.Ply % 2, example.Rating}
		if who.rating < lowest || who.rating > highest {
			continue
		} else if evidence[who] == nil {
			evidence[who] = rating.NewEvidence(human.MinRating, human.MaxRating)
		}
		evidence[who].Add(func(rating int) float64 {
			example.Rating = rating
			w.predict(&example, example.Position)
			return w.probabilities[example.Chosen]
		})
	}
	var ratings []float64
	var sum float64
	for who, moves := range evidence {
		if estimate := moves.Estimate(); estimate.Rating != 0 {
			ratings, sum = append(ratings, float64(who.rating)), sum+float64(who.rating)
			e.Error, e.Width = e.Error+math.Abs(float64(estimate.Rating-who.rating)), e.Width+float64(estimate.High-estimate.Low)
			if who.rating >= estimate.Low && who.rating <= estimate.High {
				e.Covered++
			}
		}
	}
	count := float64(max(len(ratings), 1))
	for _, own := range ratings {
		e.Spread += math.Abs(own - sum/count)
	}
	return Estimates{len(ratings), e.Error / count, e.Spread / count, e.Covered / count, e.Width / count}
}

func (e Estimates) String() string {
	return fmt.Sprintf("%d players' ratings are %.0f from their estimates and %.0f from their mean; ranges are %.0f wide and hold %.0f%%", e.Players, e.Error, e.Spread, e.Width, 100*e.Covered)
}

// HeldOut encodes the games of a part that have a player within some ratings. Like the product, it does not know their pace.
func HeldOut(games []Game, part Part, lowest, highest int) (examples []Example, err error) {
	searcher, err := human.NewSearcher()
	if err != nil {
		return nil, err
	}
	for number, g := range games {
		if PartOf(number) == part && slices.ContainsFunc(g.Ratings[:], func(rating int) bool { return rating >= lowest && rating <= highest }) {
			g.Pace = human.Unhurried
			more, _ := examplesOf(number, g, g.score(searcher), nil) // these scores are its own
			examples = append(examples, more...)
		}
	}
	return examples, searcher.Close()
}
