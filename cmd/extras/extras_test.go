package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/licensecheck"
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
		"copyright":                {"The Plywood authors", "Burnett", "The Go Authors"},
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

	copyright, _ := os.ReadFile(filepath.Join(folder, "copyright"))
	release, err := os.ReadFile("../../.goreleaser.yaml")
	declared := strings.Fields(string(regexp.MustCompile(`license: .*`).Find(release)))
	found := licensecheck.Scan(copyright).Match
	if err != nil || len(found) == 0 {
		t.Fatalf("%d licences (%v)", len(found), err)
	}
	for _, licence := range found {
		if !slices.Contains(declared, licence.ID) && licence.ID != "GooglePatentsFile" { // a grant beside Go's licence
			t.Errorf("the .deb does not declare %s", licence.ID)
		}
	}
}
