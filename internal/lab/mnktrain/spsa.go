package mnktrain

import (
	"math"
	"math/rand/v2"
	"reflect"
	"strconv"
	"sync"

	"github.com/plywood-games/plywood/internal/mnk/search"
)

// Tuner tunes the search's numbers by SPSA: in each pair of games, one engine has every number a step up or down at
// random and the other the opposite, and the numbers move toward the winner's. Several matches may share it.
type Tuner struct {
	rate  float64 // the share of a step that a game's lead is worth
	steps []float64

	mutex  sync.Mutex
	values []float64
}

// NewTuner starts from some numbers.
func NewTuner(start search.Tunables, rate float64) *Tuner {
	t := &Tuner{rate: rate}
	for field, value := range reflect.ValueOf(start).Fields() {
		step, _ := strconv.ParseFloat(field.Tag.Get("step"), 64) // a number without the tag stays as it is
		t.values, t.steps = append(t.values, float64(value.Int())), append(t.steps, step)
	}
	return t
}

// Tunables returns the numbers so far.
func (t *Tuner) Tunables() search.Tunables { return t.moved(make([]float64, len(t.steps)), 0) }

func (t *Tuner) moved(steps []float64, sign float64) (tunables search.Tunables) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	for i, value := range t.values {
		reflect.ValueOf(&tunables).Elem().Field(i).SetInt(int64(math.Round(value + sign*steps[i])))
	}
	return tunables
}

// try returns the numbers for two engines, and a function to call with the first one's wins less its losses.
func (t *Tuner) try(random *rand.Rand) (pair [2]search.Tunables, learn func(lead int)) {
	steps := make([]float64, len(t.steps))
	for i, step := range t.steps {
		steps[i] = step * float64(2*random.IntN(2)-1)
	}
	return [2]search.Tunables{t.moved(steps, 1), t.moved(steps, -1)}, func(lead int) {
		t.mutex.Lock()
		defer t.mutex.Unlock()
		for i, step := range steps {
			t.values[i] += t.rate * step * float64(lead)
		}
	}
}
