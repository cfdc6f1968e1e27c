package puzzle_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"github.com/plywood-games/plywood/internal/finding"
	"github.com/plywood-games/plywood/internal/game/registry"
	"github.com/plywood-games/plywood/internal/puzzle"
)

var chess = registry.Games().Default()

const lichessHeader = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags\n"

func row(id string, rating int, themes string) string {
	return fmt.Sprintf("%s,6k1/r4ppp/8/8/8/8/5PPP/2R3K1 b - - 0 1,a7a6 c1c8,%d,80,90,100,%s,https://example.org/1,\n", id, rating, themes)
}

func TestTheShippedPuzzlesAreLegalAndSpread(t *testing.T) {
	stones := 0
	for _, id := range puzzle.Games {
		g, _ := registry.Games().Find(id)
		ids, hundreds, last := map[string]bool{}, map[int]int{}, 0
		for p, err := range puzzle.Open(t.TempDir()).All(g) {
			if err != nil || ids[p.ID] || p.Rating < last || len(p.Themes) == 0 {
				t.Fatalf("%+v: %v", p, err)
			}
			ids[p.ID], last = true, p.Rating
			hundreds[p.Rating/100]++
		}
		if id != "chess" {
			stones += len(ids)
			continue
		}
		for hundred := 5; hundred < 22; hundred++ {
			if hundreds[hundred] < 20 {
				t.Errorf("%d puzzles rated from %d00", hundreds[hundred], hundred)
			}
		}
		if len(ids) < 10_000 || len(puzzle.Themes(id)) < 12 {
			t.Errorf("%d chess puzzles, with the themes %v", len(ids), puzzle.Themes(id))
		}
	}
	if stones < 2000 {
		t.Errorf("%d puzzles of stones", stones)
	}
}

func imported(c puzzle.Collection, file string) (result puzzle.Imported, bad []string, err error) {
	result, err = c.Import(context.Background(), chess, strings.NewReader(file), func(_ puzzle.Imported, problem error) {
		if problem != nil {
			bad = append(bad, problem.Error())
		}
	})
	return result, bad, err
}

func pick(t *testing.T, c puzzle.Collection, rating int, tried ...string) string {
	p, _, err := c.Pick(chess, rating, []finding.Motif{"our test"}, func(id string) bool { return !slices.Contains(tried, id) }, rand.New(rand.NewPCG(1, 1)))
	if err != nil {
		t.Fatal(err)
	}
	return p.ID
}

func TestAnImportIsMergedAndPickedFromByRating(t *testing.T) {
	c := puzzle.Open(t.TempDir())
	packed := zstd.EncodeTo(nil, []byte(lichessHeader+row("high", 3999, "ourTest")+row("low", 0, "ourTest short")+row("mid", 1500, "ourTest")+row("other", 1490, "fork")))
	if result, _, err := imported(c, string(packed)); err != nil || result != (puzzle.Imported{Read: 4, New: 4}) {
		t.Fatalf("%+v: %v", result, err)
	}
	if got := []string{pick(t, c, 1400), pick(t, c, 1400, "mid"), pick(t, c, 5000), pick(t, c, 0, "low", "mid", "high")}; !slices.Equal(got, []string{"mid", "low", "high", ""}) {
		t.Error(got)
	}
	if result, _, err := imported(c, row("mid", 3000, "ourTest")+row("new", 900, "ourTest")); err != nil || result.New != 1 || pick(t, c, 1500) != "new" || pick(t, c, 2900) != "mid" || pick(t, c, 0) != "low" {
		t.Errorf("%+v: %v", result, err)
	}
}

func TestABadRowIsNamedAndABadFileChangesNothing(t *testing.T) {
	home := t.TempDir()
	c := puzzle.Open(home)
	result, bad, err := imported(c, lichessHeader+row("a", 900, "ourTest")+strings.Replace(row("b", 900, "ourTest"), "c1c8", "c1d8", 1)+row("c\x1b", 900, "x"))
	if err != nil || result.Read != 1 || len(bad) != 2 || !strings.HasPrefix(bad[0], `line 3: move 2, "c1d8"`) || strings.Contains(bad[1], "\x1b") {
		t.Fatalf("%+v, %q: %v", result, bad, err)
	}
	before, _ := os.ReadFile(filepath.Join(home, "puzzles", "chess.csv"))
	var many strings.Builder
	for i := range 5000 {
		many.WriteString(row(fmt.Sprint(rand.New(rand.NewPCG(1, uint64(i))).Uint64()), i%3000, "ourTest"))
	}
	packed := zstd.EncodeTo(nil, []byte(many.String()))
	_, _, cutErr := imported(c, string(packed[:len(packed)-50]))
	_, _, otherErr := imported(c, strings.Repeat("1. e4 e5\n", 50))
	if after, _ := os.ReadFile(filepath.Join(home, "puzzles", "chess.csv")); cutErr == nil || !errors.Is(otherErr, puzzle.ErrNoPuzzles) || !bytes.Equal(before, after) {
		t.Errorf("%v; %v", cutErr, otherErr)
	}
}

func TestLichessesOwnRowsAreRead(t *testing.T) {
	file, err := os.Open(filepath.Join(os.Getenv("PLYWOOD_SUITES"), "puzzles.csv"))
	if err != nil {
		t.Skip("PLYWOOD_SUITES names no folder with puzzles.csv")
	}
	defer func() { _ = file.Close() }()
	if result, err := puzzle.Open(t.TempDir()).Import(t.Context(), chess, file, func(puzzle.Imported, error) {}); err != nil || result.Read != 1499 || result.Bad != 0 {
		t.Errorf("%+v: %v", result, err)
	}
}

func TestAThemeIsAMotifHoweverItIsSpelled(t *testing.T) {
	for _, motif := range finding.Motifs[:len(finding.Motifs)-3] {
		if got := puzzle.MotifOf(puzzle.ThemeOf(motif)); got != motif {
			t.Errorf("%s comes back as %s", motif, got)
		}
	}
	if puzzle.MotifOf("mateIn2") != "mate in 2" || puzzle.MotifOf(" Back-Rank  mate") != finding.BackRankMate || puzzle.ThemeOf(finding.HangingPiece) != "hangingPiece" {
		t.Error("not as Lichess spells them")
	}
}

func FuzzRead(f *testing.F) {
	f.Add(lichessHeader + row("a", 900, "mate mateIn1"))
	f.Add(puzzle.Header + `"a","6k1/r4ppp/8/8/8/8/5PPP/2R3K1 b - -","Ra6 Rc8#","900",""` + "\r\n")
	f.Fuzz(func(t *testing.T, file string) {
		for p, err := range puzzle.Read(strings.NewReader(file), chess) {
			if err != nil {
				continue
			}
			again, err := puzzle.ParseRow(strings.TrimSpace(string(p.AppendRow(nil))))
			if _, illegal := again.Steps(chess); err != nil || illegal != nil {
				t.Errorf("%+v: %v, %v", p, err, illegal)
			}
		}
	})
}

func TestAFileFromASpreadsheetReadsTheSame(t *testing.T) {
	clean := lichessHeader + row("6E+087", 900, "mate")
	for _, file := range []string{clean, strings.ReplaceAll(clean, ",", ";"), strings.ReplaceAll(clean, ",", "\t"), "\uFEFF" + strings.NewReplacer("\n", "\r\n", "900", "900.0").Replace(clean)} {
		if result, bad, err := imported(puzzle.Open(t.TempDir()), file); err != nil || bad != nil || result.Read != 1 {
			t.Errorf("%q: %v, %v", file, bad, err)
		}
	}
}
