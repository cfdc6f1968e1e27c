package search

import (
	"fmt"
	"strconv"
)

// This writes tunables_tune.go, which takes the place of tunables.go under the build tag tune. It is not kept in git.
//
//go:generate go run -C ../../../tools ./tunegen ../internal/chess/search/tunables.go ../internal/chess/search/tunables_tune.go

// Tunables lists the parameters that can be set. Only a tuning build has any: as constants they make a faster search.
var Tunables []Tunable

// Tunable is a parameter of every engine in the process. It must not be set during a search.
type Tunable struct {
	Name    string
	Value   *int
	Initial int
}

// Range keeps the sign, so that nothing is divided by zero.
func (t Tunable) Range() (least, most int) {
	near, far := (abs(t.Initial)+3)/4, 3*abs(t.Initial)
	if t.Initial < 0 {
		return -far, -near
	}
	return near, far
}

// Step is how far SPSA should move the value to try it.
func (t Tunable) Step() float64 { return max(float64(abs(t.Initial))/8, 0.5) }

// SPSA returns the line that OpenBench takes: the name, type, value, minimum, maximum, step and learning rate.
func (t Tunable) SPSA() string {
	least, most := t.Range()
	return fmt.Sprintf("%s, int, %d, %d, %d, %s, 0.002", t.Name, *t.Value, least, most, strconv.FormatFloat(t.Step(), 'f', -1, 64))
}
