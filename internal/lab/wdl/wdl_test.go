package wdl

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestScoresOfFinishedGamesAreRead(t *testing.T) {
	const games = `[White "a"] [Black "b"] 1. e4 {+0.30/9 0.1s} e5 {-0.25/8 0.1s} 2. Qh5 Ke7 {-M2/5 0s} 3. Qxe5# 1-0

1. d4 {+0.20/9} *`
	if got, err := Read(strings.NewReader(games), ""); err != nil || !slices.Equal(got, []Sample{{30, 1, 1}, {-25, 1, -1}}) {
		t.Errorf("%v, %v", got, err)
	}
	if got, err := Read(strings.NewReader(games), "b"); err != nil || !slices.Equal(got, []Sample{{-25, 1, -1}}) {
		t.Errorf("Black's alone: %v, %v", got, err)
	}
	if _, err := Read(strings.NewReader("1. e4 1-0"), ""); err == nil {
		t.Error("a game without scores was accepted")
	}
}

// A game is won if the score plus logistic noise passes the midpoint.
func TestAKnownModelIsFound(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var samples []Sample
	for range 20000 {
		s, u := Sample{centipawns: random.NormFloat64() * 120, materialLeft: float64(random.IntN(2))}, random.Float64()
		if lead := s.centipawns + (25+40*s.materialLeft)*math.Log(u/(1-u)); math.Abs(lead) > 150-70*s.materialLeft {
			s.outcome = int(math.Copysign(1, lead))
		}
		samples = append(samples, s)
	}
	m := Fit(samples)
	if max(math.Abs(m.Midpoint[0]-150), math.Abs(m.Midpoint[1]-80), math.Abs(m.Spread[0]-25), math.Abs(m.Spread[1]-65)) > 4 {
		t.Errorf("%+v", m)
	}
}
