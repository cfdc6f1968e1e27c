package search

import (
	"context"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/fixtures"
)

const middlegame = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -"

func newEngine(t testing.TB, threads int) *Engine {
	t.Helper()
	e, err := New(Options{Hash: 4, Threads: threads})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = e.Close() })
	return e
}

func gameAt(t testing.TB, fen string, moves ...string) *chess.Game {
	t.Helper()
	p, err := chess.ParseFEN(fen, chess.Standard)
	game := chess.NewGame(p)
	for _, text := range moves {
		m, _ := game.Position.ParseMove(text)
		if game, err = game.Play(m); err != nil {
			break
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return &game
}

func TestFindsTheFastestMate(t *testing.T) {
	for fen, want := range map[string]int{
		"7k/8/6K1/8/8/8/8/1QR5 w - -":     1,
		"7k/8/8/8/8/8/R7/1R4K1 w - -":     2,
		"7k/R7/8/8/8/8/8/1R4K1 b - -":     -1,
		"kbK5/pp6/1P6/8/8/8/8/R7 w - -":   2, // Morphy's problem: the key is quiet, and Black is in zugzwang
		"7k/8/6K1/8/8/8/8/R7 w - - 99 90": 1,
		"6k1/5ppp/8/8/8/8/1q3PPP/R5K1 w":  2,
	} {
		line := newEngine(t, 1).Search(t.Context(), gameAt(t, fen), Limits{Nodes: 200_000}, nil).Lines[0]
		if moves, forced := line.Score.Mate(); !forced || moves != want {
			t.Errorf("%s: score %d, want mate in %d", fen, line.Score, want)
		}
	}
}

func TestScoresDrawsAsDraws(t *testing.T) {
	for name, c := range map[string]struct {
		game *chess.Game
		move string
	}{
		"giving stalemate":    {gameAt(t, "7k/7p/6pP/6P1/8/8/8/K4Q2 w - -"), "Qf7"},
		"fifty moves":         {gameAt(t, "7k/8/8/8/8/8/8/KQ6 w - - 99 90"), "Qb2"},
		"a third repetition":  {gameAt(t, "7k/8/8/8/8/8/8/KQ6 b - -", "Kg8", "Qc1", "Kh8", "Qb1", "Kg8", "Qc1", "Kh8"), "Qb1"},
		"too little material": {gameAt(t, "7k/8/8/8/8/8/p7/KB6 w - -"), "Bxa2"},
	} {
		m, err := c.game.Position.ParseMove(c.move)
		if line := newEngine(t, 1).Search(t.Context(), c.game, Limits{Depth: 6, Moves: []chess.Move{m}}, nil).Lines[0]; err != nil || line.Score != 0 {
			t.Errorf("%s: score %d (%v)", name, line.Score, err)
		}
	}
}

func TestMatesABareKing(t *testing.T) {
	if testing.Short() {
		t.Skip("long games on one thread")
	}
	for _, fen := range []string{
		"8/8/8/4k3/8/8/8/KQ6 w", "8/8/8/4k3/8/8/8/KR6 w", "8/8/8/4k3/8/8/8/KBB5 w",
		"8/8/8/4k3/8/8/8/KBN5 w", "knb5/8/8/8/4K3/8/8/8 b", "7k/8/8/8/8/8/8/KBN5 w",
	} {
		t.Run(fen, func(t *testing.T) {
			t.Parallel()
			sides, game := [2]*Engine{newEngine(t, 1), newEngine(t, 1)}, *gameAt(t, fen)
			for game.Ending() == chess.NotOver {
				game, _ = game.Play(sides[game.Position.Turn()].Search(t.Context(), &game, Limits{Nodes: 60_000}, nil).Lines[0].Moves[0])
			}
			if game.Ending() != chess.Checkmate {
				t.Errorf("%s in %s", game.Ending(), game.Position.FEN())
			}
		})
	}
}

// Each row gives the shortest mate there is, so a shorter one, or one for the other side, would be false.
func TestClaimsNoFalseMate(t *testing.T) {
	e, found := newEngine(t, 1), 0
	for _, row := range fixtures.Lines(t, "mates2000.epd") {
		_, rest, _ := strings.Cut(row, "bm #")
		shortest, _ := strconv.Atoi(strings.Split(rest, ";")[0])
		if moves, forced := e.Search(t.Context(), gameAt(t, row), Limits{Nodes: 5000}, nil).Lines[0].Score.Mate(); forced {
			found++
			if moves*shortest < 0 || abs(moves) < abs(shortest) {
				t.Errorf("%s: claims mate in %d", row, moves)
			}
		}
	}
	if found == 0 {
		t.Error("no mate was found, so none was checked")
	}
}

func TestAllocatesNothingPerNode(t *testing.T) {
	for _, fen := range []string{middlegame, "8/5k2/1r6/7p/6P1/4B3/5K2/3R4 w", "4k3/8/8/8/8/8/4P3/4K3 w"} {
		e, game := newEngine(t, 1), gameAt(t, fen)
		allocations := func(nodes uint64) float64 {
			return testing.AllocsPerRun(2, func() { e.Search(t.Context(), game, Limits{Nodes: nodes, MultiPV: 2}, func(Info) {}) })
		}
		if short, long := allocations(1), allocations(200_000); long > short {
			t.Errorf("%s: %v allocations to start and end a search, but %v with 200,000 nodes", fen, short, long)
		}
	}
}

func TestANewGameRepeatsExactly(t *testing.T) {
	e, game := newEngine(t, 1), gameAt(t, middlegame)
	first := e.Search(t.Context(), game, Limits{Nodes: 30_000}, nil)
	e.NewGame()
	if second := e.Search(t.Context(), game, Limits{Nodes: 30_000}, nil); !reflect.DeepEqual(first.Lines, second.Lines) || first.Nodes > 30_100 {
		t.Errorf("%+v, then %+v", first, second)
	}
}

func TestMultiPVOnSeveralThreadsIsLegalAndSorted(t *testing.T) {
	e, game := newEngine(t, 3), gameAt(t, middlegame)
	check := func(info Info) {
		firsts := map[chess.Move]bool{}
		for i, line := range info.Lines {
			firsts[line.Moves[0]] = true
			if i > 0 && line.Score > info.Lines[i-1].Score {
				t.Errorf("depth %d: line %d is out of order", info.Depth, i+1)
			}
			var err error
			for p, moves := game.Position, line.Moves; len(moves) > 0 && err == nil; moves = moves[1:] {
				p, err = p.Play(moves[0])
			}
			if err != nil {
				t.Error(err)
			}
		}
		if len(firsts) != 4 {
			t.Errorf("%d different lines", len(firsts))
		}
	}
	check(e.Search(t.Context(), game, Limits{Depth: 8, MultiPV: 4}, check))
}

func TestLinesAreInOrderWhereverTheSearchStops(t *testing.T) {
	e := newEngine(t, 1)
	// In the second position even the first iteration is cut short.
	for fen, count := range map[string]int{middlegame: 5, "k7/8/qqqqqqq1/1qqqqqq1/QQQQQQ2/QQQQQQQ1/8/7K w": 66} {
		for nodes := uint64(1000); nodes < 20_000; nodes += 500 {
			e.NewGame()
			lines := e.Search(t.Context(), gameAt(t, fen), Limits{Nodes: nodes, MultiPV: count}, nil).Lines
			if len(lines) != count || !slices.IsSortedFunc(lines, func(a, b Line) int { return int(b.Score - a.Score) }) {
				t.Fatalf("%s, %d nodes: %v", fen, nodes, lines)
			}
		}
	}
}

func TestCancellingReturnsAMove(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	// In the second position the captures alone would go on for a very long time.
	for _, fen := range []string{middlegame, "k7/8/qqqqqqqq/1qqqqqqq/QQQQQQQ1/QQQQQQQQ/8/7K w"} {
		game := gameAt(t, fen)
		if info := newEngine(t, 2).Search(ctx, game, Limits{}, nil); !game.Position.IsLegal(info.Lines[0].Moves[0]) {
			t.Errorf("%s: %+v", fen, info)
		}
	}
}

func TestTimeLimitsStayWithinTheClock(t *testing.T) {
	for _, remaining := range []time.Duration{-time.Second, 0, 5 * time.Millisecond, time.Second, time.Hour} {
		for _, c := range []Clock{{remaining, 0, 0, 0}, {remaining, time.Minute, 0, 10 * time.Millisecond}, {remaining, 0, 1, 300 * time.Millisecond}} {
			if soft, hard := c.timeLimits(); soft < 0 || soft > hard || hard > max(remaining-c.Overhead, 0) || remaining >= time.Second && soft == 0 {
				t.Errorf("%+v: soft %v, hard %v", c, soft, hard)
			}
		}
	}
}

func TestSEE(t *testing.T) {
	pawn, knight, rook, queen := pieceValue[chess.Pawn], pieceValue[chess.Knight], pieceValue[chess.Rook], pieceValue[chess.Queen]
	for _, c := range []struct {
		fen, move string
		want      int
	}{
		{"1k1r4/1pp4p/p7/4p3/8/P5P1/1PP4P/2K1R3 w", "Rxe5", pawn},
		{"1k1r3q/1ppn3p/p4b2/4p3/8/P2N2P1/1PP1R1BP/2K1Q3 w", "Nxe5", pawn - knight},
		{"3r2k1/8/8/3p4/8/8/3R4/3R2K1 w", "Rxd5", pawn},
		{"8/8/4k3/3p4/8/8/3R4/6K1 w", "Rxd5", pawn - rook},
		{"8/8/4k3/3p4/8/8/3R4/3R2K1 w", "Rxd5", pawn},
		{"6k1/8/8/3pP3/8/8/8/6K1 w - d6", "exd6", pawn},
		{"r5k1/4P3/8/8/8/8/8/6K1 w", "e8=Q", -pawn},
		{"6k1/8/2p5/8/8/8/8/3Q2K1 w", "Qd5", -queen},
	} {
		p := &gameAt(t, c.fen).Position
		if m, err := p.ParseMove(c.move); err != nil || !seeAtLeast(p, m, c.want) || seeAtLeast(p, m, c.want+1) {
			t.Errorf("%s: %s is not worth %d (%v)", c.fen, c.move, c.want, err)
		}
	}
}

func TestTranspositionTableStoresAndReplaces(t *testing.T) {
	tt := newEngine(t, 1).tt
	for key := uint64(1); key <= bucketEntries; key++ { // small keys share the first bucket
		tt.store(key, newTTEntry(chess.Move(key), mateScore-9, -77, int(key)*5, 4, LowerBound, true))
	}
	if e := tt.probe(2); e.move() != 2 || e.score(6, 95) != mateScore-11 || isDecisive(e.score(6, 96)) || e.eval() != -77 || e.depth() != 10 || e.bound() != LowerBound || !e.ttPV() {
		t.Errorf("entry %x", e)
	}
	tt.store(9, newTTEntry(9, 0, 0, 1, 0, Exact, false))
	if tt.probe(1) != ttMiss || tt.probe(9).move() != 9 || tt.probe(3).move() != 3 || tt.probe(8) != ttMiss {
		t.Error("the shallowest entry was not the one replaced")
	}
}

func BenchmarkSearch(b *testing.B) {
	for b.Loop() {
		if _, _, err := Bench(b.Context(), BenchDepth, 1, func(string, Info) {}); err != nil {
			b.Fatal(err)
		}
	}
}
