package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const internal = "github.com/plywood-games/plywood/internal/"

// mayImport is the picture in docs/architecture.md. A name that ends in / stands for the packages below it.
// Everybody may import the packages of plain data and text: usertext, finding, rating and refusal.
var mayImport = map[string][]string{
	"cli":    {"ui/", "i18n", "app", "lesson", "puzzle", "coach", "library", "format", "game", "game/registry", "chess", "chess/", "mnk/gomocup"},
	"ui/":    {"ui/api", "ui/canvas", "i18n", "i18n/messages", "app", "exercise", "puzzle", "coach", "library", "game"},
	"ui/web": {"ui/api", "i18n", "i18n/messages", "app", "library", "format", "game"},
	"i18n":   {"i18n/messages", "app", "lesson", "exercise", "coach", "library", "game"},
	"app":    {"lesson", "puzzle", "exercise", "coach", "engines", "library", "format", "format/pgn", "game"},

	"lesson":     {"exercise", "coach", "game"},
	"exercise":   {"coach", "game"},
	"puzzle":     {"format/archive", "game"},
	"coach":      {"engines", "game"},
	"engines":    {"game"},
	"library":    {"library/index", "format", "format/pgn", "game"},
	"format":     {"format/", "game"},
	"format/":    {"format/pgn", "game"},
	"format/pgn": {"format/epd", "game"},

	"game":           {},
	"game/registry":  {"game", "game/chessgame", "game/mnkgame"},
	"game/gametest":  {"game"},
	"game/chessgame": {"game", "chess", "chess/search", "chess/human", "chess/level", "chess/tactics", "chess/syzygy", "chess/book", "chess/uciclient"},
	"game/mnkgame":   {"game", "mnk", "mnk/opening", "mnk/pattern", "mnk/player", "mnk/search", "mnk/solve", "mnk/tactics", "mnk/threat"},
	"refusal":        {"i18n/messages"},

	"lab/audit":     {"chess/uciclient", "i18n", "coach", "game"},
	"lab/calibrate": {"lab/movetrain", "chess/uciclient", "coach", "game", "chess", "chess/"},
	"lab/puzzles":   {"chess/uciclient", "puzzle", "coach", "game"},
	"lab/sparring":  {"coach", "game"},
	"lab/movetrain": {"lab/adamw", "chess", "chess/human"},
	"lab/":          {"lab/", "offheap", "game", "format/pgn", "chess", "chess/uciclient", "chess/nnue", "chess/search", "mnk", "mnk/nnue", "mnk/pattern", "mnk/search"},

	"chess/uci":     {"chess", "chess/nnue", "chess/search", "chess/human", "chess/level", "chess/syzygy", "chess/book"},
	"chess/level":   {"chess", "chess/search", "chess/human"},
	"chess/human":   {"chess", "chess/nnue", "chess/search"},
	"chess/search":  {"chess", "chess/nnue", "chess/syzygy", "offheap", "threads"},
	"chess/tactics": {"chess"},
	"chess/syzygy":  {"chess"},
	"chess/book":    {"chess"},
	"chess/nnue":    {"chess", "offheap"},

	"mnk/gomocup": {"mnk", "mnk/opening", "mnk/player", "mnk/search"},
	"mnk/player":  {"mnk", "mnk/nnue", "mnk/opening", "mnk/pattern", "mnk/search", "mnk/solve"},
	"mnk/nnue":    {"mnk", "mnk/pattern"},
	"mnk/search":  {"mnk", "mnk/nnue", "mnk/pattern", "mnk/threat", "offheap", "threads"},
	"mnk/solve":   {"mnk", "mnk/pattern", "mnk/threat", "offheap", "threads"},
	"mnk/threat":  {"mnk", "mnk/pattern"},
	"mnk/":        {"mnk"},
}

func family(name string) string {
	first, _, below := strings.Cut(name, "/")
	if below {
		return first + "/"
	}
	return name
}

func TestImportsRunOneWay(t *testing.T) {
	if _, err := exec.LookPath("go"); err != nil {
		t.Skip("needs go, which Wine lacks")
	}
	listing, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./internal/...").Output()
	if err != nil || len(listing) == 0 {
		t.Fatalf("go list: %v", err)
	}
	for line := range strings.Lines(string(listing)) {
		paths := strings.Fields(line)
		importer := strings.TrimPrefix(paths[0], internal)
		allowed, listed := mayImport[importer]
		if !listed {
			allowed = mayImport[family(importer)]
		}
		for _, path := range paths[1:] {
			if name, ours := strings.CutPrefix(path, internal); ours && !slices.Contains([]string{"usertext", "finding", "rating", "refusal"}, name) && !slices.Contains(allowed, name) && !slices.Contains(allowed, family(name)) {
				t.Errorf("%s must not import %s", importer, name)
			}
		}
	}
}
