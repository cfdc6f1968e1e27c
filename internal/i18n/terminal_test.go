package i18n

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/plywood-games/plywood/internal/game/registry"
)

func TestTheCatalogueHasEveryMessageThatTheTerminalsName(t *testing.T) {
	named, all, found := regexp.MustCompile(`"([a-z_]+\.[a-z_.]*[a-z])"`), English.Forms(""), 0
	for _, folder := range []string{"cli", "ui/line", "ui/tui"} {
		paths, _ := filepath.Glob(filepath.Join("..", folder, "*.go"))
		for _, path := range paths {
			source, _ := os.ReadFile(path)
			for _, match := range named.FindAllSubmatch(source, -1) {
				found++
				if all[string(match[1])] == nil && !strings.HasSuffix(path, "_test.go") {
					t.Errorf("%s: %s", path, match[1])
				}
			}
		}
	}
	if found < 200 {
		t.Errorf("only %d are named", found)
	}
}

func TestAListOfMovesIsReadMoveByMove(t *testing.T) {
	g := registry.Games().Default()
	start, _ := g.Start("")
	if got := English.In("es").At(g, start).TypedMoves("1.e4 e5 2. Re2 cf6 3.cf3, Tg8"); got != "1.e4 e5 2. Ke2 Nf6 3.Nf3, Rg8" {
		t.Error(got)
	}
}
