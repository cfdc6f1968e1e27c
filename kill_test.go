package main

import (
	"bufio"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"os/signal"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/plywood-games/plywood/internal/fixtures"
	"github.com/plywood-games/plywood/internal/game/registry"
	"github.com/plywood-games/plywood/internal/library"
)

// latest returns all saved games, and has the library closed after the test.
func latest(t *testing.T, saved *library.Library) []library.Summary {
	t.Cleanup(func() { _ = saved.Close() })
	page, err := saved.Find(library.Filter{}, 0, 1e6)
	if err != nil {
		t.Fatal(err)
	}
	return page.Games
}

// killGame kills a game of the computer against itself at a random moment, and returns the moves that it had shown.
func killGame(t *testing.T, home, name string, random *rand.Rand) (shown []string) {
	plywood := exec.Command("plywood", "play", name, "--side", "none", "--level", "1", "--clock", "10", "--seed", fmt.Sprint(random.Uint64()))
	plywood.Env = append(os.Environ(), "PLYWOOD_HOME="+home)
	out, err := plywood.StdoutPipe()
	if err != nil || plywood.Start() != nil {
		t.Fatal("plywood did not start", err)
	}
	fatal, delay := 1+random.IntN(6), time.Duration(random.IntN(3000))*time.Microsecond
	for lines := bufio.NewScanner(out); lines.Scan(); {
		if words := strings.Fields(lines.Text()); len(words) > 2 && words[1] == "plays" {
			shown = append(shown, strings.TrimSuffix(words[2], "."))
			if len(shown) == fatal {
				time.AfterFunc(delay, func() { _ = plywood.Process.Kill() })
			}
		}
	}
	_ = plywood.Wait()
	return shown
}

func TestAKillLosesNoMoveThatWasShown(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for kill := range fixtures.Scale(200, 2000) {
		if testing.Short() && kill == 10 {
			break
		}
		home := t.TempDir()
		shown := killGame(t, home, []string{"chess", "mnk:12,12,6"}[kill%2], random)
		saved := library.Open(home, registry.Games())
		games, problems := latest(t, saved), saved.Problems()
		if len(games) != 1 || len(problems) > 0 || len(shown) == 0 {
			t.Fatalf("kill %d, after %v: %v, %v", kill, shown, games, problems)
		}
		r, _, err := saved.Load(games[0].ID)
		if err = errors.Join(err, saved.Close()); err != nil || r.Plies() < len(shown) || r.Node(len(shown)).Label != shown[len(shown)-1] {
			t.Fatalf("kill %d, after %v: %+v, %v", kill, shown, r, err)
		}
	}
}

func TestCtrlCInLineModeRefundsNoTime(t *testing.T) {
	if runtime.GOOS == "windows" || signal.Ignored(os.Interrupt) {
		t.Skip("Ctrl-C cannot be sent")
	}
	home := t.TempDir()
	plywood := exec.Command("plywood", "play", "chess", "--side", "both", "--clock", "5")
	plywood.Env = append(os.Environ(), "PLYWOOD_HOME="+home)
	in, _ := plywood.StdinPipe()
	out, err := plywood.StdoutPipe()
	if err != nil || plywood.Start() != nil {
		t.Fatal("plywood did not start", err)
	}
	_, _ = fmt.Fprintln(in, "e4")
	for lines := bufio.NewScanner(out); lines.Scan(); {
		if strings.Contains(lines.Text(), "plays e4") {
			time.Sleep(20 * time.Millisecond)
			_ = plywood.Process.Signal(os.Interrupt)
		}
	}
	_ = plywood.Wait()
	if games := latest(t, library.Open(home, registry.Games())); len(games) != 1 || games[0].Spent == 0 {
		t.Errorf("%+v", games)
	}
}
