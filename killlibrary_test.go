package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/plywood-games/plywood/internal/fixtures"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/game/registry"
	"github.com/plywood-games/plywood/internal/library"
)

// killedLibrary is a data folder whose commands are killed at random moments, with all that they have shown as saved.
type killedLibrary struct {
	*testing.T
	home   string
	saved  *library.Library // stays open, as a second Plywood
	random *rand.Rand
	takes  map[string]time.Duration // about how long each kind of work needs
	kills  map[string]int

	players  []string
	notes    []string        // on the games of the first players
	reviewed map[string]bool // by ID
}

// run returns what a command has printed.
func (k *killedLibrary) run(kind, input string, args ...string) string {
	var out, log bytes.Buffer
	plywood := exec.Command("plywood", args...)
	plywood.Env, plywood.Stdin, plywood.Stdout, plywood.Stderr = append(os.Environ(), "PLYWOOD_HOME="+k.home), strings.NewReader(input), &out, &log
	start := time.Now()
	if err := plywood.Start(); err != nil {
		k.Fatal(err)
	}
	spared := func() bool { return true }
	if takes, known := k.takes[kind]; known {
		spared = time.AfterFunc(time.Duration(k.random.Float64()*1.3*float64(takes)), func() { _ = plywood.Process.Kill() }).Stop
	}
	err := plywood.Wait()
	switch {
	case err == nil:
		spared()
		k.takes[kind] = time.Since(start)
	case spared() || log.Len() > 0 && kind != "review":
		k.Fatalf("%s: %v: %s", kind, err, &log)
	default:
		k.kills[kind]++
		// The work grows with the library. If the limit did not, every run would be killed before it showed anything.
		k.takes[kind] += k.takes[kind] / 10
	}
	return out.String()
}

func gamesOf(players []string, note string) (text string) {
	for _, name := range players {
		text += fmt.Sprintf("[PlywoodGame \"tictactoe\"]\n[First %q]\n\n1. b2 %s b1 2. a1 a2 3. c3 1-0\n\n", name, note)
	}
	return text
}

func (k *killedLibrary) importGames(round, count int) {
	var players []string
	for i := range count {
		players = append(players, fmt.Sprintf("%d-%d", round, i))
	}
	if out := k.run(fmt.Sprint("import ", count), gamesOf(players, ""), "games", "import", "-"); strings.Contains(out, "imported") {
		k.players = append(k.players, players...)
	}
}

const annotatedGames = 5

func (k *killedLibrary) edit(round int) {
	note := fmt.Sprintf("note %d.", round)
	if out := k.run("edit", gamesOf(k.players[:annotatedGames], "{"+note+"}"), "games", "import", "-"); strings.Contains(out, "already there") {
		k.notes = append(k.notes, note)
	}
}

func (k *killedLibrary) review() {
	out := k.run("review", "", "games", "review", "--limit", "4", "--json")
	for line := range strings.Lines(out) {
		var shown struct{ ID string }
		if json.Unmarshal([]byte(line), &shown) == nil {
			k.reviewed[shown.ID] = true
		}
	}
}

func (k *killedLibrary) rebuild() {
	if err := k.saved.Close(); err != nil || os.Remove(filepath.Join(k.home, "index", "games.sqlite")) != nil {
		k.Fatal("the index cannot be removed", err)
	}
	k.run("rebuild", "", "games", "list", "--limit", "1")
}

func (k *killedLibrary) check(round int) {
	games := latest(k.T, k.saved)
	files, _ := filepath.Glob(filepath.Join(k.home, "games", "*.txt"))
	tictactoe, _ := registry.Games().Find("tictactoe")
	start, _ := tictactoe.Start("")
	moves, err := k.saved.Explore(tictactoe, start, library.Filter{})
	if problems := k.saved.Problems(); err != nil || len(problems) > 0 || len(games) != len(files) || len(moves) != 1 || moves[0].First != len(files) {
		k.Fatalf("round %d: %d files, %d games, %v, %v, %v", round, len(files), len(games), moves, problems, err)
	}
	byPlayer := map[string]library.Summary{}
	for _, g := range games {
		if _, twice := byPlayer[g.Players[game.First]]; twice || k.reviewed[g.ID] && !g.Reviewed {
			k.Fatalf("round %d: there twice, or without its review: %+v", round, g)
		}
		byPlayer[g.Players[game.First]] = g
	}
	for i, name := range k.players {
		if byPlayer[name].ID == "" {
			k.Fatalf("round %d: the game of %s is lost", round, name)
		} else if i >= annotatedGames {
			continue
		}
		tree, _, err := k.saved.Load(byPlayer[name].ID)
		if err != nil || slices.ContainsFunc(k.notes, func(note string) bool { return strings.Count(tree.Node(1).Note(), note) != 1 }) {
			k.Fatalf("round %d: the game of %s lacks one of %q: %v", round, name, k.notes, err)
		}
	}
}

func TestKillsDuringImportsEditsReviewsAndRebuildsLoseNothingThatWasShown(t *testing.T) {
	k := &killedLibrary{
		T: t, home: t.TempDir(), random: rand.New(rand.NewPCG(3, 4)), takes: map[string]time.Duration{}, kills: map[string]int{}, reviewed: map[string]bool{},
	}
	k.saved = library.Open(k.home, registry.Games())
	// With so many games, the second Plywood trusts the journal.
	k.importGames(-1, 210)
	for round, kills := 0, 0; kills < fixtures.Scale(8, 200); round++ {
		[]func(){func() { k.importGames(round, 30) }, func() { k.edit(round) }, k.review, k.rebuild}[round%4]()
		k.check(round)
		kills = 0
		for _, count := range k.kills {
			kills += count
		}
	}
	t.Logf("kills: %v; shown as saved: %d games, %d notes, %d reviews", k.kills, len(k.players), len(k.notes), len(k.reviewed))
}
