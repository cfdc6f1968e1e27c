package library_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/game/registry"
	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/refusal"
)

func put(folder, name, text string) {
	must(0, os.MkdirAll(folder, 0o700))
	must(0, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600))
}

func own(side, name, began, moves string) string {
	return fmt.Sprintf(`[PlywoodSide %q] [PlywoodName %q] [PlywoodBegan %q] [PlywoodLevel "3"] [PlywoodSeed "1"] [TimeControl "-"] %s`, side, name, began, moves)
}

// sample is a library whose IDs are in the order of its dates, the latest first.
func sample(t *testing.T) (s *library.Library, folder string) {
	s, folder = open(t)
	for name, text := range map[string]string{
		"a.pgn":        `[PlywoodKind "analysis"] [PlywoodBegan "2026-01-01T10:00:00Z"] 1. e4 c5 *`,
		"b.pgn":        own("second", "", "2025-06-01T00:30:00+02:00", "1. d4 d5 *"),
		"c.pgn":        own("first", "Bob", "2025-01-01T10:00:00Z", "1. e4 e5 0-1"),
		"d.pgn":        `[White "ANN"] [Black "Zoë"] [UTCDate "2024.05.17"] [UTCTime "20:00:00"] [Event "Club night"] 1. Nf3 c5 2. e4 d6 1-0`,
		"e.pgn":        `[White "Joanna"] [Black "ann"] [Date "2024.05.17"] 1. e4 c5 2. Nf3 Nc6 1/2-1/2`,
		"f.pgn":        `[White "Bob"] [Black "Ann"] [Date "2024.??.??"] 1. d4 Nf6 2. c4 g6 3. Nc3 d5 1-0`,
		"g.txt":        `[PlywoodGame "gomoku"] [First "Ann"] [Second "100%"] [Date "2020.02.30"] 1. h8 i9 0-1`,
		"import-h.pgn": own("first", "", "2019-01-01T10:00:00Z", "1. e4 e6 1-0"),
		"i.pgn":        "1. Nf3 Nf6 2. Ng1 Ng8 3. e4 *",
		"empty.pgn":    own("first", "", "2025-01-01T10:00:00Z", "*"),
	} {
		put(folder, name, text)
	}
	return s, folder
}

func ids(games []library.Summary) (all string) {
	for _, g := range games {
		all += strings.TrimPrefix(g.ID, "import-")
	}
	return all
}

func found(s *library.Library, f library.Filter) string { return ids(must(s.Find(f, 0, 100)).Games) }

func day(text string) time.Time { return must(time.Parse(time.DateOnly, text)) }

var (
	ann = &library.Person{ID: library.FirstPerson, Name: "Ann", OthersNames: []string{"bob"}}
	bob = &library.Person{ID: "2", Name: "Robert", Aliases: []string{"bob"}, OthersNames: []string{"ann"}}
)

func TestFilters(t *testing.T) {
	s, _ := sample(t)
	tree, _, _ := s.Load("e")
	must(0, s.SaveReview("e", tree, [2]float64{80, 90}, []byte("{}")))
	const sicilian = "rnbqkbnr/pp1ppppp/8/2p5/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2"
	for _, c := range []struct {
		library.Filter
		want string
	}{
		{library.Filter{}, "abcdefghi"},
		{library.Filter{Player: "aNn"}, "defg"},
		{library.Filter{Player: "joan"}, "e"},
		{library.Filter{Player: "ZOË"}, "d"},
		{library.Filter{Player: "%"}, "g"},
		{library.Filter{Player: "' OR 1=1 --"}, ""},
		{library.Filter{Player: "ann", Color: "second"}, "ef"},
		{library.Filter{Player: "ann", Result: "loss"}, "fg"},
		{library.Filter{Person: ann}, "bdefg"},
		{library.Filter{Person: ann, Result: "win"}, "d"},
		{library.Filter{Person: ann, Player: "bob"}, "f"},
		{library.Filter{Person: bob}, "cf"},
		{library.Filter{Result: "draw"}, "e"},
		{library.Filter{Result: "none"}, "abi"},
		{library.Filter{Game: "GOMOKU"}, "g"},
		{library.Filter{Opening: "sicilian defence"}, "ade"},
		{library.Filter{Opening: "grunfeld"}, "f"},
		{library.Filter{Opening: "C00"}, "h"},
		{library.Filter{Text: "ann CLUB sicilian"}, "d"},
		{library.Filter{Since: day("2025-06-01")}, "ab"},
		{library.Filter{Since: day("2020-01-01"), Until: day("2024-05-17")}, "defg"},
		{library.Filter{Until: day("2019-12-31")}, "h"},
		{library.Filter{Position: sicilian}, "de"},
		{library.Filter{Position: "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1"}, "acehi"},
		{library.Filter{Position: "15/15/15/15/15/15/15/7x7/15/15/15/15/15/15/15 o"}, "g"},
		{library.Filter{Source: library.Played}, "bc"},
		{library.Filter{Source: library.Imported}, "defghi"},
		{library.Filter{Source: library.Analysis}, "a"},
		{library.Filter{InProgress: true}, "b"},
		{library.Filter{Reviewed: library.WithReview}, "e"},
		{library.Filter{Reviewed: library.WithoutReview, WithoutAnalyses: true}, "bcdfghi"},
	} {
		var stored library.Filter
		text := must(json.Marshal(c.Filter))
		must(0, json.Unmarshal(text, &stored))
		if got, again := found(s, c.Filter), found(s, stored); got != c.want || again != c.want {
			t.Errorf("%s finds %q, and from JSON %q; want %q", text, got, again, c.want)
		}
	}
	for _, bad := range []library.Filter{{Result: "win"}, {Result: "1"}, {Game: "go"}, {Position: "8/8 w"}, {Source: "web"}} {
		if _, err := s.Find(bad, 0, 1); err == nil {
			t.Errorf("%+v is taken", bad)
		}
	}
}

func TestASummaryHasTheGamesOwnDateAndOpening(t *testing.T) {
	s, _ := sample(t)
	for id, want := range map[string]string{
		"b": "2025-06-01 D00 Queen's Pawn Game", "f": "2024 D80 Grünfeld Defense", "g": "2020-02  ", "i": " B00 King's Pawn",
	} {
		if g := must(s.Summary(id)); !strings.HasPrefix(g.Date.String()+" "+g.ECO+" "+g.Opening, want) || g.Date.Known() != (id != "i") {
			t.Errorf("%s: %v %s %s", id, g.Date, g.ECO, g.Opening)
		}
	}
}

func chessAfter(moves string) (game.Game, game.Position) {
	tree := played(moves)
	return tree.Game, tree.Position()
}

func explored(s *library.Library, moves string, f library.Filter) string {
	g, p := chessAfter(moves)
	return fmt.Sprint(must(s.Explore(g, p, f)))
}

func TestTheExplorerCountsAGameOnceAndFollowsTranspositions(t *testing.T) {
	s, _ := sample(t)
	for _, c := range []struct {
		moves  string
		filter library.Filter
		want   string
	}{
		{"", library.Filter{}, "[{e2e4 3 1 1 1} {d2d4 2 1 0 0} {g1f3 2 1 0 0}]"},
		{"e4 c5 Nf3", library.Filter{}, "[{b8c6 1 0 1 0} {d7d6 1 1 0 0}]"},
		{"", library.Filter{Player: "ann", Color: "first"}, "[{g1f3 1 1 0 0}]"},
		{"e4 e5", library.Filter{}, "[]"},
	} {
		if got := explored(s, c.moves, c.filter); got != c.want {
			t.Errorf("after %q: %s, want %s", c.moves, got, c.want)
		}
	}
}

func TestScoresAreThoseOfOnePersonsOwnGames(t *testing.T) {
	s, _ := sample(t)
	chess := must(registry.Games().Find("chess"))
	var lostOne library.Scores
	lostOne.Counts[3][game.Lost] = 1
	if scores := must(s.Scores(chess, *bob, time.Time{})); scores.Counts != lostOne.Counts || scores.Latest[0].Level != 3 {
		t.Errorf("Bob: %+v", scores)
	}
	// The nameless win came from another Plywood.
	if scores := must(s.Scores(chess, *ann, time.Time{})); scores.Counts != (library.Scores{}).Counts {
		t.Errorf("Ann: %+v", scores)
	}
}

func annotate(tree game.Tree) (game.Tree, error) {
	return tree.Edit(func(_ int, n *game.Node) { n.Comments = append(n.Comments, "note") }), nil
}

func TestANoteDoesNotMoveAGameInTheScores(t *testing.T) {
	s, folder := sample(t)
	ended := time.Now().Add(-time.Hour).Truncate(time.Second)
	must(0, os.Chtimes(filepath.Join(folder, "c.pgn"), ended, ended))
	must(s.Update("c", annotate))
	if g := must(s.Summary("c")); !g.Ended().Equal(ended) || g.Score() != game.Lost || !g.Saved.After(ended) {
		t.Errorf("%+v", g)
	}
}

func TestTheBinKeepsAGameAndItsReview(t *testing.T) {
	s, folder := sample(t)
	s.SweepLikeALargeOne(time.Hour)
	tree, _, _ := s.Load("e")
	must(0, s.SaveReview("e", tree, [2]float64{80, 90}, []byte("{}")))
	before := must(s.Summary("e"))
	must(0, s.Delete("e"))
	if _, _, err := s.Load("e"); !errors.Is(err, library.ErrNoSuchGame) || found(s, library.Filter{Player: "joanna"}) != "" ||
		found(s, library.Filter{Binned: true, Reviewed: library.WithReview}) != "e" || strings.Contains(explored(s, "e4", library.Filter{}), "c7c5") {
		t.Errorf("it is still there: %v", err)
	}
	must(0, s.Restore("e"))
	if after := must(s.Summary("e")); !reflect.DeepEqual(after, before) || after.Accuracy != [2]float64{80, 90} || found(s, library.Filter{Binned: true}) != "" {
		t.Errorf("%+v\nbecame\n%+v", before, after)
	}
	if err := s.Restore("e"); !errors.Is(err, refusal.NotInBin) || !errors.Is(s.Delete("../games/e"), library.ErrNoSuchGame) {
		t.Error(err)
	}
	// No game takes the place of another with its ID.
	must(0, s.Delete("e"))
	put(folder, "e.pgn", "1. a3 *")
	must(0, s.Delete("e"))
	put(folder, "e.pgn", "1. a4 *")
	must(0, errors.Join(s.Restore("e"), s.Restore("e-2")))
	var firsts []string
	for _, id := range []string{"e", "e-2", "e-2-2"} {
		tree, _, err := s.Load(id)
		must(0, err)
		firsts = append(firsts, tree.Node(1).Label)
	}
	if !slices.Equal(firsts, []string{"a4", "a3", "e4"}) {
		t.Error(firsts)
	}
}

func TestAGameWithoutAMoveCanBeLoadedButIsNotKept(t *testing.T) {
	s, folder := open(t)
	left, begun := s.NewSlot(), s.NewSlot()
	id := save(t, begun, "")
	save(t, left, "")
	_, slot, err := openAt(t, filepath.Dir(folder)).Load(id)
	if err != nil || found(s, library.Filter{}) != "" {
		t.Fatal(err, found(s, library.Filter{}))
	}
	if save(t, slot, "e4") != id || found(s, library.Filter{}) != id {
		t.Errorf("after a move: %s", found(s, library.Filter{}))
	}
	if other := save(t, begun, "d4"); other == id {
		t.Error("a second copy has overwritten the first")
	}
	old := time.Now().AddDate(0, -1, 0)
	must(0, os.Chtimes(filepath.Join(folder, "..", "unstarted", left.ID()+".pgn"), old, old))
	save(t, s.NewSlot(), "")
	if _, _, err := s.Load(left.ID()); !errors.Is(err, library.ErrNoSuchGame) {
		t.Errorf("after a month: %v", err)
	}
}
