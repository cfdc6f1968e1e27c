package library_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/plywood-games/plywood/internal/format"
	"github.com/plywood-games/plywood/internal/format/pgn"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/game/registry"
	"github.com/plywood-games/plywood/internal/library"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func open(t *testing.T) (s *library.Library, games string) {
	home := t.TempDir()
	return openAt(t, home), filepath.Join(home, "games")
}

func openAt(t *testing.T, home string) *library.Library {
	s := library.Open(home, registry.Games())
	t.Cleanup(func() { must(0, s.Close()) })
	return s
}

func list(s *library.Library) ([]library.Summary, []error) {
	page, _ := s.Find(library.Filter{}, 0, 100)
	return page.Games, s.Problems()
}

func played(moves string) game.Tree {
	chess := must(registry.Games().Find("chess"))
	start := must(chess.Start(""))
	tree := game.TreeOf(chess, start, must(game.PlayList(chess, start, moves)))
	tree.Settings = game.Settings{Own: true, Strength: game.AtLevel(3), Seats: game.Seats{true, true}}
	return tree
}

func save(t *testing.T, slot *library.Slot, moves string) string {
	if err := slot.Save(played(moves)); err != nil {
		t.Error(err)
	}
	return slot.ID()
}

func TestFilesOfFormat1Open(t *testing.T) {
	s, folder := open(t)
	must(0, os.CopyFS(filepath.Dir(folder), os.DirFS("testdata/format1")))
	games, problems := list(s)
	drills, more := s.Drills()
	if len(games) != 2 || len(drills) != 1 || len(problems)+len(more) > 0 {
		t.Fatal(games, drills, problems, more)
	}
	r, _, err := s.Load("chess")
	if err != nil || r.Plies() != 8 || r.Level != 2 || r.TimeControl.String() != "5+3" || r.TimeLeft(game.Player1) != 309921*time.Millisecond || r.OffBoard.Ending != game.Resignation {
		t.Errorf("%+v, %v", r, err)
	}
}

func TestTwoCopiesOfAGameBothSurvive(t *testing.T) {
	s, _ := open(t)
	id := save(t, s.NewSlot(), "e4")
	replies, ids := []string{"e5", "c5", "e6", "d5"}, make([]string, 4)
	var slots []*library.Slot
	for range replies {
		_, slot, _ := s.Load(id)
		slots = append(slots, slot)
	}
	var group sync.WaitGroup
	for i, reply := range replies {
		group.Go(func() { ids[i] = save(t, slots[i], "e4 "+reply) })
	}
	group.Wait()
	for i, reply := range replies {
		if r, _, err := s.Load(ids[i]); err != nil || r.Node(2).Label != reply {
			t.Errorf("%s is not in %s: %v", reply, ids[i], err)
		}
	}
}

func TestDamagedFilesAreReportedAndKept(t *testing.T) {
	s, folder := open(t)
	good := string(must(os.ReadFile(filepath.Join(folder, save(t, s.NewSlot(), "e4 e5 Nf3")+".pgn"))))
	damaged := map[string]string{
		"empty": "", "zeros": strings.Repeat("\x00", 500), "cut": strings.TrimRight(good, "*\n "), "illegal": strings.Replace(good, "Nf3", "Nf4", 1),
		"later": strings.Replace(good, `Format "1"`, `Format "99"`, 1), "level": strings.Replace(good, `Level "3"`, `Level "33"`, 1),
	}
	for name, text := range damaged {
		must(0, os.WriteFile(filepath.Join(folder, name+".pgn"), []byte(text), 0o600))
	}
	games, problems := list(s)
	for name, text := range damaged {
		if _, _, err := s.Load(name); err == nil || !strings.Contains(errors.Join(problems...).Error(), name+".pgn") || string(must(os.ReadFile(filepath.Join(folder, name+".pgn")))) != text {
			t.Errorf("%s: %v, among %v", name, err, problems)
		}
	}
	if len(games) != 1 || games[0].Plies != 3 {
		t.Errorf("%+v", games)
	}
}

func TestAnIDCannotLeaveTheFolder(t *testing.T) {
	s, folder := open(t)
	id := save(t, s.NewSlot(), "e4")
	must(0, os.Rename(filepath.Join(folder, id+".pgn"), filepath.Join(folder, "..", "outside.pgn")))
	if _, _, err := s.Load("../outside"); !errors.Is(err, library.ErrNoSuchGame) {
		t.Error(err)
	}
}

func TestImportingTwiceAddsNothing(t *testing.T) {
	s, _ := open(t)
	save(t, s.NewSlot(), "d4")
	file := "[White \"A\"]\n1. e4 {one} *\n\n[White \"B\"]\n1. e4 {one} *\n\n" + string(pgn.Encode(played("d4")))
	for round, text := range []string{file, strings.ReplaceAll(file, "\n", "\r\n")} {
		importer := s.NewImporter()
		for found := range format.Read(strings.NewReader(text), registry.Games(), nil) {
			must(importer.Add(found))
		}
		if want := []int{2, 0}[round]; importer.Added != want || importer.Known != 3-want {
			t.Errorf("round %d: %d added, %d known", round, importer.Added, importer.Known)
		}
	}
}

func TestFilesThatPeopleAddAreNeverPassedOver(t *testing.T) {
	s, folder := open(t)
	must(0, os.MkdirAll(folder, 0o700))
	for _, name := range []string{"UP.PGN", "twice.pgn", "twice.txt", "board.sgf", "Thumbs.db"} {
		must(0, os.WriteFile(filepath.Join(folder, name), []byte("1. e4 *"), 0o600))
	}
	games, problems := list(s)
	if told := errors.Join(problems...); len(games) != 2 || len(problems) != 2 || !strings.Contains(told.Error(), "twice.txt") || !strings.Contains(told.Error(), "board.sgf") {
		t.Errorf("%+v, %v", games, problems)
	}
	if tree, _, err := s.Load("UP"); err != nil || tree.Plies() != 1 {
		t.Error(err)
	}
}

func TestAnUnreadableFolderIsNotAnEmptyOne(t *testing.T) {
	s, folder := open(t)
	must(0, os.WriteFile(folder, nil, 0o600))
	_, problems := list(s)
	if _, _, err := s.Load("any"); !errors.Is(err, library.ErrUnreadableFolder) || !errors.Is(errors.Join(problems...), library.ErrUnreadableFolder) {
		t.Error(err, problems)
	}
}

func TestASaveThatCouldNotBeReadBackLeavesTheLastFile(t *testing.T) {
	s, _ := open(t)
	slot, tree := s.NewSlot(), played("e4")
	tree = tree.Edit(func(ply int, n *game.Node) {
		if ply == 0 {
			n.Children = slices.Repeat(n.Children, 20_000)
		}
	})
	must(0, slot.Save(tree))
	err := slot.Save(tree.Play(must(game.PlayText(tree.Game, tree.Position(), "e5")), nil))
	if _, _, unreadable := s.Load(slot.ID()); err == nil || !strings.Contains(err.Error(), "20000") || unreadable != nil {
		t.Error(err, unreadable)
	}
}

// The files of format 1 were written by release 5a1d16d.
func TestAFileOfFormat1ChangesFormatOnlyWhileItHasUndoneMoves(t *testing.T) {
	for _, name := range []string{"chess.pgn", "other.txt"} {
		s, folder := open(t)
		must(0, os.CopyFS(folder, os.DirFS("testdata/format1/games")))
		onDisk := func() string { return string(must(os.ReadFile(filepath.Join(folder, name)))) }
		released := onDisk()
		tree, slot, err := s.Load(strings.TrimSuffix(name, filepath.Ext(name)))
		must(0, err)
		undone := tree.Undo(tree.Plies() - 1)
		undone.OffBoard = game.Outcome{}
		must(0, slot.Save(undone))
		migrated, slot, err := s.Load(slot.ID())
		if err != nil || !strings.Contains(onDisk(), `[PlywoodFormat "2"]`) {
			t.Fatal(err, onDisk())
		}
		migrated = migrated.Redo()
		migrated.OffBoard = tree.OffBoard
		must(0, slot.Save(migrated))
		if onDisk() != released {
			t.Errorf("%s\nbecame\n%s", released, onDisk())
		}
	}
}

func TestFilesOfFormat2Open(t *testing.T) {
	tree, _, err := library.Open("testdata/format2", registry.Games()).Load("undone")
	if err != nil || tree.Plies() != 4 || tree.Outcome().Over() || tree.Redo().Outcome().Ending != game.Checkmate || tree.Node(4).Note() != "This opens the diagonal." ||
		tree.Origin != (game.Origin{ByLot: true, GivenPlies: 4}) || tree.Scored.Level != 3 || tree.Scored.Result != game.Won || tree.Scored.At.Year() != 2026 {
		t.Errorf("%+v, %v", tree, err)
	}
}

func TestFilesOfFormat3Open(t *testing.T) {
	tree, _, err := library.Open("testdata/format3", registry.Games()).Load("rif")
	if err != nil || tree.OpeningRule() != "rif" || tree.Moves() != 4 || game.TaskAt(tree.Position()).Offered != 1 || tree.Seats != game.SeatFor(game.Player2) || tree.Outcome().Result.For(game.First) != game.Lost {
		t.Errorf("%+v, %v", tree, err)
	}
}
