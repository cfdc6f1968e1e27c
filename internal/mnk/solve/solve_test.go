package solve

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/plywood-games/plywood/internal/fixtures"
	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/mnk/mnktest"
)

func newSolver(t *testing.T, rules mnk.Rules) *Solver {
	s, err := New(rules, 32)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func valueOf(minimax int) Value { return Draw + Value(cmp.Compare(minimax, 0)) }

// The values are those of Uiterwijk and van den Herik (2000), and of Hsu et al. (2020) for 7,7,5 and 8,8,5, which holds 8,7,5.
// Nine in a row is a draw on any board (Hales and Jewett).
func TestEmptyBoardsHaveThePublishedValues(t *testing.T) {
	for size, want := range map[[3]int]Value{
		{3, 3, 3}: Draw, {4, 3, 3}: Win, {4, 4, 4}: Draw, {5, 5, 4}: Draw, {6, 4, 4}: Draw, {6, 5, 4}: Win, {5, 6, 4}: Win,
		{5, 5, 5}: Draw, {6, 6, 5}: Draw, {7, 7, 5}: Draw, {8, 7, 5}: Draw, {3, 3, 2}: Win, {26, 26, 3}: Win, {15, 15, 4}: Win,
		{26, 3, 4}: Draw, {15, 15, 9}: Draw, {26, 26, 26}: Draw,
	} {
		rules := mnk.Rules{Width: size[0], Height: size[1], K: size[2]}
		b := mnktest.Board(t, rules, "")
		if got := newSolver(t, rules).Solve(t.Context(), &b, Limits{Nodes: 3_000_000}, nil); got.Value != want {
			t.Errorf("%v: %s after %d nodes, want %s", size, got.Value, got.Nodes, want)
		}
	}
}

func TestValuesAndMovesAgreeWithMinimax(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 7))
	for _, rules := range []mnk.Rules{
		mnktest.TicTacToe, {Width: 4, Height: 3, K: 3}, {Width: 3, Height: 3, K: 2}, {Width: 4, Height: 4, K: 4}, {Width: 5, Height: 4, K: 4},
		{Width: 6, Height: 5, K: 4}, {Width: 6, Height: 6, K: 5}, {Width: 7, Height: 7, K: 5, Variant: mnk.Exact}, {Width: 7, Height: 7, K: 5, Variant: mnk.Renju},
		{Width: 8, Height: 7, K: 5, Variant: mnk.Caro},
	} {
		s, seen := newSolver(t, rules), map[Value]int{}
		for i := range fixtures.Scale(40, 1500) {
			b, minimax := mnktest.Random(t, rules, 4+random.IntN(6), i%8 == 0, random), mnktest.Minimax{}
			if b.Empty() > 9 {
				continue
			}
			want := valueOf(minimax.Value(&b))
			seen[want]++
			viaSetSearch := s.Solve(t.Context(), &b, Limits{}, nil)
			viaProver := solveByProver(t.Context(), s, &b)
			for _, got := range []Result{viaSetSearch, viaProver} {
				if got.Value != want || valueOf(minimax.ValueOf(&b, *got.Best)) != want {
					t.Fatalf("%+v, %s: %s by %v, want %s", rules, b.Diagram(), got.Value, got.Best, want)
				}
			}
		}
		t.Logf("%+v: %v", rules, seen)
	}
}

// solveByProver turns the set search off, as on a large board.
func solveByProver(ctx context.Context, s *Solver, b *mnk.Board) Result {
	s.control.start(ctx, Limits{}, nil)
	p := newProblem(s, b)
	p.graph = nil
	return s.solveProblem(p)
}

// Minimax reaches only late positions. The set search and the prover share no reasoning, so on earlier ones they check
// each other.
func TestSetSearchAgreesWithProver(t *testing.T) {
	random := rand.New(rand.NewPCG(8, 8))
	for _, rules := range []mnk.Rules{{Width: 5, Height: 5, K: 4}, {Width: 7, Height: 4, K: 4}, {Width: 6, Height: 6, K: 4}} {
		s := newSolver(t, rules)
		for range fixtures.Scale(12, 400) {
			b := mnktest.Random(t, rules, 12+random.IntN(3), false, random)
			if got, want := s.Solve(t.Context(), &b, Limits{}, nil), solveByProver(t.Context(), s, &b); got.Value != want.Value {
				t.Fatalf("%s: %s by the set search, %s by the prover", b.Diagram(), got.Value, want.Value)
			}
		}
	}
}

// makerBreakerMinimax solves the Maker–Breaker game by plain minimax with a cache.
func makerBreakerMinimax(sets winningSets, attackerMoves bool, known map[ttKey]bool) (wins bool) {
	var live cellSet
	for _, set := range sets {
		live |= set
		if set == 0 {
			return true
		}
	}
	n := node{sets: [2]winningSets{sets}, turn: defender}
	if attackerMoves {
		n.turn = attacker
	}
	if wins, found := known[keyOf(&n)]; found || live == 0 {
		return wins
	}
	wins = !attackerMoves
	for ; live != 0 && wins != attackerMoves; live &= live - 1 {
		if attackerMoves {
			wins = makerBreakerMinimax(sets.appendAfterClaim(nil, live&-live), false, known)
		} else {
			wins = makerBreakerMinimax(sets.appendDisjoint(nil, live&-live), true, known)
		}
	}
	known[keyOf(&n)] = wins
	return wins
}

// Real boards seldom test the limits of a relevance zone, so this uses random winning sets.
func TestRelevanceZonesHoldWithEveryOtherCellGivenAway(t *testing.T) {
	random, s := rand.New(rand.NewPCG(9, 9)), newSolver(t, mnktest.TicTacToe)
	s.control.start(t.Context(), Limits{}, nil)
	s.setSearch.iteration = iteration{widths: [2]int{allMoves, allMoves}, weights: [2]weightTable{erdosSelfridgeWeights, erdosSelfridgeWeights}}
	for range fixtures.Scale(150, 5000) {
		var sets winningSets
		for range 6 + random.IntN(10) {
			var set cellSet
			for size := 3 + random.IntN(2); set.count() < size; {
				set |= 1 << random.IntN(12)
			}
			if !sets.anySubsetOf(set) && !slices.ContainsFunc(sets, func(other cellSet) bool { return set&^other == 0 }) {
				sets = append(sets, set)
			}
		}
		got, known := s.setSearch.search(node{sets: [2]winningSets{slices.Clone(sets)}}), map[ttKey]bool{}
		if !got.exact || got.wins != makerBreakerMinimax(sets, true, known) {
			t.Fatalf("%b: %+v", sets, got)
		}
		for gift := ^got.zone & (1<<12 - 1); gift != 0 && !got.wins; gift &= gift - 1 {
			sets = sets.appendAfterClaim(nil, gift&-gift)
		}
		if got.wins != makerBreakerMinimax(sets, true, known) {
			t.Fatalf("the zone %b is too small: it leaves %b", got.zone, sets)
		}
	}
}

// The attacker takes cells at random, and the defender follows the pairing.
func TestAPairingThatIsFoundBlocksEverySet(t *testing.T) {
	random, p, found := rand.New(rand.NewPCG(10, 10)), pairer{}, 0
	for i := range 400 {
		b := mnktest.Random(t, mnk.Rules{Width: 8, Height: 8, K: 5}, 30+random.IntN(14), false, random)
		sets := newHypergraph(&b, &[2][][]mnk.Point{liveSets(&b, mnk.Black)}).sets[0]
		if sets.threats().wins != 0 {
			continue
		}
		used, stone, ok := p.find(sets, i%2 == 0, makerBreakerSteps)
		if !ok {
			continue
		}
		found++
		for range 50 {
			attackers, defenders := ^used, cellSet(1-i%2)<<stone
			for _, cell := range random.Perm(64) {
				if (attackers|defenders)&(1<<cell) == 0 {
					attackers |= 1 << cell
					defenders |= 1 << p.partner[cell] &^ attackers
				}
			}
			if sets.anySubsetOf(attackers) {
				t.Fatalf("%s: the attacker completes a set with %b", b.Diagram(), attackers)
			}
		}
	}
	if found < 50 {
		t.Errorf("only %d pairings", found)
	}
}

func TestItSaysUnknownRatherThanGuess(t *testing.T) {
	for _, rules := range []mnk.Rules{mnktest.Gomoku, mnktest.Renju, {Width: 8, Height: 8, K: 5}} {
		b, s := mnktest.Board(t, rules, ""), newSolver(t, rules)
		cancelled, cancel := context.WithCancel(t.Context())
		cancel()
		for _, got := range []Result{s.Solve(t.Context(), &b, Limits{Nodes: 20_000}, nil), s.Solve(cancelled, &b, Limits{}, nil)} {
			if got.Value != Unknown || got.Best != nil {
				t.Errorf("%+v: %+v", rules, got)
			}
		}
	}
}

func TestRapfisShortWinsAreProven(t *testing.T) {
	s := newSolver(t, mnktest.Gomoku)
	for _, set := range fixtures.Table(t, "../testdata/gomoku-wins.tsv")[:25] {
		b := mnktest.Board(t, mnktest.Gomoku, set[0])
		if got := s.Solve(t.Context(), &b, Limits{Nodes: 2_000_000}, nil); got.Value != Win {
			t.Errorf("after %s: %s, want a win in %s plies", set[0], got.Value, set[1])
		}
	}
}

func TestSeveralThreadsProveThePublishedValues(t *testing.T) {
	for rules, want := range map[mnk.Rules]Value{{Width: 7, Height: 7, K: 5}: Draw, {Width: 5, Height: 5, K: 4}: Draw, {Width: 6, Height: 5, K: 4}: Win} {
		b, s := mnktest.Board(t, rules, ""), newSolver(t, rules)
		s.setSearch.soloNodes = 0
		if got := s.Solve(t.Context(), &b, Limits{Threads: 3}, nil); got.Value != want || rules.K == 5 && got.Nodes <= s.control.ticks {
			t.Errorf("%+v: %s in %d nodes, %d of them on the main thread", rules, got.Value, got.Nodes, s.control.ticks)
		}
	}
}

// A review must not depend on which engine of a pool it gets.
func TestAClearedSolverRepeatsItself(t *testing.T) {
	rules := mnk.Rules{Width: 7, Height: 7, K: 5}
	b, s := mnktest.Board(t, rules, ""), newSolver(t, rules)
	first := s.Solve(t.Context(), &b, Limits{}, nil)
	s.Clear()
	if again := s.Solve(t.Context(), &b, Limits{}, nil); again.Nodes != first.Nodes || *again.Best != *first.Best {
		t.Errorf("%v in %d nodes, and then %v in %d", first.Best, first.Nodes, again.Best, again.Nodes)
	}
}
