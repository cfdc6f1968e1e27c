package coach

import (
	"cmp"
	"maps"
	"slices"

	"github.com/plywood-games/plywood/internal/finding"
)

// Weakness is a motif behind a player's mistakes and blunders in many games.
type Weakness struct {
	Motif  finding.Motif
	Faults []Fault // the costliest first
	Games  int     // that have one
	Cost   float64 // the win chance that they gave up, in points a reviewed game

	// Missed is how many of the faults missed a chance, and Chances how many there were, with those that were taken.
	Missed, Chances int
	Opponents       int // how many such faults they made in the same games

	leads int // the faults that name it first
}

const mostWeaknesses = 3

// A motif is a weakness if it comes up in so many games, and in at least one game of so many.
const leastGamesWithMotif, rarestMotif = 3, 10

// weaknessesIn returns those of some reviewed games, the costliest first.
func weaknessesIn(games []GameFacts) (worst []Weakness) {
	candidates := slices.DeleteFunc(byMotif(games), func(w *Weakness) bool {
		return w.Games < leastGamesWithMotif || w.Games*rarestMotif < len(games)
	})
	for _, w := range candidates {
		// "Back-rank mate" says more than "mate", where they are mostly the same faults.
		narrower := func(other *Weakness) bool {
			return w.Motif.IsBroad() && !other.Motif.IsBroad() && w.isMostly(other.Motif)
		}
		told := func(other Weakness) bool { return w.isMostly(other.Motif) }
		if len(worst) < mostWeaknesses && !slices.ContainsFunc(candidates, narrower) && !slices.ContainsFunc(worst, told) {
			slices.SortStableFunc(w.Faults, func(a, b Fault) int { return cmp.Compare(b.Drop, a.Drop) })
			worst = append(worst, *w)
		}
	}
	return worst
}

// isMostly reports whether two thirds of the faults have another motif too.
func (w *Weakness) isMostly(other finding.Motif) bool {
	shared := 0
	for _, f := range w.Faults {
		if slices.Contains(f.Motifs, other) {
			shared++
		}
	}
	return 3*shared >= 2*len(w.Faults)
}

// byMotif counts every motif, and returns the costliest first.
func byMotif(games []GameFacts) []*Weakness {
	found := map[finding.Motif]*Weakness{}
	of := func(motif finding.Motif) *Weakness {
		if found[motif] == nil {
			found[motif] = &Weakness{Motif: motif}
		}
		return found[motif]
	}
	for _, g := range games {
		for _, f := range g.Mistakes {
			for _, motif := range f.Motifs {
				of(motif).add(f, len(games))
			}
		}
		for _, motif := range g.Seen {
			of(motif).Chances++
		}
		for _, motif := range g.OpponentsMotifs {
			of(motif).Opponents++
		}
	}
	return slices.SortedFunc(maps.Values(found), func(a, b *Weakness) int {
		return cmp.Or(cmp.Compare(b.Cost, a.Cost), b.leads-a.leads, cmp.Compare(a.Motif, b.Motif))
	})
}

func (w *Weakness) add(f Fault, games int) {
	if len(w.Faults) == 0 || w.Faults[len(w.Faults)-1].ID != f.ID {
		w.Games++
	}
	if f.Motifs[0] == w.Motif {
		w.leads++
	}
	if slices.Contains(f.Missed, w.Motif) {
		w.Missed, w.Chances = w.Missed+1, w.Chances+1
	}
	w.Faults, w.Cost = append(w.Faults, f), w.Cost+f.Drop/float64(games)
}
