package movetrain

import (
	"fmt"
	"math"
	"slices"

	"github.com/plywood-games/plywood/internal/chess/human"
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

// TestExamples encodes the held-out games that have a player within some ratings. Like the product, it does not know their pace.
func TestExamples(games []Game, lowest, highest int) (examples []Example, err error) {
	searcher, err := human.NewSearcher()
	if err != nil {
		return nil, err
	}
	for number, g := range games {
		if PartOf(number) == Test && slices.ContainsFunc(g.Ratings[:], func(rating int) bool { return rating >= lowest && rating <= highest }) {
			g.Pace = human.Unhurried
			more, _ := examplesOf(g, g.score(searcher)) // these scores are its own
			examples = append(examples, more...)
		}
	}
	return examples, searcher.Close()
}
