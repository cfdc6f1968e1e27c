// Package mnktest gives tests positions, and a plain minimax to check cleverer code against.
package mnktest

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/plywood-games/plywood/internal/mnk"
)

// The best-known games.
var (
	TicTacToe = mnk.Rules{Width: 3, Height: 3, K: 3}
	Gomoku    = mnk.Rules{Width: 15, Height: 15, K: 5}
	Exact     = mnk.Rules{Width: 15, Height: 15, K: 5, Variant: mnk.Exact}
	Renju     = mnk.Rules{Width: 15, Height: 15, K: 5, Variant: mnk.Renju}
	Caro      = mnk.Rules{Width: 15, Height: 15, K: 5, Variant: mnk.Caro}
)

// Board plays moves, parted by spaces, from the empty board.
func Board(t testing.TB, rules mnk.Rules, moves string) mnk.Board {
	t.Helper()
	b, err := mnk.NewBoard(rules)
	if err != nil {
		t.Fatal(err)
	}
	for name := range strings.FieldsSeq(moves) {
		p, _ := mnk.ParsePoint(name)
		b = After(t, &b, p)
	}
	return b
}

// After plays a move that must be legal.
func After(t testing.TB, b *mnk.Board, p mnk.Point) mnk.Board {
	t.Helper()
	next, err := b.Play(p)
	if err != nil {
		t.Fatalf("%s in %s: %v", p, b.Diagram(), err)
	}
	return next
}

// Random returns an unfinished position with that many empty points, or more if it runs out of
// moves that end nothing. No side is about to win, unless tense is set.
func Random(t testing.TB, rules mnk.Rules, empty int, tense bool, random *rand.Rand) mnk.Board {
	t.Helper()
	b := Board(t, rules, "")
	for tries := 0; b.Empty() > empty && tries < 50; tries++ {
		next, err := b.Play(mnk.Point{X: random.IntN(rules.Width), Y: random.IntN(rules.Height)})
		if err == nil && !next.Over() && (tense || !CanWin(&next, b.Turn())) {
			b, tries = next, 0
		}
	}
	return b
}

// CanWin reports whether one more stone would win for a side.
func CanWin(b *mnk.Board, side mnk.Side) bool {
	for p := range b.Points() {
		if _, taken := b.At(p); !taken && b.Wins(side, p) {
			return true
		}
	}
	return false
}

// Minimax remembers the values of positions under one set of rules.
type Minimax map[mnk.Stones]int

// Won is the value of a game that has just been won. Each ply before that takes one off.
const Won = 1000

// Value tries every move. It is above 0 if the mover wins, and the higher the sooner.
func (m Minimax) Value(b *mnk.Board) int {
	if b.WinningRow() == nil && b.Empty() == 0 {
		return 0
	}
	best, known := m[b.Stones()]
	if known {
		return best
	}
	best = -Won
	for _, p := range b.Moves() {
		best = max(best, m.ValueOf(b, p))
	}
	m[b.Stones()] = best
	return best
}

// ValueOf is the mover's value after a legal move.
func (m Minimax) ValueOf(b *mnk.Board, p mnk.Point) int {
	next, _ := b.Play(p)
	value := -m.Value(&next)
	return value - min(max(value, -1), 1)
}
