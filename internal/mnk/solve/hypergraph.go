package solve

import (
	"slices"

	"github.com/plywood-games/plywood/internal/mnk"
)

// liveSets returns a side's live winning sets: the empty points of each k in a row that has no opposing stone.
func liveSets(b *mnk.Board, side mnk.Side) (live [][]mnk.Point) {
	rules, stones := b.Rules(), b.Stones()
	for start := range b.Points() {
		for _, direction := range mnk.Directions {
			var missing []mnk.Point
			usable := rules.Contains(start.Step(direction, rules.K-1))
			for i := 0; i < rules.K && usable; i++ {
				p := start.Step(direction, i)
				usable = !stones.Has(side.Other(), p)
				if !stones.Has(side, p) {
					missing = append(missing, p)
				}
			}
			// Where only exactly k wins, a set with no empty point is part of an overline.
			if usable && len(missing) > 0 {
				live = append(live, missing)
			}
		}
	}
	return live
}

// hypergraph is a position as the set search sees it: the points in live winning sets are numbered, and each set is a
// bitboard.
type hypergraph struct {
	points       []mnk.Point
	sets         [2]winningSets // by side
	permutations [][64]uint8    // of the points, one for each symmetry of the position
}

// newHypergraph returns nil if the sets cover more than 64 points.
func newHypergraph(b *mnk.Board, live *[2][][]mnk.Point) *hypergraph {
	h, index := new(hypergraph), map[mnk.Point]uint8{}
	for side := range live {
		slices.SortStableFunc(live[side], func(a, b []mnk.Point) int { return len(a) - len(b) })
		for _, points := range live[side] {
			var set cellSet
			for _, p := range points {
				if _, numbered := index[p]; !numbered {
					if len(h.points) == 64 {
						return nil
					}
					index[p], h.points = uint8(len(h.points)), append(h.points, p)
				}
				set |= 1 << index[p]
			}
			if !h.sets[side].anySubsetOf(set) {
				h.sets[side] = append(h.sets[side], set)
			}
		}
	}
	for _, transform := range symmetriesOf(b) {
		var permutation [64]uint8
		for i, p := range h.points {
			permutation[i] = index[transform(p)]
		}
		h.permutations = append(h.permutations, permutation)
	}
	return h
}

// symmetriesOf returns the rotations and reflections that leave a position unchanged, without the identity.
func symmetriesOf(b *mnk.Board) (symmetries []func(mnk.Point) mnk.Point) {
	rules, stones := b.Rules(), b.Stones()
	for kind := 1; kind < 4 || kind < 8 && rules.Width == rules.Height; kind++ {
		transform := func(p mnk.Point) mnk.Point {
			if kind&1 != 0 {
				p.X = rules.Width - 1 - p.X
			}
			if kind&2 != 0 {
				p.Y = rules.Height - 1 - p.Y
			}
			if kind&4 != 0 {
				p.X, p.Y = p.Y, p.X
			}
			return p
		}
		same := true
		for p := range b.Points() {
			side, taken := b.At(p)
			same = same && (!taken || stones.Has(side, transform(p)))
		}
		if same {
			symmetries = append(symmetries, transform)
		}
	}
	return symmetries
}
