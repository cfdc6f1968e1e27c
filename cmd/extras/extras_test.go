package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestExtras(t *testing.T) {
	if _, err := exec.LookPath("go"); err != nil {
		t.Skip("needs go, which Wine lacks")
	}
	folder := t.TempDir()
	if err := writeExtras(folder); err != nil {
		t.Fatal(err)
	}
	for name, wanted := range map[string][]string{
		"man/plywood.6":            {"plywood-play(6)", "PLYWOOD_HOME"},
		"man/plywood-play.6":       {"--clock"},
		"completions/plywood.bash": {"complete "},
		"THIRD-PARTY-NOTICES.txt":  {"The Go Authors", "Burnett", "spf13/cobra", "Apache License", "mousetrap"}, // the last is linked only on Windows
	} {
		text, err := os.ReadFile(filepath.Join(folder, name))
		for _, piece := range wanted {
			if !strings.Contains(string(text), piece) {
				t.Errorf("%s lacks %q: %v", name, piece, err)
			}
		}
	}
}
