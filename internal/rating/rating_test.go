package rating

import (
	"math"
	"math/rand/v2"
	"testing"
	"time"
)

func TestGlickmansWorkedExample(t *testing.T) {
	got := Glicko{1500, 200, 0.06}.After(Result{1400, 30, 1}, Result{1550, 100, 0}, Result{1700, 300, 0})
	if math.Abs(got.Rating-1464.06) > 0.02 || math.Abs(got.Deviation-151.52) > 0.01 || math.Abs(got.Volatility-0.059996) > 0.000002 {
		t.Errorf("%+v", got)
	}
}

func TestARatingFindsAPlayerFromAnyStartAndFadesWhenIdle(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, strength := range []float64{300, 1200, 2400} {
		g := Newcomer(500)
		for range 200 {
			r := Result{Opponent: g.Rating}
			if random.Float64() < 1/(1+math.Pow(10, (r.Opponent-strength)/400)) {
				r.Score = 1
			}
			g = g.After(r)
		}
		if math.Abs(g.Rating-strength) > 3*g.Deviation || g.Provisional() {
			t.Errorf("a player of %v is rated %+v", strength, g)
		}
		if !g.Idle(3*365*24*time.Hour).Provisional() || g.Idle(-time.Hour) != g {
			t.Errorf("%+v does not fade with time", g)
		}
	}
}

func TestAFreakResultLeavesARating(t *testing.T) {
	for _, g := range []Glicko{Newcomer(200).After(Result{2900, 0, 1}), Newcomer(2900).After(Result{200, 0, 0})} {
		if !(g.Rating > 200 && g.Rating < 2900 && g.Deviation <= firstDeviation) {
			t.Errorf("%+v", g)
		}
	}
}

func TestAnEstimateHasTheQuantilesOfANormalLikelihood(t *testing.T) {
	e := NewEvidence(800, 2600)
	for move := range 20 {
		if got := e.Estimate(); move < leastMoves && got != (Estimate{}) {
			t.Fatalf("%+v from %d moves", got, move)
		}
		// Together a normal curve around 1600 with a deviation of 234, whose outer deciles are 300 away.
		e.Add(func(rating int) float64 { return math.Exp(-math.Pow(float64(rating-1600)/234, 2) / 2 / 20 / trust) })
	}
	if got := e.Estimate(); got != (Estimate{1600, 1300, 1900}) {
		t.Errorf("%+v", got)
	}
}
