// Package spsa tunes a search's numbers by simultaneous perturbation. In each pair of games, one engine has every number
// a step up or down at random and the other the opposite, and the numbers move toward the winner's.
package spsa

import (
	"math"
	"math/rand/v2"
	"slices"
	"sync"
)

// Parameter is one of the numbers.
type Parameter struct {
	Name               string
	Value, Least, Most float64
	Step               float64
	Rate               float64 // the share of a step that a game's lead is worth
}

func (p *Parameter) moved(by float64) float64 { return min(max(p.Value+by, p.Least), p.Most) }

// Tuner holds the numbers so far. Several matches may share it.
type Tuner struct {
	mutex      sync.Mutex
	parameters []Parameter
}

// New starts from some parameters.
func New(parameters []Parameter) *Tuner { return &Tuner{parameters: slices.Clone(parameters)} }

// Parameters returns a copy of them as they are now.
func (t *Tuner) Parameters() []Parameter {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return slices.Clone(t.parameters)
}

// Values returns the nearest integers.
func (t *Tuner) Values() (values []int) {
	for _, p := range t.Parameters() {
		values = append(values, int(math.Round(p.Value)))
	}
	return values
}

// Try returns the values for two engines, and a function to call with the first one's wins less its losses.
func (t *Tuner) Try(random *rand.Rand) (pair [2][]int, learn func(lead int)) {
	var steps []float64
	for _, p := range t.Parameters() {
		// Rounding at random lets a small number feel its fraction.
		step, dither := p.Step*float64(2*random.IntN(2)-1), random.Float64()
		steps = append(steps, step)
		pair[0], pair[1] = append(pair[0], int(math.Floor(p.moved(step)+dither))), append(pair[1], int(math.Floor(p.moved(-step)+dither)))
	}
	return pair, func(lead int) {
		t.mutex.Lock()
		defer t.mutex.Unlock()
		for i, step := range steps {
			p := &t.parameters[i]
			p.Value = p.moved(p.Rate * step * float64(lead))
		}
	}
}
