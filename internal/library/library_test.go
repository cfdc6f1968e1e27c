package library_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/game/registry"
	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/record"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func open(t *testing.T) (s *library.Store, games string) {
	home := t.TempDir()
	return library.Open(home, registry.Catalogue()), filepath.Join(home, "games")
}

func played(moves string) *record.Record {
	r := &record.Record{Game: must(registry.Catalogue().Find("chess")), Settings: record.Settings{Level: 3, Seats: game.Seats{true, true}}}
	r.Start = must(r.Game.Start(""))
	for _, step := range must(game.PlayList(r.Start, moves)) {
		r.Turns = append(r.Turns, record.Turn{Step: step})
	}
	return r
}

func save(t *testing.T, slot *library.Slot, moves string) string {
	if err := slot.Save(played(moves)); err != nil {
		t.Error(err)
	}
	return slot.ID()
}

func TestFilesOfFormat1Open(t *testing.T) {
	s := library.Open("testdata/format1", registry.Catalogue())
	games, problems := s.List()
	drills, more := s.Drills()
	if len(games) != 2 || len(drills) != 1 || len(problems)+len(more) > 0 {
		t.Fatal(games, drills, problems, more)
	}
	r, _, err := s.Load("chess")
	if err != nil || len(r.Turns) != 8 || r.Level != 2 || r.Control.String() != "5+3" || r.Banked(game.First) != 309921*time.Millisecond || r.Ending.Reason != record.Resignation {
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
		if r, _, err := s.Load(ids[i]); err != nil || r.Turns[1].Label != reply {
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
	games, problems := s.List()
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
	file := "[White \"A\"]\n1. e4 {one} *\n\n[White \"B\"]\n1. e4 {one} *\n\n" + string(played("d4").Encode())
	for round, text := range []string{file, strings.ReplaceAll(file, "\n", "\r\n")} {
		importer := s.NewImporter()
		for found := range record.ReadFile(strings.NewReader(text), registry.Catalogue(), "") {
			must(importer.Add(found.Record))
		}
		if want := []int{2, 0}[round]; importer.Added != want || importer.Known != 3-want {
			t.Errorf("round %d: %d added, %d known", round, importer.Added, importer.Known)
		}
	}
}
