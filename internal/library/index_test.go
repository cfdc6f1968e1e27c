package library_test

import (
	"bytes"
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/plywood-games/plywood/internal/fixtures"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/game/registry"
	"github.com/plywood-games/plywood/internal/library"
)

func indexOf(games string) string { return filepath.Join(games, "..", "index", "games.sqlite") }

func runSQL(path, statement string) {
	db := must(sql.Open("sqlite", path))
	must(db.Exec(statement))
	must(0, db.Close())
}

func TestADamagedIndexIsRebuilt(t *testing.T) {
	for name, damage := range map[string]func(path string){
		"removed": func(path string) { _ = os.RemoveAll(filepath.Dir(path)) }, // Windows keeps an open file
		"empty":   func(path string) { must(0, os.Truncate(path, 0)) },
		"cut":     func(path string) { must(0, os.Truncate(path, 20000)) },
		"text":    func(path string) { must(0, os.WriteFile(path, bytes.Repeat([]byte("garbage "), 9999), 0o600)) },
		"a name": func(path string) {
			must(0, os.WriteFile(path, bytes.ReplaceAll(must(os.ReadFile(path)), []byte("oanna"), []byte("xxxxx")), 0o600))
		},
		"a table": func(path string) { runSQL(path, "DROP TABLE columns") },
		"version": func(path string) { runSQL(path, "DELETE FROM columns; PRAGMA user_version = 99") },
		"journal": func(path string) { put(filepath.Dir(path), "journal", "0 x\x00\n1 2 3 \"../e\"\n0 1") },
		"no room": func(path string) {
			if os.RemoveAll(filepath.Dir(path)) == nil {
				put(filepath.Join(path, "..", ".."), "index", "")
			}
		},
	} {
		s, folder := sample(t)
		want := must(s.Find(library.Filter{}, 0, 100))
		damage(indexOf(folder))
		other := openAt(t, filepath.Dir(folder))
		for _, s := range []*library.Library{s, other} {
			s.SweepLikeALargeOne(time.Hour)
			got, err := s.Find(library.Filter{}, 0, 100)
			if err != nil || !reflect.DeepEqual(got, want) || found(s, library.Filter{Player: "joanna"}) != "e" || explored(s, "d4", library.Filter{}) != "[{d7d5 1 0 0 0} {g8f6 1 1 0 0}]" {
				t.Errorf("%s: %s, %v", name, ids(got.Games), err)
			}
		}
		if id := save(t, s.NewSlot(), "h4"); !strings.Contains(found(other, library.Filter{}), id) {
			t.Errorf("%s: a new game is missing", name)
		}
	}
}

func TestChangesByHandAreNoticedAtOnce(t *testing.T) {
	s, folder := sample(t)
	s.SweepLikeALargeOne(time.Hour)
	// Each follows a save within the same tick of the system's clock.
	slot := s.NewSlot()
	for i := range 30 {
		save(t, slot, []string{"e4", "d4"}[i%2])
		if i%3 == 0 {
			found(s, library.Filter{})
		}
		put(folder, "new.pgn", fmt.Sprintf(`[White "Hand %d"] 1. h4 *`, i))
		if i%2 == 0 {
			save(t, slot, "c4")
		}
		if got := found(s, library.Filter{Player: fmt.Sprint("hand ", i)}); got != "new" {
			t.Fatalf("added in round %d: %q", i, got)
		}
		must(0, os.Remove(filepath.Join(folder, "new.pgn")))
		if got := found(s, library.Filter{Player: "hand"}); got != "" {
			t.Fatalf("removed in round %d: %q", i, got)
		}
	}
	// An editor, or a release without an index, renames a new file over the old.
	put(folder, "draft", `[White "Other"] 1. g4 *`)
	must(0, os.Rename(filepath.Join(folder, "draft"), filepath.Join(folder, "e.pgn")))
	if got := explored(s, "", library.Filter{Player: "other"}); got != "[{g2g4 1 0 0 0}]" {
		t.Error(got)
	}
}

// An edit in place shows whether the folder has been swept.
func TestPlywoodsOwnWritesNeedNoSweep(t *testing.T) {
	s, folder := sample(t)
	second := openAt(t, filepath.Dir(folder))
	s.SweepLikeALargeOne(time.Hour)
	second.SweepLikeALargeOne(time.Hour)
	found(s, library.Filter{})
	put(folder, "f.pgn", `[White "Edited"] 1. b3 *`)

	id := save(t, second.NewSlot(), "h4")
	tree := must(second.Update("e", annotate))
	must(0, second.SaveReview("e", tree, [2]float64{1, 2}, nil))
	must(0, second.Delete("d"))
	importText(t, second, `[White "New"] 1. a3 *`)
	if page := must(s.Find(library.Filter{}, 0, 0)); page.Total != 10 || must(s.Summary(id)).Plies != 1 || !must(s.Summary("e")).Reviewed {
		t.Errorf("%+v", page)
	}
	if found(s, library.Filter{Player: "edited"}) != "" {
		t.Error("the folder was swept")
	}
	_, _, err := second.Load("f")
	if err != nil || found(s, library.Filter{Player: "edited"}) != "f" {
		t.Errorf("opening the game has not told the index: %v", err)
	}
}

func TestAnEditInPlaceIsFoundInTheBackground(t *testing.T) {
	s, folder := sample(t)
	s.SweepLikeALargeOne(time.Millisecond)
	found(s, library.Filter{})
	put(folder, "f.pgn", `[White "Edited"] 1. b3 *`)
	for tries := 0; found(s, library.Filter{Player: "edited"}) != "f"; tries++ {
		if tries == 3000 {
			t.Fatal("it is never found")
		}
		time.Sleep(10 * time.Millisecond)
	}
}

func TestAReviewHoldsOnlyWhileTheMovesDo(t *testing.T) {
	s, folder := sample(t)
	tree, _, _ := s.Load("e")
	must(0, s.SaveReview("e", tree, [2]float64{80, 90}, []byte("{}")))
	must(s.Update("e", annotate))
	found(s, library.Filter{})
	must(0, s.Close())
	must(0, os.Remove(indexOf(folder)))
	if g := must(s.Summary("e")); !g.Reviewed || g.Accuracy[1] != 90 {
		t.Errorf("after a note and a rebuild: %+v", g)
	}
	must(s.Update("e", func(tree game.Tree) (game.Tree, error) { return tree.Undo(2).WithoutUndone(), nil }))
	if must(s.Summary("e")).Reviewed {
		t.Error("other moves have kept the review")
	}
}

// The games fill more than a block, so that their positions leave the recent lines for the buckets.
func TestALargeLibraryPagesAndExplores(t *testing.T) {
	s, folder := open(t)
	s.SweepLikeALargeOne(time.Hour)
	const games = 1200
	var file strings.Builder
	for i := range games {
		date := day("2000-01-01").AddDate(0, 0, i*7%games).Format("2006.01.02")
		fmt.Fprintf(&file, "[White \"%d\"]\n[Date %q]\n1. Nf3 Nf6 2. Ng1 Ng8 3. e4 %s\n\n", i*7%games, date, []string{"e5 1-0", "c5 0-1", "c5 1-0"}[i%3])
	}
	_, imported := importText(t, s, file.String())
	must(0, s.Delete(imported[0]))
	must(s.Update(imported[3], func(game.Tree) (game.Tree, error) { return played("e4 e6"), nil }))
	check := func(when string) {
		if got := explored(s, "e4", library.Filter{}); got != "[{c7c5 800 400 0 400} {e7e5 398 398 0 0} {e7e6 1 0 0 0}]" {
			t.Errorf("%s, after e4: %s", when, got)
		}
		if got := explored(s, "", library.Filter{}); got != "[{g1f3 1198 798 0 400} {e2e4 1 0 0 0}]" {
			t.Errorf("%s, at the start: %s", when, got)
		}
		if page := must(s.Find(library.Filter{Source: library.Imported}, 1000, 2)); page.Total != games-1 || page.Games[0].Players[0] != "199" || page.Games[1].Players[0] != "198" {
			t.Errorf("%s: %+v", when, page)
		}
	}
	check("edited")
	var more strings.Builder
	for i := range 300 {
		fmt.Fprintf(&more, "[PlywoodGame \"tictactoe\"]\n[First \"%d\"]\n1. a1 *\n\n", i)
	}
	_, others := importText(t, s, more.String())
	if got := explored(s, "e4", library.Filter{}); !strings.Contains(got, "{e7e5 398 398 0 0} {e7e6 1 0 0 0}") {
		t.Errorf("once the edits are in the buckets: %s", got)
	}
	for _, id := range others {
		must(0, os.Remove(filepath.Join(folder, id+".txt")))
	}
	// A rebuild in the middle of a loop gives the games other numbers.
	var dates []string
	for g, err := range s.AllEarliestFirst(library.Filter{Since: day("2000-01-01")}) {
		must(0, err)
		if dates = append(dates, g.Date.String()); len(dates) == 300 {
			must(0, s.Close())
			must(0, os.Remove(indexOf(folder)))
		}
	}
	if !slices.IsSorted(dates) || len(dates) != games-2 || len(slices.Compact(dates)) != games-2 {
		t.Errorf("%d dates", len(dates))
	}
	check("rebuilt")
}

func TestSeveralPlywoodsShareAFolder(t *testing.T) {
	first, folder := sample(t)
	var group sync.WaitGroup
	for range 3 {
		s := openAt(t, filepath.Dir(folder))
		s.SweepLikeALargeOne(time.Hour)
		group.Go(func() {
			for range 5 {
				_, err := s.Update("e", annotate)
				if id := save(t, s.NewSlot(), "h4"); err != nil || !strings.Contains(found(s, library.Filter{}), id) {
					t.Error(id, err)
				}
			}
		})
	}
	group.Wait()
	tree, _, err := first.Load("e")
	if page := must(first.Find(library.Filter{}, 0, 0)); err != nil || page.Total != 9+15 || len(tree.Node(1).Comments) != 15 {
		t.Error(err, page.Total, tree.Node(1).Comments)
	}
}

// If this fails, an index that is on somebody's disk no longer fits: raise indexVersion, and then these.
func TestTheKeysThatAnIndexHoldsStayTheSame(t *testing.T) {
	_, chess := chessAfter("e4")
	gomoku := must(must(must(registry.Games().Find("gomoku")).Start("")).Play("h8"))
	if got := fmt.Sprintf("%x %x", chess.Key(), gomoku.Key()); got != "8a2ca7fafa6883cc 79b0b24ad81f569e" {
		t.Error(got)
	}
}

func FuzzJournal(f *testing.F) {
	fixtures.Seed(f, 50, "0 5 6 \"a\"\n1 7 8 \"b c\"\n0 6 9 \"\"\n")
	f.Fuzz(func(t *testing.T, text string) {
		found, stamps, unbroken := library.FollowJournal([2]int64{5, 7}, []byte(text))
		if slices.ContainsFunc(found, func(id string) bool { return id == "" || strings.ContainsAny(id, `/\`) }) || len(found) > strings.Count(text, "\n")+1 {
			t.Errorf("%q", found)
		}
		if unbroken && stamps[0] != 5 && !strings.Contains(text, "5 ") {
			t.Errorf("%v does not follow from stamp 5", stamps)
		}
	})
}
