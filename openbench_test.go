package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/plywood-games/plywood/internal/chess/nnue"
)

// OpenBench builds with make, may name a network, and tells two builds apart by the nodes of their benches.
func TestOpenBenchBuildsWithItsOwnNetwork(t *testing.T) {
	if _, err := exec.LookPath("make"); err != nil || testing.Short() {
		t.Skip("needs make, and builds twice")
	}
	shipped, err := nnue.Shipped()
	if err != nil {
		t.Fatal(err)
	}
	other, folder := *shipped, t.TempDir()
	other.Output[7] = other.Output[0]
	network, engine := filepath.Join(folder, "other.nnue"), filepath.Join(folder, "engine")
	if err := os.WriteFile(network, other.Encode(), 0o644); err != nil {
		t.Fatal(err)
	}
	nodes := func(variables ...string) string {
		build := exec.Command("make", append(variables, "EXE="+engine, "CC=go")...)
		build.Env = append(os.Environ(), "GOFLAGS=-pgo=off") // the profile only makes the build slow here
		if out, err := build.CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, out)
		}
		out, err := exec.Command(engine, "bench", "--depth", "7").Output()
		found := regexp.MustCompile(`(?m)^(\d+) nodes \d+ nps\n\z`).FindSubmatch(out)
		if err != nil || found == nil {
			t.Fatalf("%v: %s", err, out)
		}
		return string(found[1])
	}
	if own, given := nodes(), nodes("EVALFILE="+network); own == given {
		t.Errorf("both benches count %s nodes", own)
	}
}

func TestATuningBuildSetsTheSearchsParameters(t *testing.T) {
	if _, err := exec.LookPath("make"); err != nil || testing.Short() {
		t.Skip("needs make, and builds")
	}
	engine := filepath.Join(t.TempDir(), "engine")
	build := exec.Command("make", "TUNE=1", "EXE="+engine)
	build.Env = append(os.Environ(), "GOFLAGS=-pgo=off")
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	say := func(program, commands string) string {
		run := exec.Command(program, "uci")
		run.Stdin = strings.NewReader(commands)
		out, err := run.Output()
		if err != nil {
			t.Fatal(err)
		}
		return regexp.MustCompile(` (nps|time) \d+`).ReplaceAllString(string(out), "")
	}
	// With every parameter at either end of its range, the search must still answer.
	var least, most string
	for _, line := range regexp.MustCompile(`(?m)^(\w+), int, -?\d+, (-?\d+), (-?\d+), [\d.]+, 0.002$`).FindAllStringSubmatch(say(engine, "spsa"), -1) {
		least, most = least+"setoption name "+line[1]+" value "+line[2]+"\n", most+"setoption name "+line[1]+" value "+line[3]+"\n"
	}
	const search = "go nodes 50000"
	usual := say("plywood", search)
	if got := say(engine, search); got != usual {
		t.Errorf("the tuning build starts from other values: %s", got)
	}
	for _, options := range []string{least, most} {
		if got := say(engine, options+search); got == usual || strings.Contains(got, "info string") || !strings.Contains(got, "bestmove") {
			t.Errorf("%s: %s", options, got)
		}
	}
}
