package library_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/plywood-games/plywood/internal/fixtures"
	"github.com/plywood-games/plywood/internal/format/pgn"
)

// The text is put into the data folder both as a game and as a drill.
func FuzzSavedFiles(f *testing.F) {
	const game, drill = "games/chess.pgn", "drills/194bc4325f3426f7.json"
	var samples []string
	for _, name := range []string{game, "games/other.txt", drill} {
		samples = append(samples, string(must(os.ReadFile(filepath.Join("testdata/format1", name)))))
	}
	fixtures.Seed(f, 60, samples...)
	home := f.TempDir()
	f.Fuzz(func(t *testing.T, text string) {
		for _, name := range []string{game, drill} {
			must(0, os.MkdirAll(filepath.Join(home, filepath.Dir(name)), 0o700))
			must(0, os.WriteFile(filepath.Join(home, name), []byte(text), 0o600))
		}
		s := openAt(t, home)
		drills, problems := s.Drills()
		games, more := list(s)
		if len(drills)+len(problems) != 1 || len(games)+len(more) != 1 {
			t.Fatal("each file must be either listed or reported:", drills, problems, games, more)
		}
		r, _, err := s.Load("chess")
		if (err == nil) != (len(games) == 1) {
			t.Fatalf("the list has %v and %v, but loading gives %v", games, more, err)
		} else if err != nil {
			return
		}
		if games[0].Plies != r.Plies() || games[0].Result != r.Outcome().Result || games[0].Game.About().ID != r.Game.About().ID {
			t.Fatalf("listed as %+v, but loaded as %+v", games[0], r)
		}
		must(0, os.WriteFile(filepath.Join(home, game), pgn.Encode(r), 0o600))
		if again, _, err := s.Load("chess"); err != nil || again.Position().Key() != r.Position().Key() || again.TimeLeft(0) != r.TimeLeft(0).Truncate(1e6) {
			t.Fatalf("%v, after saving:\n%s", err, pgn.Encode(r))
		}
	})
}
