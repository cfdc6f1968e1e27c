package syzygy

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/fixtures"
)

var answers = flag.String("answers", "testdata/answers.tsv", "the output of scripts/syzygy-answers")

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func open(t testing.TB, folders string) (*Tables, *[]string) {
	problems := new([]string)
	tables := must(Open(folders, func(err error) { *problems = append(*problems, err.Error()) }))
	t.Cleanup(func() { _ = tables.Close() })
	return tables, problems
}

func position(fen string) *chess.Position { return new(must(chess.ParseFEN(fen, chess.Standard))) }

func TestResultsAndDistancesAreThoseOfPythonChess(t *testing.T) {
	tables, problems := open(t, fixtures.Suite(t, "syzygy"))
	rows := fixtures.Table(t, *answers)
	for _, row := range rows {
		result, _ := tables.WDL(position(row[0]))
		plies, _ := tables.DTZ(position(row[0]))
		if got := fmt.Sprint(result, plies); got != row[1]+" "+row[2] || len(*problems) > 0 {
			t.Fatalf("%s: %s, %s", row, got, *problems)
		}
	}
	t.Logf("%d positions", len(rows))
}

// The full sets have 145 tables for up to five pieces, 510 for six and 1,511 for seven.
func TestEveryTableHasItsName(t *testing.T) {
	var bySize [mostPieces + 1]int
	names := map[string]bool{}
	for _, e := range allEndings() {
		bySize[e.material.pieces()]++
		names[e.name()] = true
	}
	if bySize != [...]int{3: 5, 4: 30, 5: 110, 6: 365, 7: 1001} {
		t.Error(bySize)
	}
	for _, name := range strings.Fields("KBNvKQ KPPvKR KQNvKRR KRBvKRN KRPvKBB KBBvKBN KPPPvKQR KQPPvKRB") {
		if !names[name] {
			t.Error(name)
		}
	}
}

func TestAProbeAllocatesNothing(t *testing.T) {
	tables, _ := open(t, fixtures.Suite(t, "syzygy"))
	p := position("8/8/8/3k4/3p4/8/3R4/3K4 w")
	if allocations := testing.AllocsPerRun(3, func() { tables.WDL(p) }); allocations > 0 {
		t.Error(allocations)
	}
}

// With best play, the rook needs 16 moves to mate from here, which is its longest win.
const longestRookMate = "8/8/8/8/8/2k5/1R6/K7 w - - %d 1"

func TestVerdictsAllowForTheFiftyMoveRule(t *testing.T) {
	tables, _ := open(t, fixtures.Suite(t, "syzygy"))
	for clock, want := range map[int]WDL{0: Win, 69: Win, 70: CursedWin, 99: Draw} {
		game, best := chess.NewGame(*position(fmt.Sprintf(longestRookMate, clock))), Loss
		verdicts, _ := tables.Judge(&game, game.Position.LegalMoves())
		for _, v := range verdicts {
			best = max(best, v.Result)
		}
		if best != want {
			t.Errorf("with the clock at %d: %d", clock, best)
		}
	}
}

// The winner picks at random among the moves that rank first, and the loser puts the end off for as long as it can.
func TestAnyMovesThatRankFirstWinInTime(t *testing.T) {
	tables, _ := open(t, fixtures.Suite(t, "syzygy"))
	random := rand.New(rand.NewPCG(1, 1))
	for _, fen := range []string{fmt.Sprintf(longestRookMate, 69), "8/8/8/4k3/8/8/8/KBN5 w", "8/8/3rk3/8/8/8/8/KQ6 w", "8/8/8/4k3/8/8/P7/K6N w"} {
		game := chess.NewGame(*position(fen))
		for game.Ending() == chess.NotOver {
			moves, best, bestRank := game.Position.LegalMoves(), chess.NoMove, -1<<30
			verdicts, _ := tables.Judge(&game, moves)
			for _, i := range random.Perm(len(moves)) {
				rank := verdicts[i].Rank
				if game.Position.Turn() == chess.Black && verdicts[i].Result == Loss {
					plies, _ := tables.dtzOfMove(&game.Position, moves[i])
					rank = -1<<20 - plies
				}
				if rank > bestRank {
					best, bestRank = moves[i], rank
				}
			}
			game = must(game.Play(best))
		}
		if game.Ending() != chess.Checkmate || game.Position.Turn() != chess.Black {
			t.Errorf("%s ends in %s, at %s", fen, game.Ending(), game.Position.FEN())
		}
	}
}

func TestMissingAndDamagedTablesAreReportedOnce(t *testing.T) {
	read := func(name string) []byte { return must(os.ReadFile(filepath.Join(fixtures.Suite(t, "syzygy"), name))) }
	rook := read("KRvK.rtbw")
	for name, file := range map[string][]byte{
		"empty": {}, "cut short": rook[:len(rook)-64], "padded": append(rook[:len(rook):len(rook)], make([]byte, 64)...),
		"a page": []byte(strings.Repeat("<html>404</html>", 5)), "the queen's": read("KQvK.rtbw"), "DTZ": read("KRvK.rtbz"),
	} {
		folder := t.TempDir()
		must(0, os.WriteFile(filepath.Join(folder, "KRVK.RTBW"), file, 0o600))
		tables, problems := open(t, folder+string(filepath.ListSeparator))
		for _, fen := range []string{"8/8/8/8/8/2k5/8/KR6 w", "kr6/8/2K5/8/8/8/8/8 w", "8/8/8/8/8/2k5/8/KQ6 w"} {
			if _, ok := tables.WDL(position(fen)); ok {
				t.Errorf("%s: %s has an answer", name, fen)
			}
		}
		if got := fmt.Sprint(*problems); len(*problems) != 2 || !strings.Contains(got, "KRvK.rtbw is not used: it is damaged") || !strings.Contains(got, "KQvK.rtbw is not used: it is missing") {
			t.Errorf("%s: %s", name, got)
		}
	}
	for _, folder := range []string{t.TempDir(), filepath.Join(t.TempDir(), "none")} {
		if _, err := Open(folder, nil); err == nil || !strings.Contains(err.Error(), folder) {
			t.Error(err)
		}
	}
}

func TestATableThatShrinksWhileItIsOpenIsReported(t *testing.T) {
	path := filepath.Join(t.TempDir(), "KBNvK.rtbw")
	must(0, os.WriteFile(path, must(os.ReadFile(filepath.Join(fixtures.Suite(t, "syzygy"), "KBNvK.rtbw"))), 0o600))
	tables, problems := open(t, filepath.Dir(path))
	p := position("8/8/8/8/4k3/8/8/KBN5 b")
	if result, ok := tables.WDL(p); !ok || result != Loss {
		t.Fatal(result, *problems)
	}
	if os.Truncate(path, 0) != nil {
		t.Skip("this system protects a mapped file")
	}
	if _, ok := tables.WDL(p); ok || len(*problems) != 1 {
		t.Error(*problems)
	}
}

// A file's bytes are changed in two places. Whatever they become, each probe ends with an answer in range, or a report.
func FuzzDamagedTable(f *testing.F) {
	folder, random := fixtures.Suite(f, "syzygy"), rand.New(rand.NewPCG(2, 2))
	for range 150 {
		f.Add(uint16(random.IntN(200)), byte(random.Uint32()), uint16(random.Uint32()), byte(random.Uint32()))
	}
	rows := fixtures.Table(f, "testdata/answers.tsv")
	f.Fuzz(func(t *testing.T, first uint16, one byte, second uint16, other byte) {
		damaged, name := t.TempDir(), "KPvK"+extensions[second%2]
		file := must(os.ReadFile(filepath.Join(folder, name)))
		file[int(first)%len(file)], file[int(second)%len(file)] = one, other
		must(0, os.WriteFile(filepath.Join(damaged, name), file, 0o600))
		tables, problems := open(t, folder+string(filepath.ListSeparator)+damaged)
		for _, row := range rows {
			if p := position(row[0]); p.Occupied().Count() == 3 {
				result, ok := tables.WDL(p)
				tables.DTZ(p)
				if result < Loss || result > Win || !ok && len(*problems) == 0 {
					t.Fatal(row, result, ok)
				}
			}
		}
	})
}
