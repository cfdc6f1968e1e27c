package mnktrain

import (
	"math"
	"reflect"
	"strconv"

	"github.com/plywood-games/plywood/internal/lab/spsa"
	"github.com/plywood-games/plywood/internal/mnk/search"
)

// NewTuner starts from some numbers. The rate is the share of a step that a game's lead is worth.
func NewTuner(start search.Tunables, rate float64) *spsa.Tuner {
	var parameters []spsa.Parameter
	for field, value := range reflect.ValueOf(start).Fields() {
		step, _ := strconv.ParseFloat(field.Tag.Get("step"), 64) // a number without the tag stays as it is
		parameters = append(parameters, spsa.Parameter{Name: field.Name, Value: float64(value.Int()), Least: math.MinInt32, Most: math.MaxInt32, Step: step, Rate: rate})
	}
	return spsa.New(parameters)
}

// TunablesOf takes the values of a tuner from NewTuner.
func TunablesOf(values []int) (tunables search.Tunables) {
	for i, value := range values {
		reflect.ValueOf(&tunables).Elem().Field(i).SetInt(int64(value))
	}
	return tunables
}
