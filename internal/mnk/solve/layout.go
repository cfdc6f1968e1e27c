package solve

import (
	"slices"

	"github.com/plywood-games/plywood/internal/mnk"
)

// openRows returns the empty points of each stretch of k that has no stone of the other side.
func openRows(b *mnk.Board, side mnk.Side) (open [][]mnk.Point) {
	rules, stones := b.Rules(), b.Stones()
	for start := range b.Points() {
		for _, direction := range mnk.Directions {
			var lacking []mnk.Point
			usable := rules.Contains(start.Step(direction, rules.K-1))
			for i := 0; i < rules.K && usable; i++ {
				p := start.Step(direction, i)
				usable = !stones.Has(side.Other(), p)
				if !stones.Has(side, p) {
					lacking = append(lacking, p)
				}
			}
			// Where only exactly k wins, a full stretch is part of an overline.
			if usable && len(lacking) > 0 {
				open = append(open, lacking)
			}
		}
	}
	return open
}

// layout numbers the points that matter, for a duel.
type layout struct {
	points  []mnk.Point
	rows    [2]rows // by side
	mirrors [][64]uint8
}

// layOut returns nil if more than 64 points matter.
func layOut(b *mnk.Board, open *[2][][]mnk.Point) *layout {
	l, index := new(layout), map[mnk.Point]uint8{}
	for side := range open {
		slices.SortStableFunc(open[side], func(a, b []mnk.Point) int { return len(a) - len(b) })
		for _, points := range open[side] {
			var row cells
			for _, p := range points {
				if _, numbered := index[p]; !numbered {
					if len(l.points) == 64 {
						return nil
					}
					index[p], l.points = uint8(len(l.points)), append(l.points, p)
				}
				row |= 1 << index[p]
			}
			if !l.rows[side].anyWithin(row) {
				l.rows[side] = append(l.rows[side], row)
			}
		}
	}
	for _, reflect := range symmetriesOf(b) {
		var mirror [64]uint8
		for i, p := range l.points {
			mirror[i] = index[reflect(p)]
		}
		l.mirrors = append(l.mirrors, mirror)
	}
	return l
}

// symmetriesOf returns the turns and reflections that leave a position as it is.
func symmetriesOf(b *mnk.Board) (symmetries []func(mnk.Point) mnk.Point) {
	rules, stones := b.Rules(), b.Stones()
	for kind := 1; kind < 4 || kind < 8 && rules.Width == rules.Height; kind++ {
		reflect := func(p mnk.Point) mnk.Point {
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
			same = same && (!taken || stones.Has(side, reflect(p)))
		}
		if same {
			symmetries = append(symmetries, reflect)
		}
	}
	return symmetries
}
