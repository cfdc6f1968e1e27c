package spsa

import (
	"bufio"
	"context"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/chess/uci"
	"github.com/plywood-games/plywood/internal/chess/uciclient"
)

// The test binary is its own engine.
func TestMain(m *testing.M) {
	if os.Getenv("PLYWOOD_ENGINE") == "" {
		m.Run()
	} else if uci.Run(context.Background(), uci.Options{Name: "Test"}, bufio.NewReader(os.Stdin), os.Stdout) != nil {
		os.Exit(1)
	}
}

func TestAGameGoesToTheSideThatWins(t *testing.T) {
	t.Setenv("PLYWOOD_ENGINE", "1")
	engine, err := uciclient.Start(t.Context(), os.Args[0])
	if err != nil {
		t.Fatal(err)
	}
	defer engine.Close()
	for fen, want := range map[string]int{
		"7k/8/6K1/8/8/8/8/R7 w": 1, "7k/R7/8/8/8/8/8/1R4K1 b": -1, "4k3/8/8/8/8/8/PPP5/KQ6 b": -1, "kq6/ppp5/8/8/8/8/8/4K3 b": 1, "7k/8/8/8/8/8/p7/KB6 w": 0,
	} {
		p, _ := chess.ParseFEN(fen, chess.Standard)
		if got, err := (Chess{Nodes: 2000}).playGame(p, engine, engine); err != nil || got != want {
			t.Errorf("%s: %d, not %d (%v)", fen, got, want, err)
		}
	}
}

func TestABadLineIsNamed(t *testing.T) {
	for _, bad := range []string{"b, int, 1", "b, float, 1, 0, 2, 1, 1", "b, int, NaN, 0, 2, 1, 1", "b, int, 3, 0, 2, 1, 1", "a, int, 1, 0, 2, 1, 1"} {
		if _, err := Parse(strings.NewReader("a, int, 1, 0, 2, 1, 0.002\r\n" + bad)); err == nil || !strings.HasPrefix(err.Error(), "line 2") {
			t.Errorf("%q: %v", bad, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("lmrBase, int, 1100, 275, 3300, 137.5, 0.002\nlmrRoot, int, -2500.25, -7500, -625, 312.5, 0.002\n")
	f.Fuzz(func(t *testing.T, text string) {
		if parameters, err := Parse(strings.NewReader(text)); err == nil {
			if again, err := Parse(strings.NewReader(Format(parameters))); err != nil || !reflect.DeepEqual(again, parameters) {
				t.Errorf("%v became %v (%v)", parameters, again, err)
			}
		}
	})
}
