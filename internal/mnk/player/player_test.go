package player

import (
	"math/rand/v2"
	"testing"

	"github.com/plywood-games/plywood/internal/fixtures"
	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/mnk/mnktest"
	"github.com/plywood-games/plywood/internal/mnk/search"
)

func newPlayer(t *testing.T, rules mnk.Rules) *Player {
	p, err := New(rules, Options{Memory: 8, Threads: 1})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = p.Close() })
	return p
}

var testLimits = search.Limits{Nodes: 20_000}

func TestFullStrengthPlaysTicTacToePerfectly(t *testing.T) {
	p, minimax, seen := newPlayer(t, mnktest.TicTacToe), mnktest.Minimax{}, map[mnk.Stones]bool{}
	var walk func(b mnk.Board)
	walk = func(b mnk.Board) {
		if b.Over() || seen[b.Stones()] {
			return
		}
		seen[b.Stones()] = true
		// A win must be the quickest.
		move := p.Choose(t.Context(), &b, MaxLevel, testLimits, nil)
		if got, want := minimax.ValueOf(&b, move), minimax.Value(&b); got != want && want >= 0 {
			t.Fatalf("%s: %s is worth %d, want %d", b.Diagram(), move, got, want)
		}
		for _, next := range b.Moves() {
			walk(mnktest.After(t, &b, next))
		}
	}
	walk(mnktest.Board(t, mnktest.TicTacToe, ""))
}

func TestFullStrengthTakesAWinAndBlocksALossOnAnyBoard(t *testing.T) {
	random, threats := rand.New(rand.NewPCG(3, 3)), 0
	for _, rules := range []mnk.Rules{
		{Width: 26, Height: 26, K: 2}, {Width: 26, Height: 3, K: 3}, {Width: 12, Height: 9, K: 4}, {Width: 9, Height: 20, K: 7},
		mnktest.Gomoku, mnktest.Exact, mnktest.Renju,
	} {
		p := newPlayer(t, rules)
		for range 20 {
			b := mnktest.Random(t, rules, rules.Width*rules.Height-1-random.IntN(min(rules.K*rules.K*5, rules.Width*rules.Height-2)), true, random)
			us := b.Turn()
			move := p.Choose(t.Context(), &b, MaxLevel, search.Limits{Nodes: 300}, nil)
			mnktest.After(t, &b, move)
			for _, side := range []mnk.Side{us, us.Other()} {
				possible := false
				for _, legal := range b.Moves() {
					possible = possible || b.Wins(side, legal)
				}
				if possible && !b.Wins(side, move) {
					t.Errorf("%+v, %s: it plays %s", rules, b.Diagram(), move)
				}
				if possible {
					threats++
					break
				}
			}
		}
	}
	if threats < 30 {
		t.Errorf("only %d positions had a threat", threats)
	}
}

func TestAForbiddenBlockGetsALegalMoveAtEveryLevel(t *testing.T) {
	// White's four needs a block on h8, which would be Black's double three.
	b, p := mnktest.Board(t, mnktest.Renju, "f8 d4 g8 e5 h9 f6 h10 a15 c3 g7"), newPlayer(t, mnktest.Renju)
	if h8 := (mnk.Point{X: 7, Y: 7}); b.Foul(h8) != mnk.DoubleThree || !b.Wins(mnk.White, h8) {
		t.Fatal("the position is not the one meant")
	}
	for level := 1; level <= MaxLevel; level++ {
		for seed := range uint64(10) {
			mnktest.After(t, &b, p.Choose(t.Context(), &b, level, testLimits, rand.New(rand.NewPCG(seed, 0))))
		}
	}
}

func TestRapfisWinsArePlayedOut(t *testing.T) {
	attacker, defender := newPlayer(t, mnktest.Gomoku), newPlayer(t, mnktest.Gomoku)
	for _, row := range fixtures.Table(t, "../testdata/gomoku-wins.tsv")[:fixtures.Scale(20, 63)] {
		b := mnktest.Board(t, mnktest.Gomoku, row[0])
		winner := b.Turn()
		for !b.Over() {
			p := defender
			if b.Turn() == winner {
				p = attacker
			}
			b = mnktest.After(t, &b, p.Choose(t.Context(), &b, MaxLevel, search.Limits{Nodes: 60_000}, nil))
		}
		if b.WinningRow() == nil || b.Turn() == winner {
			t.Errorf("after %s the win was lost", row[0])
		}
	}
}

func TestLevelOneMovesAnywhere(t *testing.T) {
	b, p, random := mnktest.Board(t, mnktest.TicTacToe, "a1 b1 a2"), newPlayer(t, mnktest.TicTacToe), rand.New(rand.NewPCG(1, 1))
	counts := map[mnk.Point]int{}
	for range 1200 {
		counts[p.Choose(t.Context(), &b, 1, testLimits, random)]++
	}
	for _, move := range b.Moves() {
		if counts[move] < 150 || counts[move] > 250 {
			t.Errorf("%s was played %d times of 1200, want about 200", move, counts[move])
		}
	}
}

// The child takes a win and blocks a loss, and otherwise plays at random.
func TestAChildSometimesBeatsLevelFive(t *testing.T) {
	p, random := newPlayer(t, mnktest.TicTacToe), rand.New(rand.NewPCG(2, 2))
	var wins [2]int
	for range 300 {
		b := mnktest.Board(t, mnktest.TicTacToe, "")
		for !b.Over() {
			moves := b.Moves()
			move := moves[random.IntN(len(moves))]
			for _, side := range []mnk.Side{mnk.White, mnk.Black} {
				for _, m := range moves {
					if b.Wins(side, m) {
						move = m
					}
				}
			}
			if b.Turn() == mnk.White {
				move = p.Choose(t.Context(), &b, 5, testLimits, random)
			}
			b = mnktest.After(t, &b, move)
		}
		if b.WinningRow() != nil {
			wins[b.Turn().Other()]++
		}
	}
	if wins[mnk.Black] < 45 || wins[mnk.Black] > 180 || wins[mnk.White] == 0 {
		t.Errorf("of 300 games the child won %d and lost %d", wins[mnk.Black], wins[mnk.White])
	}
}

func TestAWeakLevelKeepsToALowerLimit(t *testing.T) {
	p, b := newPlayer(t, mnktest.Gomoku), mnktest.Board(t, mnktest.Gomoku, "h8 i9 f6 j9")
	choices := func(limits search.Limits) (moves [20]mnk.Point) {
		for seed := range moves {
			moves[seed] = p.Choose(t.Context(), &b, MaxLevel-1, limits, rand.New(rand.NewPCG(uint64(seed), 0)))
		}
		return moves
	}
	usual := choices(search.Limits{})
	if choices(search.Limits{Depth: 1}) == usual || choices(search.Limits{Nodes: 1}) == usual {
		t.Error("a lower limit changes nothing")
	}
	if choices(search.Limits{Depth: 30, Nodes: 1e6}) != usual {
		t.Error("a higher limit changes the level")
	}
}
