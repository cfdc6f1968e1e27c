package library_test

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/plywood-games/plywood/internal/format"
	"github.com/plywood-games/plywood/internal/format/pgn"
	"github.com/plywood-games/plywood/internal/game/registry"
)

// Release 5a1d16d imported testdata/imported/sources into testdata/imported/games.
func TestWhatAnEarlierReleaseImportedIsNotAddedAgain(t *testing.T) {
	s, folder := open(t)
	must(0, os.CopyFS(folder, os.DirFS("testdata/imported/games")))
	if games, problems := list(s); len(games) != 13 || len(problems) > 0 {
		t.Fatal(games, problems)
	}
	importer := s.NewImporter()
	for _, source := range must(filepath.Glob("testdata/imported/sources/*")) {
		for found := range format.Read(bytes.NewReader(must(os.ReadFile(source))), registry.Games(), nil) {
			must(0, found.Err)
			before := importer.Added
			must(importer.Add(found))
			if importer.Added > before {
				t.Errorf("game %d of %s was added again", found.Number, source)
			}
		}
	}
	if importer.Known != 13 || importer.Merged > 0 {
		t.Errorf("%d games were known, and %d changed", importer.Known, importer.Merged)
	}
}

func TestAnExportIsTheSameGameThoughItsCommentsAreWrapped(t *testing.T) {
	s, _ := open(t)
	importer := s.NewImporter()
	for found := range format.Read(bytes.NewReader(must(os.ReadFile("testdata/imported/sources/notes.pgn"))), registry.Games(), nil) {
		tree, _, err := s.Load(must(importer.Add(found)))
		must(0, err)
		for again := range format.Read(bytes.NewReader(pgn.Export(tree)), registry.Games(), nil) {
			must(importer.Add(again))
		}
	}
	if importer.Added != 10 || importer.Known != 10 || importer.Merged > 0 {
		t.Errorf("%d added, %d known, %d changed", importer.Added, importer.Known, importer.Merged)
	}
}

func TestAListAgreesWithWhatOnlyAReplayShows(t *testing.T) {
	s, folder := open(t)
	must(0, os.MkdirAll(folder, 0o700))
	for id, text := range map[string]string{
		"chess960": `[FEN "4k3/8/8/8/8/8/8/1K5R w K -"] 1. O-O *`, "renju": `[PlywoodGame "renju"] g8 a1 f8 a3 h9 a5 h10 o15 h8 *`,
	} {
		must(0, os.WriteFile(filepath.Join(folder, id+".pgn"), []byte(text), 0o600))
	}
	games, problems := list(s)
	for _, g := range games {
		if g.Game.About().ID != g.ID || g.Plies != map[string]int{"chess960": 1, "renju": 8}[g.ID] {
			t.Errorf("%s is %s, with %d plies", g.ID, g.Game.About().ID, g.Plies)
		}
	}
	if len(games) != 2 {
		t.Error(problems)
	}
}
