// Package rays works out sliding attacks from first principles. The chess package fills its
// magic tables from it, and findmagics finds the factors for those tables.
package rays

import (
	"iter"
	"math/bits"
)

// Slider holds the four rays of a piece from every square. The first two run towards higher squares.
type Slider [64][4]uint64

// The two ways to slide.
var (
	Rook   = newSlider([4][2]int{{1, 0}, {0, 1}, {-1, 0}, {0, -1}})
	Bishop = newSlider([4][2]int{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}})
)

func newSlider(steps [4][2]int) *Slider {
	var slider Slider
	for square := range slider {
		for i, step := range steps {
			file, rank := square%8+step[0], square/8+step[1]
			for ; min(file, rank) >= 0 && max(file, rank) < 8; file, rank = file+step[0], rank+step[1] {
				slider[square][i] |= 1 << (rank*8 + file)
			}
		}
	}
	return &slider
}

// Blockers returns the squares whose content matters: each ray without its last square.
func (s *Slider) Blockers(square int) (blockers uint64) {
	for _, ray := range s[square][:2] {
		blockers |= ray &^ (1 << 63 >> bits.LeadingZeros64(ray))
	}
	for _, ray := range s[square][2:] {
		blockers |= ray & (ray - 1)
	}
	return blockers
}

// Cases yields every arrangement of blockers, with the squares attacked in it.
func (s *Slider) Cases(square int) iter.Seq2[uint64, uint64] {
	return func(yield func(occupied, attacks uint64) bool) {
		blockers, r := s.Blockers(square), &s[square]
		for occupied := blockers; ; occupied = (occupied - 1) & blockers {
			attacks := upTo(r[0], occupied) | upTo(r[1], occupied) | downTo(r[2], occupied) | downTo(r[3], occupied)
			if !yield(occupied, attacks) || occupied == 0 {
				return
			}
		}
	}
}

func upTo(ray, occupied uint64) uint64 {
	hits := ray & occupied
	return ray & (hits ^ (hits - 1))
}

func downTo(ray, occupied uint64) uint64 {
	return ray & -(1 << ((bits.Len64(ray&occupied|1) - 1) & 63))
}
