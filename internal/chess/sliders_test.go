package chess

import (
	"math/rand/v2"
	"testing"
)

func TestSlidersSeeWhatAWalkSees(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for round := range 2000 {
		occupied := Bitboard(random.Uint64())
		for range round % 4 {
			occupied &= Bitboard(random.Uint64())
		}
		for s := range Square(64) {
			if got, want := RookAttacks(s, occupied), slide(s, 1, 0, occupied)|slide(s, 0, 1, occupied); got != want {
				t.Fatalf("a rook on %s among %#x sees %#x, want %#x", s, occupied, got, want)
			}
			if got, want := BishopAttacks(s, occupied), slide(s, 1, 1, occupied)|slide(s, 1, -1, occupied); got != want {
				t.Fatalf("a bishop on %s among %#x sees %#x, want %#x", s, occupied, got, want)
			}
		}
	}
}
