package app

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/plywood-games/plywood/internal/fixtures"
)

func FuzzTypedPath(f *testing.F) {
	fixtures.Seed(f, 5, `my games.pgn`, `"`, `a\ b`, `~`, `it's`)
	home, _ := os.UserHomeDir()
	f.Chdir(f.TempDir())
	f.Fuzz(func(t *testing.T, name string) {
		typedPath(name)
		if _, err := os.Stat(`'` + name + `' `); err == nil || strings.HasPrefix(name, "~") {
			return
		}
		if got := typedPath(`'` + name + `' `); got != name {
			t.Errorf("%q in quotes became %q", name, got)
		}
		if got := typedPath(`"~/` + name + `"`); home != "" && got != filepath.Join(home, name) {
			t.Errorf("%q at home became %q", name, got)
		}
	})
}
