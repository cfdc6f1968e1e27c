package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const internal = "github.com/plywood-games/plywood/internal/"

// mayImport is the picture in docs/architecture.md. A name that ends in / stands for the packages below it.
// Everybody may import usertext.
var mayImport = map[string][]string{
	"cli":            {"ui/", "play", "coach", "library", "record", "game", "game/registry", "chess", "chess/", "mnk/gomocup"},
	"ui/":            {"ui/words", "ui/canvas", "play", "coach", "library", "record", "game"},
	"play":           {"coach", "engines", "library", "record", "game"},
	"coach":          {"engines", "library", "record", "format/pgn", "game"},
	"engines":        {"game", "threads"},
	"library":        {"record", "format/pgn", "game"},
	"record":         {"format/pgn", "game"},
	"game":           {},
	"game/registry":  {"game", "game/chessgame", "game/mnkgame"},
	"lab/audit":      {"lab/uciclient", "coach", "record", "game"},
	"game/gametest":  {"game"},
	"game/chessgame": {"game", "chess", "chess/search", "chess/level", "chess/tactics"},
	"game/mnkgame":   {"game", "mnk", "mnk/player", "mnk/search", "mnk/solve", "mnk/tactics"},
	"lab/":           {"lab/", "game", "format/pgn", "chess", "chess/nnue", "chess/search", "mnk", "mnk/pattern", "mnk/search"},

	"chess/uci":     {"chess", "chess/nnue", "chess/search", "chess/level"},
	"chess/level":   {"chess", "chess/search"},
	"chess/search":  {"chess", "chess/nnue", "offheap", "threads"},
	"chess/tactics": {"chess"},
	"chess/nnue":    {"chess", "offheap"},
	"chess":         {"chess/rays"},
	"chess/":        {"chess/rays"},

	"mnk/gomocup": {"mnk", "mnk/player", "mnk/search"},
	"mnk/player":  {"mnk", "mnk/pattern", "mnk/search", "mnk/solve"},
	"mnk/search":  {"mnk", "mnk/pattern", "mnk/threat", "offheap", "threads"},
	"mnk/solve":   {"mnk", "mnk/pattern", "mnk/threat", "offheap"},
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
			if name, ours := strings.CutPrefix(path, internal); ours && name != "usertext" && !slices.Contains(allowed, name) && !slices.Contains(allowed, family(name)) {
				t.Errorf("%s must not import %s", importer, name)
			}
		}
	}
}
