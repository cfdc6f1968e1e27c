package library_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/plywood-games/plywood/internal/fixtures"
	"github.com/plywood-games/plywood/internal/format"
	"github.com/plywood-games/plywood/internal/format/pgn"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/game/registry"
	"github.com/plywood-games/plywood/internal/library"
)

// importText returns the counts of added, known and merged games, and each game's ID.
func importText(t *testing.T, s *library.Library, text string) (counts [3]int, ids []string) {
	t.Helper()
	importer := s.NewImporter()
	for found := range (format.Options{Games: registry.Games(), Prepare: library.PrepareImport}).Read(strings.NewReader(text)) {
		if found.Err != nil {
			t.Fatal(found.Err)
		}
		ids = append(ids, must(importer.Add(found)))
	}
	must(0, importer.Close())
	return [3]int{importer.Added, importer.Known, importer.Merged}, ids
}

func exported(s *library.Library, id string) string {
	tree, _, err := s.Load(id)
	must(0, err)
	return strings.Join(strings.Fields(string(pgn.Export(tree))), " ")
}

const (
	lichessTags = `[Event "Rated Blitz game"] [Site "https://lichess.org/abcd1234"] [Date "2024.05.17"] [White "Ann"] [Black "Bob"] [UTCDate "2024.05.17"] [UTCTime "20:00:00"] `
	shortGame   = "1. e4 e5 2. Qh5 Nc6 1-0"
	longGame    = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 8. c3 O-O 9. h3 Nb8 10. d4 Nbd7 1-0"
)

func TestWhichRecordsAreOneGame(t *testing.T) {
	lichess := lichessTags + shortGame
	changed := func(from, to string) string { return strings.ReplaceAll(lichess, from, to) }
	chessCom := `[White "Ann"] [Black "Bob"] [Link "https://www.chess.com/game/live/123"] ` + shortGame
	for _, c := range []struct {
		a, b string
		one  bool
	}{
		{lichess, `{"id":"abcd1234","rated":true,"speed":"blitz","createdAt":1715976000000,"status":"resign","winner":"white",` +
			`"players":{"white":{"user":{"name":"Ann"}},"black":{"user":{"name":"Bob"}}},"moves":"e4 e5 Qh5 Nc6","clocks":[18003,18003]}`, true},
		{lichess, changed("abcd1234", "abcd1234/black#3"), true},
		{lichess, changed("Rated Blitz game", "Spring Arena"), true},
		{lichess, `[White "ANN"] [Black "bob"] [Date "2024.??.??"] e2e4 e7e5 d1h5 b8c6 *`, true},
		{lichess, lichessTags + "1. e4 e5 *", true}, // exported while it was being played
		{chessCom, strings.Replace(chessCom, "game/live/123", "analysis/game/live/123?tab=review", 1), true},
		{`[White "Tal, Mikhail"] ` + shortGame, `[White "Mikhail Tal"] ` + shortGame, true},
		{lichessTags + longGame, longGame, true},
		{shortGame, "1. e4 {good} e5 2. Qh5 Nc6 1-0", true},

		{lichess, changed("Bob", "Cy"), false},
		{lichess, changed("2024.05.17", "2024.05.18"), false},
		{lichess, changed("20:00:00", "20:05:00"), false},
		{lichess, changed("abcd1234", "abcd1235"), false},
		{lichess, changed("1-0", "0-1"), false},
		{lichess, changed("Nc6", "d6"), false},
		{lichess, shortGame, false},
		{lichess, `[PlywoodKind "analysis"] ` + lichess, false},
		{chessCom, strings.Replace(chessCom, "123", "124", 1), false},
		{`[White "A"] [Round "1"] ` + longGame, `[White "A"] [Round "2"] ` + longGame, false},
		{`[White "A"] [Event "Spring"] ` + longGame, `[White "A"] [Event "Autumn"] ` + longGame, false},
		{own("first", "", "2025-01-01T10:00:00Z", shortGame), own("first", "", "2025-01-01T10:00:09Z", shortGame), false},
	} {
		for _, texts := range [][2]string{{c.a, c.b}, {c.b, c.a}} {
			s, _ := open(t)
			_, first := importText(t, s, texts[0])
			_, second := importText(t, s, texts[1])
			again, _ := importText(t, s, texts[1])
			if (first[0] == second[0]) != c.one || again != [3]int{0, 1, 0} {
				t.Errorf("%s\n%s\nare %s and %s, and again %v", texts[0], texts[1], first, second, again)
			}
		}
	}
}

func TestNotesAreMergedAndNothingIsReplaced(t *testing.T) {
	s, _ := open(t)
	const a = `[White "Ann"] [Date "2024.??.??"] [Annotator "Ann"] 1. e4! {Best by test.} {[%eval 0.2]} e5 {[%clk 0:03:00]} (1... c5 {Sharp.}) 2. Qh5 *`
	const b = `[White "ann"] [Black "Bob"] [Date "2024.05.17"] [Annotator "Bob"]
1. e4 $1 $14 {[%eval 0.3] Best  by
test. [%clk 0:02:59] [%cal Ge2e4]} e5 {[%clk 0:02:58] Solid.} (1... c5 2. Nf3) (1... e6) 2. Qh5 0-1`
	counts, ids := importText(t, s, a+"\n\n"+b+"\n\n"+a+"\n\n"+b)
	got := exported(s, ids[0])
	for _, want := range []string{
		`[Date "2024.05.17"]`, `[White "Ann"] [Black "Bob"] [Result "0-1"] [Annotator "Ann"]`,
		`1. e4 $1 $14 {Best by test.} {[%eval 0.2] [%cal Ge2e4] [%clk 0:02:59]} 1... e5 {Solid.} {[%clk 0:03:00]} (1... c5 {Sharp.} 2. Nf3) (1... e6) 2. Qh5 0-1`,
	} {
		if !strings.Contains(got, want) || counts != [3]int{1, 3, 1} {
			t.Errorf("%v: %s\nlacks %s", counts, got, want)
		}
	}
	if found(s, library.Filter{Player: "bob", Result: "win"}) == "" {
		t.Error("the index has not heard of it")
	}
}

func TestCommentsAreTheSameHoweverTheyAreJoined(t *testing.T) {
	for _, c := range [][3]string{
		{"{One.} {Two.}", "{One. Two.}", "{One.} {Two.}"},
		{"{One. Two.}", "{One.} {Two.}", "{One. Two.}"},
		{"{One.}", "{One. And more.}", "{One.} {And more.}"},
		{"{not good}", "{good}", "{not good} {good}"},
		{"{good}", "{good grief}", "{good} {good grief}"},
		{"e5", "e5 (1... e5 2. Nf3)", "e5 (1... e5 2. Nf3)"},
	} {
		s, _ := open(t)
		_, ids := importText(t, s, fmt.Sprintf("1. e4 %s *\n\n1. e4 %s *\n\n1. e4 %[2]s *", c[0], c[1]))
		if got := exported(s, ids[0]); !strings.HasSuffix(got, "1. e4 "+c[2]+" *") {
			t.Errorf("%s and %s: %s", c[0], c[1], got)
		}
	}
}

func TestAGameThatWasEditedHereStaysOne(t *testing.T) {
	s, _ := open(t)
	_, ids := importText(t, s, lichessTags+shortGame)
	// Another move is made the main line.
	must(s.Update(ids[0], func(tree game.Tree) (game.Tree, error) {
		other := &game.Node{Step: must(game.PlayText(tree.Game, tree.After(2), "Nf3")), Comments: []string{"mine"}}
		return tree.Edit(func(ply int, n *game.Node) {
			if ply == 2 {
				n.Children = []*game.Node{other, n.Children[0]}
			}
		}), nil
	}))
	must(0, s.Delete(ids[0]))
	if counts, again := importText(t, s, lichessTags+shortGame); counts != [3]int{1, 0, 0} || again[0] != ids[0] || found(s, library.Filter{Binned: true}) != "" {
		t.Errorf("from the bin: %v, %v", counts, again)
	}
	counts, _ := importText(t, s, lichessTags+"1. e4 e5 2. Qh5 {theirs} Nc6 1-0")
	if got := exported(s, ids[0]); counts != [3]int{0, 1, 1} || !strings.HasSuffix(got, "2. Nf3 {mine} (2. Qh5 {theirs} 2... Nc6) 1-0") {
		t.Error(counts, got)
	}
}

func TestAnExportThatComesBackAddsOnlyWhatWasTypedIntoIt(t *testing.T) {
	s, _ := open(t)
	id := save(t, s.NewSlot(), "e4 e5")
	withReview := func(_ string, tree game.Tree) game.Tree {
		tree.Tags = tree.Tags.With("Annotator", "Plywood")
		return tree.Edit(func(ply int, n *game.Node) {
			if ply == 1 {
				n.Comments, n.NAGs = append(n.Comments, "[%eval 0.3] Mistake."), append(n.NAGs, game.NAGMistake)
				n.Children = append(n.Children, &game.Node{Step: must(game.PlayText(tree.Game, n.Position, "c5"))})
			}
		})
	}
	export := string(pgn.Export(withReview(id, played("e4 e5"))))
	_, slot, _ := s.Load(id)
	save(t, slot, "e4 e5 Nf3")
	importer := s.NewImporter()
	importer.Exported = withReview
	for found := range format.Read(strings.NewReader(export+strings.Replace(export, "c5", "c5 {typed}", 1)), registry.Games(), nil) {
		must(importer.Add(found))
	}
	if got := exported(s, id); importer.Known != 2 || importer.Merged != 1 || !strings.HasSuffix(got, "1. e4 e5 (1... c5 {typed}) 2. Nf3 *") || strings.Contains(got, "Annotator") {
		t.Errorf("%+v: %s", importer, got)
	}
}

func TestManyGamesWithTheSameMovesStayApart(t *testing.T) {
	s, _ := open(t)
	var file, annotated strings.Builder
	for i := range 100 {
		fmt.Fprintf(&file, "[White \"A\"]\n[Round \"%d\"]\n1. e4 *\n\n", i+1)
		fmt.Fprintf(&annotated, "[White \"a\"]\n[Black \"B\"]\n[Round \"%d\"]\n1. e4 {round %d} *\n\n", i+1, i+1)
	}
	first, ids := importText(t, s, file.String()+file.String())
	second, _ := importText(t, s, annotated.String())
	if first != [3]int{100, 100, 0} || second != [3]int{0, 100, 100} || !strings.HasSuffix(exported(s, ids[76]), "{round 77} *") {
		t.Error(first, second, exported(s, ids[76]))
	}
}

func TestADamagedImportIsKeptAndIsNoCopy(t *testing.T) {
	s, folder := open(t)
	_, ids := importText(t, s, shortGame)
	put(folder, ids[0]+".pgn", "1. e4 {")
	counts, _ := importText(t, s, shortGame+"\n\n"+shortGame)
	if counts != [3]int{1, 1, 0} || string(must(os.ReadFile(filepath.Join(folder, ids[0]+".pgn")))) != "1. e4 {" || len(s.Problems()) != 1 {
		t.Error(counts, s.Problems())
	}
}

// The text holds any number of games. Importing it a second time must change nothing.
func FuzzImportTwice(f *testing.F) {
	fixtures.Seed(f, 25, lichessTags+"1. e4 {a} e5 (1... c5 {[%eval 1] b}) 2. Qh5 $1 *\n\n"+lichessTags+"1. e4 {c} e5 {[%clk 0:01:00]} (1... c5 2. c3) 2. Qh5 Nc6 1-0\n")
	f.Fuzz(func(t *testing.T, text string) {
		s, _ := open(t)
		for round := range 2 {
			importer := s.NewImporter()
			for found := range format.Read(strings.NewReader(text), registry.Games(), nil) {
				if found.Err == nil {
					_, _ = importer.Add(found) // a game may be too large
				}
			}
			if problems := s.Problems(); round == 1 && importer.Added+importer.Merged > 0 || len(problems) > 0 {
				t.Fatalf("%d added and %d merged: %v", importer.Added, importer.Merged, problems)
			}
		}
	})
}
